// For a whole goal that no moves reach: the orders that they do reach with the most cards in place.
#pragma once

#include "base/arena.h"
#include "deck/puzzle.h"

enum { NEAREST_MAX_ORDERS = 4096 };

typedef struct {
  unsigned in_place; // In each.
  const Deck *orders;
  unsigned count;
  bool is_complete; // Otherwise there are more than NEAREST_MAX_ORDERS.
} Nearest;

// Both fail if there is no memory. The first leaves the orders in the arena.
bool nearest_list(Arena *arena, const DeckPuzzle *puzzle, Nearest *nearest);
bool nearest_cards_in_place(Arena *arena, const DeckPuzzle *puzzle, unsigned *in_place);
