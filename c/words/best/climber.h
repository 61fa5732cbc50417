// Climbs with a pool of boards. Each turn takes one of them, swaps two tiles or changes one, and
// offers the result to the pool. When the pool's best has stopped rising, another pool starts
// afresh.
#pragma once

#include "base/random.h"
#include "words/best/hunches.h"
#include "words/best/pool.h"
#include "words/palette.h"
#include "words/search.h"

enum { BAG_TILES = 1024 };

typedef struct {
  Random random;
  Tile bag[BAG_TILES]; // To draw from. It has more of the letters that the list uses most.
  Hunches hunches;
  GridSize size;
  uint32_t *free; // The tiles that may change.
  uint32_t free_count;

  Tile *start; // With any blank tiles filled.
  Tile *tiles; // The board in hand.
  Tile *best;
  uint64_t best_points;
  uint64_t boards_tried;

  uint32_t largest_size;    // Of the pools so far.
  uint32_t small_runs_left; // Before a larger one.

  Pool pool;
  uint64_t run_points; // The best in this run.
  uint64_t turns_left; // In which to beat that.
  uint32_t *seen;      // A hash table with part of the hash of each board scored in this run.
  uint64_t salt;       // Of those hashes. Changing it empties the table.
} Climber;

// Holes that are free get a tile. False when memory runs out.
bool climber_open(Climber *climber, Arena *arena, const Grid *start, const bool *is_free,
                  const Palette *palette, uint64_t seed);

// Goes on for about `budget` steps of a search's work. The search's one game must have the
// climber's `tiles`. False if it fails.
bool climber_step(Climber *climber, GridSearch *search, int64_t budget);
