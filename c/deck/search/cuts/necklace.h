// A cut turns the deck like a ring. So the cards that a goal asks about are *beads* on a ring, and
// a *necklace* stands for all the ways that the same beads can be turned.
#pragma once

#include "base/simd.h"
#include "deck/puzzle.h"

enum { PLACE_VECTORS = (DECK_MAX_CARDS + SIMD_BYTES - 1) / SIMD_BYTES };

typedef union {
  uint8_t places[PLACE_VECTORS * SIMD_BYTES];
  uint64_t words[PLACE_VECTORS * 2];
  Bytes vectors[PLACE_VECTORS];
} Places;

typedef Places Beads;    // Where each bead is, lot after lot.
typedef Places PlaceMap; // Where a move takes each place.

// Which cards are beads: all but those of the largest lot, which fill whatever places are left.
typedef struct {
  unsigned size;
  unsigned beads;
  unsigned words;   // That the beads take up,
  unsigned vectors; // and the same in vectors.
  unsigned anchors; // The beads of the first lot, which is the smallest.
  bool has_like_beads;
  uint8_t lots[DECK_MAX_CARDS]; // Of each bead.
  Places lanes;                 // All bits set for each bead. In a necklace the rest are zeros.
} Ring;

Ring ring_of(const DeckPuzzle *puzzle);
Beads beads_in(const Ring *ring, const DeckPuzzle *puzzle, const Deck *order);
PlaceMap place_map_of(unsigned size, Move move, bool is_undone);

// Takes each bead `turn` places down, round the ring.
static inline void beads_turn(const Ring *ring, const Beads *beads, unsigned turn, Beads *turned) {
  uint8_t size = (uint8_t)ring->size;
  for (unsigned i = 0; i < ring->vectors; i++) {
    Bytes places = beads->vectors[i] + (uint8_t)turn;
    turned->vectors[i] = (places - ((Bytes)(places >= size) & size)) & ring->lanes.vectors[i];
  }
}

static inline void beads_move(const Ring *ring, Beads *beads, const PlaceMap *map) {
  for (unsigned i = 0; i < ring->vectors; i++) {
    Bytes moved = {0};
    for (unsigned part = 0; part < PLACE_VECTORS; part++)
      moved |= bytes_swizzle(map->vectors[part], beads->vectors[i] - (uint8_t)(part * SIMD_BYTES));
    beads->vectors[i] = moved;
  }
}

uint64_t necklace_of_like_beads(const Ring *ring, const Beads *beads, Beads *necklace);

// Turns the beads so that they are least, with like ones in order. Returns a bit for each turn
// that takes the necklace back to them: there are several if it is symmetrical.
static inline uint64_t necklace_of(const Ring *ring, const Beads *beads, Beads *necklace) {
  if (ring->has_like_beads) return necklace_of_like_beads(ring, beads, necklace);
  beads_turn(ring, beads, ring->size - beads->places[0], necklace);
  return UINT64_C(1) << beads->places[0];
}

static inline bool beads_are_equal(const Ring *ring, const uint64_t *one, const uint64_t *other) {
  for (unsigned word = 0; word < ring->words; word++)
    if (one[word] != other[word]) return false;
  return true;
}
