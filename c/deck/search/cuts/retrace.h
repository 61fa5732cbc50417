// Turns a necklace that both sides of a chart have seen into moves.
#pragma once

#include "deck/search/answer.h"
#include "deck/search/cuts/chart.h"

// The moves that an answer may use: those with letters, and then each cut.
typedef struct {
  unsigned lettered;
  unsigned count;
  Move moves[MOVE_COUNT + DECK_MAX_CARDS];
  PlaceMap outwards[SIDES][MOVE_COUNT + DECK_MAX_CARDS]; // From the goal, each is undone.
} Repertoire;

void repertoire_fill(Repertoire *repertoire, const DeckPuzzle *puzzle);

// Replaces `best` if a way through the necklace is shorter, or as short with fewer faros. Returns
// how many necklaces it looked up.
uint32_t retrace(const Chart *chart, const Repertoire *repertoire, const Lookup *meeting,
                 Answer *best);
