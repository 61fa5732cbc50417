#include "deck/search/goals/goal_search.h"

#include "deck/search/goals/approach.h"
#include "deck/search/goals/detour.h"
#include "deck/search/goals/respell.h"
#include "deck/search/goals/walk.h"

#include <math.h>

enum {
  STEP_WORK = 60,           // To make one layout and look it up.
  WALKED_FOR_EACH_KEPT = 4, // Keeping a layout costs more than walking past one.
  TRIFLING_RIM = 256,
};

// Enough to try 40 faros on a whole deck, and for most goals of seven cards.
#define WORK_BEFORE_DETOUR 7e8

typedef enum { TASK_OPEN, TASK_CHOOSE, TASK_WIDEN, TASK_WALK, TASK_DETOUR, TASK_NONE } Task;

struct GoalSearch {
  const DeckPuzzle *puzzle;
  Nearest goals;
  Bounds bounds;
  Shelf shelf; // For the approach, during a detour.
  double bytes;

  Task task;
  double work_until_detour; // INFINITY if there is to be none.
  const LayoutPuzzle *layouts;
  Approach approach;
  Walk walk;
  Detour detour;
  Task task_after_detour;
};

// Keeps as many of the moves as it takes to meet a goal, if that beats the best. They are made on
// the cards themselves.
static void try_answer(GoalSearch *search, Span moves) {
  Answer *best = &search->bounds.best;
  Deck order = search->puzzle->deck;
  uint32_t made = 0;
  for (; puzzle_cards_in_place(search->puzzle, &order) < search->goals.in_place; made++) {
    if (made == moves.length) return;
    order = deck_after_move(&order, moves.data[made]);
  }
  if (made >= best->length) return;
  best->length = made;
  memcpy(best->moves, moves.data, made);
}

GoalSearch *goal_search_open(Arena *arena, double bytes, const DeckPuzzle *puzzle,
                             const Nearest *goals, const Bounds *known) {
  GoalSearch *search = ARENA_TAKE(arena, GoalSearch, 1);
  if (!search) return NULL;
  *search = (GoalSearch){
      puzzle,
      *goals,
      *known,
      .shelf = {arena, .floor = arena->used, .top = arena->used},
      .bytes = bytes - sizeof(GoalSearch),
      .work_until_detour = can_respell(puzzle) ? WORK_BEFORE_DETOUR : INFINITY,
  };
  try_answer(search, span_of("")); // The deck may be a nearest order that is not listed.
  return search;
}

static bool open_approach(GoalSearch *search) {
  Arena *arena = search->shelf.arena;
  const Nearest *goals = &search->goals;
  shelf_empty(&search->shelf);
  search->layouts = layout_puzzle_open(arena, search->puzzle);
  if (!search->layouts || !approach_open(&search->approach, search->layouts, arena,
                                         search->bytes - sizeof(LayoutPuzzle), goals->count)) {
    return false;
  }
  for (unsigned i = 0; i < goals->count; i++) {
    Layout goal = layout_of(search->puzzle, &goals->orders[i]);
    approach_add_goal(&search->approach, &goal);
  }
  return true;
}

// Answers as long as the bound are next: a walk, and then the approach's radius. Widens first, if
// that makes the walk cheaper by more than it costs.
static Task next_task(GoalSearch *search) {
  const Approach *approach = &search->approach;
  unsigned length = search->bounds.lower - approach->radius;
  double walked = walk_count(search->layouts, length);
  uint32_t rim = approach->rim_end - approach->rim;
  if (length > 0 && !approach->is_full && rim < TRIFLING_RIM + walked / WALKED_FOR_EACH_KEPT)
    return TASK_WIDEN;
  walk_start(&search->walk, search->layouts, length);
  return length <= WALK_MAX_LENGTH ? TASK_WALK : TASK_NONE;
}

static void walk_on(GoalSearch *search, uint32_t *steps) {
  Bounds *bounds = &search->bounds;
  const Approach *approach = &search->approach;
  for (; *steps > 0 && bounds->lower < bounds->best.length; --*steps) {
    const uint64_t *layout = walk_next(&search->walk);
    if (!layout) {
      bounds->lower++;
      search->task = TASK_CHOOSE;
      return;
    }
    // A full approach has some layouts beyond its radius, which give answers one move longer.
    uint32_t index = approach_find(approach, layout);
    if (index == NOT_NEAR || bounds->lower + (index >= approach->rim_end) >= bounds->best.length)
      continue;
    uint8_t buffer[ANSWER_MAX_MOVES];
    Writer moves = {.data = buffer, .capacity = sizeof buffer};
    walk_write_moves(&search->walk, &moves);
    approach_write_moves(approach, index, &moves);
    try_answer(search, writer_span(&moves));
  }
}

static void end_detour(GoalSearch *search) {
  shelf_free_above(&search->shelf);
  search->task = search->task_after_detour;
}

// The approach waits on the shelf, unless it has most of the memory and must be made again.
static void start_detour(GoalSearch *search) {
  Shelf *shelf = &search->shelf;
  search->work_until_detour = INFINITY;
  search->task_after_detour = search->task;
  search->task = TASK_DETOUR;
  shelf_keep(shelf, search, shelf->arena->used);
  if ((double)shelf_bytes(shelf) > search->bytes / 2) {
    shelf_empty(shelf);
    search->task_after_detour = TASK_OPEN;
  }
  DeckPuzzle reachable = *search->puzzle;
  reachable.target = search->goals.orders[0];
  double bytes = search->bytes - (double)shelf_bytes(shelf);
  if (!detour_open(&search->detour, &reachable, shelf->arena, bytes)) end_detour(search);
}

static double follow_detour(GoalSearch *search, double budget) {
  double done = detour_work(&search->detour, budget);
  uint8_t buffer[ANSWER_MAX_MOVES];
  Writer moves = {.data = buffer, .capacity = sizeof buffer};
  if (detour_write_news(&search->detour, search->puzzle, &moves))
    try_answer(search, writer_span(&moves));
  if (done == 0) end_detour(search);
  return done;
}

static double meet_in_the_middle(GoalSearch *search, double budget) {
  uint32_t allowed = (uint32_t)fmin(budget / STEP_WORK + 1, UINT32_MAX);
  uint32_t steps = allowed;
  while (steps > 0 && !goal_search_is_over(search)) {
    if (search->task == TASK_WALK) {
      walk_on(search, &steps);
    } else if (search->task == TASK_WIDEN) {
      if (approach_widen(&search->approach, &steps)) search->task = TASK_CHOOSE;
    } else if (search->task == TASK_OPEN) {
      search->task = open_approach(search) ? TASK_CHOOSE : TASK_NONE;
    } else {
      search->task = next_task(search);
    }
  }
  double done = (double)(allowed - steps) * STEP_WORK;
  search->work_until_detour -= done;
  return done;
}

double goal_search_work(GoalSearch *search, double budget) {
  if (goal_search_is_over(search)) return 0;
  if (search->work_until_detour <= 0 && search->bounds.best.length == NO_ANSWER)
    start_detour(search);
  return 1 + (search->task == TASK_DETOUR ? follow_detour : meet_in_the_middle)(search, budget);
}

bool goal_search_is_over(const GoalSearch *search) {
  return search->task == TASK_NONE || search->bounds.lower >= search->bounds.best.length;
}

const Bounds *goal_search_bounds(const GoalSearch *search) {
  return &search->bounds;
}
