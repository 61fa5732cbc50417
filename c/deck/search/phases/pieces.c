#include "deck/search/phases/pieces.h"

#include "deck/search/join/bins.h"

enum { LINK_MOVES = 9 };

// In this file MoveBits are in the order in which a way makes them.

static bool ends_in_cut(MoveBits moves) {
  return moves != NO_MOVES && moves & 1;
}

static void spell(const Way *way, MoveBits moves, uint8_t *chunks, uint32_t stride) {
  MoveBits forward = way->is_backward ? NO_MOVES : moves;
  for (; way->is_backward && moves != NO_MOVES; moves >>= 1)
    forward = forward << 1 | (moves & 1);
  sequence_spell(way->alphabet, forward, chunks, stride);
}

static uint8_t *next_entry(List *list) {
  return list->chunks + (size_t)list->count++ * list->stride;
}

static bool has_new_pattern(const Way *way, const Filter *seen, MoveBits moves) {
  uint8_t chunks[HEAD_STRIDE];
  spell(way, moves, chunks, HEAD_STRIDE);
  Perm undone = way_undone(way, (Span){chunks, HEAD_STRIDE});
  Pattern pattern = pattern_after(&way->phrases->home, &undone);
  Spots spots = pattern_spots(&pattern);
  PlaceOrder order = place_order_of(spots);
  Mark mark = pattern_mark(&pattern, &order, way->phrases->twist);
  Record records[FILTER_GROUP] = {mark_hash(mark_hash(mark) + spots)};
  return filter_add_new(seen, records, 1) == 1;
}

// Longer sequences seldom repeat a pattern, unless they begin with shorter ones that do.
enum { CHECKED_MOVES = 12, CHECKED_ROOM = 1 << 14 };

// With 1.618 times as many of each length as of the last, the queue holds under 3 for each head.
static size_t queue_room(double count) {
  return (size_t)(3 * count) + 64;
}

double heads_scratch_bytes(double count) {
  return (double)(queue_room(count) + CHECKED_ROOM) * sizeof(uint32_t);
}

// A breadth-first search, stopped when `count` are waiting in its queue.
bool list_of_heads(List *list, Arena *arena, const Way *way, uint32_t count) {
  if (!list_reserve(list, arena, count, HEAD_STRIDE)) return false;
  size_t level = arena->used;
  uint32_t *queue = ARENA_TAKE(arena, uint32_t, queue_room(count));
  Filter seen;
  if (!queue || !filter_open(&seen, arena, CHECKED_ROOM)) return false;
  uint32_t front = 0;
  uint32_t back = 0;
  queue[back++] = NO_MOVES;
  has_new_pattern(way, &seen, NO_MOVES);
  while (back - front < count) {
    uint32_t moves = queue[front++];
    for (uint32_t longer = 2 * moves; longer <= 2 * moves + !ends_in_cut(moves); longer++) {
      bool is_new = count_moves(longer) > CHECKED_MOVES || has_new_pattern(way, &seen, longer);
      if (is_new) queue[back++] = longer;
    }
  }
  // A cut is always followed by a shuffle, which is added here so that any link may come next.
  for (; front < back; front++)
    spell(way, (MoveBits)queue[front] << ends_in_cut(queue[front]), next_entry(list), HEAD_STRIDE);
  arena_release(arena, level);
  return true;
}

// The next larger sequence that has no two cuts in a row. Longer ones are larger.
static MoveBits next_sequence(MoveBits moves) {
  for (moves++;;) {
    MoveBits cuts = moves ^ UINT64_C(1) << count_moves(moves);
    MoveBits doubled = cuts & cuts >> 1;
    if (doubled == 0) return moves;
    moves = (moves | ((doubled & -doubled) - 1)) + 1;
  }
}

bool list_of_links(List *list, Arena *arena, const Way *way) {
  if (!list_reserve(list, arena, LINK_COUNT, LINK_STRIDE)) return false;
  for (MoveBits moves = 1 << LINK_MOVES; list->count < LINK_COUNT; moves = next_sequence(moves))
    spell(way, moves << ends_in_cut(moves), next_entry(list), LINK_STRIDE);
  return true;
}

// Each way to part `length` moves round the deck, for as long as there is room.
static void add_tails_with_deck(List *list, const Way *way, unsigned length) {
  for (MoveBits before = NO_MOVES; count_moves(before) <= length; before = next_sequence(before)) {
    MoveBits first = UINT64_C(1) << (length - count_moves(before));
    for (MoveBits after = first; after < 2 * first; after = next_sequence(after)) {
      if (list->count == list->capacity) return;
      if (ends_in_cut(after)) continue; // One of the switches is a cut.
      uint8_t chunks[TAIL_STRIDE];
      spell(way, before, chunks, PART_STRIDE);
      chunks[PART_STRIDE] = DECK_CHUNK;
      spell(way, after, chunks + PART_STRIDE + 1, PART_STRIDE);
      for (unsigned i = 0; i < SWITCH_COUNT; i++) {
        chunks[TAIL_STRIDE - 1] = (uint8_t)(SWITCH_CHUNK + i);
        list_append(list, chunks, 1);
      }
    }
  }
}

bool list_of_tails(List *list, Arena *arena, const Way *way, uint32_t count) {
  if (!list_reserve(list, arena, count, way->is_backward ? PART_STRIDE : TAIL_STRIDE)) return false;
  if (way->is_backward) {
    for (MoveBits moves = NO_MOVES; list->count < count; moves = next_sequence(moves))
      spell(way, moves, next_entry(list), PART_STRIDE);
  } else {
    for (unsigned length = 0; list->count < count; length++)
      add_tails_with_deck(list, way, length);
  }
  return true;
}
