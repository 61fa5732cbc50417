#include "words/kernel.h"

#include "words/kernel_extras.h"
#include "words/kernel_keys.h"

// A game's part of the log is a run of short records for each ray, in the order of RAYS; then one
// for each tile, if any word covers a single tile; and then its long records. Sixteen bytes are
// copied for a run however short it is, and the next run overwrites the excess, so that there is no
// branch.

// Each of 345 stretches of up to five tiles spells at most 32 words, when all its tiles are Q's.
enum { MOST_LOG_A_BATCH = LANE_COUNT * 345 * 32 };

typedef struct {
  uint8_t fourth_tile;
  uint8_t fifth_tile;
  uint8_t no_fifth; // OFF_GRID if there is no fifth tile, or else 0.
  uint64_t places;  // For two records.
} LongRay;

struct Kernel {
  LongRay long_rays[LONG_RAYS];
  Shorts sums[2]; // Of a game's inner runs, and of its end runs.
  KernelIndex index;
  uint32_t run_count;
  uint32_t header_bytes; // Of all a game's runs.
  Lanes *keys;
  Lanes *letter_bits;
};

static inline RunKind kind_of_run(uint32_t run) {
  return run < LONG_RAYS ? INNER_RUN : END_RUN;
}

bool kernel_suits(const Puzzle *puzzle) {
  for (uint32_t game = 0; game < puzzle->games.count; game++) {
    GridSize size = puzzle->games.grids[game].size;
    if (size.width != KERNEL_SIDE || size.height != KERNEL_SIDE) return false;
  }
  return puzzle->rule == RULE_LINES;
}

Kernel *kernel_open(Arena *arena, const WordList *list, QRule q) {
  Kernel *kernel = ARENA_ZEROED(arena, Kernel, 1);
  if (!kernel || !kernel_index_build(arena, list, q, &kernel->index)) return NULL;
  kernel->run_count = RAY_COUNT + (kernel->index.has_one_tile_words ? KERNEL_TILES : 0);
  for (uint32_t run = 0; run < kernel->run_count; run++)
    kernel->header_bytes += header_bytes(kind_of_run(run));
  for (uint32_t i = 0; i < LONG_RAYS; i++) {
    uint64_t place = place_on(RAYS[i], 0, false) * RECORD_REST;
    kernel->long_rays[i] = (LongRay){
        .fourth_tile = (uint8_t)tile_on(RAYS[i], 3),
        .fifth_tile = (uint8_t)(i < RAYS_OF_FIVE ? tile_on(RAYS[i], 4) : 0),
        .no_fifth = i < RAYS_OF_FIVE ? 0 : OFF_GRID,
        .places = place << 32 | place,
    };
  }
  kernel->keys = ARENA_TAKE(arena, Lanes, RAY_COUNT);
  kernel->letter_bits = ARENA_TAKE(arena, Lanes, KERNEL_TILES);
  return kernel->keys && kernel->letter_bits ? kernel : NULL;
}

// Copies a run to the end of the log, and adds all its fields to `sums` for the sake of its points.
static inline uint8_t *log_run(uint8_t *end, const Entry *entry, RunKind kind, Shorts *sums) {
  const uint8_t *fields = (const uint8_t *)entry;
  uint8_t bytes = fields[kind.bytes];
  Bytes run = bytes_load(fields + kind.start);
  bytes_store(end, run);
  *sums += (Shorts)run;
  return end + bytes;
}

static inline uint32_t points_in(Shorts sums, RunKind kind) {
  return sums[(kind.points - kind.start) / sizeof(uint16_t)];
}

// The words of up to three tiles. Here and below, a game's keys are every fourth of `keys`.
static inline uint8_t *log_runs(const Kernel *kernel, const uint8_t *tiles, const uint32_t *keys,
                                uint8_t *end, Shorts *inner_sums, Shorts *end_sums) {
  const KernelIndex *index = &kernel->index;
  Shorts sums = {0};
#pragma GCC unroll LONG_RAYS
  for (uint32_t i = 0; i < LONG_RAYS; i++) {
    end = log_run(end, entry_at(index, keys[i * LANE_COUNT]), INNER_RUN, &sums);
    if ((LONG_RAYS - 1 - i) % KEPT_IN_REGISTERS == 0) *inner_sums = sums;
  }
  sums = (Shorts){0};
#pragma GCC unroll RAY_COUNT
  for (uint32_t i = LONG_RAYS; i < RAY_COUNT; i++) {
    end = log_run(end, entry_at(index, keys[i * LANE_COUNT]), END_RUN, &sums);
    if ((RAY_COUNT - 1 - i) % KEPT_IN_REGISTERS == 0) *end_sums = sums;
  }
  for (uint32_t tile = 0; tile < kernel->run_count - RAY_COUNT; tile++)
    end = log_run(end, &index->entries[extend_key(0, tiles[tile])], END_RUN, end_sums);
  return end;
}

