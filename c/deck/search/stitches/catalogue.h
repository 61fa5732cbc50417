// A *stitch* is a run of faros that swaps two pairs with two others, or sends three round, and
// leaves all the rest alone. It can go anywhere in an answer, and moves other cards at each point.
//
// By chance there would be none under 130 moves at 50 cards. But where a few like faros do nothing,
// a faro is cheap to undo, and runs that nearly undo themselves are short.
#pragma once

// Measured: what stitches add for each bit that a draft leaves to them.
#define STITCH_MOVES_A_BIT 5.0

typedef struct {
  unsigned cards;
  // Faros, as I and O, that make a stitch from wherever they are begun. They are all that a join of
  // quarters finds up to the last one's length, less repeats. Shortest first, and then NULL.
  const char *const *loops;
  double extra_moves; // Measured: what an answer's stitches take beyond STITCH_MOVES_A_BIT.
} Catalogue;

// NULL if no stitches at that size are short enough to be of use.
const Catalogue *catalogue_for(unsigned cards);
