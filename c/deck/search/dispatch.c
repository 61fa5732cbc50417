#include "deck/search/dispatch.h"

#include "deck/obstacle.h"
#include "deck/search/goals/goal_search.h"

struct Dispatcher {
  Arena *arena;
  Team team;
  uint8_t *inbox;
  size_t floor; // The arena's level below the open search.
  Brief brief;

  // At most one is open. A solver stays open from deck to deck, for the table on its shelf.
  Solver *solver;
  GoalSearch *goal_search;
  bool covers_every_goal; // Otherwise its lower bound holds only for some of the nearest orders.
};

Dispatcher *dispatcher_open(Arena *arena, Team team) {
  size_t start = arena->used;
  Dispatcher *dispatcher = ARENA_TAKE(arena, Dispatcher, 1);
  uint8_t *inbox = arena_take(arena, 1, solver_note_capacity(team.bytes) + sizeof(Brief));
  if (!dispatcher || !inbox) return NULL;
  size_t taken = arena->used - start;
  team.bytes -= taken < team.bytes ? taken : team.bytes;
  *dispatcher = (Dispatcher){arena, team, inbox, .floor = arena->used};
  return dispatcher;
}

uint8_t *dispatcher_inbox(const Dispatcher *dispatcher) {
  return dispatcher->inbox;
}

const Brief *dispatcher_brief(const Dispatcher *dispatcher) {
  return &dispatcher->brief;
}

bool dispatcher_wants_team(const Dispatcher *dispatcher) {
  return puzzle_is_contest(&dispatcher->brief.puzzle);
}

void dispatcher_learn(Dispatcher *dispatcher, const Bounds *bounds) {
  Bounds *known = &dispatcher->brief.bounds;
  if (bounds->best.length < known->best.length) known->best = bounds->best;
  known->lower = smaller(larger(known->lower, bounds->lower), known->best.length);
}

static void close_search(Dispatcher *dispatcher) {
  arena_release(dispatcher->arena, dispatcher->floor);
  dispatcher->solver = NULL;
  dispatcher->goal_search = NULL;
}

static bool begin_solver(Dispatcher *dispatcher, const Deck *target) {
  const Brief *brief = &dispatcher->brief;
  if (!dispatcher->solver) {
    close_search(dispatcher);
    dispatcher->solver = solver_open(dispatcher->arena, dispatcher->team);
  }
  return dispatcher->solver &&
         solver_begin(dispatcher->solver, &brief->puzzle.deck, target, &brief->bounds);
}

static bool begin_goal_search(Dispatcher *dispatcher, const Nearest *goals) {
  const Brief *brief = &dispatcher->brief;
  double bytes =
      (double)dispatcher->team.bytes - (double)(dispatcher->arena->used - dispatcher->floor);
  dispatcher->goal_search =
      goal_search_open(dispatcher->arena, bytes, &brief->puzzle, goals, &brief->bounds);
  return dispatcher->goal_search != NULL;
}

// The solver takes one target, so only a glance at the contest's puzzle looks at every nearest one.
static bool begin_nearest(Dispatcher *dispatcher, bool is_glance) {
  Nearest nearest;
  close_search(dispatcher);
  if (!nearest_list(dispatcher->arena, &dispatcher->brief.puzzle, &nearest)) return false;
  dispatcher->covers_every_goal = nearest.is_complete;
  if (is_glance || !dispatcher_wants_team(dispatcher))
    return begin_goal_search(dispatcher, &nearest);
  dispatcher->covers_every_goal &= nearest.count == 1;
  Deck target = nearest.orders[0];
  return begin_solver(dispatcher, &target);
}

static bool begin_reachable(Dispatcher *dispatcher) {
  const DeckPuzzle *puzzle = &dispatcher->brief.puzzle;
  dispatcher->covers_every_goal = true;
  if (puzzle_is_contest(puzzle)) return begin_solver(dispatcher, &puzzle->target);
  close_search(dispatcher);
  Nearest goal = {puzzle_goal_cards(puzzle), &puzzle->target, .count = 1, .is_complete = true};
  return begin_goal_search(dispatcher, &goal);
}

// A refusal leaves the last brief as it was, so that its search can still carry on.
static bool begin(Dispatcher *dispatcher, const Brief *brief, bool is_glance, Report *report) {
  if (dispatcher->solver) {
    solver_rest(dispatcher->solver);
  } else {
    close_search(dispatcher);
  }
  Obstacle obstacle;
  if (!obstacle_find(dispatcher->arena, &brief->puzzle, &obstacle))
    return report_out_of_memory(report);
  bool is_reachable = obstacle.problem.code == PROBLEM_NONE;
  if (!is_reachable && !(brief->settles_for_nearest && puzzle_is_whole(&brief->puzzle)))
    return report_error(report, obstacle.problem);
  dispatcher->brief = *brief;
  return (is_reachable ? begin_reachable(dispatcher) : begin_nearest(dispatcher, is_glance)) ||
         report_out_of_memory(report);
}

bool dispatcher_begin(Dispatcher *dispatcher, const Brief *brief, Report *report) {
  return begin(dispatcher, brief, false, report);
}

static void take_stock(Dispatcher *dispatcher) {
  Bounds bounds = dispatcher->solver ? solver_bounds(dispatcher->solver)
                                     : *goal_search_bounds(dispatcher->goal_search);
  if (!dispatcher->covers_every_goal) bounds.lower = 0;
  dispatcher_learn(dispatcher, &bounds);
}

bool dispatcher_glance(Dispatcher *dispatcher, const DeckPuzzle *puzzle, bool settles_for_nearest,
                       double work, Report *report) {
  Brief brief = {*puzzle, settles_for_nearest, .bounds.best.length = NO_ANSWER};
  if (puzzle_equal(puzzle, &dispatcher->brief.puzzle)) brief.bounds = dispatcher->brief.bounds;
  if (!begin(dispatcher, &brief, true, report)) return false;
  while (work > 0) {
    double done = dispatcher->solver ? solver_work_alone(dispatcher->solver, work, work)
                                     : goal_search_work(dispatcher->goal_search, work);
    if (done == 0) break;
    work -= done;
  }
  take_stock(dispatcher);
  return true;
}

bool dispatcher_confer(Dispatcher *dispatcher, double seconds_left) {
  bool goes_on = dispatcher->solver ? solver_confer(dispatcher->solver, seconds_left)
                                    : !goal_search_is_over(dispatcher->goal_search);
  take_stock(dispatcher);
  return goes_on;
}

bool dispatcher_work(Dispatcher *dispatcher, double budget) {
  return dispatcher->solver ? solver_work(dispatcher->solver, budget)
                            : goal_search_work(dispatcher->goal_search, budget) > 0;
}

// A goal search has nobody to tell, so its notes are empty.
Span dispatcher_write_note(Dispatcher *dispatcher, double seconds) {
  take_stock(dispatcher);
  return dispatcher->solver ? solver_write_note(dispatcher->solver, seconds) : span_of("");
}

void dispatcher_read_note(Dispatcher *dispatcher, const uint8_t *note) {
  if (dispatcher->solver) solver_read_note(dispatcher->solver, note);
}
