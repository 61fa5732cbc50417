#include "import/words/hiding_table.h"

#include <math.h>

#include "import/words/list_file.h"

static const char SEPARATORS[] = ",;\t";
static const char TITLE_LABELS[] =
    " TITLE THEME TOPIC CATEGORY PUZZLE NAME TITRE TITULO TITEL TITOLO TEMA THEMA ТЕМА ";

uint32_t count_fields(Span data) {
  uint32_t count = 1;
  for (size_t at = 0; at < data.length; at++)
    count += is_one_of(data.data[at], SEPARATORS);
  return count;
}

// Takes all up to one of `ends` that is not between quotes.
static Span take_field(Span *rest, const char *ends) {
  const uint8_t *start = rest->data;
  for (bool is_quoted = false; rest->length > 0 && (is_quoted || !is_one_of(*rest->data, ends));
       *rest = span_after(*rest, 1))
    is_quoted ^= *rest->data == '"';
  return span_between(start, rest->data);
}

static void read_row(Table *table, Line line, const char *separator) {
  Span rest = span_between(line.whole.data, span_end(line.data));
  for (uint32_t column = 0; rest.length > 0; column++) {
    line.data = text_trim(table->text,
                          take_field(&rest, table->is_labelled && column == 0 ? ":" : separator));
    rest = span_after(rest, rest.length > 0);
    table->is_typed |= span_starts_with(rest, " ");
    if (line.data.length > 0) *table->end++ = (Cell){line, table->rows, .column = column};
  }
  table->rows++;
}

// A spreadsheet may have a margin, and a column that numbers its rows.
static void drop_margin(Table *table) {
  uint32_t margin = UINT32_MAX;
  for (const Cell *cell = table->cells; cell < table->end; cell++) {
    bool heads_numbers =
        cell == table->cells && is_among(table->text, cell->line.data, " ID NO NO. ");
    if (!heads_numbers && !has_only(cell->line.data, is_digit))
      margin = smaller(margin, cell->column);
  }
  Cell *kept = table->cells;
  for (const Cell *cell = table->cells; cell < table->end; cell++) {
    if (cell->column < margin) continue;
    *kept = *cell;
    kept->column -= margin;
    table->columns = larger(table->columns, kept++->column + 1);
  }
  table->end = kept;
}

static void find_heads(Table *table) {
  const Cell *head = table->cells;
  for (Cell *cell = table->cells; cell < table->end; cell++) {
    if (head->column > cell->column) head = table->cells;
    while (head < cell && head[1].row == 0 && head[1].column <= cell->column)
      head++;
    cell->head = head;
  }
}

bool table_read(Table *table, Arena *arena, const Sample *sample) {
  *table = (Table){sample->text, sample->all, .is_labelled = true};
  Stretch *lines = &table->lines;
  lines->first += count_lines_in(*lines) > 2 && count_fields(lines->first->line.data) == 1;
  size_t most = 0;
  char separator[2] = {0};
  for (const SampleLine *line = lines->first; line < lines->end; line++) {
    Span rest = line->line.whole;
    most += count_fields(rest) + 1;
    table->is_labelled &=
        span_has(take_field(&rest, SEPARATORS), ':') && span_starts_with(rest, ", ");
    if (line == lines->first) separator[0] = (char)(rest.length > 0 ? *rest.data : ',');
  }
  table->cells = table->end = ARENA_TAKE(arena, Cell, most);
  table->titles = ARENA_TAKE(arena, const Cell *, most);
  if (!table->cells || !table->titles) return false;
  for (const SampleLine *line = lines->first; line < lines->end; line++)
    read_row(table, line->line, separator);
  drop_margin(table);
  find_heads(table);
  return true;
}

static bool labels_titles(const Table *table, const Cell *cell) {
  return is_among(table->text, cell->line.data, TITLE_LABELS);
}

