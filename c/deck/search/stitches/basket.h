// Keeps the best few of many drafts. The best has the lowest rank.
#pragma once

#include "deck/search/cycle.h"

enum { BASKET_SIZE = 64, NO_RANK = UINT16_MAX };

typedef struct {
  Faros drafts[BASKET_SIZE];
  uint16_t ranks[BASKET_SIZE];
  unsigned count;
  unsigned bar; // The rank that a newcomer must beat.
} Basket;

void basket_empty(Basket *basket);

// Its rank must beat the bar.
void basket_add(Basket *basket, const Faros *draft, unsigned rank);

// NO_RANK if it is empty.
unsigned basket_best_rank(const Basket *basket);

// It must not be empty.
void basket_take_best(Basket *basket, Faros *draft);
