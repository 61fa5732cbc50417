#include "import/deck/deck_look.h"

#include "base/numbers.h"
#include "import/deck/card_orders.h"
#include "import/deck/deck_record.h"
#include "import/heading.h"

enum { SAMPLE_LINES = 64, SHORTEST_WORD = 3, LONGEST_WORD = 19 };

// The letters of a line.
typedef struct {
  uint32_t capitals; // A bit for each of A to Z that is there.
  uint32_t smalls;
  uint32_t letters;
  uint32_t characters; // With the digits and signs.
  uint32_t words;
  uint32_t longest_word;
  bool has_inner_capital; // As in aB or ABc, which prose seldom has.
} Spread;

static void spread_add_word(Spread *spread, const Text *text, Span word) {
  uint32_t letters = 0;
  for (uint32_t capitals = 0, smalls = 0; word.length > 0;) {
    Character character = text_take(text, &word);
    spread->characters += character.kind != CHARACTER_JOINER;
    if (character.kind != CHARACTER_LETTER) {
      capitals = smalls = 0;
      continue;
    }
    letters++;
    spread->has_inner_capital |= character.is_small ? capitals > 1 : smalls > 0;
    ++*(character.is_small ? &smalls : &capitals);
    if (is_upper(character.code)) spread->capitals |= 1U << (character.code - 'A');
    if (is_lower(character.code)) spread->smalls |= 1U << (character.code - 'a');
  }
  spread->words++;
  spread->letters += letters;
  spread->longest_word = larger(spread->longest_word, letters);
}

static Spread spread_of(const Text *text, Span part) {
  Spread spread = {0};
  for (Span word; (word = take_word(text, &part)).length > 0;)
    spread_add_word(&spread, text, word);
  return spread;
}

// The letters that a deck of `pairs` pairs has.
static uint32_t first_letters(uint32_t pairs) {
  return (1U << smaller(pairs, DECK_MAX_PAIRS)) - 1;
}

// Three quarters of its characters could be cards: letters early enough in the alphabet for a deck
// of this size, or that come in both cases. Repeats count once.
static bool is_like_letter_deck(Spread spread) {
  uint32_t possible =
      first_letters((spread.characters + 1) / 2) | (spread.capitals & spread.smalls);
  uint32_t cards = count_bits(spread.capitals & possible) + count_bits(spread.smalls & possible);
  return spread.capitals && spread.smalls && cards * 4 >= spread.characters * 3;
}

static Lines lines_in(const Text *text, Span part) {
  return (Lines){text, part, 0};
}

static bool reads_as_deck(Lines lines) {
  DeckRecord record = deck_record_read(lines);
  return is_deck(&record);
}

// Words, one of which has a letter too late in the alphabet for any deck so short.
static bool is_prose(Spread spread) {
  if (spread.has_inner_capital || spread.longest_word < SHORTEST_WORD) return false;
  if (spread.words == 1 && !(spread.capitals && spread.smalls)) return false;
  bool has_late_letter = (spread.capitals | spread.smalls) & ~first_letters(spread.letters);
  return has_late_letter || spread.letters > LONGEST_WORD;
}

// "Deck 1: aA" has a deck in it, which must not be lost.
static bool has_deck_after_colon(const Text *text, Span line) {
  const uint8_t *colon = memchr(line.data, ':', line.length);
  if (!colon) return false;
  Span rest = span_between(colon + 1, span_end(line));
  return is_like_letter_deck(spread_of(text, rest)) ||
         (!order_named(rest) && reads_as_deck(lines_in(text, rest)));
}

bool is_deck_title(Lines lines, bool is_under_a_title) {
  const Text *text = lines.text;
  Lines ahead = lines;
  Line line;
  Line next;
  if (!line_take_data(&ahead, &line) || !line_take_data(&ahead, &next)) return false;
  if (order_named(line.data)) {
    bool is_typed_name = is_lower(line.data.data[0]) && !ends_as_a_label(line.data);
    return !is_typed_name && !order_named(next.data);
  }
  Spread spread = spread_of(text, line.data);
  if (is_like_letter_deck(spread) || spread.longest_word > LONGEST_WORD) return false;
  if (ends_as_a_label(line.data)) return true;
  if (spread.letters == 0) {
    bool is_numbers = likeliest_notation(next_line_alone(lines)) == NOTATION_NUMBERS;
    return is_under_a_title && !(is_numbers && likeliest_notation(lines) == NOTATION_NUMBERS);
  }
  if (has_deck_after_colon(text, line.data)) return false;
  if (names_a_heading(line.data)) return true;
  return is_prose(spread) && likeliest_notation(next_line_alone(lines)) == NOTATION_LETTERS;
}

