#include "import/deck/card_pile.h"

#include "import/deck/card_orders.h"

enum { NO_FACE = 0xFE, FEWEST_JOINED_DIGITS = 3 };

static const char DASHES[] = "-|\u2013|\u2014|...|.."; // Between the ends of a run of cards.
static const char RANK_NAMES[] = "a|2|3|4|5|6|7|8|9|t|j|q|k";
static const char SUIT_NAMES[] = "s|h|d|c|♠|♥|♦|♣|♤|♡|♢|♧";

// A list pasted from a program has apostrophes and brackets too, and Markdown has bars and stars.
static bool parts_cards(Character character) {
  return is_one_of(character.code, "'[]()*`") || is_filler(character) ||
         character.kind == CHARACTER_BAR;
}

Span take_word(const Text *text, Span *rest) {
  take_while(text, rest, parts_cards, true);
  return take_while(text, rest, parts_cards, false);
}

// From 1, or 0.
static unsigned take_rank(Span *rest) {
  return take_choice(rest, "10") ? 10 : take_choice(rest, RANK_NAMES);
}

static unsigned take_playing_card(Span *rest) {
  unsigned rank = take_rank(rest);
  unsigned suit = take_choice(rest, SUIT_NAMES);
  Span ahead = *rest; // The A of A-KS has the suit of the K.
  if (!suit && take_choice(&ahead, DASHES) && take_rank(&ahead))
    suit = take_choice(&ahead, SUIT_NAMES);
  return rank && suit ? (suit - 1) % SUITS * RANKS + rank - 1 : NO_FACE;
}

// JK1 and JK2. A joker with no number is the first that the pile lacks.
static unsigned take_joker(Span *rest, const Pile *pile) {
  if (!take_choice(rest, "joker|jk|🃏")) return NO_FACE;
  unsigned number = take_choice(rest, "1|2");
  return FIRST_JOKER +
         (number ? number - 1 : !!memchr(pile->faces, FIRST_JOKER, sizeof pile->faces));
}

static unsigned take_number(Span *rest, size_t most_digits) {
  Span ahead = utf8_cut(*rest, most_digits);
  Span digits = take_leading(&ahead, is_digit);
  *rest = span_after(*rest, digits.length);
  return digits_value(digits) - 1 < DECK_MAX_CARDS ? digits_value(digits) - 1 : NO_FACE;
}

// Such as 31425, which can only be a digit to each card.
static bool is_joined_digits(Span word) {
  return word.length >= FEWEST_JOINED_DIGITS && trim_any(word, "123456789?").length == 0;
}

static void add_face(Pile *pile, unsigned face) {
  if (pile->count < DECK_MAX_CARDS) pile->faces[pile->count] = (uint8_t)face;
  pile->count++;
}

// Adds the cards after `from`, upwards or downwards, as far as `to`.
static bool add_run(Pile *pile, unsigned from, unsigned to) {
  if (from >= DECK_MAX_CARDS || (pile->notation == NOTATION_CARDS && from / RANKS != to / RANKS))
    return false;
  while (from != to) {
    from = from < to ? from + 1 : from - 1;
    add_face(pile, from);
  }
  return true;
}

// Numbers or playing cards. False if there is anything else in the word.
static bool add_named_cards(Pile *pile, Span word) {
  size_t most_digits = is_joined_digits(word) ? 1 : SIZE_MAX;
  for (unsigned last = NO_FACE; word.length > 0;) {
    if (pile->allows_open && take_choice(&word, "?")) {
      add_face(pile, last = OPEN_FACE);
      continue;
    }
    bool is_run = take_choice(&word, DASHES);
    unsigned face = pile->notation == NOTATION_CARDS ? take_joker(&word, pile)
                                                     : take_number(&word, most_digits);
    if (pile->notation == NOTATION_CARDS && face == NO_FACE) face = take_playing_card(&word);
    if (face == NO_FACE || (is_run && !add_run(pile, last, face))) return false;
    if (!is_run) add_face(pile, face);
    last = face;
  }
  return true;
}

static void note_stray(Pile *pile, const Line *line, Span stray) {
  static const ProblemCode CODES[] = {[NOTATION_LETTERS] = PROBLEM_NOT_A_CARD,
                                      [NOTATION_NUMBERS] = PROBLEM_NOT_A_NUMBERED_CARD,
                                      [NOTATION_CARDS] = PROBLEM_NOT_A_PLAYING_CARD};
  if (!pile->stray.code) pile->stray = problem_in_line(CODES[pile->notation], line, stray);
}

