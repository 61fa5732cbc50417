// The eight directions, and places in a grid.
#pragma once

#include <stdint.h>

// Clockwise. Users see them numbered from 1.
typedef enum {
  NORTH,
  NORTH_EAST,
  EAST,
  SOUTH_EAST,
  SOUTH,
  SOUTH_WEST,
  WEST,
  NORTH_WEST,
  DIRECTION_COUNT
} Direction;

static const int8_t STEP_X[DIRECTION_COUNT] = {0, 1, 1, 1, 0, -1, -1, -1};
static const int8_t STEP_Y[DIRECTION_COUNT] = {-1, -1, 0, 1, 1, 1, 0, -1};

static inline Direction opposite(Direction direction) {
  return (direction + DIRECTION_COUNT / 2) % DIRECTION_COUNT;
}

// What a step adds to a tile's number, y * width + x. A step back wraps around, as unsigned sums
// do.
static inline uint32_t stride_of(Direction direction, uint32_t width) {
  return (uint32_t)(STEP_Y[direction] * (int32_t)width + STEP_X[direction]);
}

// A first tile and a direction in one number, which sorts as results.txt does.
static inline uint32_t place_of(uint32_t tile, Direction direction) {
  return tile * DIRECTION_COUNT + direction;
}
