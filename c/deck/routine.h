// Handlings one after another, as someone typed them, and what they come to together.
#pragma once

#include "deck/handling.h"
#include "deck/puzzle.h"

typedef struct {
  Handling *steps;
  uint32_t count;
} Routine;

// What it makes of a deck in order.
Deck routine_effect(Routine routine, unsigned size);

// Whether it is made of those moves alone, with none undone.
bool routine_keeps_to(Routine routine, MoveSet moves);

// Whether it makes the puzzle's first moves, and then keeps to its choice of moves.
bool routine_obeys(Routine routine, const DeckPuzzle *puzzle);

// A contest's deck is held to the contest's moves; any other, only to moves that were chosen.
bool routine_is_legal(Routine routine, const DeckPuzzle *puzzle);

// Letters side by side, and a space round anything else: OOO cut 9.
void routine_write(Routine routine, Writer *out);

// The same and then its count, as in the contest, unless the puzzle lets it have words.
void routine_write_answer(Routine routine, const DeckPuzzle *puzzle, Writer *out);

// The card at each place of a cycle goes to the next, and that at the last to the first. Each cycle
// starts at its top place, and a card that stays is a cycle of one.
typedef struct {
  uint8_t places[DECK_MAX_CARDS]; // One cycle after another.
  uint8_t lengths[DECK_MAX_CARDS];
  unsigned count;
  uint32_t order; // How many times over the effect restores the deck.
} Cycles;

Cycles cycles_of(const Deck *effect);
