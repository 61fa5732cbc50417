// Different 64-bit keys, numbered in the order that they first came.
#pragma once

#include "base/arena.h"
#include "base/numbers.h"

typedef struct {
  uint64_t key;
  uint32_t successor; // Of its number, so that 0 is a free slot.
} NumberedKey;

typedef struct {
  NumberedKey *slots;
  unsigned slot_bits;
  uint32_t count;
} Numbering;

// False when memory runs out.
static inline bool numbering_open(Numbering *numbering, Arena *arena, uint32_t capacity) {
  *numbering = (Numbering){.slot_bits = 1};
  while (1U << numbering->slot_bits < 2 * capacity)
    numbering->slot_bits++;
  numbering->slots = ARENA_ZEROED(arena, NumberedKey, (size_t)1 << numbering->slot_bits);
  return numbering->slots;
}

static inline NumberedKey *numbering_slot(const Numbering *numbering, uint64_t key) {
  uint32_t slot = (uint32_t)(key * GOLDEN_64 >> (64 - numbering->slot_bits));
  while (numbering->slots[slot].successor && numbering->slots[slot].key != key)
    slot = (slot + 1) & ((1U << numbering->slot_bits) - 1);
  return &numbering->slots[slot];
}

// The key's number, or `count` if it has none.
static inline uint32_t numbering_find(const Numbering *numbering, uint64_t key) {
  uint32_t successor = numbering_slot(numbering, key)->successor;
  return successor ? successor - 1 : numbering->count;
}

// Gives a new key the next number. There must be room for one more.
static inline uint32_t numbering_add(Numbering *numbering, uint64_t key) {
  NumberedKey *slot = numbering_slot(numbering, key);
  if (!slot->successor) *slot = (NumberedKey){key, ++numbering->count};
  return slot->successor - 1;
}
