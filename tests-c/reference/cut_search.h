// Breadth-first search over every move, each cut too, on a row of the cards' lots.
#pragma once

#include "deck/puzzle.h"

typedef struct {
  bool exists;
  unsigned moves;
  unsigned faros; // The fewest in any answer that short.
} Shortest;

// For puzzles with up to a few hundred thousand arrangements.
Shortest shortest_with_cuts(const DeckPuzzle *puzzle);
