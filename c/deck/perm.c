#include "deck/perm.h"

Place place_at(unsigned index, unsigned pairs) {
  return (Place)(index < pairs ? index : (2 * pairs - 1 - index) | PLACE_BOTTOM);
}

unsigned place_index(Place place, unsigned pairs) {
  unsigned pair = place & PLACE_PAIR;
  return place & PLACE_BOTTOM ? 2 * pairs - 1 - pair : pair;
}

Perm perm_identity(void) {
  Perm perm;
  for (unsigned pair = 0; pair < sizeof perm.to; pair++)
    perm.to[pair] = (Place)pair;
  return perm;
}

Perm perm_of_move(Move move, unsigned pairs) {
  Deck before = deck_in_order(2 * pairs);
  Deck after = deck_after_move(&before, move);
  return perm_of_deck(&after, &before);
}

Perm perm_inverse(const Perm *perm, unsigned pairs) {
  Perm inverse = perm_identity();
  for (unsigned pair = 0; pair < pairs; pair++)
    inverse.to[perm->to[pair] & PLACE_PAIR] = (Place)(pair | (perm->to[pair] & PLACE_BOTTOM));
  return inverse;
}

Perm perm_of_deck(const Deck *deck, const Deck *target) {
  unsigned pairs = deck->size / 2U;
  Perm perm = perm_identity();
  for (unsigned pair = 0; pair < pairs; pair++)
    perm.to[pair] = place_at(deck_index_of(deck, target->cards[pair]), pairs);
  return perm;
}

Deck perm_to_deck(const Perm *perm, unsigned pairs) {
  Deck deck = {.size = (uint8_t)(2 * pairs)};
  for (unsigned card = 0; card < deck.size; card++)
    deck.cards[place_index(perm_move_card(perm, place_at(card, pairs)), pairs)] = (uint8_t)card;
  return deck;
}
