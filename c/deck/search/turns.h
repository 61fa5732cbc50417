// At some sizes a few out-faros reverse all of the deck but its top and bottom cards: seven do at
// 44 cards. Flips aside, that *turns* one pair over and moves nothing, so it can go anywhere in an
// answer. A search there need only bring each pair to its place, either way up.
#pragma once

#include "deck/search/cycle.h"

// How many out-faros make a turn; 0 if none do.
unsigned turn_faros(unsigned pairs);

// What turns add to an answer: the moves for a typical one, give or take `spread`.
typedef struct {
  double length;
  double spread;
} TurnForecast;

TurnForecast turn_forecast(unsigned pairs);

// The faros must take each pair of the deck to its place. Mends them so that all are the same way
// up, unless a pair never comes near the top.
void turn_pairs_up(Faros *faros, const Perm *deck, unsigned pairs);