// "Words" or "Word 2".
static bool labels_words(const Table *table, const Cell *cell) {
  return is_among(table->text, trim_any(cell->line.data, "0123456789 "), " WORD WORDS ");
}

// What the first row and the first column say of the rest.
typedef struct {
  bool has_labels; // As in "Title,Word 1,Word 2", across or down; or "Word,Theme".
  bool labels_run_down;
  bool has_word_columns; // So that any other column is an aside.
  uint32_t title_column;
} Layout;

static Layout layout_of(const Table *table) {
  Layout layout = {0};
  uint32_t repeats = 0; // In the second column, as in "cat,Pets" and "dog,Pets".
  for (const Cell *cell = table->cells; cell < table->end; cell++) {
    if (cell->row == 0 && !layout.has_labels && labels_titles(table, cell) &&
        (cell->column == 0 || labels_words(table, table->cells)))
      layout = (Layout){
          .has_labels = true, .has_word_columns = cell->column > 0, .title_column = cell->column};
    layout.has_word_columns |= layout.has_labels && cell->row == 0 && labels_words(table, cell);
    layout.labels_run_down |= cell->row == 1 && cell->column == 0 && labels_words(table, cell);
    repeats += cell - table->cells > 2 && cell->column == 1 &&
               spans_are_equal(cell->line.data, cell[-2].line.data);
  }
  if (!layout.has_labels && table->columns == 2 && 2 * repeats > table->rows)
    layout.title_column = 1;
  return layout;
}

// A title that comes again goes on with its list.
static const Cell *add_title(Table *table, const Cell *cell, uint32_t *count) {
  enum { MOST_COMPARED = 2000 }; // No book has more.
  for (uint32_t list = 0; list < smaller(*count, MOST_COMPARED); list++)
    if (spans_are_equal(table->titles[list]->line.data, cell->line.data))
      return table->titles[list];
  return table->titles[(*count)++] = cell;
}

// A row with no title goes on with the list above it.
static void part_by_rows(Table *table, Layout layout, uint32_t *count) {
  const Cell *title = NULL;
  table->asides = (Problem){.code = PROBLEM_ASIDES_SKIPPED};
  for (Cell *cell = table->cells; cell < table->end; cell++) {
    cell->title = NULL;
    if (cell->row < layout.has_labels) continue;
    bool starts_row = !title || cell[-1].row < cell->row;
    const Cell *own = cell; // The row's title, if it has one.
    while (starts_row && own + 1 < table->end && own[1].row == cell->row &&
           own[1].column <= layout.title_column)
      own++;
    if (!title || (starts_row && own->column == layout.title_column))
      title = add_title(table, own, count);
    if (cell == title || cell->column == layout.title_column) continue;
    if (!layout.has_word_columns || labels_words(table, cell->head)) {
      cell->title = title;
    } else if (table->asides.numbers[0]++ == 0) {
      table->asides.line = cell->line.number;
      problem_quote(&table->asides, cell->line.data);
    }
  }
}

static void part_by_columns(Table *table, Layout layout, uint32_t *count) {
  for (Cell *cell = table->cells; cell < table->end; cell++) {
    bool is_label = cell->head->column < layout.has_labels;
    cell->title = cell->row > 0 && cell->head->row == 0 && !is_label ? cell->head : NULL;
    if (cell->row == 0 && !is_label) table->titles[(*count)++] = cell;
  }
}

// Ways in which titles may differ from their words. The first are the casings.
enum { TRAIT_DIGITS = CASINGS, TRAIT_PLURAL, TRAIT_HEADING_WORD, TRAITS };

static void add_traits(float shares[TRAITS], const Text *text, Span data, float share) {
  Look look = look_at(text, data);
  shares[casing_of(&look)] += share;
  if (has_any(data, is_digit)) shares[TRAIT_DIGITS] += share;
  if (is_one_of(span_last(data), "sS")) shares[TRAIT_PLURAL] += share;
  if (title_signs(text, data) >= BITS_OF_A_HEADING_WORD) shares[TRAIT_HEADING_WORD] += share;
}

