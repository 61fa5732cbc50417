// Looks for the board that scores most, and says how the search stands.
#pragma once

#include "words/best/climber.h"
#include "words/dice.h"
#include "words/word_index.h"

enum { BEST_MAX_SIDE = 20 };

typedef struct {
  const Puzzle *puzzle;
  uint32_t game;          // To start from. One that has nothing but holes is to be filled.
  const uint32_t *locked; // The x and y of each tile that must stay.
  uint32_t locked_count;
  uint64_t seed;
} BoardWish;

typedef struct {
  Rules rules;
  Grid grid;
  Games games; // That one, with the faces of every tile that a board may have.
  WordIndex index;
  Climber climber;
  uint64_t last_offer; // The climber's points for the last of its boards that was counted.

  Tile *tiles; // The best board so far.
  uint64_t points;
  uint64_t start_points;
} BestBoard;

// For when no size is asked for.
static inline uint32_t usual_board_side(Rules asked) {
  return asks_for_paths(asked) ? BOGGLE_SIDE : CONTEST_SIDE;
}

// It keeps the top of the arena.
bool best_board_open(BestBoard *best, Arena *arena, const BoardWish *wish, Report *report);

// Goes on for about `budget` steps of a search's work. It is done only if no tile can change.
SearchStatus best_board_step(BestBoard *best, Arena *arena, int64_t budget, Report *report);

// As a games file.
void best_board_write(const BestBoard *best, Writer *out);
