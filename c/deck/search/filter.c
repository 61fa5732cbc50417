#include "deck/search/filter.h"

#include "base/random.h"

#include <string.h>

enum { MARKS_PER_WORD = 4, PATTERN_BITS = 4 };

bool filter_open(Filter *filter, Arena *arena, size_t marks) {
  uint64_t *patterns = ARENA_ZEROED(arena, uint64_t, FILTER_PATTERNS);
  *filter = (Filter){ARENA_TAKE(arena, uint64_t, marks / MARKS_PER_WORD + 1), .patterns = patterns};
  if (!patterns || !filter->words) return false;
  Random random = {marks};
  for (unsigned i = 0; i < FILTER_PATTERNS; i++) {
    while (__builtin_popcountll(patterns[i]) < PATTERN_BITS)
      patterns[i] |= UINT64_C(1) << random_next(&random) % 64;
  }
  filter_clear(filter, marks);
  return true;
}

double filter_bytes(double marks) {
  return (marks / MARKS_PER_WORD + FILTER_PATTERNS) * sizeof(uint64_t);
}

void filter_clear(Filter *filter, size_t marks) {
  filter->word_count = (uint32_t)(marks / MARKS_PER_WORD + 1);
  memset(filter->words, 0, filter->word_count * sizeof *filter->words);
}
