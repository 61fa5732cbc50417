#include "words/path_board.h"

#include <limits.h>

enum { WINDOW_TILES = WINDOW_SIDE * WINDOW_SIDE };

_Static_assert(STEP_TO_LETTER + TILE_MAX_LETTERS <= STEP_COUNT, "Each letter needs a step");

static uint32_t count_cells(GridSize size) {
  return (size.width + 2) * (size.height + 2);
}

bool path_board_open(PathBoard *board, Arena *arena, const Puzzle *puzzle) {
  const Games *games = &puzzle->games;
  uint32_t cells = 0;
  for (uint32_t game = 0; game < games->count; game++)
    cells = larger(cells, count_cells(games->grids[game].size));
  uint32_t most_letters = 2; // Q may be QU.
  for (uint32_t face = USUAL_FACES; face < games->face_count; face++)
    most_letters = larger(most_letters, puzzle->alphabet.tiles[face].length);
  board->spots = ARENA_TAKE(arena, Spot, cells * most_letters);
  board->letters = ARENA_TAKE(arena, uint8_t, cells);
  return board->spots && board->letters;
}

// Lets a path go on from the spot to any neighbour of `cell`, whose bit in a set of tiles is
// `pane`.
static void open_ways(const PathBoard *board, Spot *spot, uint32_t cell, uint8_t pane) {
  const Bytes powers = {1, 2, 4, 8, 16, 32, 64, 128};
  const Bytes no_letters = (Bytes)(Longs){NO_LETTER * UINT64_C(0x0101010101010101)};
  Bytes numbers = {0};
#pragma GCC unroll DIRECTION_COUNT
  for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
    numbers[DIRECTION_COUNT + direction] = (uint8_t)stride_of(direction, WINDOW_SIDE);
  numbers = (numbers + pane) % WINDOW_TILES + MAX_LETTERS;
#pragma GCC unroll DIRECTION_COUNT
  for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
    numbers[direction] = (board->letters + cell)[board->strides[direction]];
  spot->bytes = numbers / CHAR_BIT;
  spot->bits = bytes_swizzle(powers, numbers % CHAR_BIT) & (Bytes)(numbers != no_letters);
}

// Keeps only the ways to a U, or only the others.
static void narrow_ways(const PathBoard *board, Spot *spot, uint32_t cell, bool keeps_u) {
  for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
    if (((board->letters + cell)[board->strides[direction]] == LETTER_U) != keeps_u)
      spot->bits[direction] = 0;
}

static Spot *spot_of(const PathBoard *board, uint32_t cell, uint32_t letter) {
  return board->spots + cell + board->strides[STEP_TO_LETTER + letter];
}

static void lay_out_letters(PathBoard *board, uint32_t cell, uint8_t pane,
                            const TileLetters *tile) {
  for (uint32_t i = 0; i < tile->length; i++) {
    bool is_last = i + 1 == tile->length;
    Spot *spot = spot_of(board, cell, i);
    *spot = (Spot){.earlier_letters = ((uint64_t)1 << tile->letters[i]) - 1,
                   .other_tiles = ~((uint64_t)1 << pane),
                   .tile = board->spots + cell,
                   .accent = tile->accents[i],
                   .next_letter = is_last ? NO_LETTER : tile->letters[i + 1],
                   .next_step = (uint8_t)(STEP_TO_LETTER + i + 1),
                   .may_end = is_last};
    if (is_last) open_ways(board, spot, cell, pane);
  }
}

// The tile is QU unless a U is next. A path may also leave it after the Q.
static void lay_out_q(PathBoard *board, uint32_t cell, uint8_t pane, QRule rule) {
  lay_out_letters(board, cell, pane, &(TileLetters){2, .letters = {LETTER_Q, LETTER_U}});
  narrow_ways(board, spot_of(board, cell, 1), cell, false);
  Spot *q = spot_of(board, cell, 0);
  open_ways(board, q, cell, pane);
  q->may_end = rule == Q_EITHER;
  if (rule == Q_QU) narrow_ways(board, q, cell, true);
}

void path_board_lay_out(PathBoard *board, const Puzzle *puzzle, const Grid *grid) {
  const WordAlphabet *alphabet = &puzzle->alphabet;
  uint32_t width = grid->size.width;
  for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
    board->strides[direction] = (int32_t)stride_of(direction, width + 2);
  for (uint32_t i = 0; i < TILE_MAX_LETTERS; i++)
    board->strides[STEP_TO_LETTER + i] = (int32_t)(i * count_cells(grid->size));
  memset(board->letters, NO_LETTER, count_cells(grid->size));
  for (uint32_t y = 0; y < grid->size.height; y++)
    for (uint32_t x = 0; x < width; x++)
      board->letters[cell_at(width, x, y)] = letters_at(puzzle, grid, y * width + x)->letters[0];

  for (uint32_t y = 0; y < grid->size.height; y++) {
    for (uint32_t x = 0; x < width; x++) {
      uint32_t cell = cell_at(width, x, y);
      uint8_t pane = (y * WINDOW_SIDE + x) % WINDOW_TILES;
      if (board->letters[cell] == LETTER_Q && alphabet->q != Q_PLAIN) {
        lay_out_q(board, cell, pane, alphabet->q);
      } else if (board->letters[cell] != NO_LETTER) {
        lay_out_letters(board, cell, pane, letters_at(puzzle, grid, y * width + x));
      }
    }
  }
}
