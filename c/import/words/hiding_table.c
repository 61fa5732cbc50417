#include "import/words/hiding_table.h"

#include "import/words/list_line.h"

static const char TITLE_WORDS[] =
    " TITLE THEME TOPIC CATEGORY PUZZLE NAME TITRE TITULO TITEL TITOLO TEMA THEMA ТЕМА ";

static bool is_separator(uint32_t code) {
  return code == ',' || code == ';' || code == '\t';
}

uint32_t count_items(Span data) {
  uint32_t count = 1;
  for (size_t at = 0; at < data.length; at++)
    count += is_separator(data.data[at]);
  return count;
}

static uint8_t separator_of(Span line) {
  bool is_quoted = false;
  for (size_t at = 0; at < line.length; at++) {
    is_quoted ^= line.data[at] == '"';
    if (!is_quoted && is_separator(line.data[at])) return line.data[at];
  }
  return ',';
}

static bool is_labelled(Span line) {
  const uint8_t *colon = memchr(line.data, ':', line.length);
  const uint8_t *comma = memchr(line.data, ',', line.length);
  return colon && comma && colon < comma &&
         span_starts_with(span_between(comma, span_end(line)), ", ");
}

static void read_row(Table *table, const Line *line, uint8_t separator) {
  const uint8_t *start = line->whole.data;
  const uint8_t *end = span_end(line->data);
  bool is_quoted = false;
  uint32_t column = 0;
  for (const uint8_t *at = start; at <= end; at++) {
    is_quoted ^= at < end && *at == '"';
    bool is_label = table->is_labelled && column == 0 && at < end && *at == ':';
    if (at < end && !is_label && (is_quoted || *at != separator)) continue;
    table->is_typed |= at + 1 < end && at[1] == ' ';
    Span data = text_trim(table->text, span_between(start, at));
    start = at + 1;
    if (data.length > 0) *table->end++ = (Cell){data, line, table->rows, column, 0};
    if (data.length > 0) table->columns = larger(table->columns, column + 1);
    column++;
  }
  table->rows++;
}

// A spreadsheet may have a margin, and a column that numbers its rows.
static void drop_margin(Table *table) {
  uint32_t margin = table->columns;
  for (const Cell *cell = table->cells; cell < table->end; cell++) {
    bool heads_numbers = cell == table->cells && is_among(table->text, cell->data, " ID NO NO. ");
    if (!heads_numbers && !has_only(cell->data, is_digit)) margin = smaller(margin, cell->column);
  }
  Cell *kept = table->cells;
  for (Cell *cell = table->cells; cell < table->end; cell++) {
    if (cell->column < margin) continue;
    cell->column -= margin;
    *kept++ = *cell;
  }
  table->end = kept;
  table->columns -= margin;
}

bool table_read(Table *table, Arena *arena, const Sample *sample) {
  Stretch all = sample->all;
  size_t most = 0;
  for (const SampleLine *line = all.first; line < all.end; line++)
    most += count_items(line->line.whole) + 1;
  Cell *cells = ARENA_TAKE(arena, Cell, most);
  *table = (Table){sample->text, NULL, cells, .end = cells};
  if (!cells) return false;
  if (count_lines_in(all) > 2 && count_items(all.first->line.data) == 1)
    table->caption = all.first++;
  table->is_labelled = true;
  for (const SampleLine *line = all.first; line < all.end; line++)
    table->is_labelled &= is_labelled(line->line.data);
  for (const SampleLine *line = all.first; line < all.end; line++)
    read_row(table, &line->line, separator_of(all.first->line.whole));
  drop_margin(table);
  return true;
}

bool table_row_starts_with(const Table *table, uint32_t row, const char *words) {
  const Cell *cell = table->cells;
  while (cell < table->end && cell->row < row)
    cell++;
  if (cell == table->end || cell->column > 0) return false;
  Span word = cell->data;
  take_trailing(&word, is_digit);
  return is_among(table->text, text_trim(table->text, word), words);
}

bool table_has_labels(const Table *table) {
  return table_row_starts_with(table, 0, TITLE_WORDS) &&
         !is_digit(span_end(table->cells->data)[-1]);
}

uint32_t table_part(Table *table, Lists lists) {
  uint32_t labels = table_has_labels(table);
  uint32_t count = 0;
  Span title = {0};
  for (Cell *cell = table->cells; cell < table->end; cell++) {
    cell->list = 0;
    if (lists == LISTS_COLUMNS && cell->column >= labels) {
      // Only the first row starts a list, so a column with no title joins the one before it.
      const Cell *head = cell->row == 0 ? cell : table->cells;
      while (head + 1 < cell && head[1].row == 0 && head[1].column <= cell->column)
        head++;
      cell->list = cell->row == 0 ? ++count : larger(head->list, count > 0);
    } else if (lists == LISTS_ROWS && cell->row >= labels) {
      // A row whose title is missing, or is the last one again, goes on with that list.
      bool is_title = cell->column == 0 || count == 0;
      if (is_title && count > 0 && spans_are_equal(cell->data, title)) continue;
      if (is_title) title = cell->data;
      cell->list = count += is_title;
    }
  }
  return count;
}

// A cell is one entry, with any commas in it, unless it is the whole list.
static bool read_cell(EntriesBuilder *builder, const Cell *cell, bool is_alone) {
  Line line = *cell->line;
  line.data = cell->data;
  Split split = !is_alone                     ? SPLIT_FIELDS
                : count_items(cell->data) > 1 ? SPLIT_PHRASES
                                              : SPLIT_SPACES;
  Items items = items_of(builder->list.text, &line, split);
  for (Item item; item_take(&items, &item);) {
    if (!item.is_clean)
      return report_error(builder->report,
                          problem_in_line(PROBLEM_CANNOT_BE_HIDDEN, &line, item.typed));
    if (!entries_add(builder, item.typed, line.number)) return false;
  }
  if (!items.aside.data) return true;
  Problem aside = problem_in_line(PROBLEM_ASIDES_SKIPPED, &line, items.aside);
  aside.numbers[0] = 1;
  report_warning(builder->report, aside);
  return true;
}

bool table_read_list(const Table *table, uint32_t index, Arena *arena, Span *title,
                     Entries *entries, Report *report) {
  const Cell *head = table->cells;
  while (head->list != index + 1)
    head++;
  *title = head->data;
  uint32_t cells = 0;
  size_t bytes = 0;
  for (const Cell *cell = head + 1; cell < table->end; cell++) {
    cells += cell->list == head->list;
    bytes += cell->list == head->list ? cell->data.length : 0;
  }
  EntriesBuilder builder;
  if (!entries_begin(&builder, arena, table->text, bytes, report)) return false;
  for (const Cell *cell = head + 1; cell < table->end; cell++)
    if (cell->list == head->list && !read_cell(&builder, cell, cells == 1)) return false;
  *entries = entries_finish(&builder);
  return entries->count > 0 ||
         report_error(report, problem_in_line(PROBLEM_TITLE_ALONE, head->line, head->data));
}
