#include "import/words/list_titles.h"

#include <math.h>

#include "import/words/priors.h"

// Habits that most of a list's lines may share, so that a line without one stands out. The first
// are the casings.
typedef enum {
  HABIT_DIGITS = CASINGS,
  HABIT_NO_DIGITS,
  HABIT_BULLET,
  HABIT_LONG_ITEMS,
  HABITS
} Habit;

static bool has_habit(const SampleLine *line, uint32_t habit) {
  if (habit < CASINGS) return line->casing == habit;
  if (habit == HABIT_LONG_ITEMS) return line->long_items == line->items || line->items == 1;
  if (habit == HABIT_BULLET) return line->has_bullet;
  return (line->row.look.digits > 0) == (habit == HABIT_DIGITS);
}

typedef struct {
  const ListReading *list;
  Stretch side;
  uint32_t lines; // That are plainly entries. The rest are counts of those.
  uint32_t habits[HABITS];
  uint32_t in_order; // That sort after the line above.
  uint32_t usual_gap;
} Style;

static bool is_plainly_listed(const ListReading *list, const SampleLine *line) {
  return line->items > 0 &&
         (signs_in_list(list, line) < 2 * BITS_OF_A_HEADING_WORD || line->long_items > 3);
}

static Style style_of(const ListReading *list, Stretch side) {
  Style style = {list, side, .usual_gap = UINT32_MAX};
  for (const SampleLine *line = side.first; line < side.end; line++) {
    if (!is_plainly_listed(list, line)) continue;
    for (uint32_t habit = 0; habit < HABITS; habit++)
      style.habits[habit] += has_habit(line, habit);
    if (style.lines++ == 0) continue;
    style.usual_gap = smaller(style.usual_gap, line->gap);
    style.in_order += sorts_before(line - 1, line);
  }
  return style;
}

// Rows of words are filled from the first.
static bool has_fewer_than_next(const SampleLine *line) {
  return line->items < line[1].items;
}

static bool is_above_a_heading(Stretch side, const SampleLine *line) {
  enum { MOST_LINES_ABOVE = 4 };
  for (line++; line + 1 < side.end && line <= side.first + MOST_LINES_ABOVE; line++) {
    Bits signs = line->title_signs - line->prose_signs;
    if (has_fewer_than_next(line)) signs += COST_OF_ODD_STYLE;
    if (signs >= 2 * BITS_OF_A_HEADING_WORD && line->found_bits == 0) return true;
  }
  return false;
}

static bool is_exclaimed(const SampleLine *line) {
  return line->line.data.length > 0 && span_end(line->line.data)[-1] == '!';
}

// What it costs to take the line for entries, from the ways in which it stands out.
static Bits oddness_of(const Style *style, const SampleLine *line, bool is_at_top) {
  enum { ENOUGH_TO_BE_SORTED = 7 };
  uint32_t others = style->lines - is_plainly_listed(style->list, line);
  if (others == 0) return 0;
  Bits oddness = 0;
  for (uint32_t habit = 0; habit < HABITS; habit++) {
    if (!has_habit(line, habit) && 5 * style->habits[habit] >= 4 * others)
      oddness += habit == HABIT_NO_DIGITS ? COST_OF_ODD_DIGITS : COST_OF_ODD_STYLE;
  }
  uint32_t usual_gap = others > 1 ? style->usual_gap : 0;
  if (line + 1 == style->side.end)
    return line->gap > usual_gap
               ? oddness + COST_OF_STANDING_APART + (is_exclaimed(line) ? COST_OF_ODD_STYLE : 0)
               : oddness;
  if (!is_at_top) return oddness;
  if (line[1].gap > usual_gap) oddness += COST_OF_STANDING_APART;
  if (has_fewer_than_next(line)) oddness += COST_OF_ODD_STYLE;
  if (is_above_a_heading(style->side, line)) oddness += COST_OF_STANDING_ABOVE_A_HEADING;
  if (others >= ENOUGH_TO_BE_SORTED && style->in_order + 1 >= others &&
      !sorts_before(line, line + 1))
    oddness += COST_OF_DISORDER;
  return oddness;
}

