// The lines of a text that may be rows of a grid. Comments, rules, lines of numbers and labels such
// as "Game 2" are passed over.
#pragma once

#include "import/words/row.h"

typedef enum {
  SORT_ROW,
  SORT_LABEL,
  SORT_NUMBERS,
  SORT_BLANK,
  SORT_RULE,
  SORT_COMMENT,  // Or a rule inside a box: it parts nothing.
  SORT_DOUBTFUL, // Until the lines beside it have been seen.
} Sort;

typedef struct {
  uint32_t width; // 0 for no row.
  bool is_in_cells;
  bool is_small;
  bool is_boxed;
  bool has_marks;
} RowStyle;

// A place in a text. Copy it to look ahead.
typedef struct {
  Lines lines;
  Row row;          // The one in hand.
  bool after_break; // It follows a blank line, a label or the like; or starts the text.
  RowStyle last;

  // Lines of marks, and lines with a #, are rows only if they fit the rows beside them. A run of
  // them is judged once.
  uint32_t judged_to_line;
  RowStyle expected; // With `has_marks`, even ##### and _____ are rows.
} Rows;

// For the line that was just taken from `rows->lines`. It sets `row` for the first three sorts.
Sort rows_sort_line(Rows *rows, const Line *line);

// False at the end of the text. With a `report`, it warns of the labels that it passes over.
bool rows_take(Rows *rows, Report *report);
