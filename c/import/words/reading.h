// One way to read a games file, and the one function that says how likely it is.
#pragma once

#include "import/words/games_file.h"
#include "import/words/list_cost.h"

// What all the readings of one request share.
typedef struct {
  const WordRequest *request;
  Sample file;
  Sample list; // The separate one. Its text is NULL if there is none.
} Inquiry;

typedef struct {
  const Inquiry *inquiry;
  const SampleLine *model; // A typical row.
  GamesReading games;      // The lines on each side of its rows are a list, or titles.

  // What comes of it.
  uint32_t grid_count; // 0 if the rows pass a limit.
  GridSize size;       // Of the first.
  bool is_one_size;
  bool is_faulty;
  bool has_ignored_gaps;
  ListReading own_list;
  Bits own_finds;
  bool has_found_words;
  Bits cost_with_list; // Its own.
  Bits cost_without;
} Reading;

static inline ListReading separate_list_of(const Inquiry *inquiry) {
  const WordRequest *request = inquiry->request;
  return (ListReading){&inquiry->list, inquiry->list.all, request->words.form,
                       .split = request->split};
}

// Fills in what comes of it, and gives each line of its samples a role.
void weigh_reading(Trials *trials, Reading *reading);

static inline bool has_own_list(const Reading *reading) {
  return reading->cost_with_list < reading->cost_without;
}

static inline Bits cost_of(const Reading *reading) {
  return has_own_list(reading) ? reading->cost_with_list : reading->cost_without;
}

// What it costs to take the whole file for a list, with no grid.
Bits weigh_as_list(Trials *trials, const Sample *sample, const Reading *best);
