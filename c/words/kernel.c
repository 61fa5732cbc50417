#include "words/kernel.h"

#include "base/simd.h"
#include "words/kernel_index.h"

// A grid takes 72 look-ups. Each copies an entry's records to the end of the log, whether or not it
// has any, and then moves the end past those that it has. The work of finding the entries is done
// for four games at once, a game in each lane of a vector.
//
// The loops over tiles and rays are unrolled, which makes every position a constant.

typedef uint32_t Lanes __attribute__((vector_size(SIMD_BYTES)));

enum { LANE_COUNT = SIMD_BYTES / sizeof(uint32_t) };

// The tiles from one of them to the edge. Tables hold both directions, so four of the eight will
// do.
typedef struct {
  uint8_t tile;
  uint8_t direction;
} Ray;

enum { RAYS_OF_FIVE = 12, LONG_RAYS = 28, RAYS_WITH_TRIPLES = 48, RAY_COUNT = 72 };

// clang-format off
static const Ray RAYS[RAY_COUNT] = {
    // Of five tiles.
    {0, EAST}, {5, EAST}, {10, EAST}, {15, EAST}, {20, EAST},
    {0, SOUTH}, {1, SOUTH}, {2, SOUTH}, {3, SOUTH}, {4, SOUTH},
    {0, SOUTH_EAST},
    {4, SOUTH_WEST},
    // Of four.
    {1, EAST}, {6, EAST}, {11, EAST}, {16, EAST}, {21, EAST},
    {5, SOUTH}, {6, SOUTH}, {7, SOUTH}, {8, SOUTH}, {9, SOUTH},
    {1, SOUTH_EAST}, {5, SOUTH_EAST}, {6, SOUTH_EAST},
    {3, SOUTH_WEST}, {8, SOUTH_WEST}, {9, SOUTH_WEST},
    // Of three.
    {2, EAST}, {7, EAST}, {12, EAST}, {17, EAST}, {22, EAST},
    {10, SOUTH}, {11, SOUTH}, {12, SOUTH}, {13, SOUTH}, {14, SOUTH},
    {2, SOUTH_EAST}, {7, SOUTH_EAST}, {10, SOUTH_EAST}, {11, SOUTH_EAST}, {12, SOUTH_EAST},
    {2, SOUTH_WEST}, {7, SOUTH_WEST}, {12, SOUTH_WEST}, {13, SOUTH_WEST}, {14, SOUTH_WEST},
    // Of two.
    {3, EAST}, {8, EAST}, {13, EAST}, {18, EAST}, {23, EAST},
    {15, SOUTH}, {16, SOUTH}, {17, SOUTH}, {18, SOUTH}, {19, SOUTH},
    {3, SOUTH_EAST}, {8, SOUTH_EAST}, {13, SOUTH_EAST}, {15, SOUTH_EAST},
    {16, SOUTH_EAST}, {17, SOUTH_EAST}, {18, SOUTH_EAST},
    {1, SOUTH_WEST}, {6, SOUTH_WEST}, {11, SOUTH_WEST}, {16, SOUTH_WEST},
    {17, SOUTH_WEST}, {18, SOUTH_WEST}, {19, SOUTH_WEST},
};
// clang-format on

// Each of 345 runs of up to five tiles spells at most 32 words, if all are Q tiles.
enum { MOST_RECORDS_A_GAME = 345 * 32 };

typedef struct {
  uint8_t fourth_tile;
  uint8_t fifth_tile;
  uint8_t no_fifth; // OFF_GRID if there is no fifth tile, or else 0.
  uint64_t places;  // For two records.
} LongRay;

struct Kernel {
  LongRay long_rays[LONG_RAYS];
  Lanes places[RAY_COUNT]; // What each ray adds to its entry's records.
  KernelIndex index;
  const WordList *list;

  // For the four games in hand.
  Lanes *keys;        // By ray: where its entry is.
  Lanes *letter_bits; // By tile: 1 << its letter.
};

// The part of the log that a game has filled so far.
typedef struct {
  uint8_t *end;
  uint32_t points;
} Score;

static inline uint32_t tile_on(Ray ray, uint32_t steps) {
  return ray.tile + steps * stride_of(ray.direction, KERNEL_SIDE);
}

static inline Record record_at(uint32_t tile, Direction direction) {
  return place_of(tile, direction) * RECORD_PLACE;
}

// Where addresses have 32 bits, a key is its entry's address, which saves an addition a look-up.
static inline uint32_t first_key(const KernelIndex *index) {
  return sizeof(uintptr_t) == sizeof(uint32_t) ? (uint32_t)(uintptr_t)index->entries : 0;
}

