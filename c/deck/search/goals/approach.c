#include "deck/search/goals/approach.h"

// A slot is 0, or an index plus 1 under a few more bits of the hash. Those save nearly all looks at
// layouts that turn out to be others.
enum { INDEX_BITS = 26, INDEX_MASK = (1 << INDEX_BITS) - 1 };
enum { SLOTS_A_LAYOUT = 2, FIRST_CAPACITY = 256, GROWTH = 4 };

static size_t layout_bytes(const Approach *approach) {
  return approach->puzzle->planes * sizeof(uint64_t);
}

static size_t block_bytes(const Approach *approach, uint32_t capacity) {
  return capacity * (layout_bytes(approach) + SLOTS_A_LAYOUT * sizeof(uint32_t));
}

static uint64_t *layout_at(const Approach *approach, uint32_t index) {
  return approach->layouts + (size_t)index * approach->puzzle->planes;
}

// The slot that has the layout, or the empty one where it belongs.
static uint32_t *slot_for(const Approach *approach, const uint64_t *layout, uint32_t *tag) {
  uint64_t hash = layout_hash(approach->puzzle->planes, layout);
  uint32_t slot_count = SLOTS_A_LAYOUT * approach->capacity;
  *tag = (uint32_t)hash & ~(uint32_t)INDEX_MASK;
  for (uint32_t at = (uint32_t)((hash >> 32) * slot_count >> 32);;
       at = at + 1 < slot_count ? at + 1 : 0) {
    uint32_t slot = approach->slots[at];
    if (slot == 0) return &approach->slots[at];
    if ((slot ^ *tag) <= INDEX_MASK &&
        memcmp(layout_at(approach, (slot ^ *tag) - 1), layout, layout_bytes(approach)) == 0)
      return &approach->slots[at];
  }
}

// Enters the first layout that is not in the table, unless it is there already.
static bool index_next(Approach *approach) {
  uint32_t tag;
  uint32_t *slot = slot_for(approach, layout_at(approach, approach->indexed), &tag);
  if (*slot != 0) return false;
  *slot = tag | ++approach->indexed;
  return true;
}

static void use_block(Approach *approach, uint64_t *block, uint32_t capacity) {
  approach->layouts = block;
  approach->slots = (uint32_t *)layout_at(approach, capacity);
  approach->capacity = capacity;
  approach->indexed = 0;
  memset(approach->slots, 0, (size_t)capacity * SLOTS_A_LAYOUT * sizeof(uint32_t));
}

bool approach_open(Approach *approach, const LayoutPuzzle *puzzle, Arena *arena, double bytes,
                   uint32_t goals) {
  *approach = (Approach){puzzle, arena, goals, .rim_end = goals};
  double most = bytes / (double)block_bytes(approach, 1);
  approach->most = most > INDEX_MASK ? INDEX_MASK : most > 0 ? (uint32_t)most : 0;
  uint32_t capacity = larger(FIRST_CAPACITY, goals);
  uint64_t *block = arena_take(arena, 1, block_bytes(approach, capacity));
  if (block) use_block(approach, block, capacity);
  return block;
}

void approach_add_goal(Approach *approach, const Layout *goal) {
  memcpy(layout_at(approach, approach->count++), goal->planes, layout_bytes(approach));
  index_next(approach);
}

static bool enlarge(Approach *approach) {
  uint32_t capacity = smaller(GROWTH * approach->capacity, approach->most);
  if (capacity <= approach->capacity) return false;
  uint64_t *block =
      arena_enlarge(approach->arena, approach->layouts, block_bytes(approach, approach->capacity),
                    block_bytes(approach, capacity));
  if (block) use_block(approach, block, capacity);
  return block;
}

static void expand_next(Approach *approach) {
  const LayoutPuzzle *puzzle = approach->puzzle;
  const uint64_t *nearer = layout_at(approach, approach->expanded++);
  for (unsigned move = 0; move < puzzle->move_count; move++) {
    layout_move(&puzzle->backward[move], puzzle->planes, nearer,
                layout_at(approach, approach->count));
    approach->count += index_next(approach);
  }
}

bool approach_widen(Approach *approach, uint32_t *steps) {
  unsigned move_count = approach->puzzle->move_count;
  while (*steps > 0 && !approach->is_full) {
    if (approach->indexed < approach->count) {
      index_next(approach);
      --*steps;
    } else if (approach->expanded == approach->rim_end) {
      approach->radius++;
      approach->rim = approach->rim_end;
      approach->rim_end = approach->count;
      return true;
    } else if (approach->count + move_count > approach->capacity) {
      approach->is_full = !enlarge(approach);
    } else {
      expand_next(approach);
      *steps -= smaller(*steps, move_count);
    }
  }
  return approach->is_full;
}

uint32_t approach_find(const Approach *approach, const uint64_t *layout) {
  uint32_t tag;
  uint32_t slot = *slot_for(approach, layout, &tag);
  return slot == 0 ? NOT_NEAR : (slot & INDEX_MASK) - 1;
}

// No move is stored: of a layout's neighbours, the one found first is a move nearer.
void approach_write_moves(const Approach *approach, uint32_t index, Writer *out) {
  const LayoutPuzzle *puzzle = approach->puzzle;
  while (index >= approach->goals) {
    const uint64_t *here = layout_at(approach, index);
    unsigned best_move = 0;
    for (unsigned move = 0; move < puzzle->move_count; move++) {
      Layout next;
      layout_move(&puzzle->forward[move], puzzle->planes, here, next.planes);
      uint32_t next_index = approach_find(approach, next.planes);
      if (next_index >= index) continue;
      index = next_index;
      best_move = move;
    }
    write_char(out, (char)puzzle->moves[best_move]);
  }
}
