// A finished search as people want it: one game at a time, with its occurrences in order.
#pragma once

#include "words/search.h"

typedef struct {
  uint32_t tile;
  bool reads_qu;
} TracedTile;

typedef struct {
  const GridSearch *search;
  const Puzzle *puzzle;
  uint32_t most_hits; // Both in any one game.
  uint32_t most_tiles;

  uint32_t game;
  const Grid *grid; // NULL until a game is chosen.
  const Tally *tally;
  Hit *hits;   // In the order of results.txt.
  Path *paths; // By word, under the classic rule.

  bool knows_coverage;
  bool *covered;     // By tile; see game_view_cover.
  bool *found;       // By entry; see game_view_find_entries.
  TracedTile *trace; // See game_view_trace.
  Hit *spare;
} GameView;

// Takes enough memory for the largest game, so that nothing below can fail.
bool game_view_open(GameView *view, Arena *arena, const GridSearch *search, Report *report);

void game_view_choose(GameView *view, uint32_t game);

// Sets `trace` to the tiles that one of the chosen game's hits covers, and returns how many.
uint32_t game_view_trace(GameView *view, Hit hit);

// Writes the letters that the tiles of such a hit spell, in capitals. It may set `trace`.
void game_view_write_word(GameView *view, Hit hit, Writer *out);

// Sets `covered` to whether any of the chosen game's hits covers each tile.
void game_view_cover(GameView *view);

// Sets `found` to whether each entry is in any of `game_count` games from `first_game` on.
void game_view_find_entries(GameView *view, uint32_t first_game, uint32_t game_count);

bool game_view_has_entry(GameView *view, uint32_t game, uint32_t entry);

// After game_view_find_entries.
static inline bool is_missing(const GameView *view, uint32_t entry) {
  return !view->found[entry] && !view->puzzle->is_repeat[entry];
}
