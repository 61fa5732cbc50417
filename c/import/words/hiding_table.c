#include "import/words/hiding_table.h"

#include <math.h>

#include "import/words/list_file.h"

static const char SEPARATORS[] = ",;\t";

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

static void read_row(Table *table, const Text *text, Line line) {
  Span rest = span_between(line.whole.data, span_end(line.data));
  for (uint32_t column = 0; rest.length > 0; column++) {
    line.data = text_trim(
        text, take_field(&rest, table->has_colons && column == 0 ? ":" : table->separator));
    rest = span_after(rest, rest.length > 0);
    table->is_typed |= span_starts_with(rest, " ");
    if (line.data.length == 0) continue;
    *table->end =
        (Cell){{line, .row = row_measure(text, line.data)}, .at = {table->size[ROW], column}};
    look_at_line(&table->end++->line);
  }
  table->size[ROW]++;
}

// A spreadsheet may have a margin, and a column that numbers its rows.
static void drop_margin(Table *table, const Text *text) {
  uint32_t margin = UINT32_MAX;
  for (const Cell *cell = table->cells; cell < table->end; cell++) {
    Span data = cell->line.line.data;
    if (!has_only(data, is_digit) && !(cell == table->cells && is_among(text, data, " ID NO NO. ")))
      margin = smaller(margin, cell->at[COLUMN]);
  }
  Cell *kept = table->cells;
  for (Cell *cell = table->cells; cell < table->end; cell++) {
    if (cell->at[COLUMN] < margin) continue;
    cell->at[COLUMN] -= margin;
    table->size[COLUMN] = larger(table->size[COLUMN], cell->at[COLUMN] + 1);
    *kept++ = *cell;
  }
  table->end = kept;
}

bool table_read(Table *table, Arena *arena, const Sample *sample) {
  *table = (Table){sample->all, .has_colons = true};
  Stretch *lines = &table->lines;
  lines->first += count_lines_in(*lines) > 2 && count_fields(lines->first->line.data) == 1;
  size_t most = 0;
  for (const SampleLine *line = lines->first; line < lines->end; line++) {
    Span rest = line->line.whole;
    most += count_fields(rest) + 1;
    table->has_colons &=
        span_has(take_field(&rest, SEPARATORS), ':') && span_starts_with(rest, ", ");
    if (line == lines->first) *table->separator = (char)(rest.length > 0 ? *rest.data : ',');
  }
  table->cells = table->end = ARENA_TAKE(arena, Cell, most);
  table->strips = ARENA_TAKE(arena, Strip, most);
  table->titles = ARENA_TAKE(arena, Line, most);
  table->is_aside = ARENA_TAKE(arena, bool, most);
  if (!table->cells || !table->strips || !table->titles || !table->is_aside) return false;
  for (const SampleLine *line = lines->first; line < lines->end; line++)
    read_row(table, sample->text, line->line);
  drop_margin(table, sample->text);
  return true;
}

// What the first strip says of the rest, as "Title,Word 1,Word 2" and "Word,Theme" do.
typedef struct {
  bool has_labels;
  bool has_word_labels;
  uint32_t title_place;
  uint32_t last_label; // The places after it go on as it says.
} Layout;

static Layout layout_of(Table *table, Axis axis) {
  uint32_t places[] = {[HOLDS_TITLES] = UINT32_MAX, UINT32_MAX, UINT32_MAX}; // The first of each.
  uint32_t last = 0;
  uint32_t repeats = 0; // In the second column, as in "cat,Pets" and "dog,Pets".
  memset(table->is_aside, false, table->size[!axis]);
  for (const Cell *cell = table->cells; cell < table->end; cell++) {
    repeats += cell - table->cells > 2 && cell->at[COLUMN] == 1 &&
               spans_are_equal(cell->line.line.data, cell[-2].line.line.data);
    if (cell->at[axis] > 0) continue;
    Holding holding = holding_of(cell->line.row.text, cell->line.line.data);
    places[holding] = smaller(places[holding], cell->at[!axis]);
    last = cell->at[!axis];
    table->is_aside[last] = axis == ROW && holding != HOLDS_ENTRIES;
  }
  bool has_words = places[HOLDS_ENTRIES] < UINT32_MAX;
  uint32_t other = smaller(places[HOLDS_TITLES], places[HOLDS_DEFINITIONS]);
  if (axis == ROW && has_words ? other < UINT32_MAX && smaller(other, places[HOLDS_ENTRIES]) == 0
                               : places[HOLDS_TITLES] == 0 && (axis == ROW || has_words))
    return (Layout){true, has_words, places[HOLDS_TITLES], last};
  return (Layout){.title_place =
                      axis == ROW && table->size[COLUMN] == 2 && 2 * repeats > table->size[ROW]};
}

// A title that comes again goes on with its list.
static uint32_t list_titled(Table *table, Line title) {
  enum { MOST_COMPARED = 2000 }; // No book has more.
  for (uint32_t list = 0; list < table->count && table->count <= MOST_COMPARED; list++)
    if (spans_are_equal(table->titles[list].data, title.data)) return list;
  table->titles[table->count] = title;
  return table->count++;
}

