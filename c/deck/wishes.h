// Adds to a puzzle's goal in the user's terms, and refuses what contradicts the deck or the goal.
#pragma once

#include "base/problem.h"
#include "deck/puzzle.h"

// Asks for the cards with `faces` to end on as many `places`, in any order.
bool wish_for_places(DeckPuzzle *puzzle, const uint8_t *faces, const uint8_t *places,
                     unsigned count, Report *report);
