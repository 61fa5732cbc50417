#include "deck/search/solver.h"

#include "base/numbers.h"
#include "base/random.h"
#include "deck/search/mapping.h"
#include "deck/search/pace.h"
#include "deck/search/schedule.h"

enum { SMALLEST_NOTE = 32 << 10, LARGEST_NOTE = 2 << 20 };

#define MEMORY_HEADROOM 0.97 // Offers count memory closely, but not exactly.
#define AFTER_STARVING 0.6   // The share of a starved round's memory to try with next.
#define SLICE_WORK 2e7       // The most that a solver on its own does between plans.

typedef struct {
  Pace done;
  size_t mapped_bytes;
  RoundStatus status;
  Answer best;
  size_t find_bytes;
  uint8_t finds[];
} Note;

// The notes of one step, added up.
typedef struct {
  unsigned notes;
  unsigned exhausted;
  bool starved;
  bool improved;
} News;

struct Solver {
  Search search;
  Bidder bidders[MAX_METHODS + 1];
  size_t own_mapped_bytes;
  double plannable_bytes; // Which each puzzle starts with, though the last was starved.
  Random seeds;

  // The team.
  Note *note;
  News news;
  Pace pace;
  size_t mapped_bytes; // The least of the workers'.

  // For one puzzle.
  unsigned best_length; // As the whole team knows it. This worker may have a newer answer.
  Schedule schedule;

  // For one round.
  Assignment assignment;
  double round_work;
};

size_t solver_note_capacity(size_t bytes) {
  size_t room = bytes / 128;
  room = room < SMALLEST_NOTE ? SMALLEST_NOTE : room > LARGEST_NOTE ? LARGEST_NOTE : room;
  return sizeof(Note) + room;
}

Solver *solver_open(Arena *arena, Team team) {
  size_t start = arena->used;
  size_t note_bytes = solver_note_capacity(team.bytes);
  Solver *solver = ARENA_ZEROED(arena, Solver, 1);
  if (!solver) return NULL;
  solver->note = arena_take(arena, 1, note_bytes);
  if (!solver->note) return NULL;
  Bidder *next = solver->bidders;
  for (const Method *const *row = METHODS; *row; row++) {
    if (team.only && *row != team.only) continue;
    *next = (Bidder){*row, arena_take_zeroed(arena, 1, (*row)->state_bytes)};
    if (!next++->state) return NULL;
  }
  *solver->note = (Note){0};
  Search *search = &solver->search;
  search->worker = team.worker;
  search->workers = team.workers;
  search->arena = arena;
  search->shelf = (Shelf){arena, .floor = arena->used, .top = arena->used};
  search->finds = (Writer){.data = solver->note->finds, .capacity = note_bytes - sizeof(Note)};
  solver->pace = pace_assumed();
  solver->plannable_bytes = ((double)team.bytes - (double)(arena->used - start)) * MEMORY_HEADROOM;
  return solver;
}

void solver_rest(Solver *solver) {
  solver->assignment = (Assignment){0};
  shelf_free_above(&solver->search.shelf);
}

bool solver_begin(Solver *solver, const Deck *deck, const Deck *target, const Bounds *known) {
  Search *search = &solver->search;
  solver_rest(solver);
  if (deck->size != search->deck.size) shelf_empty(&search->shelf);
  search->deck = *deck;
  search->target = *target;
  search->best = known->best;
  search->lower_bound = known->lower;
  search->bytes = solver->plannable_bytes;
  solver->best_length = known->best.length;
  solver->schedule = (Schedule){0};
  return search_prepare(search);
}

static RoundStatus work_on_round(Solver *solver, double budget) {
  const Assignment *current = &solver->assignment;
  if (!current->only_maps)
    return current->bidder.method->work(current->bidder.state, &solver->search, budget);
  return mapping_step(&solver->search.shelf, solver->own_mapped_bytes, current->offer.bytes)
             ? ROUND_WORKING
             : ROUND_EXHAUSTED;
}

bool solver_work(Solver *solver, double budget) {
  const Search *search = &solver->search;
  solver->note->status = work_on_round(solver, budget);
  mapping_update(&search->shelf, &solver->own_mapped_bytes);
  return solver->note->status == ROUND_WORKING && search->best.length == solver->best_length;
}

Span solver_write_note(Solver *solver, double seconds) {
  Note *note = solver->note;
  note->done = (Pace){solver->search.work, seconds};
  note->mapped_bytes = solver->own_mapped_bytes;
  note->best = solver->search.best;
  note->find_bytes = solver->search.finds.length;
  return (Span){(uint8_t *)note, sizeof *note + note->find_bytes};
}

static void learn_answer(Solver *solver, const Answer *answer) {
  if (answer->length < solver->search.best.length) solver->search.best = *answer;
  if (answer->length >= solver->best_length) return;
  solver->best_length = answer->length;
  solver->news.improved = true;
}

