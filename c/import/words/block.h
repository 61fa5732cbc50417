// Rows that make one grid. They can be read packed, with their gaps ignored, or by position, with
// a hole at each gap.
#pragma once

#include "import/words/sample.h"

typedef struct {
  Stretch lines; // From its first row to its last. There may be labels between.
  uint32_t height;
  uint32_t packed_width; // That most of the rows fit.
  bool is_even;          // They all do.

  // By position: tile number (position - origin) / pitch.
  bool is_in_cells;
  bool counts_cells; // Rather than characters.
  uint32_t origin;
  uint32_t pitch;
  uint32_t placed_width; // 0 if the tiles do not line up, or leave no gap.
  uint32_t gaps;
  bool is_shaped;       // Several rows have them, and not only at their ends.
  bool has_plain_holes; // The text itself says that the gaps are holes.
} Block;

// Measures the rows from the first of `rest` to the next break or, with `crosses_breaks`, past any;
// and no more than `height`, if that is not 0.
Block block_measure(Stretch rest, uint32_t height, bool crosses_breaks);

static inline TileWalk block_walk(const Block *block, const Row *row) {
  return (TileWalk){row, block->is_in_cells ? JOIN_PAIRS : JOIN_SURE, row->body,
                    .counts_cells = block->counts_cells};
}
