// One line of text, measured as a row of tiles.
#pragma once

#include "import/look.h"
#include "words/games.h"

// Which letters share a tile.
typedef enum {
  JOIN_SURE,  // Only Qu among capitals, and QU in a cell of its own.
  JOIN_QU,    // Every QU.
  JOIN_PAIRS, // The sure ones, cells of two letters, and a capital with one small letter after it.
  JOININGS
} Joining;

typedef struct {
  const Text *text;
  Line line;
  Span body;                 // The line up to its comment.
  Span cells;                // The part of that between its row numbers.
  Span number;               // The row's number, if it has one.
  Look look;                 // Of the cells.
  uint32_t widths[JOININGS]; // In tiles.
  Joining joining;           // The likeliest, where nothing has to fit.
  bool is_in_cells;          // Something parts each tile from the next.
  bool joins_qu_cells;
} Row;

// With `hash_is_hole`, nothing in the line is a comment.
Row row_measure(const Text *text, const Line *line, bool hash_is_hole);

static inline uint32_t row_width(const Row *row) {
  return row->widths[row->joining];
}

// The likeliest joining that makes the row `width` wide, or JOININGS.
Joining row_joining_for(const Row *row, uint32_t width);

static inline bool row_fits(const Row *row, uint32_t width) {
  return row_joining_for(row, width) != JOININGS;
}

static inline bool is_in_small_letters(const Row *row) {
  return 2 * row->look.small_letters > row->look.letters;
}

enum { SMALLEST_SQUARE = 3, LARGEST_SQUARE = 6 }; // That may be written on one line.

// The side of the square that a lone line of this width is, or 0.
uint32_t lone_square_side(const Row *row);

// Goes through a row's tiles.
typedef struct {
  const Row *row;
  Joining joining;
  Span rest;
  uint32_t characters; // Passed, from the start of the line.
  uint32_t separators; // Likewise.

  // The tile in hand. A hole's face is empty.
  Face face;
  uint32_t column; // How many characters come before it.
} TileWalk;

TileWalk tile_walk_start(const Row *row, Joining joining);
bool tile_walk_next(TileWalk *walk);