static inline const Entry *entry_at(const KernelIndex *index, uint32_t key) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return (const Entry *)((uintptr_t)index->entries - first_key(index) + key);
}

bool kernel_suits(const Puzzle *puzzle) {
  for (uint32_t game = 0; game < puzzle->games.count; game++) {
    GridSize size = puzzle->games.grids[game].size;
    if (size.width != KERNEL_SIDE || size.height != KERNEL_SIDE) return false;
  }
  return puzzle->rule == RULE_LINES;
}

Kernel *kernel_open(Arena *arena, const WordList *list, QRule q) {
  Kernel *kernel = ARENA_TAKE(arena, Kernel, 1);
  if (!kernel || !kernel_index_build(arena, list, q, &kernel->index)) return NULL;
  kernel->list = list;
  for (uint32_t i = 0; i < RAY_COUNT; i++) {
    Record place = record_at(RAYS[i].tile, RAYS[i].direction);
    kernel->places[i] = (Lanes){place, place, place, place};
    if (i >= LONG_RAYS) continue;
    kernel->long_rays[i] = (LongRay){
        .fourth_tile = (uint8_t)tile_on(RAYS[i], 3),
        .fifth_tile = (uint8_t)(i < RAYS_OF_FIVE ? tile_on(RAYS[i], 4) : 0),
        .no_fifth = i < RAYS_OF_FIVE ? 0 : OFF_GRID,
        .places = (uint64_t)place << 32 | place,
    };
  }
  kernel->keys = ARENA_TAKE(arena, Lanes, RAY_COUNT);
  kernel->letter_bits = ARENA_TAKE(arena, Lanes, KERNEL_TILES);
  return kernel->keys && kernel->letter_bits ? kernel : NULL;
}

// Gives sixteen tiles of each game, from `first` on, in that game's lane of four vectors.
static inline void transpose(const uint8_t *const games[LANE_COUNT], uint32_t first, Lanes *out) {
  Lanes halves[LANE_COUNT];
  for (uint32_t lane = 0; lane < LANE_COUNT; lane += 2) {
    Lanes one = (Lanes)bytes_load(games[lane] + first);
    Lanes other = (Lanes)bytes_load(games[lane + 1] + first);
    halves[lane / 2] = __builtin_shufflevector(one, other, 0, 4, 1, 5);
    halves[lane / 2 + 2] = __builtin_shufflevector(one, other, 2, 6, 3, 7);
  }
  for (uint32_t i = 0; i < LANE_COUNT; i += 2) {
    out[i] = __builtin_shufflevector(halves[i], halves[i + 1], 0, 1, 4, 5);
    out[i + 1] = __builtin_shufflevector(halves[i], halves[i + 1], 2, 3, 6, 7);
  }
}

// For products below 2^16, which cost less than whole ones.
static inline Lanes small_product(Lanes lanes, uint16_t factor) {
  typedef uint16_t Halves __attribute__((vector_size(SIMD_BYTES)));
  return (Lanes)((Halves)lanes * factor);
}

// WebAssembly cannot shift each lane by its own amount, so each byte looks up its part of the bit.
static inline Lanes bit_of(Lanes letters) {
  const Bytes powers = {1, 2, 4, 8, 16, 32, 64, 128};
  const Bytes first_bits = {0, 8, 16, 24, 0, 8, 16, 24, 0, 8, 16, 24, 0, 8, 16, 24};
  return (Lanes)bytes_swizzle(powers, (Bytes)(letters * 0x01010101) - first_bits);
}

__attribute__((noinline)) static void find_keys(const uint8_t *const games[LANE_COUNT],
                                                uint32_t origin, Lanes *keys, Lanes *letter_bits) {
  Lanes packed[8];
  transpose(games, 0, packed);
  transpose(games, SIMD_BYTES, packed + 4);
  Lanes letters[KERNEL_TILES];
#pragma GCC unroll KERNEL_TILES
  for (uint32_t tile = 0; tile < KERNEL_TILES; tile++)
    letters[tile] = packed[tile / 4] >> tile % 4 * 8 & 0xFF;
#pragma GCC unroll RAY_COUNT
  for (uint32_t i = 0; i < RAY_COUNT; i++) {
    uint32_t last = i < RAYS_WITH_TRIPLES ? 2 : 1;
    Lanes key = letters[tile_on(RAYS[i], last)] * sizeof(Entry) +
                (origin + FIRST_TRIPLE * (uint32_t)sizeof(Entry));
    key += small_product(letters[tile_on(RAYS[i], last - 1)], LETTER_COUNT * sizeof(Entry));
    if (last == 2) key += letters[RAYS[i].tile] * (LETTER_COUNT * LETTER_COUNT * sizeof(Entry));
    keys[i] = last == 2 ? key : key - (FIRST_TRIPLE - FIRST_PAIR) * sizeof(Entry);
    if (i < LONG_RAYS) letter_bits[tile_on(RAYS[i], 3)] = bit_of(letters[tile_on(RAYS[i], 3)]);
  }
}

