// The three phrases, and the subgroup that they make at 52 cards.
//
// Whatever a string of phrases does, 8 *special* pairs stay among their own places, in one of only
// 32 arrangements. The other 18, the *plain* pairs, move freely, but they all turn over together or
// not at all. A pattern is what is left of a deck when all that phrases can change is ignored.
#pragma once

#include "deck/group.h"
#include "deck/search/join/shape.h"

enum { PHRASE_COUNT = 3, SPECIAL_PAIRS = 8, PLAIN_PAIRS = DECK_MAX_PAIRS - SPECIAL_PAIRS };

// How many orders the phrases make, flips aside: 16 * 18!.
#define PHRASE_GROUP_ORDER 1.02437979291648e17

enum { SWITCH_COUNT = 4 }; // At 52 cards, a switch (cycle.h) reaches two faros.

extern const char *const PHRASES[PHRASE_COUNT];

// A label for the card at each top place; its mirror's differs by PLACE_BOTTOM, so a pattern moves
// as a Perm does. A plain card's label says only which way up it is. A special card's has four bits
// that name it, chosen so that the 32 arrangements are: xor every name with the same bits, with or
// without one fixed renaming, the *twist*.
typedef Perm Pattern;

enum { LABEL_SHIFT = 2, LABEL_NAME = 0xF << LABEL_SHIFT, LABEL_SPECIAL = 0x80 };

typedef struct {
  const Group *group; // With the flip.
  Pattern home;       // Of the deck in order.
  Bytes twist;        // By name.
  // Renumbers the places so that the plain pairs come first, and are all the same way up. No
  // switch (cycle.h) takes one of the first few to another, so a join that guesses them in turn
  // comes to different cycles with each.
  Perm plain_first;
} PhraseGroup;

// Returns false if there is no memory.
bool phrase_group_build(PhraseGroup *phrases, Arena *arena);

// `undone` is the inverse of the moves made.
static inline Pattern pattern_after(const Pattern *pattern, const Perm *undone) {
  return perm_then(undone, pattern);
}

// A bit for each pair of places that holds special cards.
typedef uint32_t Spots;

static inline Spots pattern_spots(const Pattern *pattern) {
  Spots spots = bytes_top_bits(pattern->halves[0]) | bytes_top_bits(pattern->halves[1])
                                                         << SIMD_BYTES;
  return spots % (1U << DECK_MAX_PAIRS);
}

// Every top place once, in the order in which to read a pattern: its spots, then the rest. The
// spots and two more are in the first half.
typedef Perm PlaceOrder;

PlaceOrder place_order_of(Spots spots);

static inline Spots place_order_spots(const PlaceOrder *order) {
  Spots spots = 0;
  for (unsigned i = 0; i < SPECIAL_PAIRS; i++)
    spots |= 1U << (order->to[i] & PLACE_PAIR);
  return spots;
}

// Two patterns, each read from its own spots, give equal marks exactly when one of the arrangements
// renames the first's special cards to the second's, and the plain cards all agree or all differ.
static inline Mark pattern_mark(const Pattern *pattern, const PlaceOrder *order, Bytes twist) {
  Bytes special = perm_move_cards(pattern, order->halves[0]);
  Bytes plain = perm_move_cards(pattern, order->halves[1]);
  // Shifting by two brings PLACE_BOTTOM to the top of each byte.
  uint32_t turned = bytes_top_bits((Bytes)((Shorts)special << 2)) >> SPECIAL_PAIRS << SIMD_BYTES |
                    bytes_top_bits((Bytes)((Shorts)plain << 2));
  uint32_t changes = (turned ^ turned >> 1) % (1U << (PLAIN_PAIRS - 1));

  Bytes names = (Bytes)((Shorts)special >> LABEL_SHIFT);
  names = (names ^ bytes_swizzle(names, (Bytes){0})) & 0xF;
  uint64_t straight = ((Longs)names)[0];
  uint64_t twisted = ((Longs)bytes_swizzle(twist, names))[0];
  return (straight < twisted ? straight : twisted) + changes * GOLDEN_64;
}
