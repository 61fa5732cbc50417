#include "deck/search/filter.h"

#include "base/numbers.h"
#include "base/simd.h"

enum { HASHES_PER_WORD = 2, GROUPS_AT_ONCE = 32 };

// Which word each of four hashes belongs in, and its bits there: one in each byte.
typedef struct {
  Lanes indexes;
  Lanes bits;
} Probes;

static inline Probes probes_of(const Record *records, uint32_t shift) {
  const Bytes one_bit = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  Lanes first = (Lanes)bytes_load(records);
  Lanes second = (Lanes)bytes_load(records + 2);
  Lanes hashes = __builtin_shufflevector(first, second, 1, 3, 5, 7);
  return (Probes){
      .indexes = lanes_shift_right(hashes, shift),
      .bits = (Lanes)bytes_swizzle(one_bit, (Bytes)(hashes * GOLDEN_32) & 7),
  };
}

static size_t size_for(Filter *filter, uint32_t count) {
  filter->shift = (uint32_t)__builtin_clz(count / HASHES_PER_WORD | 1);
  return (size_t)1 << (32 - filter->shift);
}

bool filter_open(Filter *filter, Arena *arena, uint32_t count) {
  filter->words = ARENA_ZEROED(arena, uint32_t, size_for(filter, count));
  return filter->words != NULL;
}

void filter_clear(Filter *filter, uint32_t count) {
  memset(filter->words, 0, size_for(filter, count) * sizeof *filter->words);
}

void filter_add(const Filter *filter, const Record *records, uint32_t count) {
  const Filter copy = *filter; // Which no store can alias.
  for (const Record *end = records + count; records < end; records += LANE_COUNT) {
    Probes probes = probes_of(records, copy.shift);
    for (int lane = 0; lane < LANE_COUNT; lane++)
      copy.words[probes.indexes[lane]] |= probes.bits[lane];
  }
}

uint32_t filter_add_new(const Filter *filter, Record *records, uint32_t count) {
  uint32_t new_count = 0;
  for (uint32_t i = 0; i < count; i++) {
    Probes probes = probes_of(records + i, filter->shift);
    uint32_t before = filter->words[probes.indexes[0]];
    filter->words[probes.indexes[0]] = before | probes.bits[0];
    records[new_count] = records[i];
    new_count += (probes.bits[0] & ~before) != 0;
  }
  return new_count;
}

static inline uint32_t sift_group(const Filter *filter, const Record *records) {
  const uint32_t *words = filter->words;
  uint32_t passed = 0;
#pragma clang loop unroll(full)
  for (int first = 0; first < FILTER_GROUP; first += LANE_COUNT) {
    Probes probes = probes_of(records + first, filter->shift);
    Lanes at = probes.indexes;
    Lanes held = {words[at[0]], words[at[1]], words[at[2]], words[at[3]]};
    passed |= lanes_top_bits((Lanes)((held & probes.bits) == probes.bits)) << first;
  }
  return passed;
}

// Verdicts are gathered as bits, because a branch on each would often be mispredicted.
uint32_t filter_sift(const Filter *filter, const Record *records, uint32_t count, Record *passed) {
  const Filter copy = *filter;
  uint32_t passed_count = 0;
  for (uint32_t start = 0; start < count; start += GROUPS_AT_ONCE * FILTER_GROUP) {
    uint32_t verdicts[GROUPS_AT_ONCE];
    uint32_t groups_passing = 0;
    for (uint32_t group = 0; group < GROUPS_AT_ONCE && start + group * FILTER_GROUP < count;
         group++) {
      verdicts[group] = sift_group(&copy, records + start + (size_t)group * FILTER_GROUP);
      groups_passing |= (uint32_t)(verdicts[group] != 0) << group;
    }
    while (groups_passing != 0) {
      uint32_t group = (uint32_t)__builtin_ctz(groups_passing);
      uint32_t index = start + group * FILTER_GROUP + (uint32_t)__builtin_ctz(verdicts[group]);
      passed[passed_count] = records[index];
      passed_count += index < count;
      verdicts[group] &= verdicts[group] - 1;
      groups_passing ^= (uint32_t)(verdicts[group] == 0) << group;
    }
  }
  return passed_count;
}
