// Whether a puzzle's moves can meet its goal at all, settled without looking for the moves.
#pragma once

#include "deck/group.h"
#include "deck/puzzle.h"

typedef struct {
  bool is_possible;
  Deck order;    // If so, one that the moves reach and that meets the goal.
  double orders; // How many the moves reach; 0 if there was no need to count.
} Reach;

// False if there is no memory. Gives back what it takes.
bool reach_find(Arena *arena, const DeckPuzzle *puzzle, Reach *reach);

// With an odd deck, or with cuts anywhere and no faro, the moves reach few enough orders to list.
bool reaches_few_orders(const DeckPuzzle *puzzle);

// All that the lettered moves can do to an even deck, and every one of those few orders. Both stay
// in the arena, and are NULL if there is no memory.
const Group *reach_group(Arena *arena, const DeckPuzzle *puzzle);
const Deck *reach_list_orders(Arena *arena, const DeckPuzzle *puzzle, unsigned *count);

enum { MAX_MIRRORED_TARGETS = 4 };

// For an even deck: orders that meet the goal and part no mirrored pair. There is one for each
// parity, of pairs swapped and of pairs upside down, that the goal allows. Returns how many.
unsigned mirrored_targets(const DeckPuzzle *puzzle, Deck targets[MAX_MIRRORED_TARGETS]);
