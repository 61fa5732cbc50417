// Near misses: the words of a word search that would be there but for one tile, or for accents.
#pragma once

#include "base/json.h"
#include "words/game_view.h"

// A larger grid would take too long, and has near misses of most words by chance.
enum { NEAR_MAX_TILES = 10000 };

// A tile, and the letter that it would have to be.
typedef struct {
  uint32_t tile;
  Character letter;
} Mend;

typedef struct {
  uint32_t entry;
  uint32_t place;
  uint32_t tile_count;
  Mend *mends; // In the order of their tiles.
  uint32_t mend_count;
} NearMiss;

typedef struct {
  NearMiss *misses; // At most one for each entry.
  uint32_t count;
} NearMisses;

// There are none unless the puzzle expects every word. False when memory runs out.
bool find_near_misses(Arena *arena, GameView *view, NearMisses *near);

// With `says_how_to_mend`, each also has its `tiles` and `mends`.
void json_near_misses(Json *json, const Puzzle *puzzle, NearMisses near, bool says_how_to_mend);
