#include "deck/search/stitches/basket.h"

static unsigned best_slot(const Basket *basket) {
  unsigned best = 0;
  for (unsigned slot = 1; slot < basket->count; slot++)
    best = basket->ranks[slot] < basket->ranks[best] ? slot : best;
  return best;
}

static unsigned worst_slot(const Basket *basket) {
  unsigned worst = 0;
  for (unsigned slot = 1; slot < basket->count; slot++)
    worst = basket->ranks[slot] > basket->ranks[worst] ? slot : worst;
  return worst;
}

void basket_empty(Basket *basket) {
  basket->count = 0;
  basket->bar = NO_RANK;
}

void basket_add(Basket *basket, const Faros *draft, unsigned rank) {
  unsigned slot = basket->count < BASKET_SIZE ? basket->count++ : worst_slot(basket);
  basket->drafts[slot] = *draft;
  basket->ranks[slot] = (uint16_t)rank;
  if (basket->count == BASKET_SIZE) basket->bar = basket->ranks[worst_slot(basket)];
}

unsigned basket_best_rank(const Basket *basket) {
  return basket->count > 0 ? basket->ranks[best_slot(basket)] : NO_RANK;
}

void basket_take_best(Basket *basket, Faros *draft) {
  unsigned slot = best_slot(basket);
  *draft = basket->drafts[slot];
  basket->count--;
  basket->drafts[slot] = basket->drafts[basket->count];
  basket->ranks[slot] = basket->ranks[basket->count];
  // Lifting the bar for each one taken would let in one poor draft for each.
  if (basket->count < BASKET_SIZE / 2) basket->bar = NO_RANK;
}