void solver_read_note(Solver *solver, const uint8_t *bytes) {
  const Note *note = (const Note *)bytes;
  Bidder bidder = solver->assignment.bidder;
  unsigned workers = solver->search.workers;
  if (solver->assignment.only_maps) {
    solver->round_work += pace_work_in(&solver->pace, note->done.seconds) / workers;
  } else {
    pace_record(&solver->pace, note->done, workers);
    solver->round_work += note->done.work / workers;
    bidder.method->read(bidder.state, (Span){note->finds, note->find_bytes});
  }
  News *news = &solver->news;
  if (news->notes++ == 0 || note->mapped_bytes < solver->mapped_bytes) {
    solver->mapped_bytes = note->mapped_bytes;
  }
  news->exhausted += note->status == ROUND_EXHAUSTED;
  if (note->status == ROUND_STARVED) news->starved = true;
  learn_answer(solver, &note->best);
}

static Standing standing_of(const Solver *solver, double seconds_left) {
  Terms terms = {fmax(1, pace_work_in(&solver->pace, seconds_left)), solver->search.bytes,
                 solver->best_length, solver->search.lower_bound,
                 .rival_length = solver->best_length};
  return (Standing){terms, (double)solver->mapped_bytes, &solver->search, solver->bidders};
}

static void begin_round(Solver *solver, const Assignment *assignment) {
  Search *search = &solver->search;
  const Offer *offer = &assignment->offer;
  double spare_bytes = search->bytes - (double)shelf_bytes(&search->shelf);
  if (!offer->uses_shelf && offer->bytes > spare_bytes) shelf_empty(&search->shelf);
  solver_rest(solver);
  solver->assignment = *assignment;
  solver->round_work = 0;
  search->seed = random_next(&solver->seeds);
  Bidder bidder = assignment->bidder;
  if (bidder.method && !assignment->only_maps) bidder.method->start(bidder.state, search);
}

static bool round_goes_on(Solver *solver, Terms terms) {
  Assignment *current = &solver->assignment;
  Bidder bidder = current->bidder;
  if (isfinite(current->patience))
    terms.work = fmin(terms.work, current->rung - solver->round_work);
  Round round = {current->offer, solver->round_work, terms,
                 .all_exhausted = solver->news.exhausted == solver->search.workers};
  bool goes_on = bidder.method->review(bidder.state, &solver->search, &round);
  current->offer = round.offer;
  return goes_on;
}

// Acts on what the team did in the current round, which may end it.
static void review_round(Solver *solver, Standing standing) {
  Search *search = &solver->search;
  const Assignment *current = &solver->assignment;
  bool exhausted = solver->news.exhausted == search->workers;
  bool overdue = solver->round_work > current->patience;

  if (current->only_maps) {
    if (exhausted || overdue) solver_rest(solver);
  } else if (solver->news.starved) {
    search->bytes = AFTER_STARVING * fmin(search->bytes, current->offer.bytes);
    solver->schedule.last_rung = 0;
    shelf_empty(&search->shelf);
    solver_rest(solver);
  } else if (!round_goes_on(solver, standing.terms)) {
    search->lower_bound = larger(search->lower_bound, current->offer.bound);
    solver_rest(solver);
  } else if (solver->news.improved && search->lower_bound < solver->best_length) {
    Schedule schedule = solver->schedule;
    Assignment next = schedule_next(&schedule, standing);
    if (schedule_prefers(current, solver->round_work, &next, standing.terms)) return;
    solver->schedule = schedule;
    begin_round(solver, &next);
  } else if (overdue && solver->best_length != NO_ANSWER) {
    solver_rest(solver);
  }
}

bool solver_confer(Solver *solver, double seconds_left) {
  Search *search = &solver->search;
  const Bidder *current = &solver->assignment.bidder;
  if (current->method) review_round(solver, standing_of(solver, seconds_left));
  solver->news = (News){0};
  search->work = 0;
  search->finds.length = 0;

  if (search->lower_bound >= solver->best_length) {
    search->lower_bound = solver->best_length;
    return false;
  }
  if (!current->method) {
    Assignment next = schedule_next(&solver->schedule, standing_of(solver, seconds_left));
    begin_round(solver, &next);
  }
  return current->method != NULL;
}

double solver_work_alone(Solver *solver, double budget, double work_left) {
  if (!solver_confer(solver, work_left / ASSUMED_SPEED)) return 0;
  solver_work(solver, fmin(budget, SLICE_WORK));
  double done = solver->search.work;
  solver_read_note(solver, solver_write_note(solver, done / ASSUMED_SPEED).data);
  return done + 1;
}

Bounds solver_bounds(const Solver *solver) {
  const Search *search = &solver->search;
  return (Bounds){search->best, smaller(search->lower_bound, search->best.length)};
}

double solver_work_done(const Solver *solver) {
  return solver->search.work;
}
