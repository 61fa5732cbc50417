#include "import/words/list_cost.h"

#include "import/words/census.h"
#include "import/words/priors.h"

typedef struct {
  Stretch side;
  Census census;     // Of the lines that are plainly entries.
  uint32_t in_order; // Of those, that sort after the line above.
  uint32_t usual_gap;
  const SampleLine *footer; // The first of a few last lines that stand apart.
} Style;

// A list may be followed by its grid again, with the answers shown.
static bool is_row_of_answers(const SampleLine *line) {
  const Look *look = &line->row.look;
  return look->cells + look->marks > 3 &&
         ((look->marks > look->letters && look->cells == 1) ||
          (line->row.is_in_cells && (line->found_bits == 0 || look->marks > 0)));
}

static bool is_plainly_listed(const SampleLine *line) {
  return line->items > 0 && !is_row_of_answers(line) &&
         (line->signs < 2 * BITS_OF_A_HEADING_WORD || line->long_items > 3);
}

static Style style_of(Stretch side) {
  enum { MOST_FOOTER_LINES = 2 };
  Style style = {side, .footer = side.end};
  uint32_t gaps = 0;
  for (const SampleLine *line = side.first; line < side.end; line++) {
    if (!is_plainly_listed(line)) continue;
    census_add(&style.census, line);
    if (style.census.lines == 1) continue;
    gaps += line->gap > 0;
    style.in_order += sorts_before(line - 1, line);
  }
  style.usual_gap = style.census.lines > 2 && 3 * gaps > 2 * (style.census.lines - 1);
  for (const SampleLine *line = side.first + 1; line < side.end; line++)
    if (line->gap > style.usual_gap && side.end - line <= MOST_FOOTER_LINES) style.footer = line;
  return style;
}

// Rows of words are filled from the first.
static bool has_fewer_than_next(const SampleLine *line) {
  return line->items < line[1].items;
}

static bool is_above_a_heading(Stretch side, const SampleLine *line) {
  enum { MOST_LINES_ABOVE = 4 };
  for (line++; line + 1 < side.end && line <= side.first + MOST_LINES_ABOVE; line++) {
    Bits signs = fminf(line->signs, line->title_signs - line->prose_signs);
    if (has_fewer_than_next(line)) signs += COST_OF_ODD_STYLE;
    if (signs >= 2 * BITS_OF_A_HEADING_WORD && line->found_bits == 0) return true;
  }
  return false;
}

// What it costs to take the line for entries, from the ways in which it stands out.
static Bits oddness_of(const Style *style, const SampleLine *line, bool is_at_top) {
  enum { ENOUGH_TO_BE_SORTED = 7 };
  uint32_t others = style->census.lines - is_plainly_listed(line);
  if (others == 0 || (is_at_top && line + 1 == style->side.end)) return 0;
  Bits oddness = 0;
  for (Trait trait = 0; trait < TRAITS; trait++)
    if (!has_trait(line, trait) && 5 * style->census.having[trait] >= 4 * others)
      oddness += COSTS_OF_LACKING[trait];
  if (line >= style->footer && !is_at_top)
    return oddness + COST_OF_STANDING_APART +
           (span_last(line->line.data) == '!' ? COST_OF_ODD_STYLE : 0);
  if (!is_at_top) return oddness;
  if (line[1].gap > style->usual_gap) oddness += COST_OF_STANDING_APART;
  if (has_fewer_than_next(line)) oddness += COST_OF_ODD_STYLE;
  if (line->items > 2 && line->items == line[1].items) oddness -= COST_OF_ODD_STYLE;
  if (is_above_a_heading(style->side, line)) oddness += COST_OF_STANDING_ABOVE_A_HEADING;
  if (others >= ENOUGH_TO_BE_SORTED && style->in_order + 1 >= others &&
      !sorts_before(line, line + 1))
    oddness += COST_OF_DISORDER;
  return oddness;
}

