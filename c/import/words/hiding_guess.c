#include "import/words/hiding_guess.h"

// Ways in which titles may differ from their words. The first are the casings.
enum { TRAIT_DIGITS = CASINGS, TRAIT_PLURAL, TRAIT_HEADING_WORD, TRAITS };

typedef struct {
  uint32_t cells;
  uint32_t with[TRAITS];
} Traits;

static void add_traits(Traits *traits, const Text *text, Span data) {
  Look look = look_at(text, data);
  traits->cells++;
  traits->with[casing_of(&look)]++;
  traits->with[TRAIT_DIGITS] += has_any(data, is_digit);
  traits->with[TRAIT_PLURAL] += span_end(data)[-1] == 's' || span_end(data)[-1] == 'S';
  traits->with[TRAIT_HEADING_WORD] += title_signs(text, data) >= BITS_OF_A_HEADING_WORD;
}

// About 1 for each way in which all the titles differ from all the words, or the table's shape
// speaks for them. Less than 0 if the lists would be too short to be puzzles.
static float evidence_for(Table *table, Lists lists) {
  uint32_t count = table_part(table, lists);
  Traits titles = {0};
  Traits words = {0};
  uint32_t items = 0;
  bool has_telling_shape = lists == LISTS_ROWS && 2 * count <= table->rows;
  for (const Cell *cell = table->cells; cell < table->end; cell++) {
    if (cell->list == 0) continue;
    bool is_title = cell->list > titles.cells;
    add_traits(is_title ? &titles : &words, table->text, cell->data);
    items += is_title ? 0 : count_items(cell->data);
    // A column that has ended leaves a gap in the rows below.
    bool is_after_gap =
        cell->column > (cell->row > 0 && cell[-1].row == cell->row ? cell[-1].column + 1 : 0);
    has_telling_shape |= lists == LISTS_COLUMNS && cell->row > 0 && is_after_gap;
  }
  if (count < 2 || items < FEWEST_LISTED_WORDS * count) return -1;
  float evidence = has_telling_shape;
  for (uint32_t trait = 0; trait < TRAITS; trait++) {
    float lead = (float)titles.with[trait] / (float)titles.cells -
                 (float)words.with[trait] / (float)words.cells;
    if (lead > 0.5F) evidence += lead;
  }
  return evidence;
}

// As in "cat,3" or "cat,a small furry animal", where only the first column is to be hidden.
static bool has_remarks(const Table *table) {
  uint32_t remarks = 0;
  for (const Cell *cell = table->cells; cell < table->end; cell++) {
    remarks += cell->row > 0 && cell->column > 0 &&
               (has_only(cell->data, is_digit) ||
                look_at(table->text, cell->data).cells > 2 * count_items(cell->data));
  }
  return 4 * remarks > (size_t)(table->end - table->cells);
}

static bool is_named_as_spreadsheet(Span name) {
  if (name.length <= 4) return false;
  const uint8_t *end = span_end(name);
  return end[-4] == '.' && (end[-2] | ' ') == 's' && (end[-1] | ' ') == 'v';
}

Lists table_likeliest_lists(Table *table) {
  static const char LIST_LABELS[] = " WORD WORDS ";
  if (table->rows < 2 || table->columns < 2) return LISTS_ONE;
  if (table_has_labels(table))
    return table_row_starts_with(table, 1, LIST_LABELS) ? LISTS_COLUMNS : LISTS_ROWS;
  if (has_remarks(table) || table_row_starts_with(table, 0, LIST_LABELS)) return LISTS_ONE;
  float rows = evidence_for(table, LISTS_ROWS);
  float columns = evidence_for(table, LISTS_COLUMNS);
  if (rows >= 0 && table->is_labelled) return LISTS_ROWS;
  bool is_spreadsheet = is_named_as_spreadsheet(table->text->name);
  // A word processor starts each typed line with a capital, so one trait is not enough there.
  float lead = table->is_typed && !is_spreadsheet ? 1.2F : 0.5F;
  if (rows > 0 && rows > lead + (columns > 0 ? columns : 0)) return LISTS_ROWS;
  if (columns > 0 && columns > lead + (rows > 0 ? rows : 0)) return LISTS_COLUMNS;
  return is_spreadsheet && (rows >= 0 || columns >= 0) ? LISTS_AUTO : LISTS_ONE;
}

static bool could_be_puzzles(Table *table, Lists lists) {
  enum { MOST_WORDS = 60 };
  return evidence_for(table, lists) >= 0 &&
         (lists == LISTS_ROWS ? table->columns : table->rows) <= MOST_WORDS;
}

Lists table_only_possible_lists(Table *table) {
  bool has_rows = could_be_puzzles(table, LISTS_ROWS);
  if (has_rows == could_be_puzzles(table, LISTS_COLUMNS)) return LISTS_AUTO;
  return has_rows ? LISTS_ROWS : LISTS_COLUMNS;
}
