// Rows that make one grid. They can be read packed, with their gaps ignored, or by position, with
// a hole at each gap.
#pragma once

#include "import/words/rows.h"

typedef struct {
  Rows start;
  Rows end;
  Row first;
  uint32_t height;
  uint32_t packed_width; // That all the rows fit or, failing that, the one that most have.
  bool is_even;          // They all do.

  // By position: tile number (position - origin) / pitch.
  bool has_separators; // Positions count cells, rather than characters.
  bool joins_pairs;
  uint32_t origin;
  uint32_t pitch;
  uint32_t placed_width; // 0 if the tiles do not line up, or leave no gap.
  bool is_flush;         // The rows end together.
  bool is_shaped;        // Several rows have gaps, so that a short one is no slip.
} Block;

// Measures the rows up to the next break or, if `height` is not 0, up to that many, and with
// `crosses_breaks` past any. False at the end of the text.
bool block_measure(Block *block, Rows start, uint32_t height, bool crosses_breaks);

// Whether the text itself says that the gaps are holes.
static inline bool block_has_plain_holes(const Block *block) {
  return block->placed_width > 0 && (block->is_flush || (!block->is_even && block->is_shaped));
}

// Both fill a grid's tiles. A packed row that does not fit its width is cut short, or left so.
bool row_store_packed(const Row *row, uint32_t width, GamesBuilder *builder, Tile *tiles);
bool block_store_by_position(const Block *block, GamesBuilder *builder, Tile *tiles,
                             uint32_t *gaps);