// Less than nothing, if its wording is plain enough.
static Bits title_cost(const ListReading *list, const SampleLine *line, bool is_at_top) {
  if (line->row.look.letters == 0) return 0;
  uint32_t usual_items = list->split == SPLIT_SPACES ? 6 : 2;
  return (is_at_top ? COST_OF_TITLE_AT_TOP : COST_OF_TITLE_ELSEWHERE) - signs_in_list(list, line) +
         COST_OF_AN_ITEM_IN_A_TITLE * (Bits)(larger(line->long_items, usual_items) - usual_items);
}

// A line that ends in a comma goes on in the next.
static bool is_continued(const SampleLine *line) {
  Span after = span_between(span_end(line->line.data), span_end(line->line.whole));
  return line->items > 1 && span_starts_with(after, ",") && !span_starts_with(after, ",,");
}

// Several words that are not there, where nearly all the others are. One proves nothing.
static Bits rare_misses_cost(const SampleLine *line, const Evidence *evidence) {
  uint32_t other_misses = evidence->misses - smaller(line->misses, evidence->misses);
  uint32_t own_finds = line->items - smaller(line->misses, line->items);
  bool are_rare = line->misses > 1 && 8 * other_misses + own_finds < evidence->found;
  return are_rare ? COST_OF_A_RARE_MISS * (Bits)(line->misses - 1) : 0;
}

static bool is_title(const ListReading *list, Stretch side, const SampleLine *line,
                     bool is_cheaper) {
  if (line->items == 0) return true;
  if (!is_from_a_person(list->form)) return false;
  if (line->title_signs >= BITS_OF_A_SURE_TITLE) return is_cheaper || line->items > 1;
  return is_cheaper && !(line > side.first && is_continued(line - 1));
}

// A list may be followed by its grid again, with the answers shown.
static bool is_row_of_answers(const SampleLine *line) {
  const Look *look = &line->row.look;
  return line->found_bits == 0 && look->cells + look->marks > 3 &&
         (line->row.is_in_cells || look->marks > look->letters);
}

static bool is_below_grids(const ListReading *list, Stretch side) {
  return side.first > list->sample->all.first;
}

Bits weigh_lines(const ListReading *list, Stretch side, const Evidence *evidence) {
  Style style = style_of(list, side);
  Bits cost = 0;
  bool is_at_top = true;
  bool is_past_finds = false;
  for (SampleLine *line = side.first; line < side.end; line++) {
    line->is_title = is_past_finds && is_row_of_answers(line);
    if (line->is_title) continue;
    is_past_finds |= line->found_bits > BITS_OF_A_LINE && is_below_grids(list, side);
    Bits as_entries = oddness_of(&style, line, is_at_top) - line->found_bits;
    if (signs_in_list(list, line) >= BITS_OF_A_HEADING_WORD)
      as_entries += fminf(line->found_bits, COST_OF_A_FIND_IN_A_TITLE);
    Bits as_title = title_cost(list, line, is_at_top);
    bool is_one_of_all = line->items == 1 && line->found_bits > 0 && evidence->misses == 0;
    line->is_title =
        !is_one_of_all &&
        is_title(list, side, line, as_title <= as_entries + rare_misses_cost(line, evidence));
    cost +=
        line->text_cost + (line->is_title ? fmaxf(0, as_title) : as_entries + (Bits)line->misses);
    is_at_top &= line->is_title;
  }
  return is_at_top ? INFINITY : cost;
}

Bits weigh_titles(const ListReading *list, Stretch side) {
  bool is_below = is_below_grids(list, side);
  Bits cost = 0;
  for (const SampleLine *line = side.first; line < side.end; line++) {
    cost += line->text_cost + fmaxf(0, title_cost(list, line, !is_below));
    if (is_below && line->found_bits > 0 && line->misses == 0)
      cost += COST_OF_A_FOOTER_THAT_IS_FOUND;
  }
  return cost;
}

void mark_as_titles(Stretch side) {
  for (SampleLine *line = side.first; line < side.end; line++)
    line->is_title = true;
}
