// Finds places for the words. Each goes where it crosses most; one that finds no room pushes out
// the words that are cheapest to move, and a word costs more each time that it is pushed out.
#pragma once

#include "base/random.h"
#include "words/make/draft.h"
#include "words/make/level.h"

#define NO_TILE UINT32_MAX

typedef struct {
  Draft *draft;
  Random *random;
  Directions directions;
  uint32_t exact_cover;   // How many tiles the words should cover, or 0 for as few as may be.
  uint32_t holes_to_part; // How many of the first the words should come between, for a message.
  uint32_t tile_to_cover; // By the next word, if it can; or NO_TILE.

  uint32_t *waiting; // The words that are not placed, the next one last.
  uint32_t waiting_count;
  uint32_t last_placed;
  uint32_t *grudges;    // By word: what its past evictions add to the cost of another.
  uint32_t *in_the_way; // Of the place that is being weighed, and then where each of them was.
  uint32_t in_the_way_count;
} Placer;

// Whether a word has room in an empty grid.
bool is_short_enough(uint32_t length, GridSize size, Directions directions);

// Words that are too long are left out. False when memory runs out.
bool placer_open(Placer *placer, Arena *arena, Draft *draft, Directions directions, Random *random);

// Tries to place the next waiting word.
void placer_step(Placer *placer);

// Lifts a few words, so that the next steps give another arrangement.
void placer_shake(Placer *placer);
