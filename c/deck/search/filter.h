// A Bloom filter of marks. Each mark sets a few bits of one word, so it costs one memory access.
#pragma once

#include "base/arena.h"
#include "deck/search/shape.h"

enum { FILTER_PATTERNS = 1024 };

typedef struct {
  uint64_t *words;
  uint32_t word_count;
  const uint64_t *patterns;
} Filter;

// An empty filter that, holding `marks`, lets through about one stranger in a hundred.
bool filter_open(Filter *filter, Arena *arena, size_t marks);
double filter_bytes(double marks);

// Empties the filter and sizes it for `marks`, which are no more than it was opened for.
void filter_clear(Filter *filter, size_t marks);

static inline uint64_t mark_hash(Mark mark) {
  return mark * UINT64_C(0x9E3779B97F4A7C15);
}

// From 0 to `range` - 1, by the hash's top half.
static inline uint32_t hash_below(uint64_t hash, uint32_t range) {
  return (uint32_t)((hash >> 32) * range >> 32);
}

// By the best bits of the hash's bottom half.
static inline uint64_t filter_pattern(const Filter *filter, uint64_t hash) {
  return filter->patterns[(uint32_t)hash / (UINT32_MAX / FILTER_PATTERNS + 1)];
}

static inline void filter_add(const Filter *filter, Mark mark) {
  uint64_t hash = mark_hash(mark);
  filter->words[hash_below(hash, filter->word_count)] |= filter_pattern(filter, hash);
}

static inline bool filter_may_hold(const Filter *filter, Mark mark) {
  uint64_t hash = mark_hash(mark);
  uint64_t pattern = filter_pattern(filter, hash);
  return (filter->words[hash_below(hash, filter->word_count)] & pattern) == pattern;
}
