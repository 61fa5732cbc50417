// A spreadsheet that may have a title and its words in each row, or in each column.
#pragma once

#include "import/words/census.h"
#include "words/entries.h"

enum { FEWEST_LISTED_WORDS = 3 }; // Shorter lists are too short to be guessed at.

typedef enum { ROW, COLUMN, AXES } Axis;

typedef struct {
  SampleLine line; // Its data is the cell's, and is not empty.
  uint32_t at[AXES];
  bool is_word; // Once the table is parted.
} Cell;

// A row or a column.
typedef struct {
  Line title;
  uint32_t size;
  bool has_gap;
  uint32_t list; // That its words go to.
} Strip;

typedef struct {
  Stretch lines; // Without its caption.
  Cell *cells;   // In reading order.
  Cell *end;
  uint32_t size[AXES];
  char separator[2];
  bool has_colons; // Each row is like "Pets: cat, dog".
  bool is_typed;   // A space follows its commas, which no spreadsheet writes.

  // Once it is parted.
  Axis axis;
  Strip *strips;
  Line *titles;
  uint32_t count;
  bool *is_aside; // By place along a strip: it is labelled as something other than words.
  Problem asides;
} Table;

// False when memory runs out.
bool table_read(Table *table, Arena *arena, const Sample *sample);

// Makes a list of each strip. Returns how much speaks for that, where one list has 0; or -INFINITY.
float table_part(Table *table, Axis axis);

bool table_read_list(const Table *table, uint32_t index, Arena *arena, Entries *entries,
                     Report *report);

// One more than its commas and the like.
uint32_t count_fields(Span data);
