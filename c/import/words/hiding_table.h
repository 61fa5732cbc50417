// A spreadsheet that may have a title and its words in each row, or in each column.
#pragma once

#include "import/words/sample.h"
#include "words/entries.h"

// How a file parts into lists.
typedef enum { LISTS_AUTO, LISTS_ONE, LISTS_HEADINGS, LISTS_ROWS, LISTS_COLUMNS } Lists;

typedef struct {
  Span data; // Not empty.
  const Line *line;
  uint32_t row;
  uint32_t column;
  uint32_t list; // From 1, once the table is parted. 0 for a label, or a title that is repeated.
} Cell;

typedef struct {
  const Text *text;
  const SampleLine *caption; // Or NULL.
  Cell *cells;               // In reading order.
  Cell *end;
  uint32_t rows;
  uint32_t columns;
  bool is_labelled; // Each row is like "Pets: cat, dog".
  bool is_typed;    // A space follows its commas, which no spreadsheet writes.
} Table;

// False when memory runs out.
bool table_read(Table *table, Arena *arena, const Sample *sample);

// Gives each cell its list, by rows or by columns, and returns how many there are.
uint32_t table_part(Table *table, Lists lists);

// Whether the row's first cell is one of the words, perhaps with a number.
bool table_row_starts_with(const Table *table, uint32_t row, const char *words);

// As in "Title,Word 1,Word 2", across or down.
bool table_has_labels(const Table *table);

// One more than its commas and the like.
uint32_t count_items(Span data);

bool table_read_list(const Table *table, uint32_t index, Arena *arena, Span *title,
                     Entries *entries, Report *report);
