// Finds words along straight lines in the contest's 5 by 5 grids, with almost no branches on data.
#pragma once

#include "words/findings.h"

typedef struct Kernel Kernel;

bool kernel_suits(const Puzzle *puzzle);

// NULL when memory runs out.
Kernel *kernel_open(Arena *arena, const Puzzle *puzzle);

// Readies it for the puzzle's games. False when memory runs out.
bool kernel_aim(Kernel *kernel, Arena *arena, const Puzzle *puzzle);

// Searches the games from `first` up to `end`. False when memory runs out.
bool kernel_scan(Kernel *kernel, uint32_t first, uint32_t end, Findings *findings);

void kernel_read_hits(const Kernel *kernel, const Findings *findings, const Tally *tally,
                      Hit *hits);
