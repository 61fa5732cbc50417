// What the cards are called. The solvers know them only by number.
#pragma once

#include "deck/deck.h"

typedef enum { NOTATION_LETTERS, NOTATION_NUMBERS, NOTATION_CARDS } Notation;

enum { RANKS = 13, SUITS = 4, FIRST_JOKER = RANKS * SUITS };

#define RANK_LETTERS "A23456789TJQK"
#define SUIT_LETTERS "SHDC"

// A face is a name's place in its notation: A to Z and then a to z; 1 to 54; or ace to king of each
// suit, and then two jokers. A deck in order has its faces rising, so card n has the nth of them.
typedef struct {
  Notation notation;
  uint64_t faces; // A bit for each face in the deck.
} CardNames;

// The faces of a deck of letters or of numbers follow from its size.
CardNames letter_names(unsigned size);
CardNames number_names(unsigned size);

static inline bool has_face(const CardNames *names, unsigned face) {
  return face < DECK_MAX_CARDS && (names->faces >> face & 1);
}

unsigned card_with_face(const CardNames *names, unsigned face); // Which the deck has.

void face_write(Notation notation, unsigned face, Writer *out);
void card_write(const CardNames *names, unsigned card, Writer *out);

// Letters stand side by side, and other names have a space between them.
void write_card_gap(const CardNames *names, Writer *out);
void cards_write(const CardNames *names, const Deck *deck, Writer *out);
