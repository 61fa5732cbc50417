// How hard a word search is to solve.
#pragma once

#include <stdbool.h>

#include "base/direction.h"

typedef enum { LEVEL_USUAL, LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD } Level;

typedef uint8_t Directions; // A bit for each.

// No word of an easy or a medium puzzle has to be read backwards.
enum {
  EASY_DIRECTIONS = 1 << EAST | 1 << SOUTH,
  MEDIUM_DIRECTIONS = EASY_DIRECTIONS | 1 << SOUTH_EAST | 1 << NORTH_EAST,
  ALL_DIRECTIONS = UINT8_MAX,
};

static inline Directions directions_at(Level level) {
  if (level == LEVEL_EASY) return EASY_DIRECTIONS;
  return level == LEVEL_MEDIUM ? MEDIUM_DIRECTIONS : ALL_DIRECTIONS;
}

static inline bool has_decoys(Level level) {
  return level == LEVEL_HARD;
}

static inline bool has_direction(Directions directions, Direction direction) {
  return directions >> direction & 1;
}