// A bit for each ray whose first four tiles have a quad worth reading: a game has two or three.
__attribute__((noinline)) static void find_long_rays(const KernelIndex *index, const uint32_t *keys,
                                                     const Lanes *letter_bits, Lanes *found) {
  Lanes missed = {0};
#pragma GCC unroll LONG_RAYS
  for (uint32_t left = LONG_RAYS; left > 0; left--) {
    uint32_t i = left - 1;
    Lanes fourths = {0};
#pragma GCC unroll LANE_COUNT
    for (uint32_t lane = 0; lane < LANE_COUNT; lane++) {
      const Entry *entry = entry_at(index, keys[i * LANE_COUNT + lane]);
      fourths[lane] = i < RAYS_OF_FIVE ? entry->fourths : entry->ending_fourths;
    }
    missed = 2 * missed - (Lanes)((fourths & letter_bits[tile_on(RAYS[i], 3)]) == 0);
    // Without a store now and then, V8 does all the loads first and runs out of registers.
    if (i % 4 == 0) *found = missed ^ ((1 << LONG_RAYS) - 1);
  }
}

// The letter `steps` tiles along a ray, or OFF_GRID.
static uint32_t letter_on(const uint8_t *tiles, Ray ray, int steps) {
  uint32_t x = (uint32_t)(ray.tile % KERNEL_SIDE + steps * STEP_X[ray.direction]);
  uint32_t y = (uint32_t)(ray.tile / KERNEL_SIDE + steps * STEP_Y[ray.direction]);
  return x < KERNEL_SIDE && y < KERNEL_SIDE ? tiles[y * KERNEL_SIDE + x] : OFF_GRID;
}

static bool extra_counts(Extra extra, const uint8_t *tiles, Ray ray) {
  if (extra.tiles == KERNEL_SIDE) return letter_on(tiles, ray, KERNEL_SIDE - 1) == extra.wanted;
  uint32_t next = letter_on(tiles, ray, extra.backwards ? -1 : extra.tiles);
  return extra.wanted == ANY_BUT_U ? next != LETTER_U
                                   : extra.wanted == ANY_TILE || extra.wanted == next;
}

static Score log_extras(const Kernel *kernel, uint32_t chain, const uint8_t *tiles, Ray ray,
                        Score score) {
  for (; chain != 0; chain = kernel->index.extras[chain].next) {
    Extra extra = kernel->index.extras[chain];
    if (!extra_counts(extra, tiles, ray)) continue;
    Record record = (uint32_t)extra.word * RECORD_WORD;
    record += extra.backwards ? record_at(tile_on(ray, extra.tiles - 1), opposite(ray.direction))
                              : record_at(ray.tile, ray.direction);
    memcpy(score.end, &record, sizeof record);
    score.end += sizeof record;
    score.points += kernel->list->words[extra.word].length;
  }
  return score;
}

// With an ordinary list, hardly one game in a thousand comes here.
__attribute__((noinline)) static Score log_entry_extras(const Kernel *kernel, const uint8_t *tiles,
                                                        Score score) {
  const uint32_t *chains = kernel->index.entry_chains;
  for (uint8_t tile = 0; tile < KERNEL_TILES; tile++) {
    score =
        log_extras(kernel, chains[extend_key(0, tiles[tile])], tiles, (Ray){tile, NORTH}, score);
    for (Ray ray = {tile, EAST}; ray.direction <= SOUTH_WEST; ray.direction++) {
      uint32_t key = extend_key(0, tiles[tile]);
      for (int steps = 1; steps < 3 && letter_on(tiles, ray, steps) != OFF_GRID; steps++) {
        key = extend_key(key, letter_on(tiles, ray, steps));
        score = log_extras(kernel, chains[key], tiles, ray, score);
      }
    }
  }
  return score;
}

