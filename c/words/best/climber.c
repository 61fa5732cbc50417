#include "words/best/climber.h"

// Pools double in size at first, so that a large board has a good answer early. Then they grow
// slowly, since several runs find a record sooner than one with a pool as large as all of theirs.
enum { POOL_GROWTH = 256, LARGEST_POOL = 8192 };

// Large pools all tend to the broadest peak. Small ones scatter, and so find a higher, narrow one.
// They have a fifth of the work.
enum { SMALL_POOL = 32, LARGE_WORK_TO_SMALL = 4 };

enum { SEEN_BITS = 18 };

// One change in this many is scored whatever the hunch about it, or a wrong one would last for
// ever.
enum { DOUBT = 50 };

// Tile `at` gets a new face. In a swap, `other` gets its old one; otherwise `other` is `at`.
typedef struct {
  uint32_t at;
  uint32_t other;
  Tile from;
  Tile to;
} Change;

static uint32_t tile_count(const Climber *climber) {
  return climber->size.width * climber->size.height;
}

static void copy_board(const Climber *climber, Tile *to, const Tile *from) {
  memcpy(to, from, tile_count(climber) * sizeof(Tile));
}

static Tile draw_tile(Climber *climber) {
  return climber->bag[random_below(&climber->random, BAG_TILES)];
}

static uint32_t pick_free(Climber *climber) {
  return climber->free[random_below(&climber->random, climber->free_count)];
}

static void fill_bag(Climber *climber, const Palette *palette) {
  uint64_t all = 0;
  for (uint32_t i = 0; i < palette->count; i++)
    all += palette->uses[i];
  uint64_t so_far = 0;
  for (uint32_t i = 0, filled = 0; i < palette->count; i++) {
    for (so_far += palette->uses[i]; filled * all < so_far * BAG_TILES; filled++)
      climber->bag[filled] = palette->games.grids->tiles[i];
  }
}

bool climber_open(Climber *climber, Arena *arena, const Grid *start, const bool *is_free,
                  const Palette *palette, uint64_t seed) {
  uint32_t count = count_tiles(start);
  memset(climber, 0, sizeof *climber);
  climber->random.state = random_next(&(Random){seed});
  climber->size = start->size;
  climber->free = ARENA_TAKE(arena, uint32_t, count);
  climber->start = ARENA_TAKE(arena, Tile, count);
  climber->tiles = ARENA_TAKE(arena, Tile, count);
  climber->best = ARENA_TAKE(arena, Tile, count);
  climber->seen = ARENA_ZEROED(arena, uint32_t, 1 << SEEN_BITS);
  if (!climber->free || !climber->start || !climber->tiles || !climber->best || !climber->seen ||
      !pool_open(&climber->pool, arena, LARGEST_POOL, count))
    return false;
  fill_bag(climber, palette);
  for (uint32_t tile = 0; tile < count; tile++) {
    bool is_blank = is_free[tile] && start->tiles[tile] == HOLE;
    climber->start[tile] = is_blank ? draw_tile(climber) : start->tiles[tile];
    if (is_free[tile]) climber->free[climber->free_count++] = tile;
  }
  return true;
}

// Three changes in five are swaps.
static Change propose(Climber *climber, const Tile *tiles) {
  uint32_t at = pick_free(climber);
  if (random_below(&climber->random, 5) >= 3)
    return (Change){at, at, tiles[at], draw_tile(climber)};
  uint32_t other = pick_free(climber);
  return tiles[at] < tiles[other] ? (Change){at, other, tiles[at], tiles[other]}
                                  : (Change){other, at, tiles[other], tiles[at]};
}

// 0 inside the board, 1 at an edge and 2 in a corner.
static uint32_t count_edges(GridSize size, uint32_t tile) {
  uint32_t x = tile % size.width;
  uint32_t y = tile / size.width;
  return (uint32_t)(x == 0 || x == size.width - 1) + (y == 0 || y == size.height - 1);
}

static uint32_t sort_of(GridSize size, Change change) {
  uint32_t other_edges = change.other == change.at ? 3 : count_edges(size, change.other);
  return (uint32_t)change.from << 18 | (uint32_t)change.to << 4 |
         count_edges(size, change.at) << 2 | other_edges;
}

