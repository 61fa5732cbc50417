#include "deck/search/goals/detour.h"

#include "deck/reach.h"
#include "deck/search/goals/respell.h"

// A few seconds' worth. A shorter answer of this kind would still be far from the shortest.
#define DETOUR_WORK 1.5e9

// A goal of few cards is likely to be met soon, so its detour is only an insurance.
#define DETOUR_WORK_FOR_FEW 2.5e8
enum { FEW_CARDS = 8 };

bool detour_open(Detour *detour, const DeckPuzzle *puzzle, Arena *arena, double bytes) {
  Reach reach;
  if (!reach_find(arena, puzzle, &reach)) return false;
  double work = puzzle_goal_cards(puzzle) <= FEW_CARDS ? DETOUR_WORK_FOR_FEW : DETOUR_WORK;
  Team alone = {.workers = 1, .bytes = (size_t)bytes};
  *detour = (Detour){solver_open(arena, alone), work, NO_ANSWER};
  const Bounds unknown = {.best.length = NO_ANSWER};
  return detour->solver && solver_begin(detour->solver, &puzzle->deck, &reach.order, &unknown);
}

double detour_work(Detour *detour, double budget) {
  if (detour->work_left <= 0) return 0;
  double done = solver_work_alone(detour->solver, budget, detour->work_left);
  detour->work_left -= done;
  return done;
}

bool detour_write_news(Detour *detour, const DeckPuzzle *puzzle, Writer *out) {
  Answer best = solver_bounds(detour->solver).best;
  if (best.length >= detour->length) return false;
  detour->length = best.length;
  return respell(puzzle, (Span){best.moves, best.length}, out);
}
