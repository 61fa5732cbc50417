// Every layout that is within some number of moves of a goal, found breadth first and backwards.
// They are kept in the order found, so one with a lower index is never further away.
#pragma once

#include "deck/search/goals/layout.h"

#define NOT_NEAR UINT32_MAX

typedef struct {
  const LayoutPuzzle *puzzle;
  Arena *arena;
  uint32_t goals; // The first layouts.
  uint32_t most;  // The layouts that its share of the memory can hold.

  // One block, which grows: the layouts, and then a hash table of their indexes.
  uint64_t *layouts;
  uint32_t *slots;
  uint32_t capacity;
  uint32_t count;
  uint32_t indexed; // Those from here on are not in the table yet.

  unsigned radius;
  uint32_t rim;      // Those before this are nearer than `radius`,
  uint32_t rim_end;  // and those from this on are one move further.
  uint32_t expanded; // How far the widening has got through the rim.
  bool is_full;
} Approach;

// It owns the top of the arena while it widens. False if there is no memory to start with.
bool approach_open(Approach *approach, const LayoutPuzzle *puzzle, Arena *arena, double bytes,
                   uint32_t goals);

// Once for each of the `goals`, which must differ, before anything else.
void approach_add_goal(Approach *approach, const Layout *goal);

// Takes up to `*steps` steps, which it counts down, towards a radius that is one greater. True once
// it has that, or is full; only then may it be searched.
bool approach_widen(Approach *approach, uint32_t *steps);

// The layout's index, or NOT_NEAR.
uint32_t approach_find(const Approach *approach, const uint64_t *layout);

// The fewest moves from the layout at `index` to a goal.
void approach_write_moves(const Approach *approach, uint32_t index, Writer *out);
