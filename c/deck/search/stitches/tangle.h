// How far a deck is from its order. Its wrong pairs fall into *rings*, in which each is at the next
// one's place. A ring is *twisted* if going round it leads from a card's place to its mirror's.
#pragma once

#include "deck/perm.h"

typedef uint32_t Pairs; // A bit for each.

typedef struct {
  unsigned swaps; // The fewest steps that set it right, if a step swaps two pairs or turns one.
  unsigned twisted_rings;
} Tangle;

Tangle tangle_of(const Perm *effect, unsigned pairs);

// Those that it moves or turns.
static inline Pairs pairs_touched(const Perm *effect, unsigned pairs) {
  return perm_pairs_astray(effect, UINT8_MAX) % (1U << pairs);
}

// Of an effect and the same flipped, the one that touches fewer pairs.
Perm least_touching(const Perm *effect, unsigned pairs);

// For each top place, the first pair of its ring, with PLACE_BOTTOM if the way from there comes to
// the mirror place. The twisted rings count as one, in which sides do not matter.
typedef Perm Rings;

enum { TWISTED_RING = PLACE_PAIR };

Rings rings_of(const Perm *effect, unsigned pairs);

// A step that takes a card out of its ring wastes a swap.
static inline bool keeps_to_rings(const Perm *step, const Rings *rings, unsigned pairs) {
  Rings moved = perm_then(step, rings);
  uint32_t strayed = 0;
  for (unsigned half = 0; half < 2; half++) {
    Bytes is_twisted = (Bytes)((rings->halves[half] & PLACE_PAIR) == TWISTED_RING);
    Bytes change = (moved.halves[half] ^ rings->halves[half]) & ~(is_twisted & PLACE_BOTTOM);
    strayed |= bytes_top_bits((Bytes)(change != 0)) << half * SIMD_BYTES;
  }
  return strayed % (1U << pairs) == 0;
}
