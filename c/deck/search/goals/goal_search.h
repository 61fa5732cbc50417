// The search for every puzzle but the contest's: a goal with open places, other moves, an odd deck,
// or several orders of which any will do. It meets in the middle, one length at a time, so the
// first answer that it meets is shortest. It works alone.
#pragma once

#include "deck/nearest.h"
#include "deck/search/answer.h"

typedef struct GoalSearch GoalSearch;

// Each of the goals' orders stands for all that have its lots in the same places, and the moves
// must reach one. The puzzle and the orders must outlast the search, which owns the top of the
// arena. NULL if there is no memory.
GoalSearch *goal_search_open(Arena *arena, double bytes, const DeckPuzzle *puzzle,
                             const Nearest *goals, const Bounds *known);

// Does about `budget` units of work (see join/shape.h). Returns the work done, which is 0 only when
// the search is over.
double goal_search_work(GoalSearch *search, double budget);

// It has a proof, or no room to go on.
bool goal_search_is_over(const GoalSearch *search);

const Bounds *goal_search_bounds(const GoalSearch *search);
