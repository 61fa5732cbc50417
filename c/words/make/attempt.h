// Tries to make a word search of one size.
#pragma once

#include "words/make/maker.h"

typedef enum { OUTCOME_MADE, OUTCOME_NO_ROOM, OUTCOME_CLASH, OUTCOME_FAILED } Outcome;

typedef struct {
  Arena *arena;
  const Commission *commission;
  WordSearch *made;
  Report *report;
  Directions directions;
  Draft draft;
  bool *is_left_out; // See WordSearch.
} Maker;

static inline bool is_settled(Outcome outcome) {
  return outcome == OUTCOME_MADE || outcome == OUTCOME_FAILED;
}

// Whether each word would fit an empty grid.
bool has_room_for_each(const Maker *maker, GridSize size);

// With this many tiles, filler can part the message's letters even if no words cross.
uint64_t area_for_spacing(const Stock *stock);

// Only for a grid whose leftover letters are the message and nothing else.
Outcome attempt_exact_fit(Maker *maker, GridSize size);

Outcome attempt_size(Maker *maker, GridSize size);
