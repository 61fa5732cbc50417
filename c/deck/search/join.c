#include "deck/search/join.h"

#include "deck/search/guess.h"
#include "deck/search/match.h"

#include <math.h>

// For each guess, both halves fill their bins and the bins are matched. If a bin fills early, what
// there is gets matched before the half goes on, so no pair is ever missed.
typedef enum { PREPARING, FILLING_FIRST, FILLING_SECOND, MATCHING, EXHAUSTED, STARVED } Phase;

struct Join {
  JoinRequest request;
  Arena *arena;
  Guess guess;
  Half halves[2];
  Bins bins[2];
  Matcher matcher;
  uint32_t bins_matched;
  List found;
  Phase phase;
  bool paused;
};

static void refill(Join *join, int side) {
  bins_empty(&join->bins[side]);
  join->phase = side == 0 ? FILLING_FIRST : FILLING_SECOND;
}

static void scan_afresh(Join *join, int side) {
  half_rewind(&join->halves[side], join->guess.places[join->request.shape.guessed - 1]);
  refill(join, side);
}

static void take_step(Join *join, GuessStep step) {
  if (step == GUESS_IN_SAME_TURN) {
    scan_afresh(join, 0);
  } else if (step == GUESS_IN_NEW_TURN) {
    half_aim(&join->halves[0], join->guess.places);
    half_aim(&join->halves[1], join->guess.places);
    join->phase = PREPARING;
  } else {
    join->phase = EXHAUSTED;
  }
}

// This has to wait until the halves know their longest runs.
static bool take_buffers(Join *join) {
  Bins *bins = join->bins;
  HalfSize sizes[2] = {half_size(&join->halves[0]), half_size(&join->halves[1])};
  uint32_t count = bins_wanted(&join->request.shape, sizes);
  if (!bins_open(&bins[0], join->arena, count, &join->halves[0]) ||
      !bins_open(&bins[1], join->arena, count, &join->halves[1])) {
    return false;
  }
  uint32_t capacity = bins[bins[1].capacity > bins[0].capacity].capacity;
  return matcher_open(&join->matcher, join->arena, capacity);
}

static double prepare(Join *join) {
  for (int side = 0; side < 2; side++) {
    if (join->halves[side].phase != HALF_READY) return half_prepare(&join->halves[side]);
  }
  if (join->bins[0].records || take_buffers(join)) {
    scan_afresh(join, 0);
  } else {
    join->phase = STARVED;
  }
  return 0;
}

static double fill_first(Join *join) {
  double work = 0;
  if (!bins_fill(&join->bins[0], &join->halves[0], &work)) scan_afresh(join, 1);
  return work;
}

static void start_matching(Join *join, uint32_t bin) {
  matcher_start(&join->matcher, bin_at(&join->bins[0], bin), bin_at(&join->bins[1], bin));
  join->bins_matched = bin;
  join->phase = MATCHING;
}

static double fill_second(Join *join) {
  double work = 0;
  if (bins_fill(&join->bins[1], &join->halves[1], &work)) return work;
  start_matching(join, 0);
  return work + COST_OF_GUESS;
}

static void finish_bin(Join *join) {
  if (join->bins_matched + 1 < join->bins[0].count) {
    start_matching(join, join->bins_matched + 1);
  } else if (!bins_hold_the_rest(&join->bins[1], &join->halves[1])) {
    refill(join, 1);
  } else if (!bins_hold_the_rest(&join->bins[0], &join->halves[0])) {
    refill(join, 0);
  } else {
    take_step(join, guess_next(&join->guess));
  }
}