// The words of four and five tiles, on the rays that `find_long_rays` chose.
static inline void log_quads(const Kernel *kernel, const uint8_t *tiles, const uint32_t *keys,
                             uint32_t rays, Score *score) {
  const KernelIndex *index = &kernel->index;
  const Quad *quads = index->quads;
  uint8_t *end = score->end;
  uint32_t points = score->points;
  for (; rays; rays &= rays - 1) {
    uint32_t i = (uint32_t)__builtin_ctz(rays);
    const LongRay *ray = &kernel->long_rays[i];
    const Quad *quad =
        &quads[quad_of(entry_at(index, keys[i * LANE_COUNT]), tiles[ray->fourth_tile])];
    uint64_t records = 0;
    memcpy(&records, quad->records, sizeof records);
    records += ray->places;
    memcpy(end, &records, sizeof records);
    end += quad->record_bytes;
    points += quad->points;
    if (!(quad->fifths >> (tiles[ray->fifth_tile] | ray->no_fifth) & 1)) continue;
    *score = (Score){end, points};
    log_extras(index, index->quad_chains[quad - quads], tiles, RAYS[i], score);
    end = score->end;
    points = score->points;
  }
  *score = (Score){end, points};
}

static void scan_game(Kernel *kernel, const uint8_t *tiles, const uint32_t *keys,
                      uint32_t long_rays, Findings *findings, Tally *tally) {
  uint8_t *start = (uint8_t *)(findings->log + findings->log_length);
  Shorts *sums = kernel->sums;
  uint8_t *runs_end = log_runs(kernel, tiles, keys, start, &sums[0], &sums[1]);
  uint32_t inner_points = points_in(sums[0], INNER_RUN);
  uint32_t end_points = points_in(sums[1], END_RUN);
  Score score = {runs_end, inner_points % HAS_EXTRAS + end_points % HAS_EXTRAS};
  if ((inner_points | end_points) >= HAS_EXTRAS) log_entry_extras(&kernel->index, tiles, &score);
  log_quads(kernel, tiles, keys, long_rays, &score);

  size_t short_count = ((size_t)(runs_end - start) - kernel->header_bytes) / sizeof(ShortRecord);
  size_t long_count = (size_t)(score.end - runs_end) / sizeof(LongRecord);
  *tally = (Tally){score.points, (uint32_t)(short_count + long_count), findings->log_length};
  findings->log_length += ((uint32_t)(score.end - start) + sizeof(uint32_t) - 1) / sizeof(uint32_t);
  findings->points += score.points;
}

bool kernel_scan(Kernel *kernel, const Games *games, uint32_t first, uint32_t end,
                 Findings *findings) {
  for (uint32_t game = first; game < end; game += LANE_COUNT) {
    if (!findings_reserve(findings, MOST_LOG_A_BATCH)) return false;
    const uint8_t *tiles[LANE_COUNT];
    for (uint32_t lane = 0; lane < LANE_COUNT; lane++)
      tiles[lane] = games->grids[smaller(game + lane, end - 1)].tiles;
    uint32_t long_rays[LANE_COUNT] __attribute__((aligned(SIMD_BYTES)));
    find_keys(&kernel->index, tiles, kernel->keys, kernel->letter_bits);
    find_long_rays(&kernel->index, kernel->keys, kernel->letter_bits, (Lanes *)long_rays);
    for (uint32_t lane = 0; lane < smaller(LANE_COUNT, end - game); lane++) {
      scan_game(kernel, tiles[lane], (const uint32_t *)kernel->keys + lane, long_rays[lane],
                findings, &findings->tallies[game + lane]);
    }
  }
  // With this much to spare, a later pass will not grow the log however it groups the games.
  return findings_reserve(findings, MOST_LOG_A_BATCH);
}

static Hit hit_on(Ray ray, uint32_t word, uint32_t record) {
  return (Hit){word, place_on(ray, record % RECORD_REST / RECORD_STEP, record & RECORD_BACKWARDS)};
}

void kernel_read_hits(const Kernel *kernel, const Findings *findings, const Tally *tally,
                      Hit *hits) {
  const uint8_t *at = (const uint8_t *)(findings->log + tally->log_start);
  const Hit *last = hits + tally->hit_count;
  for (uint32_t run = 0; run < kernel->run_count; run++) {
    Ray ray = run < RAY_COUNT ? RAYS[run] : (Ray){(uint8_t)(run - RAY_COUNT), NORTH};
    RunKind kind = kind_of_run(run);
    const uint8_t *end = at + at[kind.bytes - kind.start];
    for (at += header_bytes(kind); at < end; at += sizeof(ShortRecord)) {
      ShortRecord record = 0;
      memcpy(&record, at, sizeof record);
      *hits++ = hit_on(ray, kernel->index.short_words[record / RECORD_REST], record);
    }
  }
  for (; hits < last; at += sizeof(LongRecord)) {
    LongRecord record = 0;
    memcpy(&record, at, sizeof record);
    uint8_t place = (uint8_t)(record / RECORD_REST);
    Ray ray = {place / DIRECTION_COUNT, place % DIRECTION_COUNT};
    *hits++ = hit_on(ray, record / LONG_RECORD_WORD, record);
  }
}
