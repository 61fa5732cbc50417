// The kernel's first stage, which works on four games at once: a game in each lane of a vector.
#pragma once

#include "base/simd.h"
#include "words/kernel_index.h"

// V8 puts off arithmetic until a store needs the result, and spills all that was loaded meanwhile.
// So an unrolled loop stores its running result this often.
enum { KEPT_IN_REGISTERS = 7 };

// Sets `keys` to where each ray's entry is, and `letter_bits` to 1 << the letter of each tile that
// is fourth on a ray.
void find_keys(const KernelIndex *index, const uint8_t *const games[LANE_COUNT],
               Lanes keys[RAY_COUNT], Lanes letter_bits[KERNEL_TILES]);

// Sets a bit in `rays` for each ray whose first four tiles have a quad worth reading. A game has
// two or three.
void find_long_rays(const KernelIndex *index, const Lanes keys[RAY_COUNT],
                    const Lanes letter_bits[KERNEL_TILES], Lanes *rays);

// Where addresses have 32 bits, a key is its entry's address, which saves an addition a look-up.
static inline uint32_t key_origin(const KernelIndex *index) {
  return sizeof(uintptr_t) == sizeof(uint32_t) ? (uint32_t)(uintptr_t)index->entries : 0;
}

static inline const Entry *entry_at(const KernelIndex *index, uint32_t key) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return (const Entry *)((uintptr_t)index->entries - key_origin(index) + key);
}
