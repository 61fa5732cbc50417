#include "import/deck/move_words.h"

void skip_filler(const Text *text, Span *rest) {
  for (Span ahead = *rest; ahead.length > 0 && is_filler(text_take(text, &ahead));)
    *rest = ahead;
}

static bool is_space(uint32_t code) {
  return code == ' ';
}

static bool ends_word(Span rest) {
  return rest.length == 0 || !is_ascii_letter(rest.data[0]) || (rest.data[0] | 0x20) == 'x';
}

bool take_whole_word(Span *rest, const char *word) {
  Span ahead = *rest;
  take_leading(&ahead, is_space);
  if (!take_letters(&ahead, word) || !ends_word(ahead)) return false;
  *rest = ahead;
  return true;
}

bool take_amount(Span *rest, uint32_t *amount) {
  static const char *const NUMBERS[] = {"one", "two",   "three", "four", "five",
                                        "six", "seven", "eight", "nine", "ten"};
  Span digits = take_leading(rest, is_digit);
  *amount = digits_value(digits);
  for (uint32_t i = 0; digits.length == 0 && *amount == 0 && i < COUNT_OF(NUMBERS); i++)
    if (take_whole_word(rest, NUMBERS[i])) *amount = i + 1;
  return digits.length > 0 || *amount > 0;
}

bool take_times(Span *rest, uint32_t *times) {
  Span ahead = *rest;
  *times = 2;
  bool is_taken = take_whole_word(&ahead, "twice") ||
                  (take_amount(&ahead, times) && take_whole_word(&ahead, "times"));
  if (is_taken) *rest = ahead;
  return is_taken;
}

// A part of a word such as "in-anti-faro", whose hyphens may be spaces or be left out.
static bool take_part(Span *rest, const char *part) {
  Span ahead = *rest;
  (void)(take_letters(&ahead, "-") || take_letters(&ahead, " "));
  if (!take_letters(&ahead, part)) return false;
  *rest = ahead;
  return true;
}

static bool take_faro(Span *rest, WordedMove *move) {
  bool is_anti = take_letters(rest, "anti");
  bool is_in = take_part(rest, "in");
  bool has_kind = is_in || take_part(rest, "out");
  is_anti |= take_part(rest, "anti");
  bool is_faro = take_part(rest, "faro");
  if (has_kind || is_faro) (void)(take_part(rest, "shuffle") || take_part(rest, "weave"));
  move->is_plural = take_letters(rest, "s");
  if (!has_kind && is_faro && !is_anti) {
    is_in = take_whole_word(rest, "in");
    if (!is_in && !take_whole_word(rest, "out")) move->problem = PROBLEM_WHICH_FARO;
  }
  move->handling = (Handling){.letter = is_in ? MOVE_IN : MOVE_OUT, .is_inverse = is_anti};
  return has_kind || is_faro;
}

// The move as a whole deck takes it, with only its letter filled in.
static bool take_move_name(Span *rest, WordedMove *move) {
  static const struct {
    const char *word;
    Move letter;
  } NAMES[] = {
      {"cut", MOVE_CUT}, {"reverse", MOVE_FLIP}, {"flip", MOVE_FLIP}, {"shuffle", MOVE_SHUFFLE}};
  Span ahead = *rest;
  if (!span_starts_with(ahead, "A "))
    (void)(take_letters(&ahead, "a ") || take_letters(&ahead, "an "));
  take_letters(&ahead, "perfect ");
  *move = (WordedMove){0};
  for (size_t i = 0; i < COUNT_OF(NAMES) && !move->handling.letter; i++) {
    if (!take_letters(&ahead, NAMES[i].word)) continue;
    move->handling.letter = (uint8_t)NAMES[i].letter;
    move->is_plural = take_letters(&ahead, "s");
  }
  if ((!move->handling.letter && !take_faro(&ahead, move)) || !ends_word(ahead)) return false;
  *rest = ahead;
  return true;
}

// "9D to the top", or to the bottom or the face.
static bool take_card_and_end(const Text *text, const DeckPuzzle *puzzle, Span *rest,
                              WordedMove *move) {
  Span ahead = *rest;
  take_whole_word(&ahead, "the");
  bool says_card = take_whole_word(&ahead, "card");
  Span name = take_word(text, &ahead);
  if (!take_whole_word(&ahead, "to")) return false;
  take_whole_word(&ahead, "the");
  bool is_to_top = take_whole_word(&ahead, "top");
  if (!is_to_top && !take_whole_word(&ahead, "bottom") && !take_whole_word(&ahead, "face"))
    return false;
  Pile pile = {.notation = puzzle->names.notation};
  pile_add(&pile, text, &(Line){.whole = name}, name);
  // "cut 9 to the bottom" counts cards, unless it says "card 9".
  if (!is_to_top && has_only(name, is_digit) && !says_card) return false;
  *rest = ahead;
  if (pile.stray.code || pile.count != 1 || !has_face(&puzzle->names, pile.faces[0])) {
    move->problem = PROBLEM_CUT_TO_NO_CARD;
  } else {
    move->handling.packet = (uint8_t)card_with_face(&puzzle->names, pile.faces[0]);
    move->handling.letter = is_to_top ? CARD_TO_TOP : CARD_TO_BOTTOM;
  }
  return true;
}

// A number that says how often, as in "cut, 2 in-faros" or "cut 2 times", is no packet.
static bool take_packet(const Text *text, bool is_counted, Span *rest, uint32_t *packet) {
  Span ahead = *rest;
  take_whole_word(&ahead, "at");
  take_whole_word(&ahead, "the");
  take_whole_word(&ahead, "top");
  const uint8_t *gap = ahead.data;
  skip_filler(text, &ahead);
  bool follows_comma = memchr(gap, ',', (size_t)(ahead.data - gap));
  if (take_times(&(Span){ahead.data, ahead.length}, packet) || !take_amount(&ahead, packet))
    return false;
  Span next = ahead;
  take_leading(&next, is_space);
  WordedMove after;
  if (take_move_name(&next, &after) && (after.is_plural || follows_comma || is_counted))
    return false;
  (void)(take_whole_word(&ahead, "cards") || take_whole_word(&ahead, "card"));
  *rest = ahead;
  return true;
}

bool take_worded_move(const Text *text, const DeckPuzzle *puzzle, bool is_counted, Span *rest,
                      WordedMove *move) {
  if (!take_move_name(rest, move)) return false;
  Handling named = move->handling;
  Handling *handling = &move->handling;
  *handling = handling_of((Move)named.letter, puzzle->deck.size);
  handling->is_inverse = named.is_inverse;
  if (move->is_plural || named.is_inverse || named.letter == MOVE_SHUFFLE) return true;
  if (named.letter == MOVE_CUT && take_card_and_end(text, puzzle, rest, move)) return true;
  uint32_t packet = 0;
  if (!take_packet(text, is_counted, rest, &packet)) {
    (void)(take_whole_word(rest, "the deck") || take_whole_word(rest, "the pack"));
    return true;
  }
  if (named.letter == MOVE_CUT) take_whole_word(rest, "to the bottom");
  if (packet > puzzle->deck.size && !move->problem) move->problem = PROBLEM_PACKET_TOO_LARGE;
  *handling = (Handling){.kind = handling->kind, .packet = (uint8_t)packet};
  return true;
}
