// Different grids of one list, all of one size, as for a class.
#pragma once

#include "words/make/maker.h"

enum { COPIES_MAX_COUNT = 1000 };

typedef struct {
  Commission commission; // With the seed and the size of the last that was made.
  Random seeds;
  uint32_t count;
  uint64_t fingerprints[COPIES_MAX_COUNT];
} Copies;

void copies_begin(Copies *copies, const Commission *commission);

// The first is what make_word_search gives. Any later one fits, or is an error.
bool copies_make_next(Copies *copies, Arena *arena, WordSearch *made, Report *report);
