// A deck, and the moves that have a letter.
#pragma once

#include "base/writer.h"

// The contest has no jokers, so its search has a pair fewer to hold.
enum { DECK_MAX_CARDS = 54, CONTEST_MAX_CARDS = 52, DECK_MAX_PAIRS = CONTEST_MAX_CARDS / 2 };

// A card is the place it has when the deck is in order: of eight cards, A is 0 and a is 4.
typedef struct {
  uint8_t size; // From 2 to DECK_MAX_CARDS.
  uint8_t cards[DECK_MAX_CARDS];
} Deck;

// The contest's three, and the two faros. A shuffle is an in-faro by another name, and a cut and a
// shuffle make an out-faro.
typedef enum {
  MOVE_CUT = 'C',
  MOVE_SHUFFLE = 'S',
  MOVE_FLIP = 'F',
  MOVE_IN = 'I',
  MOVE_OUT = 'O',
  MOVE_ANY_CUT = 'A', // Only a choice of moves has this. An answer says which cut it makes.
} Move;

// "cut 9" has no letter, and is the number 9.
static inline Move move_cutting(unsigned packet) {
  return (Move)packet;
}

static inline bool is_counted_cut(Move move) {
  return move < MOVE_ANY_CUT;
}

static inline bool is_faro(Move move) {
  return move == MOVE_SHUFFLE || move == MOVE_IN || move == MOVE_OUT;
}

#define MOVE_LETTERS "CSFIO"

enum { MOVE_COUNT = sizeof MOVE_LETTERS - 1 };

static inline bool is_contest_size(unsigned size) {
  return size % 2 == 0 && size <= CONTEST_MAX_CARDS;
}

Deck deck_in_order(unsigned size);
Deck deck_after_move(const Deck *deck, Move move);
Deck deck_after_moves(const Deck *deck, Span moves);

// Makes the moves that took a deck in order to `effect`.
Deck deck_rearranged(const Deck *deck, const Deck *effect);

// Where each card lies. As an effect, it undoes `deck`.
Deck deck_inverse(const Deck *deck);

unsigned deck_index_of(const Deck *deck, unsigned card);
unsigned deck_cards_in_place(const Deck *deck, const Deck *target);

// Sets of cards, of places and of faces are bits in a word.
static inline unsigned count_bits(uint64_t set) {
  return (unsigned)__builtin_popcountll(set);
}

static inline unsigned first_bit(uint64_t set) {
  return (unsigned)__builtin_ctzll(set);
}
