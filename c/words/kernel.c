#include "words/kernel.h"

#include "words/kernel_extras.h"

// A game's part of the log is a run of short records for each ray, in the order of RAYS; then one
// for each tile, if any word covers a single tile; and then a long record for each extra. Sixteen
// bytes are copied for a run however short it is, and the next run overwrites the excess, so that
// there is no branch.

// Each of 345 stretches of up to five tiles spells at most 32 words, when all its tiles are Q's.
enum { MOST_LOG_A_BATCH = LANE_COUNT * 345 * 32 };

// This many runs are loaded before any is stored, so that their cache misses overlap. V8 would
// spill more.
enum { RUNS_AT_ONCE = 7 };

struct Kernel {
  Batch batch;
  Shorts sums[2]; // Of a game's inner runs, and of its end runs.
  KernelIndex index;
  uint32_t run_count;
  uint32_t header_bytes; // Of all a game's runs.
  const uint8_t *games;  // The letter of every tile.
};

static inline RunKind kind_of_run(uint32_t run) {
  return run < LONG_RAYS ? INNER_RUN : END_RUN;
}

bool kernel_suits(const Puzzle *puzzle) {
  const Games *games = &puzzle->games;
  for (uint32_t face = 0; face < games->face_count; face++)
    if (puzzle->alphabet.tiles[face].length > 1) return false;
  return puzzle->rules.rule == RULE_LINES && !games->has_holes && !puzzle->list.accents &&
         !puzzle->list.next_alike && puzzle->alphabet.count <= KERNEL_LETTERS &&
         puzzle->list.count <= KERNEL_MAX_WORDS &&
         games_are_all_of_size(games, (GridSize){KERNEL_SIDE, KERNEL_SIDE});
}

Kernel *kernel_open(Arena *arena, const Puzzle *puzzle) {
  Kernel *kernel = ARENA_ZEROED(arena, Kernel, 1);
  if (!kernel || !kernel_index_build(arena, &puzzle->list, puzzle->alphabet.q, &kernel->index))
    return NULL;
  kernel->run_count = RAY_COUNT + (kernel->index.has_one_tile_words ? KERNEL_TILES : 0);
  for (uint32_t run = 0; run < kernel->run_count; run++)
    kernel->header_bytes += header_bytes(kind_of_run(run));
  batch_prepare(&kernel->batch);
  return kernel;
}

bool kernel_aim(Kernel *kernel, Arena *arena, const Puzzle *puzzle) {
  enum { PADDING = 2 * SIMD_BYTES - KERNEL_TILES }; // A game is read as two whole vectors.
  const Tile *tiles = puzzle->games.grids[0].tiles;
  size_t count = (size_t)puzzle->games.count * KERNEL_TILES;
  uint8_t *letters = ARENA_TAKE(arena, uint8_t, count + PADDING);
  for (size_t i = 0; letters && i < count; i++)
    letters[i] = puzzle->alphabet.tiles[tiles[i]].letters[0];
  kernel->games = letters;
  return letters;
}

typedef struct {
  Bytes fields;
  uint8_t bytes; // How many of them belong to it.
} LoadedRun;

static inline LoadedRun load_run(const void *bucket_or_quad, RunKind kind) {
  const uint8_t *at = bucket_or_quad;
  return (LoadedRun){.bytes = at[kind.bytes], .fields = bytes_load(at + kind.start)};
}

// Copies a run to the end of the log, and adds all its fields to `sums` for the sake of its points.
static inline uint8_t *log_run(uint8_t *end, LoadedRun run, Shorts *sums) {
  bytes_store(end, run.fields);
  *sums += (Shorts)run.fields;
  return end + run.bytes;
}

// Logs a game's runs for `count` rays, and sets `sums`. Only inlining makes `count` and `kind`
// constants, and clang would decline it.
__attribute__((always_inline)) static inline uint8_t *log_runs(const Bucket *buckets,
                                                               const PerGame *keys, uint32_t lane,
                                                               uint32_t count, RunKind kind,
                                                               uint8_t *end, Shorts *sums) {
  Shorts sum = {0};
#pragma GCC unroll RAY_COUNT
  for (uint32_t first = 0; first < count; first += RUNS_AT_ONCE) {
    LoadedRun runs[RUNS_AT_ONCE];
    uint32_t taken = smaller(RUNS_AT_ONCE, count - first);
#pragma GCC unroll RUNS_AT_ONCE
    for (uint32_t i = 0; i < taken; i++)
      runs[i] = load_run(at_key(buckets, keys[first + i].of[lane]), kind);
#pragma GCC unroll RUNS_AT_ONCE
    for (uint32_t i = 0; i < taken; i++)
      end = log_run(end, runs[i], &sum);
    *sums = sum;
  }
  return end;
}

static inline uint32_t points_in(Shorts sums, RunKind kind) {
  return sums[(kind.points - kind.start) / sizeof(uint16_t)];
}

static void scan_game(Kernel *kernel, const uint8_t *tiles, uint32_t lane, Findings *findings,
                      Tally *tally) {
  const KernelIndex *index = &kernel->index;
  const Batch *batch = &kernel->batch;
  const Bucket *buckets = index->buckets;
  uint8_t *start = (uint8_t *)(findings->log + findings->log_length);
  Shorts *sums = kernel->sums;
  uint8_t *runs_end = log_runs(buckets, batch->keys, lane, LONG_RAYS, INNER_RUN, start, &sums[0]);
  runs_end = log_runs(buckets, batch->keys + LONG_RAYS, lane, RAY_COUNT - LONG_RAYS, END_RUN,
                      runs_end, &sums[1]);
  for (uint32_t tile = 0; tile < kernel->run_count - RAY_COUNT; tile++)
    runs_end =
        log_run(runs_end, load_run(&buckets[extend_number(0, tiles[tile])], END_RUN), &sums[1]);
  uint32_t inner_points = points_in(sums[0], INNER_RUN);
  uint32_t end_points = points_in(sums[1], END_RUN);
  Score score = {runs_end, inner_points % HAS_EXTRAS + end_points % HAS_EXTRAS};
  if ((inner_points | end_points) >= HAS_EXTRAS) log_bucket_extras(index, tiles, &score);
  if (batch->rays_with_extras.of[lane]) log_quad_extras(index, tiles, batch, lane, &score);

  size_t short_count = ((size_t)(runs_end - start) - kernel->header_bytes) / sizeof(ShortRecord);
  size_t long_count = (size_t)(score.end - runs_end) / sizeof(LongRecord);
  *tally = (Tally){score.points, (uint32_t)(short_count + long_count), findings->log_length};
  findings->log_length += ((uint32_t)(score.end - start) + sizeof(uint32_t) - 1) / sizeof(uint32_t);
  findings->points += score.points;
}

bool kernel_scan(Kernel *kernel, uint32_t first, uint32_t end, Findings *findings) {
  for (uint32_t game = first; game < end; game += LANE_COUNT) {
    if (!findings_reserve(findings, MOST_LOG_A_BATCH)) return false;
    const uint8_t *tiles[LANE_COUNT];
    for (uint32_t lane = 0; lane < LANE_COUNT; lane++)
      tiles[lane] = kernel->games + smaller(game + lane, end - 1) * KERNEL_TILES;
    batch_fill(&kernel->batch, &kernel->index, tiles);
    for (uint32_t lane = 0; lane < smaller(LANE_COUNT, end - game); lane++)
      scan_game(kernel, tiles[lane], lane, findings, &findings->tallies[game + lane]);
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
    *hits++ = (Hit){record / LONG_RECORD_WORD, record % LONG_RECORD_WORD};
  }
}
