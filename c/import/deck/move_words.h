// One move in words, as a magician would say it: "out-faro", "reverse the top 26", "cut 9D to the
// top". Words may be in any case.
#pragma once

#include "deck/handling.h"
#include "deck/puzzle.h"
#include "import/deck/card_pile.h"

// The letters of a cut to a card, whose `packet` is that card until its place is known.
enum { CARD_TO_TOP = 1, CARD_TO_BOTTOM };

typedef struct {
  Handling handling;
  bool is_plural;      // "out-faros", which needs a number before it.
  ProblemCode problem; // What is wrong with the words that were taken.
} WordedMove;

// Each of these takes nothing unless it succeeds.

// In a list of counted moves, as in "2 out 1 in", a number belongs to the words after it.
bool take_worded_move(const Text *text, const DeckPuzzle *puzzle, bool is_counted, Span *rest,
                      WordedMove *move);
bool take_amount(Span *rest, uint32_t *amount); // "4" or "four".
bool take_times(Span *rest, uint32_t *times);   // "4 times" or "twice".

// As take_choice, but after any spaces, and only where the word ends or an x repeats it.
unsigned take_whole_word(Span *rest, const char *choices);
