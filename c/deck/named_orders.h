// Orders of the 52 playing cards that have names. docs/cards.md gives their sources.
#pragma once

#include "deck/puzzle.h"

typedef struct {
  const char *name;
  const char *title;
  const char *cards; // From the top, as a rank, a suit and a space each.
} NamedOrder;

enum { NAMED_ORDER_COUNT = 6 };

extern const NamedOrder NAMED_ORDERS[NAMED_ORDER_COUNT];

unsigned named_order_face(const NamedOrder *order, unsigned place);

// How a deck, less any jokers, is a named order.
typedef struct {
  const NamedOrder *order; // NULL if it is none.
  unsigned top_face;       // Of the card that must be cut to the top,
  bool needs_cut;          // unless it is there.
  uint8_t suits[SUITS];    // The deck's suit for each of the order's.
  bool has_other_suits;
} Likeness;

// The closest there is: the very order, then the same but for a cut, then with other suits.
Likeness likeness_of(const CardNames *names, const Deck *deck);

// "Mnemonica, once 4C is cut to the top"
void likeness_write(const Likeness *likeness, Writer *out);

// A published way to a named order.
typedef struct {
  const char *credit;
  const char *start; // The name of an order.
  const char *moves;
  const char *result;
} Recipe;

// NULL unless the puzzle's goal is an order that has one.
const Recipe *recipe_for(const DeckPuzzle *puzzle);

// "Juan Tamariz's recipe gives mnemonica from tamariz-start: OOOO ..."
void recipe_write(const Recipe *recipe, Writer *out);
