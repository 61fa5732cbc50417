// A sheet to practise from: the start, the goal, each move with the order after it, and what
// that comes to.
#pragma once

#include "deck/puzzle.h"
#include "deck/routine.h"

void crib_write(const DeckPuzzle *puzzle, Routine routine, bool with_goal, Writer *out);
