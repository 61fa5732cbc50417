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
  Span inside = line->data;
  while (inside.length > 0 && (inside.data[0] == '|' || inside.data[0] == ' '))
    inside = span_after(inside, 1);
  return inside.length == 0 ? SORT_BLANK : SORT_RULE;
}

static Sort sort_line(const Text *text, const Line *line, Row *row) {
  if (line->has_comment) {
    *row = row_measure(text, line, true);
    if (may_have_hash_holes(row)) return SORT_DOUBTFUL;
  }
  return sort_as_data(text, line, row);
}

static void expect_rows_like(Rows *rows, const Row *row) {
  rows->doubtful_width = row_width(row);
  rows->doubtful_is_small = is_in_small_letters(row);
  rows->doubtful_is_in_cells = row->is_in_cells;
}

// Sets what the doubtful lines from `first` on must be like to be rows.
static void judge_doubtful_run(Rows *rows, const Row *first) {
  Lines ahead = rows->lines;
  Row row = *first;
  Row lettered = {
      0}; // Some line of the run that has letters, and is more than a commented-out row.
  uint32_t count = 0;
  Sort sort = SORT_DOUBTFUL;
  for (Line line; sort == SORT_DOUBTFUL;
       sort = line_take(&ahead, &line) ? sort_line(ahead.text, &line, &row) : SORT_BLANK) {
    rows->judged_to_line = row.line.number;
    count++;
    if (row.look.letters > 0 && (row.look.marks > 1 || row.line.data.data[0] != '#'))
      lettered = row;
  }
  bool has_row_below = sort == SORT_ROW && row.look.strays == 0;
  bool is_between = has_row_below && row_width(&row) == rows->width && rows->width != CONTEST_TILES;
  rows->takes_bare_marks = is_between || lettered.look.letters > 0 ||
                           (rows->width > 0 && rows->has_marks) ||
                           (has_row_below && row.look.marks > 0);
  rows->doubtful_width = rows->width;
  rows->doubtful_is_small = rows->is_small;
  rows->doubtful_is_in_cells = rows->is_in_cells;
  if (row_fits(first, rows->width)) return;
  if (lettered.look.letters > 0 && count > 1 && rows->width == 0) expect_rows_like(rows, &lettered);
  if (has_row_below && (rows->doubtful_width == 0 || row_fits(first, row_width(&row))))
    expect_rows_like(rows, &row);
}

static bool is_doubtful_line_a_row(Rows *rows, const Row *row) {
  if (row->line.number > rows->judged_to_line) judge_doubtful_run(rows, row);
  if (!row_fits(row, rows->doubtful_width) || row->is_in_cells != rows->doubtful_is_in_cells)
    return false;
  if (row->look.letters > 0) return is_in_small_letters(row) == rows->doubtful_is_small;
  Span data = row->line.data;
  return rows->takes_bare_marks ||
         (!memchr(data.data, '#', data.length) && !memchr(data.data, '_', data.length));
}

static void note_row(Rows *rows, const Row *row) {
  rows->after_break = rows->width == 0;
  rows->width = row_width(row);
  rows->is_boxed = row->look.starts_with_bar;
  rows->is_in_cells = row->is_in_cells;
  rows->has_marks = row->look.marks > 0;
  if (row->look.letters > 0) rows->is_small = is_in_small_letters(row);
}

Sort rows_sort_line(Rows *rows, const Line *line, Row *row) {
  const Text *text = rows->lines.text;
  Sort sort = sort_line(text, line, row);
  if (sort == SORT_DOUBTFUL)
    sort = is_doubtful_line_a_row(rows, row) ? SORT_ROW : sort_as_data(text, line, row);
  if (sort == SORT_DOUBTFUL) sort = SORT_RULE;
  if (sort == SORT_RULE && rows->is_boxed) sort = SORT_COMMENT;
  if (sort == SORT_ROW) note_row(rows, row);
  if (sort != SORT_ROW && sort != SORT_COMMENT) rows->width = 0;
  return sort;
}

bool rows_take(Rows *rows, Row *row, Report *report) {
  for (Line line; line_take(&rows->lines, &line);) {
    Sort sort = rows_sort_line(rows, &line, row);
    if (sort == SORT_ROW) return true;
    // Numbers between grids are their sizes or their columns', but one run of them may be a slip.
    if (report && (sort == SORT_LABEL || (sort == SORT_NUMBERS && row->look.cells == 1)))
      report_warning(report, problem_on_line(PROBLEM_TITLE_SKIPPED, &line));
  }
  return false;
}
