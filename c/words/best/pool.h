// The best boards of a run, of which the worst makes way for each newcomer.
#pragma once

#include "words/games.h"

typedef struct {
  uint64_t points;
  Tile *tiles;
} Member;

typedef struct {
  Member *members;     // Once it is full, a heap with the worst first.
  Tile *tiles;         // Room for theirs.
  uint32_t tile_count; // Of a board.
  uint32_t count;
  uint32_t size;
} Pool;

// False when memory runs out.
static inline bool pool_open(Pool *pool, Arena *arena, uint32_t most_size, uint32_t tile_count) {
  *pool = (Pool){ARENA_TAKE(arena, Member, most_size), .tile_count = tile_count};
  pool->tiles = ARENA_TAKE(arena, Tile, most_size * tile_count);
  return pool->members && pool->tiles;
}

static inline bool pool_is_full(const Pool *pool) {
  return pool->count == pool->size;
}

// Puts a member at `at`, or below it if those there are worse.
static inline void pool_sink(Pool *pool, uint32_t at, Member member) {
  Member *members = pool->members;
  for (uint32_t child = 2 * at + 1; child < pool->size; at = child, child = 2 * at + 1) {
    child += child + 1 < pool->size && members[child + 1].points < members[child].points;
    if (members[child].points >= member.points) break;
    members[at] = members[child];
  }
  members[at] = member;
}

// It fills from the end, so that what is below a newcomer is a heap already.
static inline void pool_offer(Pool *pool, const Tile *tiles, uint64_t points) {
  bool is_full = pool_is_full(pool);
  if (is_full && points < pool->members[0].points) return;
  uint32_t at = is_full ? 0 : pool->size - ++pool->count;
  Tile *room = is_full ? pool->members[0].tiles : pool->tiles + at * pool->tile_count;
  memcpy(room, tiles, pool->tile_count * sizeof *tiles);
  pool_sink(pool, at, (Member){points, room});
}