// About 1 for each way in which all the titles differ from all the words, or the table's shape
// speaks for them.
static float evidence_for(const Table *table, bool by_columns, uint32_t count) {
  float in_titles[TRAITS] = {0}, in_words[TRAITS] = {0};
  uint32_t words = 0, items = 0, remarks = 0;
  bool has_telling_shape = !by_columns && 2 * count <= table->rows;
  for (uint32_t list = 0; list < count; list++)
    add_traits(in_titles, table->text, table->titles[list]->line.data, 1 / (float)count);
  for (const Cell *cell = table->cells; cell < table->end; cell++) {
    Span data = cell->line.data;
    // As in "cat,3" or "cat,a small furry animal", where only the first column is to be hidden.
    remarks +=
        cell->row > 0 && cell->column > 0 &&
        (has_only(data, is_digit) || look_at(table->text, data).cells > 2 * count_fields(data));
    if (!cell->title) continue;
    add_traits(in_words, table->text, data, 1);
    words++;
    items += count_fields(data);
    // A column that has ended leaves a gap in the rows below.
    has_telling_shape |=
        by_columns && cell->column > (cell[-1].row == cell->row ? cell[-1].column + 1 : 0);
  }
  if (count < 2 || items < FEWEST_LISTED_WORDS * count ||
      4 * remarks > (size_t)(table->end - table->cells))
    return -INFINITY;
  float evidence = has_telling_shape;
  for (uint32_t trait = 0; trait < TRAITS; trait++) {
    float lead = in_titles[trait] - in_words[trait] / (float)words;
    if (lead > TELLING_LEAD) evidence += lead;
  }
  return evidence;
}

float table_part(Table *table, bool by_columns, uint32_t *count) {
  static const float FOR_LABELS = 10;
  Layout layout = layout_of(table);
  *count = 0;
  (by_columns ? part_by_columns : part_by_rows)(table, layout, count);
  if (table->rows < 2 || table->columns < 2) return -INFINITY;
  if (layout.has_labels) return by_columns == layout.labels_run_down ? FOR_LABELS : -INFINITY;
  if (labels_words(table, table->cells)) return -INFINITY;
  float evidence = evidence_for(table, by_columns, *count);
  if (table->is_labelled && !by_columns) return evidence + FOR_LABELS;
  if (mentions(table->text->name, ".csv|.tsv")) return evidence;
  // Other files set one list in columns. A word processor starts each typed line with a capital, so
  // one trait is not enough there.
  return evidence > (table->is_typed ? 1.2F : TELLING_LEAD) ? evidence : -INFINITY;
}

bool table_read_list(const Table *table, uint32_t index, Arena *arena, Span *title,
                     Entries *entries, Report *report) {
  const Cell *head = table->titles[index];
  *title = head->line.data;
  uint32_t count = 0;
  for (const Cell *cell = table->cells; cell < table->end; cell++)
    count += cell->title == head;
  if (count == 0)
    return report_error(report, problem_in_line(PROBLEM_TITLE_ALONE, &head->line, *title));
  SampleLine *lines = ARENA_TAKE(arena, SampleLine, count);
  if (!lines) return report_out_of_memory(report);
  Sample cells = {table->text, .all = {lines, lines}};
  for (const Cell *cell = table->cells; cell < table->end; cell++)
    if (cell->title == head) *cells.all.end++ = (SampleLine){.line = cell->line};
  // A cell is one entry, with any commas in it, unless it is the whole list.
  Split split = count > 1                            ? SPLIT_FIELDS
                : count_fields(lines->line.data) > 1 ? SPLIT_PHRASES
                                                     : SPLIT_SPACES;
  return list_file_read(arena, &(ListReading){&cells, cells.all, FORM_LIST, .split = split}, true,
                        entries, report);
}
