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

// A place in a text. Copy it to look ahead.
typedef struct {
  Lines lines;
  // What the last call passed over, and gave.
  bool after_break; // A blank line, a label or the like; or the start of the text.
  uint32_t width;   // Of the last row; 0 after a break.
  bool is_boxed;
  bool is_in_cells;
  bool has_marks;
  bool is_small;

  // Lines of marks, and lines with a #, are rows only if they fit the rows beside them. A run of
  // them is judged once.
  uint32_t judged_to_line;
  uint32_t doubtful_width; // Of those that are rows, or 0.
  bool takes_bare_marks;   // Whether that goes for ##### and _____ too.
  bool doubtful_is_small;
  bool doubtful_is_in_cells;
} Rows;

static inline Rows rows_of(Lines lines) {
  return (Rows){.lines = lines};
}

// For the line that was just taken from `rows->lines`. It sets `row` for the first three sorts.
Sort rows_sort_line(Rows *rows, const Line *line, Row *row);

// False at the end of the text. With a `report`, it warns of the labels that it passes over.
bool rows_take(Rows *rows, Row *row, Report *report);
