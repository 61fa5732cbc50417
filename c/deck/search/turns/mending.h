// Puts turns into faros that take each pair of a deck to its place, until all are the same way up.
#pragma once

#include "deck/search/cycle.h"
#include "deck/search/turns/book.h"

// Whether the shortest turn is of a single pair, so that any sides can be mended one by one.
static inline bool turns_singly(const TurnBook *book) {
  return book->count > 0 && count_turned(book->turns[0].sides, book->pairs) == 1;
}

// False, with the faros perhaps spoilt, if it finds no way that adds fewer than `room` moves. The
// alphabet has the chunks of cycle.h.
bool mend_sides(const TurnBook *book, const Alphabet *alphabet, Faros *faros, int room);
