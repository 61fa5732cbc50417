// Where a search for a short answer may go. The deck in order is the hardest to reach. With the
// pairs either way up, a search gets there in fewer moves, but turns then add some.
#pragma once

#include "deck/search/join/shape.h"
#include "deck/search/turns/book.h"

typedef struct {
  Subgroup goal;
  double index;  // One sequence in this many gets there, with sides that can be mended,
  double moves;  // for this many more moves,
  double spread; // give or take this.
} Aim;

enum { MAX_AIMS = 3 };

// The first is the deck in order, of which there are `orders`, flips aside. Returns how many.
unsigned list_aims(const TurnBook *book, double orders, Aim aims[MAX_AIMS]);
