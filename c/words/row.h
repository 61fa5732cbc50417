// One line of a games file, as tiles.
#pragma once

#include "base/lines.h"

// "Qu" among capitals, or QU in a cell of its own, is plainly one tile. Any other QU is loose: two
// tiles, unless the line fits only with each as one.
typedef struct {
  Line line;
  uint32_t tiles; // Counting each loose QU as two.
  uint32_t loose_qus;
  bool is_spaced; // Each tile is in a cell of its own, so that every QU is one.
  bool joins_capital_q_small_u;

  Span stray; // The first character that is neither a tile nor a separator, if any.
} Row;

// False at the end of the text. A label such as "Game 2" is passed over like a blank line, with a
// warning if there is a `report`.
bool row_next_reporting(Lines *lines, Row *row, Report *report);

static inline bool row_next(Lines *lines, Row *row) {
  return row_next_reporting(lines, row, NULL);
}

static inline bool row_fits(const Row *row, uint32_t tiles) {
  return row->tiles == tiles || row->tiles - row->loose_qus == tiles;
}

// Stores the row as `count` tiles, which it must fit.
void row_store(const Row *row, uint32_t count, uint8_t *tiles);
