// Turns an answer in the contest's moves into one in a puzzle's own.
#pragma once

#include "deck/puzzle.h"

// Whether they can spell any cut and shuffle: it takes an even deck, and two of C, I and O.
bool can_respell(const DeckPuzzle *puzzle);

// Writes allowed moves that do the same as `answer`. False if it has a flip that they cannot make.
bool respell(const DeckPuzzle *puzzle, Span answer, Writer *out);
