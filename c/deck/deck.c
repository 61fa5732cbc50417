#include "deck/deck.h"

Deck deck_in_order(unsigned size) {
  Deck deck = {.size = (uint8_t)size};
  for (unsigned place = 0; place < size; place++)
    deck.cards[place] = (uint8_t)place;
  return deck;
}

// The place whose card `move` brings to `place`.
static unsigned source_of(Move move, unsigned place, unsigned size) {
  unsigned half = size / 2;
  if (move == MOVE_CUT) return (place + half) % size;
  if (move == MOVE_SHUFFLE) return place / 2 + (place % 2 == 0 ? half : 0);
  return size - 1 - place;
}

Deck deck_after_move(const Deck *deck, Move move) {
  Deck after = {.size = deck->size};
  for (unsigned place = 0; place < deck->size; place++)
    after.cards[place] = deck->cards[source_of(move, place, deck->size)];
  return after;
}

Deck deck_after_moves(const Deck *deck, Span moves) {
  Deck after = *deck;
  for (size_t i = 0; i < moves.length; i++)
    after = deck_after_move(&after, (Move)moves.data[i]);
  return after;
}

unsigned deck_index_of(const Deck *deck, unsigned card) {
  unsigned index = 0;
  while (deck->cards[index] != card)
    index++;
  return index;
}

unsigned deck_cards_in_place(const Deck *deck, const Deck *target) {
  unsigned count = 0;
  for (unsigned place = 0; place < deck->size; place++)
    count += deck->cards[place] == target->cards[place];
  return count;
}

char card_letter(unsigned card, unsigned deck_size) {
  unsigned half = deck_size / 2;
  return (char)(card < half ? 'A' + card : 'a' + (card - half));
}

void deck_write(const Deck *deck, Writer *out) {
  for (unsigned place = 0; place < deck->size; place++)
    write_char(out, card_letter(deck->cards[place], deck->size));
}
