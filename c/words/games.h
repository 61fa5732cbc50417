// The grids of a games file.
#pragma once

#include "base/problem.h"

enum { LETTER_COUNT = 26, LETTER_Q = 'Q' - 'A', LETTER_U = 'U' - 'A' };
enum { CONTEST_SIDE = 5, CONTEST_TILES = CONTEST_SIDE * CONTEST_SIDE };
enum { GRID_MAX_SIDE = 1000, GAMES_MAX_COUNT = 1000000 };

typedef struct {
  uint32_t width;
  uint32_t height;
} GridSize;

typedef struct {
  GridSize size;
  uint32_t line;        // Where the grid starts in its file.
  const uint8_t *tiles; // Row by row; 0 is A.
} Grid;

// Each grid's tiles follow the previous grid's with no gap, and GAMES_PADDING zero bytes follow the
// last, so that a vector load may run past the end.
enum { GAMES_PADDING = 64 };

typedef struct {
  Grid *grids;
  uint32_t count; // At least 1.
} Games;

// A `size` of 0 by 0 leaves the size of the grids to be worked out from the file.
bool games_read(Arena *arena, Span bytes, GridSize size, Games *games, Report *report);
