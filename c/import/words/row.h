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
  Span body;                 // The line up to any comment.
  Span cells;                // The part of that between its row numbers.
  Span number;               // The row's number, if it has one.
  Look look;                 // Of the cells.
  uint32_t widths[JOININGS]; // In tiles.
  uint32_t width;            // The likeliest of those, where nothing has to fit.
  bool is_in_cells;          // Something parts each tile from the next.
  bool is_small;             // Most of its letters are.
} Row;

Row row_measure(const Text *text, Span body);

// The first joining that makes the row `width` wide, or JOININGS.
Joining row_joining_for(const Row *row, uint32_t width);

static inline bool row_fits(const Row *row, uint32_t width) {
  return row_joining_for(row, width) != JOININGS;
}

enum { SMALLEST_SQUARE = 3, LARGEST_SQUARE = 6 }; // That may be written on one line.

// The side of the square that a lone line of this width is, or 0.
uint32_t lone_square_side(const Row *row);

// Goes through a row's tiles.
typedef struct {
  const Row *row;
  Joining joining;
  Span rest;         // Of its body.
  bool counts_cells; // For positions, rather than characters.
  uint32_t passed;
  Face face; // Of the tile in hand. A hole's is empty.
  uint32_t position;
} TileWalk;

bool tile_walk_next(TileWalk *walk);
