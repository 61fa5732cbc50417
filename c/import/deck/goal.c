#include "import/deck/goal.h"

#include "deck/deal.h"
#include "deck/wishes.h"
#include "import/deck/deck_file.h"
#include "import/deck/move_words.h"

static bool report_other_notation(const DeckPuzzle *puzzle, Notation other, Report *report) {
  static const char *const KINDS[] = {[NOTATION_LETTERS] = "letters",
                                      [NOTATION_NUMBERS] = "numbers",
                                      [NOTATION_CARDS] = "playing cards"};
  Problem problem = {.code = PROBLEM_OTHER_NOTATION};
  Writer text = problem_text_writer(&problem);
  write_text(&text, "the deck has ");
  write_text(&text, KINDS[puzzle->names.notation]);
  write_text(&text, ", but the target has ");
  write_text(&text, KINDS[other]);
  return report_error(report, problem);
}

// A target that is not of the deck's cards may be a deck of another kind, or a slip.
static bool check_target(const Text *text, const DeckPuzzle *puzzle, const Pile *pile,
                         Report *report) {
  DeckRecord record = deck_record_read(lines_of(text));
  bool is_like_deck = record.names.notation == pile->notation;
  if (is_deck(&record) && !is_like_deck)
    return report_other_notation(puzzle, record.names.notation, report);
  if (record.problem.code == PROBLEM_UNKNOWN_ORDER)
    return report_in_argument(text, record.problem, report);
  bool has_open_place = memchr(pile->faces, OPEN_FACE, sizeof pile->faces);
  if (pile->notation == NOTATION_LETTERS && !has_open_place)
    return deck_read(text, &record, report);
  return !pile->stray.code || report_in_argument(text, pile->stray, report);
}

bool target_read(const Text *text, DeckPuzzle *puzzle, Report *report) {
  Pile pile = {.notation = puzzle->names.notation, .allows_open = true};
  pile_add_lines(&pile, lines_of(text));
  if (!check_target(text, puzzle, &pile, report)) return false;
  unsigned size = puzzle->deck.size;
  bool is_short = pile.count < size;
  bool ends_open = is_short && pile.count > 0 && pile.faces[pile.count - 1] == OPEN_FACE;
  if (pile.count != size && !ends_open) {
    Problem problem = {PROBLEM_TARGET_SIZE, .numbers = {size, pile.count}};
    if (is_short && pile.notation != NOTATION_LETTERS)
      problem_quote(&problem, span_of("; end it with ? to leave the other places open"));
    return report_error(report, problem);
  }
  for (uint32_t place = 0; place < pile.count; place++) {
    const uint8_t *face = &pile.faces[place];
    if (*face != OPEN_FACE && !wish_for_places(puzzle, face, &(uint8_t){(uint8_t)place}, 1, report))
      return false;
  }
  return true;
}

static bool check_places(const Pile *places, unsigned size, Report *report) {
  Problem problem = {PROBLEM_NOT_A_PLACE, .numbers = {size}};
  Writer text = problem_text_writer(&problem);
  write_text(&text, places->stray.text);
  for (uint32_t i = 0; i < places->count && i < DECK_MAX_CARDS && text.length == 0; i++)
    if (places->faces[i] >= size) face_write(NOTATION_NUMBERS, places->faces[i], &text);
  return text.length == 0 || report_error(report, problem);
}

// What follows the word of "hand 4 of 4".
static bool named_hand_read(const Text *text, Span rest, const Pile *cards, DeckPuzzle *puzzle,
                            Report *report) {
  uint32_t hand = 0;
  uint32_t hands = 0;
  take_filler(text, &rest);
  bool is_read = take_amount(&rest, &hand) && take_whole_word(&rest, "of");
  take_filler(text, &rest);
  if (!is_read || !take_amount(&rest, &hands) || text_trim(text, rest).length > 0 || hand == 0 ||
      hand > hands)
    return report_error(report, problem_quoting(PROBLEM_NOT_A_HAND, text->utf8));
  return deal_into(puzzle, hands, report) &&
         wish_for_hand(puzzle, cards->faces, cards->count, hand - 1, report);
}

bool placing_read(const Text *text, DeckPuzzle *puzzle, Report *report) {
  Line line = {.whole = text->utf8, .data = text->utf8};
  Problem malformed = problem_on_line(PROBLEM_NOT_A_PLACING, &line);
  Span after = line.data;
  Span named = take_until(&after, "=");
  if (!take_choice(&after, "=") || span_has(after, '=')) return report_error(report, malformed);
  Pile cards = {.notation = puzzle->names.notation};
  Pile places = {.notation = NOTATION_NUMBERS};
  pile_add(&cards, text, &line, named);
  pile_add(&places, text, &line, after);
  if (cards.stray.code) return report_error(report, cards.stray);
  if (cards.count == 0 || cards.count > DECK_MAX_CARDS) return report_error(report, malformed);
  if (take_whole_word(&after, "hand")) return named_hand_read(text, after, &cards, puzzle, report);
  if (!check_places(&places, puzzle->deck.size, report)) return false;
  if (cards.count != places.count) {
    Problem unequal = {PROBLEM_PLACE_COUNT, .numbers = {places.count, cards.count}};
    problem_quote(&unequal, line.data);
    return report_error(report, unequal);
  }
  return wish_for_places(puzzle, cards.faces, places.faces, cards.count, report);
}

bool hand_read(const Text *text, unsigned hand, DeckPuzzle *puzzle, Report *report) {
  Pile cards = {.notation = puzzle->names.notation};
  pile_add_lines(&cards, lines_of(text));
  if (cards.stray.code) return report_in_argument(text, cards.stray, report);
  return cards.count == 0 || wish_for_hand(puzzle, cards.faces, cards.count, hand, report);
}

bool move_set_read(const Text *text, DeckPuzzle *puzzle, Report *report) {
  MoveSet moves = 0;
  bool has_stray = false;
  for (Span rest = text->utf8; rest.length > 0;) {
    Character character = text_take(text, &rest);
    MoveSet move = move_set_with((Move)character.capital);
    has_stray |= !move && !is_filler(character);
    moves |= move;
  }
  puzzle->moves = moves;
  puzzle->has_chosen_moves = true;
  return (moves && !has_stray) ||
         report_error(report, problem_quoting(PROBLEM_NOT_A_CHOICE_OF_MOVES, text->utf8));
}
