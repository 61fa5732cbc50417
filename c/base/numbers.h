// Small arithmetic that both solvers use.
#pragma once

#include <stdint.h>

// Odd numbers near 2^32 and 2^64 over the golden ratio. Multiplying by one stirs every bit of a
// number into the top bits of the product, which makes a good hash.
#define GOLDEN_32 UINT32_C(0x9E3779B1)
#define GOLDEN_64 UINT64_C(0x9E3779B97F4A7C15)

static inline uint32_t smaller(uint32_t one, uint32_t other) {
  return one < other ? one : other;
}

static inline uint32_t larger(uint32_t one, uint32_t other) {
  return one > other ? one : other;
}
