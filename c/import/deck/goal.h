// Reads a goal and a choice of moves into a puzzle that has its deck and names already. The first
// three add to a goal that was cleared, and leave the other places open.
#pragma once

#include "deck/puzzle.h"
#include "import/line.h"

// A deck or a named order. ? leaves a place open, and at the end all the rest.
bool target_read(const Text *text, DeckPuzzle *puzzle, Report *report);

// AS=1, or AS,AH=5,10 for those places in any order, or AS,AH=hand 4 of 4.
bool placing_read(const Text *text, DeckPuzzle *puzzle, Report *report);

// The cards that a hand, counted from 0, must be dealt next. The puzzle has its number of hands.
bool hand_read(const Text *text, unsigned hand, DeckPuzzle *puzzle, Report *report);

// Letters, such as IO.
bool move_set_read(const Text *text, DeckPuzzle *puzzle, Report *report);
