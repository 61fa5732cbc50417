#include "deck/search/solver.h"

#include "deck/obstacle.h"
#include "deck/search/round.h"
#include "deck/search/schedule.h"

#include <math.h>

enum { SMALLEST_NOTE = 32 << 10, LARGEST_NOTE = 2 << 20, MAPPING_STEP = 1 << 20 };

#define ASSUMED_SPEED 5e8    // Units of work a second, until some has been timed.
#define SPEED_HALF_LIFE 2.0  // In seconds: a machine can get busy.
#define MEMORY_HEADROOM 0.97 // Plans count memory closely, but not exactly.
#define AFTER_STARVING 0.6   // The share of a starved plan's memory to try with next.

typedef struct {
  double work;
  double seconds;
  size_t mapped_bytes; // The most that its writer has had in use.
  JoinStatus status;
  Answer best;
  uint32_t find_count;
  uint8_t finds[]; // For the list being filled.
} Note;

// The notes of one step, added up.
typedef struct {
  unsigned notes;
  unsigned exhausted;
  bool starved;
  bool improved;
} News;

struct Solver {
  Arena *arena;
  size_t floor; // The arena's level below all tables.
  Team team;
  Note *note;
  uint8_t *inbox;
  size_t room_for_finds;
  double plannable_bytes; // Which each deck starts with, though the last was starved.
  News news;
  double timed_work;
  double timed_seconds;
  size_t mapped_bytes; // The least of the workers'.
  uint64_t rounds_begun;

  // For one size of deck.
  Alphabet alphabet;
  Planner planner;
  Plan kept_plan; // The plan whose table lies on the floor of the arena, if it has any stages.
  List kept_table;
  size_t kept_level;

  // For one deck.
  Deck deck;
  Deck target;
  unsigned best_length; // As the whole team knows it. The note may hold a newer answer.
  unsigned lower_bound;
  Schedule schedule;

  // For one round.
  Assignment assignment;
  Round round;
  bool round_fits;
  double round_work;
};

Solver *solver_open(Arena *arena, Team team) {
  size_t start = arena->used;
  size_t room = team.bytes / 128;
  room = room < SMALLEST_NOTE ? SMALLEST_NOTE : room > LARGEST_NOTE ? LARGEST_NOTE : room;
  Solver *solver = ARENA_ZEROED(arena, Solver, 1);
  Note *note = arena_take(arena, 1, sizeof(Note) + room);
  uint8_t *inbox = arena_take(arena, 1, sizeof(Note) + room);
  if (!solver || !note || !inbox) return NULL;
  *note = (Note){0};
  solver->arena = arena;
  solver->floor = solver->kept_level = arena->used;
  solver->team = team;
  solver->note = note;
  solver->inbox = inbox;
  solver->room_for_finds = room;
  solver->timed_seconds = 0.01;
  solver->timed_work = solver->timed_seconds * ASSUMED_SPEED;
  solver->planner.workers = team.workers;
  solver->plannable_bytes = ((double)team.bytes - (double)(arena->used - start)) * MEMORY_HEADROOM;
  return solver;
}

static void drop_table(Solver *solver) {
  solver->kept_plan.stage_count = 0;
  solver->kept_level = solver->floor;
}

void solver_rest(Solver *solver) {
  solver->assignment.plan.stage_count = 0;
  arena_release(solver->arena, solver->kept_level);
}

static bool same_deck(const Deck *one, const Deck *other) {
  return one->size == other->size && deck_cards_in_place(one, other) == one->size;
}

bool solver_begin(Solver *solver, const Deck *deck, const Deck *target, Report *report) {
  unsigned pairs = deck->size / 2U;
  bool new_size = pairs != solver->alphabet.pairs;
  if (new_size) drop_table(solver);
  solver_rest(solver);
  const Group *group = group_build(solver->arena, pairs);
  if (!group) return report_out_of_memory(report);
  Problem obstacle = obstacle_between(group, deck, target).problem;
  if (obstacle.code != PROBLEM_NONE) return report_error(report, obstacle);

  if (new_size) {
    alphabet_build(&solver->alphabet, pairs);
    census_take(&solver->planner.census, &solver->alphabet);
    solver->planner.group_order = group_order(group) / 2;
  }
  if (!same_deck(deck, &solver->deck) || !same_deck(target, &solver->target)) {
    solver->deck = *deck;
    solver->target = *target;
    solver->note->best.length = solver->best_length = NO_ANSWER;
    solver->lower_bound = 0;
  }
  solver->planner.bytes = solver->plannable_bytes;
  solver->schedule = (Schedule){0};
  return true;
}

