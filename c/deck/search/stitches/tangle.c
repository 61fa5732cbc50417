#include "deck/search/stitches/tangle.h"

// Where going round its ring leads from a top place: back there, or to its mirror.
static Place go_round(const Perm *effect, Place first, Pairs *unvisited) {
  Place place = first;
  do {
    place = perm_move_card(effect, place);
    *unvisited ^= 1U << (place & PLACE_PAIR);
  } while ((place & PLACE_PAIR) != first);
  return place;
}

Tangle tangle_of(const Perm *effect, unsigned pairs) {
  Pairs unvisited = pairs_touched(effect, pairs);
  Tangle tangle = {.swaps = (unsigned)__builtin_popcount(unvisited)};
  while (unvisited != 0) {
    Place first = (Place)__builtin_ctz(unvisited);
    bool is_twisted = go_round(effect, first, &unvisited) != first;
    tangle.swaps -= !is_twisted;
    tangle.twisted_rings += is_twisted;
  }
  return tangle;
}

Perm least_touching(const Perm *effect, unsigned pairs) {
  Perm flipped = {.halves = {effect->halves[0] ^ PLACE_BOTTOM, effect->halves[1] ^ PLACE_BOTTOM}};
  bool flips = __builtin_popcount(pairs_touched(&flipped, pairs)) <
               __builtin_popcount(pairs_touched(effect, pairs));
  return flips ? flipped : *effect;
}

Rings rings_of(const Perm *effect, unsigned pairs) {
  Rings rings = perm_identity();
  for (Pairs unvisited = pairs_touched(effect, pairs); unvisited != 0;) {
    Place first = (Place)__builtin_ctz(unvisited);
    Place ring = go_round(effect, first, &unvisited) == first ? first : TWISTED_RING;
    Place place = first;
    do {
      place = perm_move_card(effect, place);
      rings.to[place & PLACE_PAIR] = ring | (place & PLACE_BOTTOM);
    } while ((place & PLACE_PAIR) != first);
  }
  return rings;
}
