// Goes depth first through the sequences of one length from the start. It takes no memory, so it
// can go on deepening when the approach is full.
#pragma once

#include "deck/search/goals/layout.h"

enum { WALK_MAX_LENGTH = 127 };

typedef struct {
  const LayoutPuzzle *puzzle;
  unsigned length;
  bool has_started;
  uint8_t moves[WALK_MAX_LENGTH + 1];  // As indexes into the puzzle's.
  Layout layouts[WALK_MAX_LENGTH + 1]; // Before each move, and after the last.
} Walk;

// How many sequences a walk of this length has.
double walk_count(const LayoutPuzzle *puzzle, unsigned length);

void walk_start(Walk *walk, const LayoutPuzzle *puzzle, unsigned length);

// The layout after the next sequence; NULL when there are no more.
const uint64_t *walk_next(Walk *walk);

void walk_write_moves(const Walk *walk, Writer *out);
