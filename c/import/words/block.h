// Rows that make one grid. They can be read packed, with their gaps ignored, or by position, with
// a hole at each gap.
#pragma once

#include "import/words/rows.h"

typedef struct {
  Rows start; // With the first row in hand.
  Rows end;   // With the last.
  uint32_t height;
  uint32_t packed_width; // That all the rows fit or, failing that, the one that most have.
  bool is_even;          // They all do.

  // By position: tile number (position - origin) / pitch.
  bool is_in_cells;
  bool has_separators; // Positions count cells, rather than characters.
  uint32_t origin;
  uint32_t pitch;
  uint32_t placed_width; // 0 if the tiles do not line up, or leave no gap.
  bool has_plain_holes;  // The text itself says that the gaps are holes.
} Block;

// Measures the rows from the one in hand to the next break or, with `crosses_breaks`, past any; and
// no more than `height`, if that is not 0.
Block block_measure(Rows start, uint32_t height, bool crosses_breaks);

// These two go through a row by position.
TileWalk block_walk_start(const Block *block, const Row *row);
uint32_t block_column_of(const Block *block, const TileWalk *walk);
