#include "import/deck/deck_look.h"

#include "base/numbers.h"
#include "import/deck/card_orders.h"
#include "import/deck/deck_record.h"
#include "import/look.h"
#include "import/title.h"

enum { SAMPLE_LINES = 64, LONGEST_WORD = 19 };

// The letters that a deck of `pairs` pairs has, as bits.
static uint32_t first_letters(uint32_t pairs) {
  return (1U << smaller(pairs, DECK_MAX_PAIRS)) - 1;
}

static uint32_t letters_from(uint32_t first, Span part) {
  uint32_t letters = 0;
  for (size_t at = 0; at < part.length; at++)
    if (part.data[at] - first < DECK_MAX_PAIRS) letters |= 1U << (part.data[at] - first);
  return letters;
}

// Three quarters of its characters could be cards: letters early enough in the alphabet for a deck
// of this size, or that come in both cases. Repeats count once.
static bool is_like_letter_deck(const Text *text, Span part) {
  Look look = look_at(text, part);
  uint32_t characters = look.letters + look.marks + look.strays;
  uint32_t capitals = letters_from('A', part);
  uint32_t smalls = letters_from('a', part);
  uint32_t possible = first_letters((characters + 1) / 2) | (capitals & smalls);
  uint32_t cards = count_bits(capitals & possible) + count_bits(smalls & possible);
  return capitals && smalls && cards * 4 >= characters * 3;
}

static bool reads_as_deck(Lines lines) {
  DeckRecord record = deck_record_read(lines);
  return is_deck(&record);
}

bool is_aside(const Text *text, const Labelled *row, bool is_at_top) {
  Span rest = row->rest;
  Look look = look_at(text, rest);
  if (is_like_letter_deck(text, rest) || look.longest_cell > LONGEST_WORD) return false;
  Bits signs = title_signs(text, row->line.data);
  if (rest.length == 0 || signs >= BITS_OF_A_SURE_TITLE) return true;
  if (!is_at_top || likeliest_notation((Lines){text, rest, 0}) != NOTATION_LETTERS) return false;
  // No deck so short has a letter so late in the alphabet, or none so long reads as words.
  uint32_t letters = letters_from('A', rest) | letters_from('a', rest);
  bool is_no_deck = letters & ~first_letters(look.letters) || look.letters > LONGEST_WORD;
  bool is_worded = signs > 0 || casing_of(&look) == CASING_CAPITALISED;
  return signs >= BITS_OF_A_HEADING_WORD || (is_no_deck && is_worded && look.longest_cell > 2);
}

void skip_front_matter(Lines *lines) {
  Lines ahead = *lines;
  Line line;
  if (!line_take(&ahead, &line) || !spans_are_equal(line.whole, span_of("---"))) return;
  if (!line_take(&ahead, &line) || labelled(lines->text, line).number > 0 ||
      !span_has(line.whole, ':'))
    return;
  while (line_take(&ahead, &line) && !spans_are_equal(line.whole, span_of("---")))
    continue;
  if (ahead.rest.length > 0) *lines = ahead;
}

void skip_titles(Lines *lines, Report *report) {
  skip_front_matter(lines);
  Lines ahead = *lines;
  Labelled row;
  Labelled next;
  for (; ahead.number < SAMPLE_LINES && labelled_take(&ahead, &row); *lines = ahead) {
    if (row.names_a_deck || !labelled_take(&(Lines){ahead.text, ahead.rest, 0}, &next)) return;
    // "Mnemonica" heads its cards, where "mnemonica" asks for them.
    bool is_heading =
        order_named(row.rest) && is_upper(row.rest.data[0]) && !order_named(next.rest);
    if (!is_heading && !is_aside(lines->text, &row, true)) return;
    report_warning(report, problem_on_line(PROBLEM_TITLE_SKIPPED, &row.line));
  }
}

// Whether `holds` for more than half of the first lines, asides apart.
static bool holds_for_most(Lines lines, bool (*holds)(const Text *text, Span part)) {
  uint32_t count = 0;
  uint32_t held = 0;
  Labelled row;
  for (uint32_t seen = 0; seen < SAMPLE_LINES && labelled_take(&lines, &row); seen++) {
    bool does_hold = row.rest.length > 0 && holds(lines.text, row.rest);
    count += does_hold || !is_aside(lines.text, &row, seen == 0);
    held += does_hold;
  }
  return 2 * held > count;
}

static uint64_t playing_cards_in(const Text *text, Span part) {
  if (likeliest_notation((Lines){text, part, 0}) != NOTATION_CARDS) return 0;
  Pile pile = {.notation = NOTATION_CARDS};
  pile_add_lines(&pile, (Lines){text, part, 0});
  return pile_faces(&pile);
}

// Any playing cards make a deck, so only their being different cards shows that two lines are rows
// of the same one.
bool has_decks_in_blocks(Lines lines) {
  if (holds_for_most(lines, is_lone_card)) return true;
  Labelled first;
  Labelled second;
  if (!labelled_take(&lines, &first) || !labelled_take(&lines, &second)) return false;
  uint64_t above = playing_cards_in(lines.text, first.rest);
  uint64_t below = playing_cards_in(lines.text, second.rest);
  return !second.line.after_blank &&
         2 * count_bits(above & below) < smaller(count_bits(above), count_bits(below));
}

static bool is_like_a_deck(const Text *text, Span part) {
  return is_like_letter_deck(text, part) || reads_as_deck((Lines){text, part, 0}) ||
         count_bits(playing_cards_in(text, part)) > 2;
}

// Lone letters are cards if they come in both cases; a column of one case could be a grid.
static bool is_one_card_a_line(Lines lines) {
  if (!holds_for_most(lines, is_lone_card)) return false;
  if (likeliest_notation(lines) != NOTATION_LETTERS) return true;
  uint32_t count = 0;
  uint32_t capitals = 0;
  for (Labelled row; count < SAMPLE_LINES && labelled_take(&lines, &row); count++)
    capitals += has_any(row.rest, is_upper);
  return 3 * capitals > count && 3 * (count - capitals) > count;
}

bool looks_like_decks(const Text *text) {
  enum { LONGEST_DECK = 1024 };
  Lines lines = lines_of(text);
  skip_titles(&lines, &(Report){0});
  return holds_for_most(lines, is_like_a_deck) || is_one_card_a_line(lines) ||
         (lines.rest.length < LONGEST_DECK && reads_as_deck(lines));
}

// Moves and then a number, or only 0, or only the contest's moves with a shuffle among them.
static bool is_like_an_answer(const Text *text, Span part) {
  Span moves = part;
  bool has_count = take_trailing(&moves, is_digit).length > 0;
  moves = text_trim(text, moves);
  if (moves.length == 0) return spans_are_equal(part, span_of("0"));
  uint32_t letters = letters_from('A', moves) | (has_count ? letters_from('a', moves) : 0);
  uint32_t allowed = letters_from('A', span_of(has_count ? MOVE_LETTERS : "CSF"));
  if (!has_only(moves, has_count ? is_ascii_letter : is_upper) || letters & ~allowed) return false;
  return has_count || (moves.length > 1 && span_has(moves, MOVE_SHUFFLE));
}

bool looks_like_answers(const Text *text) {
  return holds_for_most(lines_of(text), is_like_an_answer);
}