// Less than nothing, if its wording is plain enough.
static Bits title_cost(const ListReading *list, const SampleLine *line, bool is_at_top) {
  if (line->row.look.letters == 0) return 0;
  // Short words are a sentence's, and that may be long.
  uint32_t usual_items = list->split == SPLIT_SPACES ? 6 + 4 * (line->items - line->long_items) : 2;
  return (is_at_top ? COST_OF_TITLE_AT_TOP : COST_OF_TITLE_ELSEWHERE) - line->signs +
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

// Whatever its wording: a sentence whose words are all there, or one word where all the others are.
static bool is_borne_out(const ListReading *list, const SampleLine *line,
                         const Evidence *evidence) {
  if (line->found_bits == 0) return false;
  if (line->items > 1) return list->split == SPLIT_SENTENCE && line->misses == 0;
  return evidence->misses == 0 && line->row.look.digits + line->row.look.marks == 0;
}

static bool is_title(const ListReading *list, Stretch side, const SampleLine *line,
                     bool is_cheaper) {
  if (line->items == 0) return true;
  if (!is_from_a_person(list->form)) return false;
  if (fminf(line->title_signs, line->signs + line->prose_signs) >= BITS_OF_A_SURE_TITLE)
    return is_cheaper || line->items > 1;
  return is_cheaper && !(line > side.first && is_continued(line - 1));
}

// Takes each line of one side for whichever costs less, and marks it so. The list has just been
// tried. INFINITY if that leaves no entry.
static Bits weigh_lines(const ListReading *list, Stretch side, const Evidence *evidence) {
  Style style = style_of(side);
  Bits cost = 0;
  bool is_at_top = true;
  bool has_finds = false;
  for (SampleLine *line = side.first; line < side.end; line++) {
    line->role = ROLE_TITLE;
    if (has_finds && !is_at_top && side.end == list->lines.end && is_row_of_answers(line)) {
      cost += row_fits(&line->row, evidence->grid_width) ? 0 : line->text_cost;
      continue;
    }
    has_finds |= line->found_bits > 0;
    Bits as_entries = oddness_of(&style, line, is_at_top) - line->found_bits;
    if (line->signs >= BITS_OF_A_HEADING_WORD)
      as_entries += fminf(line->found_bits, COST_OF_A_FIND_IN_A_TITLE);
    Bits as_title = title_cost(list, line, is_at_top);
    bool is_skipped =
        !is_borne_out(list, line, evidence) &&
        is_title(list, side, line, as_title <= as_entries + rare_misses_cost(line, evidence));
    cost += line->text_cost + (is_skipped ? fmaxf(0, as_title) : as_entries + (Bits)line->misses);
    is_at_top &= is_skipped;
    if (!is_skipped) line->role = ROLE_ENTRIES;
  }
  return is_at_top ? INFINITY : cost + (evidence->found > 0 && !has_finds ? COST_OF_NO_FIND : 0);
}

static Bits weigh_titles(const ListReading *list, Stretch side) {
  bool is_below = side.first > list->lines.first;
  Bits cost = 0;
  for (const SampleLine *line = side.first; line < side.end; line++) {
    cost += line->text_cost + fmaxf(0, title_cost(list, line, !is_below));
    if (is_below && line->found_bits > 0 && line->misses == 0)
      cost += COST_OF_A_FOOTER_THAT_IS_FOUND;
  }
  return cost;
}

// The split that the lines' looks suggest.
static Split likeliest_split(const ListReading *list, bool will_be_tried, bool *matters) {
  enum {
    ENOUGH_LINES = 64,
    LONGEST_LINE = 4096,
    LONGEST_LIKELY_PHRASE = 7,
    LONGEST_USUAL_PHRASE = 5
  };
  const Text *text = list->sample->text;
  uint32_t count = 0, glossed = 0, quoted = 0, longest = 0, items[SPLIT_HEADS] = {0};
  bool has_sentence = false;
  for (const SampleLine *line = list->lines.first; line < list->lines.end && count < ENOUGH_LINES;
       line++) {
    Line start = line->line;
    if (start.data.length > LONGEST_LINE)
      start.whole = start.data = utf8_cut(start.data, LONGEST_LINE);
    if (count == 0 && line + 1 < list->lines.end && heads_definitions(text, start.data))
      return SPLIT_HEADS;
    if (!is_in_list(list, line) || line->title_signs >= BITS_OF_A_SURE_TITLE) continue;
    uint32_t own[SPLIT_HEADS];
    for (Split split = 0; split < SPLIT_HEADS; split++)
      own[split] = count_items(text, &start, split);
    bool is_sentence = is_list_in_a_sentence(text, &start);
    bool is_glossed = !is_sentence && has_gloss(text, &start);
    has_sentence |= is_sentence;
    *matters |= own[SPLIT_SPACES] > 1 || is_glossed;
    bool is_set_apart = line == list->lines.first && line + 1 < list->lines.end &&
                        line[1].gap > 0 && own[SPLIT_SPACES] <= LONGEST_USUAL_PHRASE;
    bool may_be_title =
        is_set_apart || line->title_signs - line->prose_signs >= BITS_OF_A_HEADING_WORD;
    if (own[SPLIT_COLUMNS] <= (may_be_title && !is_glossed)) continue;
    count++;
    for (Split split = 0; split < SPLIT_HEADS; split++)
      items[split] += own[split];
    if (own[SPLIT_PHRASES] == 1 && !is_glossed) longest = larger(longest, own[SPLIT_SPACES]);
    glossed += is_glossed;
    quoted += own[SPLIT_FIELDS] < own[SPLIT_PHRASES];
  }
  uint32_t words = items[SPLIT_SPACES], phrases = items[SPLIT_PHRASES];
  if (glossed > 1 && 2 * glossed > count) return SPLIT_HEADS;
  // A spreadsheet puts quotes round a whole line of words, too.
  if (quoted > 0 && (2 * quoted <= count || items[SPLIT_FIELDS] > count)) return SPLIT_FIELDS;
  if (has_sentence) return SPLIT_SENTENCE;
  if (4 * items[SPLIT_COLUMNS] > 4 * phrases + count) return SPLIT_COLUMNS;
  // Long lines, or one line with most of the words and perhaps a title or two.
  bool runs_on =
      words > LONGEST_LIKELY_PHRASE * phrases ||
      (longest > (count > 1 && !will_be_tried ? LONGEST_USUAL_PHRASE : 2) && 2 * longest > words);
  return runs_on ? SPLIT_SPACES : SPLIT_PHRASES;
}

// Many of a word search's words are short enough to be there by chance, so their number counts too.
static Bits merit_of(Evidence evidence) {
  return evidence.found_bits + (Bits)evidence.found - (Bits)evidence.misses / 2;
}

// The looks stand unless another split finds more. Leaving out words that are not there is no
// merit, and nor is finding half of one mistyped phrase.
static Evidence choose_split(Trials *trials, const Games *games, ListReading *list) {
  bool matters = false;
  if (list->split == SPLIT_AUTO)
    list->split =
        is_from_a_person(list->form) ? likeliest_split(list, games, &matters) : SPLIT_PHRASES;
  Evidence first = try_list(trials, games, list);
  bool may_cut_phrases = list->split == SPLIT_SENTENCE || list->split == SPLIT_SPACES;
  if (!matters || !games || (first.misses == 0 && !may_cut_phrases)) return first;
  Bits most = merit_of(first) + fminf(COST_OF_ANOTHER_SPLIT, 2 * (Bits)first.found);
  Split suggested = list->split;
  ListReading other = *list;
  for (other.split = 0; other.split < SPLIT_AUTO && trials->effort_left > 0; other.split++) {
    Evidence tried = try_list(trials, games, &other);
    Bits merit = merit_of(tried) - (other.split >= SPLIT_HEADS ? COST_OF_DEFINITIONS : 0);
    bool finds_more =
        (other.split < suggested && tried.misses == 0) || tried.found > first.found + 1;
    if (merit <= most || !finds_more) continue;
    most = merit;
    list->split = other.split;
  }
  return try_list(trials, games, list);
}

ListCost weigh_list(Trials *trials, const Games *games, ListReading *list) {
  Evidence evidence = choose_split(trials, games, list);
  bool has_grids = list->grids.first;
  Stretch sides[] = {{list->lines.first, has_grids ? list->grids.first : list->lines.end},
                     {has_grids ? list->grids.end : list->lines.end, list->lines.end}};
  Bits as_titles[] = {weigh_titles(list, sides[0]), weigh_titles(list, sides[1])};
  Bits as_list[] = {weigh_lines(list, sides[0], &evidence), weigh_lines(list, sides[1], &evidence)};
  Bits on_both = as_list[0] + as_list[1] + COST_OF_A_LIST_ON_BOTH_SIDES;
  size_t titles = as_list[0] + as_titles[1] < as_titles[0] + as_list[1];
  Bits on_one = as_list[!titles] + as_titles[titles];
  if (on_one < on_both) give_role(sides[titles], ROLE_TITLE);
  return (ListCost){evidence, fminf(on_one, on_both), as_titles[0] + as_titles[1]};
}
