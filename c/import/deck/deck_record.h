// Reads some lines as one deck, or says what is wrong with them.
#pragma once

#include "deck/puzzle.h"
#include "import/deck/card_pile.h"

typedef struct {
  uint32_t line;
  uint32_t lines;
  uint32_t number; // In a file: as it is labelled, or else one more than the last.
  Deck deck;       // With the names, meaningful only when there is no problem.
  CardNames names;
  Problem problem; // Why this record is not a deck, or PROBLEM_NONE.
} DeckRecord;

// Whatever is a deck of letters is taken as one.
DeckRecord deck_record_read(Lines lines);

static inline bool is_deck(const DeckRecord *record) {
  return record->problem.code == PROBLEM_NONE;
}

// To put the deck in order with the contest's moves.
DeckPuzzle puzzle_of_record(const DeckRecord *record);