static bool has_its_share(Solver *solver) {
  const List *list = round_output(&solver->round);
  if (!list) return solver->note->best.length < solver->best_length;
  uint32_t found = solver->note->find_count;
  return (uint64_t)found * solver->team.workers >= list->capacity - list->count ||
         (size_t)(found + JOIN_BATCH) * list->stride > solver->room_for_finds;
}

static bool found(void *context, const List *candidates) {
  Solver *solver = context;
  Note *note = solver->note;
  if (round_output(&solver->round)) {
    uint32_t stride = candidates->stride;
    List finds = {note->finds, stride, note->find_count,
                  (uint32_t)(solver->room_for_finds / stride)};
    round_keep_new(&solver->round, candidates, &finds);
    note->find_count = finds.count;
  } else {
    for (uint32_t i = 0; i < candidates->count; i++) {
      Span sequence = list_at(candidates, i);
      if (!round_accepts(&solver->round, sequence)) continue;
      answer_improve(&note->best, &solver->alphabet, sequence, &solver->deck, &solver->target);
    }
  }
  return !has_its_share(solver);
}

static size_t bytes_in_use(const Solver *solver) {
  return solver->arena->used - solver->floor;
}

static bool map_more(Solver *solver) {
  if ((double)bytes_in_use(solver) >= solver->assignment.plan.bytes) return false;
  bool is_fresh = bytes_in_use(solver) + MAPPING_STEP > solver->note->mapped_bytes;
  return (is_fresh ? arena_take_zeroed : arena_take)(solver->arena, 1, MAPPING_STEP) != NULL;
}

bool solver_work(Solver *solver, double budget) {
  Note *note = solver->note;
  if (solver->assignment.only_maps) {
    note->status = map_more(solver) ? JOIN_WORKING : JOIN_EXHAUSTED;
  } else if (solver->round_fits) {
    note->work += round_work(&solver->round, budget, &note->status);
  } else {
    note->status = JOIN_STARVED;
  }
  if (bytes_in_use(solver) > note->mapped_bytes) note->mapped_bytes = bytes_in_use(solver);
  return note->status == JOIN_WORKING && !has_its_share(solver);
}

Span solver_write_note(Solver *solver, double seconds) {
  Note *note = solver->note;
  const List *list = round_output(&solver->round);
  note->seconds = seconds;
  return (Span){(uint8_t *)note,
                sizeof *note + (list ? (size_t)note->find_count * list->stride : 0)};
}

uint8_t *solver_inbox(const Solver *solver) {
  return solver->inbox;
}

static double speed_of(const Solver *solver) {
  return solver->timed_work / solver->timed_seconds;
}

static void time_work(Solver *solver, const Note *note) {
  unsigned workers = solver->team.workers;
  if (solver->assignment.only_maps) {
    solver->round_work += note->seconds * speed_of(solver) / workers;
    return;
  }
  double fading = exp2(-note->seconds / workers / SPEED_HALF_LIFE);
  solver->timed_work = solver->timed_work * fading + note->work;
  solver->timed_seconds = solver->timed_seconds * fading + note->seconds;
  solver->round_work += note->work / workers;
}

void solver_read_inbox(Solver *solver) {
  const Note *note = (const Note *)solver->inbox;
  News *news = &solver->news;
  time_work(solver, note);
  if (news->notes++ == 0 || note->mapped_bytes < solver->mapped_bytes) {
    solver->mapped_bytes = note->mapped_bytes;
  }
  news->exhausted += note->status == JOIN_EXHAUSTED;
  if (note->status == JOIN_STARVED) news->starved = true;
  if (note->best.length < solver->note->best.length) solver->note->best = note->best;
  if (note->best.length < solver->best_length) {
    solver->best_length = note->best.length;
    news->improved = true;
  }
  List *list = round_output(&solver->round);
  if (list && solver->round_fits) list_append(list, note->finds, note->find_count);
}