// One list that is set in a table fills it evenly, but for its last strip. Several lists may differ
// in length, but have no gaps.
static bool is_ragged(const Strip *strips, uint32_t count) {
  bool is_uneven = false;
  for (uint32_t at = 1; at < count; at++) {
    if (strips[at].has_gap) return false;
    is_uneven |= strips[at].size > strips[at - 1].size ||
                 (at + 1 < count && strips[at].size + 1 < strips->size);
  }
  return is_uneven;
}

// From how the titles differ from the words, and from the table's shape.
static float evidence_for(const Table *table, Axis axis) {
  static const float ENOUGH_IF_TYPED = 1.2F;
  Census titles = {0}, words = {0};
  uint32_t fields = 0, remarks = 0;
  for (const Cell *cell = table->cells; cell < table->end; cell++) {
    Span data = cell->line.line.data;
    census_add(cell->is_word ? &words : &titles, &cell->line);
    fields += cell->is_word ? count_fields(data) : 0;
    // As in "cat,3" or "cat,a small furry animal", where only the first column is to be hidden.
    remarks += cell->at[ROW] > 0 && cell->at[COLUMN] > 0 &&
               (has_only(data, is_digit) || cell->line.row.look.cells > 2 * count_fields(data));
  }
  if (table->count < 2 || fields < FEWEST_LISTED_WORDS * table->count ||
      4 * remarks > titles.lines + words.lines)
    return -INFINITY;
  bool is_uneven = is_ragged(table->strips, table->size[axis]);
  float evidence = contrast_of(&titles, &words) +
                   (float)(axis == ROW ? 2 * table->count <= table->size[ROW] : is_uneven);
  if (table->has_colons || mentions(table->cells->line.row.text->name, ".csv|.tsv") ||
      (is_uneven && *table->separator == '\t'))
    return evidence;
  // Other files set one list in columns. A word processor starts each typed line with a capital, so
  // one trait is not enough there.
  return evidence > (table->is_typed ? ENOUGH_IF_TYPED : TELLING_LEAD) ? evidence : -INFINITY;
}

float table_part(Table *table, Axis axis) {
  static const float FOR_LABELS = 10;
  Layout layout = layout_of(table, axis);
  memset(table->strips, 0, table->size[axis] * sizeof *table->strips);
  table->asides = (Problem){.code = PROBLEM_ASIDES_SKIPPED};
  for (Cell *cell = table->cells; cell < table->end; cell++) {
    Strip *strip = &table->strips[cell->at[axis]];
    bool is_title = cell->at[!axis] == layout.title_place;
    bool is_data = cell->at[axis] >= layout.has_labels && !is_title;
    if (is_title) strip->title = cell->line.line;
    strip->has_gap |= cell->at[!axis] > strip->size++;
    cell->is_word = is_data && !(layout.has_word_labels &&
                                 table->is_aside[smaller(cell->at[!axis], layout.last_label)]);
    if (is_data && !cell->is_word)
      count_problem(&table->asides, cell->line.line.number, cell->line.line.data);
  }
  table->axis = axis;
  table->count = 0;
  for (uint32_t at = layout.has_labels; at < table->size[axis];
       at++) { // With no title, it goes on.
    Strip *strip = &table->strips[at];
    strip->list = strip->title.data.length > 0 || table->count == 0
                      ? list_titled(table, strip->title)
                      : strip[-1].list;
  }
  if (table->size[ROW] < 2 || table->size[COLUMN] < 2) return -INFINITY;
  if (layout.has_labels) return layout.has_word_labels ? 2 * FOR_LABELS : FOR_LABELS;
  if (holding_of(table->cells->line.row.text, table->cells->line.line.data) == HOLDS_ENTRIES)
    return -INFINITY;
  return evidence_for(table, axis) + (table->has_colons && axis == ROW ? FOR_LABELS : 0);
}

bool table_read_list(const Table *table, uint32_t index, Arena *arena, Entries *entries,
                     Report *report) {
  const Line *title = &table->titles[index];
  uint32_t count = 0;
  for (uint32_t at = 0; at < table->size[table->axis]; at++)
    count += table->strips[at].list == index ? table->strips[at].size : 0;
  SampleLine *lines = ARENA_TAKE(arena, SampleLine, count);
  if (!lines) return report_out_of_memory(report);
  Stretch cells = {lines, lines};
  for (const Cell *cell = table->cells; cell < table->end; cell++)
    if (cell->is_word && table->strips[cell->at[table->axis]].list == index)
      *cells.end++ = cell->line;
  if (cells.end == lines)
    return report_error(report, problem_in_line(PROBLEM_TITLE_ALONE, title, title->data));
  // A cell is one entry, with any commas in it, unless it is the whole list.
  Split split = count_lines_in(cells) > 1                  ? SPLIT_FIELDS
                : count_fields(cells.first->line.data) > 1 ? SPLIT_PHRASES
                                                           : SPLIT_SPACES;
  Sample sample = {cells.first->row.text, .all = cells};
  return list_file_read(arena, &(ListReading){&sample, cells, FORM_LIST, .split = split}, true,
                        entries, report);
}
