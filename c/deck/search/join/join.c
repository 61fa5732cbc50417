#include "deck/search/join/join.h"

#include "deck/search/join/guess.h"

#include <math.h>

typedef enum { PREPARING, MEETING, EXHAUSTED, STARVED } Phase;

struct Join {
  JoinRequest request;
  Arena *arena;
  Guess guess;
  Half halves[2];
  Meeting meeting;
  bool has_meeting;
  List found;
  Phase phase;
  bool paused;
};

static void meet(Join *join) {
  for (int side = 0; side < 2; side++)
    half_turn_to(&join->halves[side], join->guess.places[join->request.shape.guessed - 1]);
  meeting_start(&join->meeting);
  join->phase = MEETING;
}

static void take_step(Join *join, GuessStep step) {
  if (step == GUESS_IN_SAME_TURN) {
    meet(join);
  } else if (step == GUESS_IN_NEW_TURN) {
    half_aim(&join->halves[0], join->guess.places);
    half_aim(&join->halves[1], join->guess.places);
    join->phase = PREPARING;
  } else {
    join->phase = EXHAUSTED;
  }
}

static double prepare(Join *join) {
  for (int side = 0; side < 2; side++) {
    if (join->halves[side].phase != HALF_READY) return half_prepare(&join->halves[side]);
  }
  // This has to wait until the halves know their longest runs.
  if (!join->has_meeting) {
    Marker markers[2] = {half_marker(&join->halves[0]), half_marker(&join->halves[1])};
    join->has_meeting = meeting_open(&join->meeting, join->arena, markers, true);
  }
  if (join->has_meeting) {
    meet(join);
  } else {
    join->phase = STARVED;
  }
  return 0;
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

static double go_on_meeting(Join *join) {
  Meeting *meeting = &join->meeting;
  double work = meeting_step(meeting);
  if (meeting->match_count > 0) {
    spell_out(join, meeting->matches, meeting->match_count);
    join->paused = !join->request.found(join->request.context, &join->found);
    work += meeting->match_count * (join->halves[0].cost.find + join->halves[1].cost.find);
  }
  if (meeting->phase == MEETING_OVER) take_step(join, guess_next(&join->guess));
  return work;
}

double join_work(Join *join, double budget) {
  double work = 0;
  join->paused = false;
  while (work < budget && !join->paused && join->phase < EXHAUSTED)
    work += join->phase == PREPARING ? prepare(join) : go_on_meeting(join);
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
  join->halves[0] = (Half){request->alphabet, *shape, lists[0], lists[1], .undo = false};
  join->halves[1] = (Half){request->alphabet, *shape, lists[3], lists[2], .undo = true};
  uint32_t stride = lists[0].stride + lists[1].stride + lists[2].stride + lists[3].stride;
  if (!half_open(&join->halves[0], arena) || !half_open(&join->halves[1], arena) ||
      !list_reserve(&join->found, arena, JOIN_BATCH, stride)) {
    return NULL;
  }
  take_step(join,
            guess_first(&join->guess, shape, request->seed, request->worker, request->workers));
  return join;
}

JoinCost join_cost(const Shape *shape, const ListSizes *lists) {
  const double *counts = lists->counts;
  const uint32_t *strides = lists->strides;
  const double guesses = shape_guesses(shape);
  const HalfSize halves[2] = {
      {counts[0], counts[1], strides[0], strides[1], .marks = counts[0] * counts[1] / guesses},
      {counts[3], counts[2], strides[3], strides[2], .marks = counts[3] * counts[2] / guesses}};
  double guess_cost = COST_OF_GUESS;
  JoinCost cost = {.bytes = sizeof(Join)};
  for (const HalfSize *half = halves; half < halves + 2; half++) {
    HalfCost each = half_cost(half);
    cost.bytes += half_bytes(shape, half);
    cost.setup +=
        half->outer * each.outer_entry + half->inner * (each.inner_entry + COST_OF_AIMING_ROW);
    cost.each_find += each.find;
    guess_cost += half->inner * (each.row + COST_OF_AIMING_ROW / guesses_per_turn(shape)) +
                  half->marks * (each.mark + COST_OF_MATCHING);
  }
  cost.bytes += meeting_bytes(halves[0].marks, halves[1].marks);
  cost.setup += cost.bytes * COST_OF_BYTE;
  if (shape_makes_answers(shape)) // Marks that are equal by chance have to be traced and checked.
    guess_cost += halves[0].marks * halves[1].marks / shape_mark_values(shape) * cost.each_find;
  cost.all_guesses = guesses * guess_cost;
  return cost;
}

JoinCost join_cost_with_lists(const Shape *shape, const ListSizes *lists) {
  JoinCost cost = join_cost(shape, lists);
  for (int part = 0; part < JOIN_LISTS; part++) {
    double count = lists->counts[part];
    cost.bytes += count <= LIST_MAX_COUNT ? count * lists->strides[part] : INFINITY;
    cost.setup += count * COST_OF_QUARTER;
  }
  return cost;
}
