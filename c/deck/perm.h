// What a run of moves does to a deck. Every move keeps the cards at mirror places mirrored, so it
// is enough to follow the top half: a signed permutation of the pairs.
#pragma once

#include "base/simd.h"
#include "deck/deck.h"

// The pair's distance from the nearer end of the deck, plus PLACE_BOTTOM if that is the bottom.
typedef uint8_t Place;

enum { PLACE_PAIR = 0x1F, PLACE_BOTTOM = 0x20 };

// The card at top place i goes to `to[i]`. Lanes past the deck's pairs mean nothing.
typedef union {
  Place to[2 * SIMD_BYTES];
  Bytes halves[2];
} Perm;

Place place_at(unsigned index, unsigned pairs); // `index` counts from 0 at the top of the deck.
unsigned place_index(Place place, unsigned pairs);

Perm perm_identity(void);
Perm perm_of_move(Move move, unsigned pairs);
Perm perm_inverse(const Perm *perm, unsigned pairs);

// Where in `deck` each card of the top half of `target` lies. The moves that solve the deck are
// those that undo this.
Perm perm_of_deck(const Deck *deck, const Deck *target);

// The inverse of perm_of_deck, for a target that is in order.
Deck perm_to_deck(const Perm *perm, unsigned pairs);

static inline bool perm_equal(const Perm *one, const Perm *other, unsigned pairs) {
  return memcmp(one->to, other->to, pairs) == 0;
}

static inline Place perm_move_card(const Perm *perm, Place place) {
  return perm->to[place & PLACE_PAIR] ^ (place & PLACE_BOTTOM);
}

static inline Bytes perm_move_cards(const Perm *perm, Bytes places) {
  Bytes pair = places & PLACE_PAIR;
  Bytes moved = bytes_swizzle(perm->halves[0], pair) |
                bytes_swizzle(perm->halves[1], pair ^ (uint8_t)SIMD_BYTES);
  return moved ^ places ^ pair;
}

static inline Perm perm_then(const Perm *first, const Perm *second) {
  return (Perm){.halves = {perm_move_cards(second, first->halves[0]),
                           perm_move_cards(second, first->halves[1])}};
}

// The pair that `perm` sends to the pair of `place`.
static inline unsigned perm_source_pair(const Perm *perm, Place place) {
  uint8_t pair = place & PLACE_PAIR;
  uint32_t low = bytes_top_bits((Bytes)((perm->halves[0] & PLACE_PAIR) == pair));
  uint32_t high = bytes_top_bits((Bytes)((perm->halves[1] & PLACE_PAIR) == pair));
  return (unsigned)__builtin_ctz(low | high << SIMD_BYTES);
}

// The place that `perm` sends to `place`.
static inline Place perm_source(const Perm *perm, Place place) {
  unsigned pair = perm_source_pair(perm, place);
  return (Place)(pair | (perm->to[pair] ^ place));
}

// Bit i is set if pair i is away from home, going by the bits of its place that are in `mask`.
static inline uint32_t perm_pairs_astray(const Perm *perm, uint8_t mask) {
  Bytes home = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  uint32_t low = bytes_top_bits((Bytes)((perm->halves[0] & mask) != home));
  uint32_t high = bytes_top_bits((Bytes)((perm->halves[1] & mask) != home + (uint8_t)SIMD_BYTES));
  return low | high << SIMD_BYTES;
}

// A flip commutes with every move, so the searches ignore it: of `perm` and `perm` flipped, they
// use the one that sends pair 0 to the top half.
static inline Perm perm_upright(const Perm *perm) {
  uint8_t flip = perm->to[0] & PLACE_BOTTOM;
  return (Perm){.halves = {perm->halves[0] ^ flip, perm->halves[1] ^ flip}};
}