static Standing standing_of(const Solver *solver, double seconds_left) {
  return (Standing){solver->best_length, solver->lower_bound,
                    fmax(1, seconds_left * speed_of(solver)), (double)solver->mapped_bytes};
}

static Assignment next_assignment(Solver *solver, Schedule *schedule, double seconds_left) {
  return schedule_next(schedule, &solver->planner, standing_of(solver, seconds_left),
                       &solver->kept_plan);
}

static void begin_round(Solver *solver, const Assignment *assignment) {
  const Plan *plan = &assignment->plan;
  // A table stays through the smaller rounds of later decks, which fit above it.
  double spare_bytes = solver->planner.bytes - (double)(solver->kept_level - solver->floor);
  bool outgrows_table =
      plan->stage_count == 2 && plan->stages[0].wanted >= solver->kept_plan.stages[0].wanted;
  if (!plan->reuses_table && (outgrows_table || plan->bytes > spare_bytes)) drop_table(solver);
  solver_rest(solver);

  solver->assignment = *assignment;
  solver->round_work = 0;
  solver->round = (Round){
      .plan = assignment->only_maps ? (Plan){0} : *plan,
      .arena = solver->arena,
      .common = {.alphabet = &solver->alphabet,
                 .start = perm_of_deck(&solver->deck, &solver->target),
                 .worker = solver->team.worker,
                 .workers = solver->team.workers,
                 .seed = random_next(&(Random){solver->rounds_begun++}),
                 .found = found,
                 .context = solver},
  };
  if (solver->round.plan.stage_count == 0) return;
  solver->round_fits = round_open(&solver->round, &solver->kept_table);
}

static void finish_list(Solver *solver) {
  Round *round = &solver->round;
  bool on_floor = solver->kept_level == solver->floor;
  if (round->plan.stage_count == 2 && round->product == PRODUCT_TABLE && on_floor) {
    solver->kept_plan = round->plan;
    solver->kept_table = *round_output(round);
    solver->kept_level = round->levels[0][PRODUCT_TABLE];
  }
  round_next_join(round);
}

// Acts on what the team did in the current round, which may end it.
static void review_round(Solver *solver, double seconds_left) {
  const Assignment *current = &solver->assignment;
  const List *list = round_output(&solver->round);
  Standing standing = standing_of(solver, seconds_left);
  bool exhausted = solver->news.exhausted == solver->team.workers;
  bool overdue = solver->round_work > current->patience && standing.best_length != NO_ANSWER;

  if (current->only_maps) {
    if (exhausted || solver->round_work > current->patience) solver_rest(solver);
  } else if (solver->news.starved) {
    solver->planner.bytes = AFTER_STARVING * fmin(solver->planner.bytes, current->plan.bytes);
    solver->schedule.last_rung = 0;
    drop_table(solver);
    solver_rest(solver);
  } else if (list) {
    if (exhausted || list->count == list->capacity) finish_list(solver);
  } else if (exhausted) {
    if (plan_raises_bound(&current->plan, standing)) {
      solver->lower_bound = current->plan.openings[PRODUCT_ROUTES].depth + 1;
    }
    solver_rest(solver);
  } else if (solver->news.improved && solver->lower_bound < standing.best_length) {
    Schedule schedule = solver->schedule;
    Assignment next = next_assignment(solver, &schedule, seconds_left);
    if (schedule_prefers(current, solver->round_work, &next, standing)) return;
    solver->schedule = schedule;
    begin_round(solver, &next);
  } else if (overdue) {
    solver_rest(solver);
  }
}

bool solver_confer(Solver *solver, double seconds_left) {
  if (solver->assignment.plan.stage_count > 0) review_round(solver, seconds_left);
  solver->news = (News){0};
  solver->note->work = 0;
  solver->note->find_count = 0;

  if (solver->lower_bound >= solver->best_length) {
    solver->lower_bound = solver->best_length;
    return false;
  }
  if (solver->assignment.plan.stage_count == 0) {
    Assignment next = next_assignment(solver, &solver->schedule, seconds_left);
    begin_round(solver, &next);
  }
  return solver->assignment.plan.stage_count > 0;
}

const Answer *solver_answer(const Solver *solver) {
  return &solver->note->best;
}

unsigned solver_lower_bound(const Solver *solver) {
  return solver->lower_bound;
}

double solver_work_done(const Solver *solver) {
  return solver->note->work;
}
