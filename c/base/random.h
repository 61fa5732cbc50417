// Seeded random numbers (Steele, Lea and Flood's SplitMix64): the same on every machine.
#pragma once

#include "base/numbers.h"

typedef struct {
  uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
  uint64_t bits = random->state += GOLDEN_64;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31);
}

// From 0 to `bound` - 1. The remainder's bias is below 2^-32.
static inline uint32_t random_below(Random *random, uint32_t bound) {
  return (uint32_t)(random_next(random) % bound);
}
