// Deals a half's marks into bins by their hashes. Equal marks land in bins of the same number, and
// one bin fits in the processor's cache where all the marks would not.
#pragma once

#include "base/numbers.h"
#include "deck/search/filter.h"
#include "deck/search/half.h"

typedef struct {
  uint32_t count;
  uint32_t capacity; // Of each.
  Record *records;
  Record **ends; // For each bin, just past its last record.

  // Marks that are made and not yet dealt.
  Mark *batch;
  uint32_t batch_count;
  uint32_t dealt_count;

  Record fetched; // Of no use but to keep the compiler from dropping reads that fill the cache.
} Bins;

// How many bins each half of a join should have.
uint32_t bins_wanted(const Shape *shape, const HalfSize halves[2]);
double bins_bytes(uint32_t count, double marks);

// `half` must be ready. Returns false if there is no memory.
bool bins_open(Bins *bins, Arena *arena, uint32_t count, const Half *half);

void bins_empty(Bins *bins);

// Deals the half's next batch of marks, and adds the work to `work`. Returns false when there are
// no more, or a bin is full: then bins_hold_the_rest tells which.
bool bins_fill(Bins *bins, Half *half, double *work);
bool bins_hold_the_rest(const Bins *bins, const Half *half);

typedef struct {
  const Record *records;
  uint32_t count;
} Bin;

static inline Bin bin_at(const Bins *bins, uint32_t index) {
  const Record *start = &bins->records[index * bins->capacity];
  return (Bin){start, (uint32_t)(bins->ends[index] - start)};
}

static inline uint64_t mark_hash(Mark mark) {
  return mark * GOLDEN_64;
}