static void add_letters(Pile *pile, const Line *line, Span word) {
  while (word.length > 0) {
    const uint8_t *at = word.data;
    uint32_t code = utf8_take(&word);
    if (is_ascii_letter(code)) {
      add_face(pile, is_upper(code) ? code - 'A' : code - 'a' + DECK_MAX_PAIRS);
    } else if (code == '?' && pile->allows_open) {
      add_face(pile, OPEN_FACE);
    } else {
      note_stray(pile, line, span_between(at, word.data));
    }
  }
}

// Among playing cards: "and", or the next card's place.
static bool is_no_card(const Pile *pile, Span word) {
  Span digits = take_leading(&word, is_digit);
  if (digits.length == 0) return spans_are_equal(word, span_of("and"));
  take_choice(&word, ".");
  return word.length == 0 && digits_value(digits) == pile->count + 1;
}

void pile_add(Pile *pile, const Text *text, const Line *line, Span part) {
  if (pile->lines++ == 0) pile->line = line->number;
  for (Span word; (word = take_word(text, &part)).length > 0;) {
    if (pile->notation == NOTATION_LETTERS) {
      add_letters(pile, line, word);
    } else if (pile->notation == NOTATION_CARDS && is_no_card(pile, word)) {
      continue;
    } else if (pile->notation == NOTATION_CARDS && order_named(word)) {
      const NamedOrder *order = order_named(word);
      for (unsigned place = 0; place < FIRST_JOKER; place++)
        add_face(pile, named_order_face(order, place));
    } else if (!add_named_cards(pile, word)) {
      note_stray(pile, line, word);
    }
  }
}

void pile_add_lines(Pile *pile, Lines lines) {
  for (Labelled row; labelled_take(&lines, &row);) {
    bool is_in_turn =
        row.number == 0 || row.number == pile->lines + 1 || row.number == pile->count + 1;
    if (pile->lines > 0 && (!is_in_turn || row.names_a_deck) && !pile->stray.code)
      pile->stray = problem_on_line(PROBLEM_OUT_OF_TURN, &row.line);
    const NamedOrder *order = pile->notation == NOTATION_CARDS ? order_named(row.rest) : NULL;
    pile_add(pile, lines.text, &row.line, order ? span_of(order->name) : row.rest);
  }
}

uint64_t pile_faces(const Pile *pile) {
  uint64_t faces = 0;
  for (uint32_t i = 0; i < pile->count && i < DECK_MAX_CARDS; i++)
    faces |= UINT64_C(1) << pile->faces[i];
  return faces;
}

// How many cards the word is; 0 if it is not all cards.
static uint32_t cards_in(Span word, Notation notation) {
  Pile pile = {.notation = notation, .allows_open = true};
  return add_named_cards(&pile, word) ? pile.count : 0;
}

Notation likeliest_notation(Lines lines) {
  enum { ENOUGH_WORDS = 2 * DECK_MAX_CARDS };
  uint32_t words = 0;
  uint32_t numbers = 0;
  uint32_t cards = 0;
  bool is_all_letters = true;
  for (Labelled row; words < ENOUGH_WORDS && labelled_take(&lines, &row);) {
    if (words == 0 && order_named(row.rest)) return NOTATION_CARDS;
    for (Span word; words < ENOUGH_WORDS && (word = take_word(lines.text, &row.rest)).length > 0;) {
      if (trim_any(word, "?").length == 0) continue;
      bool is_letters = has_only(word, is_ascii_letter);
      uint32_t count = cards_in(word, NOTATION_CARDS);
      words++;
      numbers += cards_in(word, NOTATION_NUMBERS) > 0 ||
                 (is_digit(word.data[0]) && trim_any(word, "0123456789-.").length == 0);
      cards += count == 1 || (count > 1 && !is_letters); // ADac is a contest deck with a slip.
      is_all_letters &= is_letters;
    }
  }
  if (2 * numbers > words) return NOTATION_NUMBERS;
  if (is_all_letters) return words > 1 && 2 * cards > words ? NOTATION_CARDS : NOTATION_LETTERS;
  return 2 * cards >= words ? NOTATION_CARDS : NOTATION_LETTERS;
}

bool is_nearly_playing_cards(Lines lines) {
  Line line = {0};
  line_take_data(&lines, &line);
  uint32_t words = 0;
  for (Span word; (word = take_word(lines.text, &line.data)).length > 0; words++) {
    bool has_suit = take_choice(&word, "spades|hearts|diamonds|clubs") ||
                    (take_choice(&word, SUIT_NAMES) && take_leading(&word, is_digit).length > 0);
    if (words > 0 && has_suit && word.length == 0) return true;
  }
  return false;
}

bool is_lone_card(const Text *text, Span part) {
  Span word = take_word(text, &part);
  if (take_word(text, &part).length > 0) return false;
  return word.length == 1 || cards_in(word, NOTATION_NUMBERS) == 1 ||
         cards_in(word, NOTATION_CARDS) == 1;
}