bool is_deck_label(const Text *text, const Line *line) {
  uint8_t last = line->data.data[line->data.length - 1];
  if ((!is_digit(last) && last != ':') || !names_a_heading(line->data)) return false;
  Spread spread = spread_of(text, line->data);
  return spread.words <= 2 && !is_like_letter_deck(spread);
}

// Whether `holds` for more than half of the first lines.
static bool holds_for_most(Lines lines, bool (*holds)(const Text *text, const Line *line)) {
  uint32_t count = 0;
  uint32_t held = 0;
  for (Line line; count < SAMPLE_LINES && line_take_data(&lines, &line);) {
    if (is_deck_label(lines.text, &line)) continue;
    count++;
    held += holds(lines.text, &line);
  }
  return 2 * held > count;
}

static uint64_t playing_cards_in(const Text *text, const Line *line) {
  if (likeliest_notation(lines_in(text, line->data)) != NOTATION_CARDS) return 0;
  Pile pile = {.notation = NOTATION_CARDS};
  pile_add_lines(&pile, lines_in(text, line->data));
  uint64_t faces = 0;
  for (uint32_t i = 0; i < smaller(pile.count, DECK_MAX_CARDS); i++)
    faces |= UINT64_C(1) << pile.faces[i];
  return faces;
}

// Any playing cards make a deck, so only their being different cards shows that two lines are rows
// of the same one.
bool has_decks_in_blocks(Lines lines) {
  if (holds_for_most(lines, is_lone_card)) return true;
  Line first;
  Line second;
  if (!line_take_data(&lines, &first) || !line_take_data(&lines, &second)) return false;
  uint64_t above = playing_cards_in(lines.text, &first);
  uint64_t below = playing_cards_in(lines.text, &second);
  return !second.after_blank &&
         2 * count_bits(above & below) < smaller(count_bits(above), count_bits(below));
}

static bool is_like_a_deck(const Text *text, const Line *line) {
  Spread spread = spread_of(text, line->data);
  if (is_like_letter_deck(spread) || reads_as_deck(lines_in(text, line->data))) return true;
  return count_bits(playing_cards_in(text, line)) > 2;
}

// Lone letters are cards if they come in both cases; a column of one case could be a grid.
static bool is_one_card_a_line(Lines lines) {
  if (!holds_for_most(lines, is_lone_card)) return false;
  if (likeliest_notation(lines) != NOTATION_LETTERS) return true;
  uint32_t count = 0;
  uint32_t capitals = 0;
  for (Line line; count < SAMPLE_LINES && line_take_data(&lines, &line); count++)
    capitals += is_upper(line.data.data[0]);
  return 3 * capitals > count && 3 * (count - capitals) > count;
}

bool looks_like_decks(const Text *text) {
  enum { LONGEST_DECK = 1024 };
  Lines lines = lines_of(text);
  Line title;
  if (is_deck_title(lines, false)) line_take_data(&lines, &title);
  return holds_for_most(lines, is_like_a_deck) || is_one_card_a_line(lines) ||
         (lines.rest.length < LONGEST_DECK && reads_as_deck(lines));
}

// Moves and then a number, or only 0, or only the contest's moves with a shuffle among them.
static bool is_like_an_answer(const Text *text, const Line *line) {
  Span moves = line->data;
  bool has_count = take_trailing(&moves, is_digit).length > 0;
  moves = text_trim(text, moves);
  if (moves.length == 0) return spans_are_equal(line->data, span_of("0"));
  for (size_t at = 0; at < moves.length; at++) {
    if (!strchr(has_count ? MOVE_LETTERS : "CSF", moves.data[at])) return false;
  }
  return has_count || (moves.length > 1 && memchr(moves.data, MOVE_SHUFFLE, moves.length));
}

bool looks_like_answers(const Text *text) {
  return holds_for_most(lines_of(text), is_like_an_answer);
}
