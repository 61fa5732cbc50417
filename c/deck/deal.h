// Dealing from the top, a card at a time to each hand in turn. The dealer's is the last.
#pragma once

#include "base/problem.h"
#include "deck/puzzle.h"

// Says that the puzzle's result is to be dealt, as it must be for every wish alike.
bool deal_into(DeckPuzzle *puzzle, uint32_t hands, Report *report);

// Asks for these to be the next cards that a hand, counted from 0, is dealt, in any order.
bool wish_for_hand(DeckPuzzle *puzzle, const uint8_t *faces, unsigned count, unsigned hand,
                   Report *report);

// Five cards, as in poker, or as many as the largest hand wished for.
Deck hand_dealt(const DeckPuzzle *puzzle, const Deck *order, unsigned hand);
