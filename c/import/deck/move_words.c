#include "import/deck/move_words.h"

static bool ends_word(Span rest) {
  return rest.length == 0 || !is_ascii_letter(rest.data[0]) || (rest.data[0] | 0x20) == 'x';
}

unsigned take_whole_word(Span *rest, const char *choices) {
  Span ahead = *rest;
  take_any(&ahead, " ");
  unsigned number = take_choice(&ahead, choices);
  if (!number || !ends_word(ahead)) return 0;
  *rest = ahead;
  return number;
}

bool take_amount(Span *rest, uint32_t *amount) {
  static const char NUMBERS[] = "one|two|three|four|five|six|seven|eight|nine|ten";
  Span digits = take_leading(rest, is_digit);
  *amount = digits.length > 0 ? digits_value(digits) : take_whole_word(rest, NUMBERS);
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

// The hyphens of a word such as "in-anti-faro" may be spaces, or be left out.
static bool take_faro(Span *rest, WordedMove *move) {
  bool is_anti = take_choice(rest, "anti");
  bool is_in = take_choice(rest, "in|-in| in");
  bool has_kind = is_in || take_choice(rest, "out|-out| out");
  is_anti |= take_choice(rest, "anti|-anti| anti") > 0;
  bool is_faro = take_choice(rest, "faro|-faro| faro");
  if (has_kind || is_faro) take_choice(rest, "shuffle|-shuffle| shuffle|weave|-weave| weave");
  move->is_plural = take_choice(rest, "s");
  if (!has_kind && is_faro && !is_anti) {
    is_in = take_whole_word(rest, "in");
    if (!is_in && !take_whole_word(rest, "out")) move->problem = PROBLEM_WHICH_FARO;
  }
  move->handling = (Handling){.letter = is_in ? MOVE_IN : MOVE_OUT, .is_inverse = is_anti};
  return has_kind || is_faro;
}

// The move as a whole deck takes it, with only its letter filled in.
static bool take_move_name(Span *rest, WordedMove *move) {
  static const uint8_t LETTERS[] = {0, MOVE_CUT, MOVE_FLIP, MOVE_FLIP, MOVE_SHUFFLE};
  Span ahead = *rest;
  if (!span_starts_with(ahead, "A ")) take_choice(&ahead, "a |an ");
  take_choice(&ahead, "perfect ");
  *move = (WordedMove){.handling.letter = LETTERS[take_choice(&ahead, "cut|reverse|flip|shuffle")]};
  move->is_plural = move->handling.letter && take_choice(&ahead, "s");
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
  if (!is_to_top && !take_whole_word(&ahead, "bottom|face")) return false;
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
  bool follows_comma = span_has(take_filler(text, &ahead), ',');
  if (take_times(&(Span){ahead.data, ahead.length}, packet) || !take_amount(&ahead, packet))
    return false;
  Span next = ahead;
  take_any(&next, " ");
  WordedMove after;
  if (take_move_name(&next, &after) && (after.is_plural || follows_comma || is_counted))
    return false;
  take_whole_word(&ahead, "cards|card");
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
    take_whole_word(rest, "the deck|the pack");
    return true;
  }
  if (named.letter == MOVE_CUT) take_whole_word(rest, "to the bottom");
  if (packet > puzzle->deck.size && !move->problem) move->problem = PROBLEM_PACKET_TOO_LARGE;
  *handling = (Handling){.kind = handling->kind, .packet = (uint8_t)packet};
  return true;
}
