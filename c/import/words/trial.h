// A short search that tells how well a reading of a list suits a reading of some grids.
#pragma once

#include "import/words/sample.h"
#include "import/words/word_request.h"

// What all the trials of one file may take, so that reading stays linear in its size.
enum { EFFORT_OF_READING = 24 << 20, LETTER_BUCKETS = 128 };

// Trials leave the arena as they found it.
typedef struct {
  Arena *arena;
  Rules rules;
  int64_t effort_left; // In tiles or bytes.
  bool is_out_of_memory;

  // Of the first grids tried. If each reading had its own, a title among the rows would make every
  // letter rarer, and so every find more telling.
  uint32_t tile_count;
  uint32_t letter_counts[LETTER_BUCKETS];
} Trials;

// A trial may fail on its reading, but a lack of memory must fail the whole job.
static inline void note_trial(Trials *trials, const Report *report) {
  trials->is_out_of_memory |= report->error.code == PROBLEM_OUT_OF_MEMORY;
}

// Lines that may hold a list, with any grids among them.
typedef struct {
  const Sample *sample;
  Stretch lines;
  Form form;
  Split split;
  Stretch grids;
} ListReading;

static inline bool is_in_list(const ListReading *list, const SampleLine *line) {
  return line < list->grids.first || line >= list->grids.end;
}

typedef struct {
  bool is_dictionary; // Nobody expects its words to be there, so none were looked for.
  uint32_t found;
  uint32_t misses;
  Bits found_bits; // How much likelier the finds are if the words were hidden than by chance.
  bool has_found_digit;
  uint32_t grid_width; // The widest grid's.
} Evidence;

// It notes the same on each line. With no `games`, it only counts the lines' items.
Evidence try_list(Trials *trials, const Games *games, const ListReading *list);
