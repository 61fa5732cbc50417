// A spreadsheet that may have a title and its words in each row, or in each column.
#pragma once

#include "import/words/sample.h"
#include "words/entries.h"

enum { FEWEST_LISTED_WORDS = 3 }; // Shorter lists are too short to be guessed at.

// By this much one way to part a file must lead the next.
static const float TELLING_LEAD = 0.5F;

typedef struct Cell {
  Line line; // Its data is the cell's, and is not empty.
  uint32_t row;
  uint32_t column;
  const struct Cell *head;  // In the first row. A column with none shares the one before it.
  const struct Cell *title; // Once the table is parted. NULL for all but a list's words.
} Cell;

typedef struct {
  const Text *text;
  Stretch lines; // Without its caption.
  Cell *cells;   // In reading order.
  Cell *end;
  uint32_t rows;
  uint32_t columns;
  bool is_labelled; // Each row is like "Pets: cat, dog".
  bool is_typed;    // A space follows its commas, which no spreadsheet writes.

  const Cell **titles; // Of its lists, once it is parted.
  Problem asides;      // In columns that are labelled as something else.
} Table;

// False when memory runs out.
bool table_read(Table *table, Arena *arena, const Sample *sample);

// Gives each word its title. Returns how much speaks for that, where one list has 0; or -INFINITY.
float table_part(Table *table, bool by_columns, uint32_t *count);

// One more than its commas and the like.
uint32_t count_fields(Span data);

bool table_read_list(const Table *table, uint32_t index, Arena *arena, Span *title,
                     Entries *entries, Report *report);
