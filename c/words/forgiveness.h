// Accents, in grids that have some. A search goes by bare letters, and passes over each grid twice:
// first for the entries that are there as spelt, and then for the rest, with accents forgiven.
#pragma once

#include "words/puzzle.h"

typedef struct {
  const Puzzle *puzzle;
  bool is_forgiving;  // In the second round.
  uint32_t serial;    // Of the grid in hand.
  uint32_t *spelt_in; // By entry, the serial of the last grid that had it as spelt.
  Accent *seen;       // For a search to fill in: that on each letter of an occurrence.
} Forgiveness;

// NULL when memory runs out.
Forgiveness *forgiveness_open(Arena *arena, const Puzzle *puzzle);

// Gives up the grid in hand, if there is one.
void forgiveness_start_afresh(Forgiveness *forgiveness);

// Whether the grid in hand needs another round.
bool forgiveness_end_round(Forgiveness *forgiveness);

// Whether an occurrence of the word's letters, with the accents in `seen`, counts in this round.
bool forgiveness_allows(Forgiveness *forgiveness, uint32_t word);
