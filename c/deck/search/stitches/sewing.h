// Makes answers of *drafts*: faros that bring some pairs home. Stitches go in one at a time, each
// where it leaves the deck less tangled.
//
// There is a basket of drafts for each number of stitches still needed, and a stitch takes a draft
// to a lower basket. The baskets get equal shares of the work, and each gives up its shortest draft
// first. So an answer comes early and shorter ones follow, and new drafts can join at any time.
#pragma once

#include "deck/search/stitches/kit.h"

typedef struct Sewing Sewing;

#define SEWING_BYTES 2.5e6

// The alphabet has the chunks of cycle.h. NULL if there is no memory.
Sewing *sewing_open(Arena *arena, const Alphabet *alphabet, const Catalogue *catalogue);

// Takes the draft that a cycle stands for, if it is among the best. The cycle leaves pair 0 home.
void sewing_add(Sewing *sewing, Span cycle);

// Tries every stitch at every point of one draft, and returns the work: 0 if no draft is worth it.
// It wants answers of under `limit` moves.
double sewing_step(Sewing *sewing, unsigned limit);

// Faros that solve the deck but for a flip, shorter than any before. NULL if there are none new.
const Faros *sewing_take_answer(Sewing *sewing);
