#include "words/make/copies.h"

// Seeds in a row that give a grid already made, or none.
enum { MOST_FAILURES = 16 };

void copies_begin(Copies *copies, const Commission *commission) {
  copies->commission = *commission;
  copies->seeds = (Random){commission->seed};
  copies->count = 0;
}

static uint64_t fingerprint_of(const Grid *grid) {
  uint64_t fingerprint = 0;
  for (uint32_t tile = 0; tile < count_tiles(grid); tile++)
    fingerprint = random_next(&(Random){fingerprint ^ grid->tiles[tile]});
  return fingerprint;
}

static bool add_if_new(Copies *copies, const Grid *grid) {
  uint64_t fingerprint = fingerprint_of(grid);
  for (uint32_t copy = 0; copy < copies->count; copy++)
    if (copies->fingerprints[copy] == fingerprint) return false;
  copies->fingerprints[copies->count++] = fingerprint;
  copies->commission.size = grid->size;
  return true;
}

bool copies_make_next(Copies *copies, Arena *arena, WordSearch *made, Report *report) {
  Commission *commission = &copies->commission;
  if (copies->count == 0) {
    if (!make_word_search(arena, commission, made, report)) return false;
    if (made->fits) add_if_new(copies, &made->proof.grid);
    return true;
  }
  size_t mark = arena->used;
  uint32_t warning_count = report->warning_count;
  for (uint32_t failures = 0; failures < MOST_FAILURES && copies->count < COPIES_MAX_COUNT;
       failures++) {
    commission->seed = random_next(&copies->seeds);
    if (!make_at_its_size(arena, commission, made, report)) return false;
    if (made->fits && add_if_new(copies, &made->proof.grid)) return true;
    arena_release(arena, mark);
    report->warning_count = warning_count;
  }
  return report_error(report, (Problem){PROBLEM_TOO_FEW_GRIDS, .numbers = {copies->count}});
}
