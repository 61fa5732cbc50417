// A grid as the path search walks it: a spot for each letter of each tile, which knows at a glance
// where a path may go from it.
#pragma once

#include "base/simd.h"
#include "words/puzzle.h"

// A step is a Direction, to the first letter of the next tile, or one of these, within a tile.
enum {
  STEP_TO_LETTER = DIRECTION_COUNT, // Plus the letter's place in its tile, from 0.
  STEP_COUNT = 16,
};

// A set of tiles has a bit for each tile of a window this wide and high, which is repeated over a
// larger grid. Tiles that share a bit are therefore at least this many steps apart.
enum { WINDOW_SIDE = 8 };

typedef struct Spot Spot;

struct Spot {
  // For each direction, where the neighbour's letter is in a set of letters, and then where the
  // neighbour is in a set of tiles that follows it. With no neighbour there is no bit.
  Bytes bytes;
  Bytes bits;
  uint64_t earlier_letters; // Than its own.
  uint64_t other_tiles;     // Than its own.
  Spot *tile;               // The spot of its tile's first letter.
  uint32_t depth;           // For the search, in a tile's first spot.
  Accent accent;
  uint8_t next_letter; // The tile's, if it has one or the Q rule may add one. Else NO_LETTER.
  uint8_t next_step;   // To that.
  bool may_end;
};

// The tiles' first spots are in rows with a border, so that a step needs no check of bounds. Their
// second spots are laid out likewise after those, and so on.
typedef struct {
  Spot *spots;
  uint8_t *letters; // Of the first spots. The border and holes have NO_LETTER.
  ptrdiff_t strides[STEP_COUNT];
} PathBoard;

// With room for any of the puzzle's grids. False when memory runs out.
bool path_board_open(PathBoard *board, Arena *arena, const Puzzle *puzzle);

void path_board_lay_out(PathBoard *board, const Puzzle *puzzle, const Grid *grid);

// A tile's place in `spots` and `letters`.
static inline uint32_t cell_at(uint32_t width, uint32_t x, uint32_t y) {
  return (y + 1) * (width + 2) + x + 1;
}

static inline uint32_t cell_of(uint32_t width, uint32_t tile) {
  return cell_at(width, tile % width, tile / width);
}

static inline uint32_t tile_of(uint32_t width, uint32_t cell) {
  return cell - width - 1 - 2 * (cell / (width + 2));
}

// A bit for each direction in which the next tile is one of `sets[1]`, and starts with one of the
// letters `sets[0]`.
static inline uint32_t directions_from(const Spot *spot, Longs sets) {
  Bytes picked = bytes_swizzle((Bytes)sets, spot->bytes) & spot->bits;
  uint32_t barred = bytes_top_bits((Bytes)(picked == 0));
  return (uint8_t) ~(barred | barred >> DIRECTION_COUNT);
}