// Matches are traced many at a time, so that the cache misses on the way overlap.
static void spell_out(Join *join, const Match *matches, uint32_t count) {
  uint32_t parts[JOIN_LISTS][JOIN_BATCH];
  for (uint32_t i = 0; i < count; i++) {
    parts[0][i] = matches[i].serials[0];
    parts[3][i] = matches[i].serials[1];
  }
  half_trace(&join->halves[0], count, parts[0], parts[1]);
  half_trace(&join->halves[1], count, parts[3], parts[2]);

  uint8_t *column = join->found.chunks;
  for (int part = 0; part < JOIN_LISTS; part++) {
    const List list = join->request.lists[part];
    for (uint32_t chunk = 0; chunk < list.stride; chunk++, column++) {
      for (size_t i = 0; i < count; i++)
        column[i * join->found.stride] = list_at(&list, parts[part][i]).data[chunk];
    }
  }
  join->found.count = count;
}

static double match(Join *join) {
  Match matches[JOIN_BATCH];
  uint32_t count = matcher_next(&join->matcher, matches, JOIN_BATCH);
  double work = count * (join->halves[0].cost.find + join->halves[1].cost.find);
  if (count > 0) {
    spell_out(join, matches, count);
    join->paused = !join->request.found(join->request.context, &join->found);
  }
  if (count < JOIN_BATCH) {
    uint32_t bin = join->bins_matched;
    work +=
        (bin_at(&join->bins[0], bin).count + bin_at(&join->bins[1], bin).count) * COST_OF_MATCHING;
    finish_bin(join);
  }
  return work;
}

double join_work(Join *join, double budget) {
  static double (*const STEPS[])(Join *) = {prepare, fill_first, fill_second, match};
  double work = 0;
  join->paused = false;
  while (work < budget && !join->paused && join->phase < EXHAUSTED)
    work += STEPS[join->phase](join);
  return work;
}

JoinStatus join_status(const Join *join) {
  if (join->phase == STARVED) return JOIN_STARVED;
  return join->phase == EXHAUSTED ? JOIN_EXHAUSTED : JOIN_WORKING;
}

Join *join_open(Arena *arena, const JoinRequest *request) {
  Join *join = ARENA_ZEROED(arena, Join, 1);
  if (!join) return NULL;
  const Shape *shape = &request->shape;
  const List *lists = request->lists;
  join->request = *request;
  join->arena = arena;
  join->halves[0] = (Half){request->alphabet, *shape, lists[0], lists[1], .start = request->start};
  join->halves[1] =
      (Half){request->alphabet, *shape, lists[3], lists[2], .start = perm_identity(), .undo = true};
  uint32_t stride = lists[0].stride + lists[1].stride + lists[2].stride + lists[3].stride;
  if (!half_open(&join->halves[0], arena) || !half_open(&join->halves[1], arena) ||
      !list_reserve(&join->found, arena, JOIN_BATCH, stride)) {
    return NULL;
  }
  take_step(join,
            guess_first(&join->guess, shape, request->seed, request->worker, request->workers));
  return join;
}

JoinCost join_cost(const Shape *shape, const HalfSize halves[2]) {
  uint32_t bin_count = bins_wanted(shape, halves);
  double guess_cost = COST_OF_GUESS;
  double most_marks = 0;
  JoinCost cost = {.bytes = sizeof(Join)};
  for (const HalfSize *half = halves; half < halves + 2; half++) {
    double marks = half_marks(shape, half);
    HalfCost each = half_cost(shape, half);
    cost.bytes += half_bytes(shape, half) + bins_bytes(bin_count, marks);
    most_marks = fmax(most_marks, marks);
    cost.setup +=
        half->outer * each.outer_entry + half->inner * (each.inner_entry + COST_OF_AIMING_ROW);
    cost.each_find += each.find;
    guess_cost += half->inner * (each.row + COST_OF_AIMING_ROW / guesses_per_turn(shape)) +
                  marks * (each.mark + COST_OF_MATCHING);
  }
  cost.bytes += matcher_bytes(1.1 * most_marks / bin_count);
  cost.setup += cost.bytes * COST_OF_BYTE;
  cost.all_guesses = shape_guesses(shape) * guess_cost;
  return cost;
}
