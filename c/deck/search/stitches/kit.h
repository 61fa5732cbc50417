// The stitches of one size of deck, sorted for finding those that touch only wrong pairs.
#pragma once

#include "base/arena.h"
#include "deck/search/cycle.h"
#include "deck/search/stitches/catalogue.h"
#include "deck/search/stitches/tangle.h"

// A loop of the catalogue, begun at some faro, between two like switches (cycle.h).
typedef struct {
  Perm effect;
  uint64_t outs; // A bit for each faro, with the first switch made.
  uint8_t faros;
  uint8_t switched; // The second.
  uint8_t moves;
} Stitch;

enum { FEWEST_TOUCHED = 3, RACK_GROUP = 16 };

// Its stitches are in the order of their loops.
typedef struct {
  Stitch *stitches;
  Pairs *touched; // By each. A whole group can be read, since those past the last touch all pairs.
  uint32_t count;
} Rack;

typedef struct {
  Rack racks[2][DECK_MAX_PAIRS]; // By whether the first faro goes out, and the first pair touched.
} Kit;

// The alphabet has the chunks of cycle.h. False if there is no memory.
bool kit_fill(Kit *kit, Arena *arena, const Alphabet *alphabet, const Catalogue *catalogue);

// A bit for each stitch of the group from `first` that touches only `wrong` pairs.
static inline uint32_t rack_sift(const Rack *rack, uint32_t first, Pairs wrong) {
  uint32_t passed = 0;
#pragma clang loop unroll(full)
  for (uint32_t i = 0; i < RACK_GROUP; i += LANE_COUNT) {
    Lanes touched = (Lanes)bytes_load(&rack->touched[first + i]);
    passed |= lanes_top_bits((Lanes)((touched & ~wrong) == 0)) << i;
  }
  return passed;
}

// Puts it before the faro `at`, which must leave room for its switch.
void stitch_in(const Stitch *stitch, const Faros *draft, unsigned at, Faros *result);
