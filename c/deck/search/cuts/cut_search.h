// The search for a puzzle that allows a cut anywhere. It spreads from the start and from the goal,
// a move at a time, until the two meet. Its answer is shortest, and of those has the fewest faros.
// It works alone. See docs/deck-search.md.
#pragma once

#include "deck/nearest.h"
#include "deck/search/answer.h"

typedef struct CutSearch CutSearch;

// All four are as in goals/goal_search.h.
CutSearch *cut_search_open(Arena *arena, double bytes, const DeckPuzzle *puzzle,
                           const Nearest *goals);
double cut_search_work(CutSearch *search, double budget);
bool cut_search_is_over(const CutSearch *search);
const Bounds *cut_search_bounds(const CutSearch *search);
