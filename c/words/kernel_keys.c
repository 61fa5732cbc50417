#include "words/kernel_keys.h"

// The loops over tiles and rays are unrolled, which makes every position a constant.

// Gives sixteen tiles of each game, from `first` on, in that game's lane of four vectors.
static inline void transpose(const uint8_t *const games[LANE_COUNT], uint32_t first, Lanes *out) {
  Lanes halves[LANE_COUNT];
  for (uint32_t lane = 0; lane < LANE_COUNT; lane += 2) {
    Lanes one = (Lanes)bytes_load(games[lane] + first);
    Lanes other = (Lanes)bytes_load(games[lane + 1] + first);
    halves[lane / 2] = __builtin_shufflevector(one, other, 0, 4, 1, 5);
    halves[lane / 2 + 2] = __builtin_shufflevector(one, other, 2, 6, 3, 7);
  }
  for (uint32_t i = 0; i < LANE_COUNT; i += 2) {
    out[i] = __builtin_shufflevector(halves[i], halves[i + 1], 0, 1, 4, 5);
    out[i + 1] = __builtin_shufflevector(halves[i], halves[i + 1], 2, 3, 6, 7);
  }
}

// For products below 2^16, which cost less than whole ones.
static inline Lanes small_product(Lanes lanes, uint16_t factor) {
  return (Lanes)((Shorts)lanes * factor);
}

// WebAssembly cannot shift each lane by its own amount, so each byte looks up its part of the bit.
static inline Lanes bit_of(Lanes letters) {
  const Bytes powers = {1, 2, 4, 8, 16, 32, 64, 128};
  const Bytes first_bits = {0, 8, 16, 24, 0, 8, 16, 24, 0, 8, 16, 24, 0, 8, 16, 24};
  return (Lanes)bytes_swizzle(powers, (Bytes)(letters * 0x01010101) - first_bits);
}

void find_keys(const KernelIndex *index, const uint8_t *const games[LANE_COUNT],
               Lanes keys[RAY_COUNT], Lanes letter_bits[KERNEL_TILES]) {
  enum { LAST = sizeof(Entry), MIDDLE = LETTER_COUNT * LAST, FIRST = LETTER_COUNT * MIDDLE };
  uint32_t triples = key_origin(index) + FIRST_TRIPLE * LAST;
  uint32_t pairs = key_origin(index) + FIRST_PAIR * LAST;
  Lanes packed[8];
  transpose(games, 0, packed);
  transpose(games, SIMD_BYTES, packed + 4);
  Lanes letters[KERNEL_TILES];
#pragma GCC unroll KERNEL_TILES
  for (uint32_t tile = 0; tile < KERNEL_TILES; tile++)
    letters[tile] = packed[tile / 4] >> tile % 4 * 8 & 0xFF;
#pragma GCC unroll RAY_COUNT
  for (uint32_t i = 0; i < RAY_COUNT; i++) {
    Ray ray = RAYS[i];
    Lanes first = letters[ray.tile];
    Lanes second = letters[tile_on(ray, 1)];
    if (i < RAYS_WITH_TRIPLES) {
      keys[i] = first * FIRST + small_product(second, MIDDLE) +
                (letters[tile_on(ray, 2)] * LAST + triples);
    } else {
      keys[i] = small_product(first, MIDDLE) + (second * LAST + pairs);
    }
    if (i < LONG_RAYS) letter_bits[tile_on(ray, 3)] = bit_of(letters[tile_on(ray, 3)]);
  }
}

void find_long_rays(const KernelIndex *index, const Lanes keys[RAY_COUNT],
                    const Lanes letter_bits[KERNEL_TILES], Lanes *rays) {
  const uint32_t *lane_keys = (const uint32_t *)keys;
  Lanes less_misses = {0}; // A comparison that holds gives -1.
#pragma GCC unroll LONG_RAYS
  for (uint32_t left = LONG_RAYS; left > 0; left--) {
    uint32_t i = left - 1;
    Lanes fourths = {0};
#pragma GCC unroll LANE_COUNT
    for (uint32_t lane = 0; lane < LANE_COUNT; lane++) {
      const Entry *entry = entry_at(index, lane_keys[i * LANE_COUNT + lane]);
      fourths[lane] = i < RAYS_OF_FIVE ? entry->fourths : entry->ending_fourths;
    }
    less_misses = 2 * less_misses + (Lanes)((fourths & letter_bits[tile_on(RAYS[i], 3)]) == 0);
    if (i % KEPT_IN_REGISTERS == 0) *rays = ((1 << LONG_RAYS) - 1) + less_misses;
  }
}