// The words of up to three tiles. `keys` has a game's keys at every fourth element.
static inline Score log_short_words(const Kernel *kernel, const uint8_t *tiles,
                                    const uint32_t *keys, uint8_t *start) {
  const Lanes *places = kernel->places;
  Sums sums = 0;
#pragma GCC unroll RAY_COUNT
  for (uint32_t i = 0; i < RAY_COUNT; i++) {
    const Entry *entry = entry_at(&kernel->index, keys[i * LANE_COUNT]);
    uint8_t *end = start + (uint32_t)sums;
    sums += entry->sums;
    bytes_store(end, (Bytes)((Lanes)bytes_load(entry->records) + places[i]));
  }
  for (uint32_t tile = 0; kernel->index.has_one_tile_words && tile < KERNEL_TILES; tile++) {
    const Entry *entry = &kernel->index.entries[extend_key(0, tiles[tile])];
    bytes_store(start + (uint32_t)sums,
                (Bytes)((Lanes)bytes_load(entry->records) + record_at(tile, NORTH)));
    sums += entry->sums;
  }
  Score score = {start + (uint32_t)sums, (uint32_t)(sums % SUMS_EXTRAS / SUMS_POINT)};
  return sums < SUMS_EXTRAS ? score : log_entry_extras(kernel, tiles, score);
}

static inline Score log_long_words(const Kernel *kernel, const uint8_t *tiles, const uint32_t *keys,
                                   uint32_t rays, Score score) {
  const KernelIndex *index = &kernel->index;
  for (; rays; rays &= rays - 1) {
    uint32_t i = (uint32_t)__builtin_ctz(rays);
    const LongRay *ray = &kernel->long_rays[i];
    uint32_t key = keys[i * LANE_COUNT];
    uint32_t first_quad = index->first_quads[(key - first_key(index)) / sizeof(Entry)];
    const Quad *quad =
        &index->quads[quad_of(first_quad, entry_at(index, key), tiles[ray->fourth_tile])];
    uint64_t records = 0;
    memcpy(&records, quad->records, sizeof records);
    records += ray->places;
    score.points += quad->points;
    memcpy(score.end, &records, sizeof records);
    score.end += quad->record_bytes;
    if (__builtin_expect(quad->fifths >> (tiles[ray->fifth_tile] | ray->no_fifth) & 1, false))
      score = log_extras(kernel, index->quad_chains[quad - index->quads], tiles, RAYS[i], score);
  }
  return score;
}

__attribute__((noinline)) static void scan_game(const Kernel *kernel, const uint8_t *tiles,
                                                const uint32_t *keys, uint32_t long_rays,
                                                Findings *findings, Tally *tally) {
  uint8_t *start = (uint8_t *)(findings->log + findings->log_length);
  Score score = log_short_words(kernel, tiles, keys, start);
  score = log_long_words(kernel, tiles, keys, long_rays, score);
  *tally =
      (Tally){score.points, (uint32_t)(score.end - start) / sizeof(Record), findings->log_length};
  findings->log_length += tally->hit_count;
  findings->points += score.points;
}

bool kernel_scan(Kernel *kernel, const Games *games, uint32_t first, uint32_t end,
                 Findings *findings) {
  const uint32_t *keys = (const uint32_t *)kernel->keys;
  for (uint32_t game = first; game < end; game += LANE_COUNT) {
    if (!findings_reserve(findings, LANE_COUNT * MOST_RECORDS_A_GAME)) return false;
    const uint8_t *tiles[LANE_COUNT];
    for (uint32_t lane = 0; lane < LANE_COUNT; lane++)
      tiles[lane] = games->grids[smaller(game + lane, end - 1)].tiles;
    Lanes long_rays;
    find_keys(tiles, first_key(&kernel->index), kernel->keys, kernel->letter_bits);
    find_long_rays(&kernel->index, keys, kernel->letter_bits, &long_rays);
    for (uint32_t lane = 0; lane < smaller(LANE_COUNT, end - game); lane++)
      scan_game(kernel, tiles[lane], keys + lane, ((const uint32_t *)&long_rays)[lane], findings,
                &findings->tallies[game + lane]);
  }
  // With this much to spare, a later pass will not grow the log however it groups the games.
  return findings_reserve(findings, LANE_COUNT * MOST_RECORDS_A_GAME);
}

void kernel_read_hits(const Findings *findings, const Tally *tally, Hit *hits) {
  for (uint32_t i = 0; i < tally->hit_count; i++) {
    Record record = findings->log[tally->log_start + i];
    Hit from = {record / RECORD_WORD, record % RECORD_WORD / RECORD_PLACE};
    Direction direction = hit_direction(from);
    uint32_t tile =
        hit_tile(from) + record % RECORD_PLACE / RECORD_STEP * stride_of(direction, KERNEL_SIDE);
    hits[i] = (Hit){from.word,
                    place_of(tile, record & RECORD_BACKWARDS ? opposite(direction) : direction)};
  }
}
