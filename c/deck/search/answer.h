// A solution in the moves that people make.
#pragma once

#include "deck/search/cycle.h"

enum { NO_ANSWER = ANSWER_MAX_MOVES + 1 };

typedef struct {
  uint32_t length; // NO_ANSWER, which is longer than any, if there is none.
  uint8_t moves[ANSWER_MAX_MOVES];
} Answer;

// What is known of the shortest answer.
typedef struct {
  Answer best;
  unsigned lower; // No answer has fewer moves. It equals the best's length once that is proven.
} Bounds;

// Shorter or, since a faro is the hard move to make, as short with fewer of those.
bool answer_is_better(const Answer *answer, const Answer *other);

// Spells out faros that solve `deck` but for a flip, leaves out every stretch that comes back to
// where it began, and adds the flip if one is needed. Replaces `best` with it, and returns true, if
// it is shorter and a replay on the cards themselves reaches the target.
bool answer_improve(Answer *best, const Faros *faros, const Deck *deck, const Deck *target);
