#include "deck/scramble.h"

// Among all long sequences with no two cuts in a row, this share of the shuffles have a cut next.
static bool golden_chance(Random *random) {
  return random_below(random, 1000) < 382;
}

Perm scramble(unsigned pairs, unsigned moves, Random *random) {
  Perm cut = perm_of_move(MOVE_CUT, pairs);
  Perm shuffle = perm_of_move(MOVE_SHUFFLE, pairs);

  // Two flips cancel wherever they stand, so a sequence has one or none.
  bool flips = moves > 0 && golden_chance(random);
  Perm solution = flips ? perm_of_move(MOVE_FLIP, pairs) : perm_identity();
  bool cuts = false;
  for (unsigned made = flips; made < moves; made++) {
    cuts = !cuts && golden_chance(random);
    solution = perm_then(&solution, cuts ? &cut : &shuffle);
  }
  return perm_inverse(&solution, pairs);
}
