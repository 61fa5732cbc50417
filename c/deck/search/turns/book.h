// A *turn* is a run of faros that moves no pair, and only turns some over. It can go anywhere in an
// answer, so a search need only bring each pair to its place, and leave the sides to turns.
//
// By chance there would be none under 110 moves at 46 cards. But any phrase, repeated often enough,
// brings all the pairs home, and a few do that early. At 44 cards seven out-faros turn one pair.
#pragma once

#include "deck/search/cycle.h"

// A bit for each pair that is upside down. A flip is free, so pair 0 never is.
typedef uint32_t Sides;

typedef struct {
  Sides sides;
  uint64_t outs; // A bit for each faro of the phrase.
  uint8_t period;
  uint8_t faros;
  uint8_t moves;
} Turn;

enum { BOOK_TURNS = 96, BOOK_SLOT_BITS = 12 };

// The shortest turns of one size of deck, shortest first.
typedef struct {
  unsigned pairs;
  unsigned count;
  Turn turns[BOOK_TURNS];
  uint32_t counts_turned;             // A bit for each number of pairs that one of them turns.
  uint8_t slots[1 << BOOK_SLOT_BITS]; // A hash table of their indexes, from 1.
} TurnBook;

void turn_book_fill(TurnBook *book, const Alphabet *alphabet);

// NULL if none turns just those pairs.
const Turn *turn_book_find(const TurnBook *book, Sides sides);

static inline bool turn_goes_out(const Turn *turn, unsigned faro) {
  return turn->outs >> faro % turn->period & 1;
}

// `effect` leaves each pair in its place.
static inline Sides sides_of(const Perm *effect, unsigned pairs) {
  Perm upright = perm_upright(effect);
  return perm_pairs_astray(&upright, UINT8_MAX) % (1U << pairs);
}

// The pairs that are turned or, if they are fewer, those that are not.
static inline unsigned count_turned(Sides sides, unsigned pairs) {
  unsigned count = (unsigned)__builtin_popcount(sides);
  return 2 * count > pairs ? pairs - count : count;
}

// Wherever a turn goes, it turns as many pairs. So if this is false, no point need be tried.
static inline bool one_turn_may_mend(const TurnBook *book, Sides wrong) {
  return book->counts_turned >> count_turned(wrong, book->pairs) & 1;
}
