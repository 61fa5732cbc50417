// The entries in a phrase of a word list. Print does not show whether a space parts two entries or
// is inside one, so the grid decides.
#pragma once

#include "picture/likeliest.h"

enum { MAX_LISTED = 1024 };

typedef struct {
  Wording wording;
  Ray respelling; // What the grid has for it, if it was misread.
} Listed;

typedef struct {
  Listed all[MAX_LISTED];
  uint32_t count;
} ListedWords;

// Without the marks and numbers round it.
Wording bare(Wording wording);

uint32_t word_count(Wording phrase);

// How many of its letters are in entries that the grid has just as they were read.
uint32_t letters_found(TileGrid grid, Wording phrase);

// How well the grid bears it out: more for each letter that it has, and less for each difference.
int phrase_gain(TileGrid grid, Wording phrase);

// Leaves out labels, bullets and numbers.
void add_entries(TileGrid grid, Wording phrase, ListedWords *listed);
