#include "import/words/rows.h"

#include "import/title.h"

static bool is_label(const Row *row) {
  enum { LONGEST_WORD = 19 };
  const Look *look = &row->look;
  bool is_no_row = look->strays > 0 || (look->has_space && casing_of(look) == CASING_CAPITALISED);
  return is_no_row && look->longest_cell <= LONGEST_WORD &&
         title_signs(row->text, row->line.data) > BITS_OF_A_HEADING_WORD;
}

// Whether the line would be a tidy row with each # as a hole.
static bool may_have_hash_holes(const Row *row) {
  Casing casing = casing_of(&row->look);
  return row->look.strays == 0 &&
         (row->is_in_cells ||
          (row->look.cells == 1 && (casing == CASING_CAPITALS || casing == CASING_SMALL) &&
           title_signs(row->text, row->line.data) == 0));
}

static Sort sort_as_data(const Text *text, const Line *line, Row *row) {
  if (line->data.length == 0) return line->has_comment ? SORT_COMMENT : SORT_BLANK;
  *row = row_measure(text, line, false);
  if (row->look.letters > 0) return is_label(row) ? SORT_LABEL : SORT_ROW;
  if (row->look.marks > 0 && row->look.strays == 0)
    return line->has_comment ? SORT_RULE : SORT_DOUBTFUL;
  if (has_any(line->data, is_digit)) return SORT_NUMBERS;
  // Bars with nothing between them are a blank line in a box.
  return trim_any(line->data, "| ").length == 0 ? SORT_BLANK : SORT_RULE;
}

static Sort sort_line(const Text *text, const Line *line, Row *row) {
  if (line->has_comment) {
    *row = row_measure(text, line, true);
    if (may_have_hash_holes(row)) return SORT_DOUBTFUL;
  }
  return sort_as_data(text, line, row);
}

static RowStyle style_of(const Row *row) {
  return (RowStyle){row_width(row), row->is_in_cells, is_in_small_letters(row),
                    row->look.starts_with_bar, row->look.marks > 0};
}

// What the doubtful lines from the one in hand on must be like to be rows: like the row above, or
// else the one below, or else one another.
static RowStyle judge_doubtful_run(Rows *rows) {
  const Row *first = &rows->row;
  Lines ahead = rows->lines;
  Row row = *first;
  RowStyle own = {0}; // Of a line that has letters, and is more than a commented-out row.
  Sort sort = SORT_DOUBTFUL;
  for (Line line; sort == SORT_DOUBTFUL;
       sort = line_take(&ahead, &line) ? sort_line(ahead.text, &line, &row) : SORT_BLANK) {
    rows->judged_to_line = row.line.number;
    if (row.look.letters > 0 && (row.look.marks > 1 || row.line.data.data[0] != '#'))
      own = style_of(&row);
  }
  RowStyle above = rows->last;
  RowStyle below = sort == SORT_ROW && row.look.strays == 0 ? style_of(&row) : (RowStyle){0};
  RowStyle style = above.width == 0 && rows->judged_to_line > first->line.number ? own : above;
  if (!row_fits(first, above.width) && below.width > 0 &&
      (style.width == 0 || row_fits(first, below.width)))
    style = below;
  style.has_marks = own.width > 0 || (above.width > 0 && above.has_marks) || below.has_marks ||
                    (below.width > 0 && below.width == above.width && above.width != CONTEST_TILES);
  return style;
}

static bool is_doubtful_line_a_row(Rows *rows) {
  const Row *row = &rows->row;
  if (row->line.number > rows->judged_to_line) rows->expected = judge_doubtful_run(rows);
  RowStyle expected = rows->expected;
  return row_fits(row, expected.width) && row->is_in_cells == expected.is_in_cells &&
         (row->look.letters > 0 ? is_in_small_letters(row) == expected.is_small
                                : expected.has_marks || !mentions(row->line.data, "#|_"));
}

Sort rows_sort_line(Rows *rows, const Line *line) {
  const Text *text = rows->lines.text;
  Row *row = &rows->row;
  RowStyle last = rows->last;
  Sort sort = sort_line(text, line, row);
  if (sort == SORT_DOUBTFUL)
    sort = is_doubtful_line_a_row(rows) ? SORT_ROW : sort_as_data(text, line, row);
  if (sort == SORT_DOUBTFUL) sort = SORT_RULE;
  if (sort == SORT_COMMENT || (sort == SORT_RULE && last.is_boxed)) return SORT_COMMENT;
  rows->after_break = last.width == 0;
  rows->last.width = 0;
  if (sort == SORT_ROW) rows->last = style_of(row);
  if (sort == SORT_ROW && row->look.letters == 0) rows->last.is_small = last.is_small;
  return sort;
}

bool rows_take(Rows *rows, Report *report) {
  for (Line line; line_take(&rows->lines, &line);) {
    Sort sort = rows_sort_line(rows, &line);
    if (sort == SORT_ROW) return true;
    // Numbers between grids are their sizes or their columns', but one run of them may be a slip.
    if (report && (sort == SORT_LABEL || (sort == SORT_NUMBERS && rows->row.look.cells == 1)))
      report_warning(report, problem_on_line(PROBLEM_TITLE_SKIPPED, &line));
  }
  return false;
}
