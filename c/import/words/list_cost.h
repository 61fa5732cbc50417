// What it costs to take some lines for a list, and which of them are then titles.
#pragma once

#include "import/words/trial.h"

typedef struct {
  Evidence evidence;
  Bits cost;      // Of its lines, less the evidence. INFINITY if none of them has an entry.
  Bits as_titles; // Of taking them all for titles instead.
} ListCost;

// Settles the list's split, if that is open, and marks its titles. `games` may be NULL.
ListCost weigh_list(Trials *trials, const Games *games, ListReading *list);
