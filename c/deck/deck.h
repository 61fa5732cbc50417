// A deck, the three moves, and how both are written.
#pragma once

#include "base/writer.h"

enum { DECK_MAX_CARDS = 52, DECK_MAX_PAIRS = DECK_MAX_CARDS / 2 };

// A card is the place it has when the deck is in order: of eight cards, A is 0 and a is 4.
typedef struct {
  uint8_t size; // Even, from 2 to DECK_MAX_CARDS.
  uint8_t cards[DECK_MAX_CARDS];
} Deck;

typedef enum { MOVE_CUT = 'C', MOVE_SHUFFLE = 'S', MOVE_FLIP = 'F' } Move;

Deck deck_in_order(unsigned size);
Deck deck_after_move(const Deck *deck, Move move);
Deck deck_after_moves(const Deck *deck, Span moves);
unsigned deck_index_of(const Deck *deck, unsigned card);
unsigned deck_cards_in_place(const Deck *deck, const Deck *target);

char card_letter(unsigned card, unsigned deck_size);
void deck_write(const Deck *deck, Writer *out);
