// A deck as far as its goal cares: which lot lies at each place. Orders that differ only within a
// lot have the same layout, so the fewer cards a goal names, the less there is to search.
#pragma once

#include "base/arena.h"
#include "base/numbers.h"
#include "deck/puzzle.h"

enum {
  MAX_PLANES = 6,
  PLANE_BYTES = (DECK_MAX_CARDS + 7) / 8,
  MAX_DIFFERENT_MOVES = MOVE_COUNT - 1, // S and I are the same.
};

// The lots are numbered from 0. Plane i has, for each place, bit i of its lot's number.
typedef struct {
  uint64_t planes[MAX_PLANES];
} Layout;

// Where the bits of each byte of a plane go.
typedef struct {
  uint64_t of_byte[PLANE_BYTES][256];
} PlaneMove;

typedef struct {
  unsigned planes; // How many are in use.
  Layout start;

  unsigned move_count; // No two do the same.
  Move moves[MAX_DIFFERENT_MOVES];
  PlaneMove forward[MAX_DIFFERENT_MOVES];
  PlaneMove backward[MAX_DIFFERENT_MOVES];

  // False where two moves do what fewer do, or an earlier two. Some shortest answer has no such.
  bool may_follow[MAX_DIFFERENT_MOVES][MAX_DIFFERENT_MOVES];
} LayoutPuzzle;

Layout layout_of(const DeckPuzzle *puzzle, const Deck *order);

// NULL if there is no memory.
LayoutPuzzle *layout_puzzle_open(Arena *arena, const DeckPuzzle *puzzle);

static inline void layout_move(const PlaneMove *move, unsigned planes, const uint64_t *before,
                               uint64_t *after) {
  for (unsigned plane = 0; plane < planes; plane++) {
    const uint8_t *bytes = (const uint8_t *)&before[plane]; // Lowest first, on every host here.
    uint64_t moved = 0;
    for (unsigned byte = 0; byte < PLANE_BYTES; byte++)
      moved |= move->of_byte[byte][bytes[byte]];
    after[plane] = moved;
  }
}

static inline uint64_t layout_hash(unsigned planes, const uint64_t *layout) {
  uint64_t hash = 0;
  for (unsigned plane = 0; plane < planes; plane++) {
    hash = (hash + layout[plane]) * GOLDEN_64;
    hash ^= hash >> 32;
  }
  return hash * GOLDEN_64;
}
