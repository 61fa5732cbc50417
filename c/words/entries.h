// A word list as it was typed. An entry that is typed again, in any case, is kept once.
#pragma once

#include "base/problem.h"
#include "base/text.h"
#include "words/word_set.h"

enum { ENTRIES_MAX_COUNT = 2000000 };

// A longer list is a dictionary, and nobody expects all of it to be in the grid.
enum { WORD_SEARCH_MAX_ENTRIES = 1000 };

typedef struct {
  Span typed; // Has a letter.
  uint32_t line;
  bool is_respaced; // It differs from an earlier one only as "ice-cream" does from "icecream".
} Entry;

typedef struct {
  const Text *text; // That the entries are parts of.
  Entry *entries;
  uint32_t count;
  bool is_plain; // All are in A to Z, with no apostrophe, so that no two can be spelt alike.
} Entries;

static inline bool is_short_list(const Entries *entries) {
  return entries->count <= WORD_SEARCH_MAX_ENTRIES;
}

// It keeps the top of the arena from `entries_begin` to `entries_finish`.
typedef struct {
  Entries list;
  WordSet seen;
  size_t mark;
  Report *report;
} EntriesBuilder;

// At most `most` different entries will come, or else more than the limit.
bool entries_begin(EntriesBuilder *builder, Arena *arena, const Text *text, size_t most,
                   Report *report);
bool entries_add(EntriesBuilder *builder, Span typed, uint32_t line);
Entries entries_finish(EntriesBuilder *builder);
