// An answer of some kind for a goal that is too far to search. It picks a whole order that meets
// the goal, and has a solver reach that with the contest's moves.
#pragma once

#include "deck/puzzle.h"
#include "deck/search/solver.h"

typedef struct {
  Solver *solver;
  double work_left;
  unsigned length; // Of the last answer given.
} Detour;

// It owns the top of the arena. False if there is no memory.
bool detour_open(Detour *detour, const DeckPuzzle *puzzle, Arena *arena, double bytes);

// Does about `budget` work, and returns the work done: 0 when the detour is over.
double detour_work(Detour *detour, double budget);

// Writes its answer in the puzzle's moves, if it has a new one.
bool detour_write_news(Detour *detour, const DeckPuzzle *puzzle, Writer *out);
