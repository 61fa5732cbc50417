#include "deck/search/dispatch.h"

#include "deck/obstacle.h"
#include "deck/reach.h"
#include "deck/search/cuts/cut_search.h"
#include "deck/search/goals/goal_search.h"

// Cuts multiply the moves, so they reach only about 14 deep on a whole deck, and faros alone 40. A
// goal of more cards than this gives up its cuts after so much work, if it can do without them.
enum { MOST_CARDS_WORTH_CUTS = 9 };
#define WORK_BEFORE_GIVING_UP_CUTS 1.5e9

struct Dispatcher {
  Arena *arena;
  Team team;
  uint8_t *inbox;
  size_t floor; // The arena's level below the open search.
  Brief brief;

  // At most one is open. A solver stays open from deck to deck, for the table on its shelf.
  Solver *solver;
  GoalSearch *goal_search;
  CutSearch *cut_search;
  bool covers_every_goal; // Otherwise its lower bound holds only for some goals, or some moves.
  double work_with_cuts;
  DeckPuzzle without_cuts;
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
  if (answer_is_better(&bounds->best, &known->best)) known->best = bounds->best;
  known->lower = smaller(larger(known->lower, bounds->lower), known->best.length);
}

static void close_search(Dispatcher *dispatcher) {
  arena_release(dispatcher->arena, dispatcher->floor);
  dispatcher->solver = NULL;
  dispatcher->goal_search = NULL;
  dispatcher->cut_search = NULL;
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

static bool begin_goal_search(Dispatcher *dispatcher, const DeckPuzzle *puzzle,
                              const Nearest *goals) {
  Arena *arena = dispatcher->arena;
  double bytes = (double)dispatcher->team.bytes - (double)(arena->used - dispatcher->floor);
  dispatcher->work_with_cuts = 0;
  if (puzzle->moves & ANY_CUT) {
    dispatcher->cut_search = cut_search_open(arena, bytes, puzzle, goals);
  } else {
    dispatcher->goal_search =
        goal_search_open(arena, bytes, puzzle, goals, &dispatcher->brief.bounds);
  }
  return dispatcher->cut_search || dispatcher->goal_search;
}

static bool begin_own_goal(Dispatcher *dispatcher, const DeckPuzzle *puzzle) {
  close_search(dispatcher);
  Nearest goal = {puzzle_goal_cards(puzzle), &puzzle->target, .count = 1, .is_complete = true};
  return begin_goal_search(dispatcher, puzzle, &goal);
}

// The solver takes one target, so only a glance at the contest's puzzle looks at every nearest one.
static bool begin_nearest(Dispatcher *dispatcher, bool is_glance) {
  Nearest nearest;
  close_search(dispatcher);
  if (!nearest_list(dispatcher->arena, &dispatcher->brief.puzzle, &nearest)) return false;
  dispatcher->covers_every_goal = nearest.is_complete;
  if (is_glance || !dispatcher_wants_team(dispatcher))
    return begin_goal_search(dispatcher, &dispatcher->brief.puzzle, &nearest);
  dispatcher->covers_every_goal &= nearest.count == 1;
  Deck target = nearest.orders[0];
  return begin_solver(dispatcher, &target);
}

static bool begin_reachable(Dispatcher *dispatcher) {
  const DeckPuzzle *puzzle = &dispatcher->brief.puzzle;
  dispatcher->covers_every_goal = true;
  return puzzle_is_contest(puzzle) ? begin_solver(dispatcher, &puzzle->target)
                                   : begin_own_goal(dispatcher, puzzle);
}

// Leaves no moves in it if they would not reach the goal.
static bool plan_without_cuts(Dispatcher *dispatcher) {
  DeckPuzzle *lettered = &dispatcher->without_cuts;
  *lettered = dispatcher->brief.puzzle;
  lettered->moves = lettered->moves & ANY_CUT ? lettered->moves ^ ANY_CUT : 0;
  Reach reach = {0};
  if (lettered->moves && !reach_find(dispatcher->arena, lettered, &reach)) return false;
  if (!reach.is_possible) lettered->moves = 0;
  return true;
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
  if (!plan_without_cuts(dispatcher)) return report_out_of_memory(report);
  return (is_reachable ? begin_reachable(dispatcher) : begin_nearest(dispatcher, is_glance)) ||
         report_out_of_memory(report);
}

bool dispatcher_begin(Dispatcher *dispatcher, const Brief *brief, Report *report) {
  return begin(dispatcher, brief, false, report);
}

static void take_stock(Dispatcher *dispatcher) {
  Bounds bounds = dispatcher->brief.bounds;
  if (dispatcher->solver) bounds = solver_bounds(dispatcher->solver);
  if (dispatcher->goal_search) bounds = *goal_search_bounds(dispatcher->goal_search);
  if (dispatcher->cut_search) bounds = *cut_search_bounds(dispatcher->cut_search);
  if (!dispatcher->covers_every_goal) bounds.lower = 0;
  dispatcher_learn(dispatcher, &bounds);
}

// Its answer must still be to come, and the lettered moves must be able to give one.
static void give_up_cuts_if_hopeless(Dispatcher *dispatcher) {
  DeckPuzzle *lettered = &dispatcher->without_cuts;
  bool is_too_long = dispatcher->work_with_cuts > WORK_BEFORE_GIVING_UP_CUTS &&
                     puzzle_goal_cards(lettered) > MOST_CARDS_WORTH_CUTS;
  if (!lettered->moves || !(is_too_long || cut_search_is_over(dispatcher->cut_search))) return;
  take_stock(dispatcher);
  if (dispatcher->brief.bounds.best.length != NO_ANSWER) return;
  dispatcher->covers_every_goal = false;
  begin_own_goal(dispatcher, lettered);
}

// For the searches that have no team.
static double work_alone(Dispatcher *dispatcher, double budget) {
  if (dispatcher->goal_search) return goal_search_work(dispatcher->goal_search, budget);
  if (!dispatcher->cut_search) return 0;
  double done = cut_search_work(dispatcher->cut_search, budget);
  dispatcher->work_with_cuts += done;
  give_up_cuts_if_hopeless(dispatcher);
  return done;
}

static bool has_work_alone(const Dispatcher *dispatcher) {
  return (dispatcher->goal_search && !goal_search_is_over(dispatcher->goal_search)) ||
         (dispatcher->cut_search && !cut_search_is_over(dispatcher->cut_search));
}

bool dispatcher_glance(Dispatcher *dispatcher, const DeckPuzzle *puzzle, bool settles_for_nearest,
                       double work, Report *report) {
  Brief brief = {*puzzle, settles_for_nearest, .bounds.best.length = NO_ANSWER};
  if (puzzle_equal(puzzle, &dispatcher->brief.puzzle)) brief.bounds = dispatcher->brief.bounds;
  if (!begin(dispatcher, &brief, true, report)) return false;
  while (work > 0) {
    double done = dispatcher->solver ? solver_work_alone(dispatcher->solver, work, work)
                                     : work_alone(dispatcher, work);
    if (done == 0) break;
    work -= done;
  }
  // A proof would end the search, though an answer with fewer faros may be yet to come.
  if (!dispatcher->cut_search || !has_work_alone(dispatcher)) take_stock(dispatcher);
  return true;
}

bool dispatcher_confer(Dispatcher *dispatcher, double seconds_left) {
  bool goes_on = dispatcher->solver ? solver_confer(dispatcher->solver, seconds_left)
                                    : has_work_alone(dispatcher);
  take_stock(dispatcher);
  return goes_on;
}

bool dispatcher_work(Dispatcher *dispatcher, double budget) {
  return dispatcher->solver ? solver_work(dispatcher->solver, budget)
                            : work_alone(dispatcher, budget) > 0;
}

// A search that works alone has nobody to tell, so its notes are empty.
Span dispatcher_write_note(Dispatcher *dispatcher, double seconds) {
  take_stock(dispatcher);
  return dispatcher->solver ? solver_write_note(dispatcher->solver, seconds) : span_of("");
}

void dispatcher_read_note(Dispatcher *dispatcher, const uint8_t *note) {
  if (dispatcher->solver) solver_read_note(dispatcher->solver, note);
}