static float loss_between(uint64_t before, uint64_t after) {
  return 1 - (float)(after + 1) / (float)(before + 1);
}

// A board that was scored before is in the pool or was too poor for it, and the bar only rises.
static bool is_new_board(Climber *climber) {
  uint64_t hash = climber->salt;
  for (uint32_t tile = 0; tile < tile_count(climber); tile++)
    hash = (hash + climber->tiles[tile]) * GOLDEN_64;
  hash = random_next(&(Random){hash});
  uint32_t *slot = &climber->seen[hash >> (64 - SEEN_BITS)];
  bool is_new = *slot != (uint32_t)hash;
  *slot = (uint32_t)hash;
  return is_new;
}

// About as many turns as there are changes to make to the pool's boards.
static uint64_t patience(const Climber *climber) {
  enum { COMMON_LETTERS = 20 };
  return (uint64_t)climber->pool.size * climber->free_count *
         (climber->free_count / 2 + COMMON_LETTERS);
}

static bool try_board(Climber *climber, GridSearch *search, int64_t *budget) {
  enum { STEPS_A_HIT = 2 };
  Findings *findings = &search->findings;
  Arena *arena = findings->arena;
  size_t mark = arena->used;
  if (!grid_search_aim(search, arena, findings->report) ||
      grid_search_step(search, INT64_MAX) != SEARCH_DONE)
    return false;
  *budget -= tile_count(climber) + STEPS_A_HIT * findings->tallies->hit_count;
  arena_release(arena, mark);

  climber->boards_tried++;
  pool_offer(&climber->pool, climber->tiles, findings->points);
  if (findings->points > climber->run_points) {
    climber->run_points = findings->points;
    climber->turns_left = patience(climber);
  }
  if (findings->points > climber->best_points) {
    climber->best_points = findings->points;
    copy_board(climber, climber->best, climber->tiles);
  }
  return true;
}

static bool try_change(Climber *climber, GridSearch *search, int64_t *budget) {
  const Pool *pool = &climber->pool;
  Member parent = pool->members[random_below(&climber->random, pool->size)];
  Change change = propose(climber, parent.tiles);
  Hunch *hunch = hunch_about(&climber->hunches, sort_of(climber->size, change));
  climber->turns_left--;
  --*budget;
  if (change.from == change.to ||
      (hunch_is_against(hunch, loss_between(parent.points, pool->members[0].points)) &&
       random_below(&climber->random, DOUBT) != 0))
    return true;

  copy_board(climber, climber->tiles, parent.tiles);
  climber->tiles[change.other] = change.from;
  climber->tiles[change.at] = change.to;
  if (!is_new_board(climber)) return true;
  if (!try_board(climber, search, budget)) return false;
  hunch_learn(hunch, loss_between(parent.points, search->findings.points));
  return true;
}

// The first run climbs from the start alone, and the others from random boards.
static bool fill_pool(Climber *climber, GridSearch *search, int64_t *budget) {
  copy_board(climber, climber->tiles, climber->start);
  for (uint32_t i = 0; climber->boards_tried > 0 && i < climber->free_count; i++)
    climber->tiles[climber->free[i]] = draw_tile(climber);
  return try_board(climber, search, budget);
}

static uint32_t next_pool_size(Climber *climber) {
  if (climber->small_runs_left > 0) {
    climber->small_runs_left--;
    return SMALL_POOL;
  }
  uint32_t size = climber->largest_size;
  size = smaller(LARGEST_POOL, larger(1, size + smaller(size, POOL_GROWTH)));
  climber->small_runs_left = size / SMALL_POOL / LARGE_WORK_TO_SMALL;
  return climber->largest_size = size;
}

static void begin_run(Climber *climber) {
  Pool *pool = &climber->pool;
  pool->size = next_pool_size(climber);
  pool->count = 0;
  climber->run_points = 0;
  climber->turns_left = patience(climber);
  climber->salt = random_next(&climber->random);
}

bool climber_step(Climber *climber, GridSearch *search, int64_t budget) {
  while (budget > 0) {
    if (climber->turns_left == 0) begin_run(climber);
    if (!(pool_is_full(&climber->pool) ? try_change : fill_pool)(climber, search, &budget))
      return false;
  }
  return true;
}
