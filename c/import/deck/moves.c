#include "import/deck/moves.h"

#include "import/deck/deck_file.h"
#include "import/deck/move_words.h"

enum { MAX_BRACKETS = 16, NO_ITEM = INT32_MAX };

typedef struct {
  const Text *text;
  const DeckPuzzle *puzzle;
  Report *report;
  Lines lines;
  Line line;
  Span rest; // Of the line.

  Routine routine;
  uint32_t item;    // Where the last move or bracketed group starts, for a sign after it to act on.
  uint32_t letters; // How many of the last moves are plain letters.
  uint32_t letters_in_word;
  uint32_t bracket_starts[MAX_BRACKETS];
  unsigned open_brackets;
  Problem unclosed; // For the outermost.

  Term *terms; // NULL if they are not wanted.
  uint32_t term_count;
} Reader;

// About what was read from `start` on.
static Problem problem_from(const Reader *reader, ProblemCode code, const uint8_t *start,
                            uint64_t number) {
  Problem problem = problem_in_line(code, &reader->line, span_between(start, reader->rest.data));
  problem.numbers[0] = number;
  return problem;
}

static bool refuse(Reader *reader, ProblemCode code, const uint8_t *start, uint64_t number) {
  return report_in_argument(reader->text, problem_from(reader, code, start, number),
                            reader->report);
}

// A small letter that is no move is most likely part of a word, which is then quoted whole.
static bool refuse_letter(Reader *reader, const uint8_t *letter) {
  enum { LONGEST_WORD = 20 };
  Span before = span_between(reader->line.data.data, letter);
  Span after = reader->rest;
  const uint8_t *start = take_trailing(&before, is_ascii_letter).data;
  take_leading(&after, is_ascii_letter);
  bool is_in_word = is_lower(*letter) && after.data - start <= LONGEST_WORD;
  if (is_in_word) reader->rest = after;
  return refuse(reader, PROBLEM_NOT_A_MOVE, is_in_word ? start : letter, 0);
}

static void begin_term(Reader *reader, const uint8_t *start, bool is_count) {
  if (reader->terms && reader->open_brackets == 0)
    reader->terms[reader->term_count++] = (Term){{start, 0}, reader->routine.count, is_count};
}

static void add_move(Reader *reader, Handling handling, const uint8_t *start) {
  begin_term(reader, start, false);
  reader->item = reader->routine.count;
  reader->routine.steps[reader->routine.count++] = handling;
}

static bool is_cut_to_a_card(Handling handling) {
  return handling.letter == CARD_TO_TOP || handling.letter == CARD_TO_BOTTOM;
}

static bool undo_item(Reader *reader, const uint8_t *start) {
  Handling *first = &reader->routine.steps[reader->item];
  Handling *end = &reader->routine.steps[reader->routine.count];
  for (const Handling *step = first; step < end; step++)
    if (is_cut_to_a_card(*step)) return refuse(reader, PROBLEM_UNDOES_CUT_TO_CARD, start, 0);
  for (; first < end; first++) {
    Handling last = *--end;
    *end = *first;
    *first = last;
    first->is_inverse = !first->is_inverse;
    if (first != end) end->is_inverse = !end->is_inverse;
  }
  return true;
}

static bool repeat_item(Reader *reader, uint32_t times, const uint8_t *start) {
  Routine *routine = &reader->routine;
  uint32_t length = routine->count - reader->item;
  uint64_t count = reader->item + (uint64_t)length * times;
  if (count > MAX_REPEATED_MOVES)
    return refuse(reader, PROBLEM_TOO_MANY_MOVES, start, MAX_REPEATED_MOVES);
  for (uint32_t i = routine->count; i < count; i++)
    routine->steps[i] = routine->steps[i - length];
  routine->count = (uint32_t)count;
  return true;
}

static bool add_worded_move(Reader *reader, WordedMove move, const uint8_t *start) {
  if (move.problem) return refuse(reader, move.problem, start, reader->puzzle->deck.size);
  add_move(reader, move.handling, start);
  return true;
}

// "4 out-faros" or "2x cut 9". After letters a number is their count, unless the words need it.
static bool take_repeated_move(Reader *reader, uint32_t letters, WordedMove *move,
                               uint32_t *times) {
  Span ahead = reader->rest;
  if (!take_amount(&ahead, times)) return false;
  bool has_sign = take_whole_word(&ahead, "x|×");
  take_any(&ahead, " ");
  if (!take_worded_move(reader->text, reader->puzzle, !has_sign, &ahead, move)) return false;
  if (letters > 0 && !has_sign && !move->is_plural) return false;
  reader->rest = ahead;
  return true;
}

// A bare number repeats the bracket, the undone move or the lone faro that it touches, as in O8.
// After any other letters it is their count.
static bool read_number(Reader *reader, const uint8_t *start, uint8_t before, uint32_t letters) {
  Span digits = take_leading(&reader->rest, is_digit);
  uint32_t number = digits_value(digits);
  bool follows_faro = is_one_of(before, "IOio");
  bool is_alone = letters == 0 || reader->letters_in_word == 1;
  if (reader->item != NO_ITEM && (is_one_of(before, ")'") || (follows_faro && is_alone)))
    return repeat_item(reader, number, start);
  bool runs_on = reader->rest.length > 0 && is_ascii_letter(reader->rest.data[0]);
  if (runs_on || (letters == 0 && reader->routine.count > 0))
    return refuse(reader, PROBLEM_NOT_A_MOVE, start, 0);
  bool counts_word = is_ascii_letter(before) && number == reader->letters_in_word;
  if (number != letters && number != reader->routine.count && !counts_word) {
    Problem problem = {letters == 1 || follows_faro ? PROBLEM_COUNT_OR_REPEAT
                                                    : PROBLEM_WRONG_MOVE_COUNT,
                       .numbers = {letters}};
    problem_quote(&problem, digits);
    return report_error(reader->report, problem);
  }
  begin_term(reader, start, true);
  reader->item = NO_ITEM;
  return true;
}

// What follows x or ^. A negative power undoes the item that many times.
static bool read_power(Reader *reader, const uint8_t *start) {
  Span ahead = reader->rest;
  take_filler(reader->text, &ahead);
  bool is_negative = take_choice(&ahead, "-|\u2212");
  Span digits = take_leading(&ahead, is_digit);
  if (digits.length == 0 || reader->item == NO_ITEM)
    return refuse(reader, PROBLEM_NOT_A_MOVE, start, 0);
  reader->rest = ahead;
  return (!is_negative || undo_item(reader, start)) &&
         repeat_item(reader, digits_value(digits), start);
}

static bool read_bracket(Reader *reader, const uint8_t *start) {
  bool opens = *start == '(';
  if (reader->open_brackets == (opens ? MAX_BRACKETS : 0))
    return refuse(reader, PROBLEM_UNMATCHED_BRACKET, start, MAX_BRACKETS - 1);
  if (reader->open_brackets == 0)
    reader->unclosed = problem_from(reader, PROBLEM_UNMATCHED_BRACKET, start, MAX_BRACKETS - 1);
  if (opens) begin_term(reader, start, false);
  reader->item = opens ? NO_ITEM : reader->bracket_starts[--reader->open_brackets];
  if (opens) reader->bracket_starts[reader->open_brackets++] = reader->routine.count;
  return true;
}

static bool read_token(Reader *reader) {
  Span *rest = &reader->rest;
  const uint8_t *start = rest->data;
  uint8_t before = span_last(span_between(reader->line.data.data, start));
  uint32_t letters = reader->letters;
  reader->letters = 0;
  WordedMove move;
  uint32_t times = 0;
  if (reader->item != NO_ITEM && take_times(rest, &times)) return repeat_item(reader, times, start);
  bool touches_move = is_digit(*start) && (is_ascii_letter(before) || is_one_of(before, ")'"));
  if (!touches_move && take_repeated_move(reader, letters, &move, &times))
    return add_worded_move(reader, move, start) && repeat_item(reader, times, start);
  if (take_worded_move(reader->text, reader->puzzle, false, rest, &move)) {
    if (move.is_plural) move.problem = PROBLEM_HOW_MANY;
    return add_worded_move(reader, move, start);
  }
  if (is_digit(*start)) return read_number(reader, start, before, letters);
  if (take_choice(rest, "(|)")) return read_bracket(reader, start);
  bool is_minus = span_starts_with(*rest, "\u2212"); // O⁻¹ arrives so.
  if (is_minus || take_choice(rest, "x|^|*|×")) return read_power(reader, start);
  if (reader->item != NO_ITEM && take_choice(rest, "'|’|′")) return undo_item(reader, start);
  Character character = text_take(reader->text, rest);
  if (!is_one_of(*start, "CSFIOcsfio")) return refuse_letter(reader, start);
  reader->letters_in_word = is_ascii_letter(before) ? reader->letters_in_word + 1 : 1;
  reader->letters = letters + 1;
  add_move(reader, handling_of((Move)character.capital, reader->puzzle->deck.size), start);
  return true;
}

// What may stand between moves. A full stop that a digit follows may be a slip.
static bool skip_to_token(Reader *reader) {
  Span *rest = &reader->rest;
  do {
    take_filler(reader->text, rest);
  } while (take_whole_word(rest, "then|and") ||
           ((rest->length < 2 || !is_digit(rest->data[1])) && take_choice(rest, ".")));
  return rest->length > 0;
}

static bool read_tokens(Reader *reader) {
  while (line_take_data(&reader->lines, &reader->line)) {
    for (reader->rest = reader->line.data; skip_to_token(reader);) {
      if (!read_token(reader)) return false;
      if (reader->term_count == 0) continue;
      Span *typed = &reader->terms[reader->term_count - 1].typed;
      *typed = span_between(typed->data, reader->rest.data);
    }
  }
  return reader->open_brackets == 0 ||
         report_in_argument(reader->text, reader->unclosed, reader->report);
}

static void count_cuts_to_cards(Routine routine, Deck deck) {
  for (Handling *step = routine.steps; step < routine.steps + routine.count; step++) {
    if (is_cut_to_a_card(*step)) {
      unsigned packet = deck_index_of(&deck, step->packet) + (step->letter == CARD_TO_BOTTOM);
      *step = (Handling){.kind = HANDLING_CUT, .packet = (uint8_t)packet};
    }
    deck = deck_after_handling(&deck, *step);
  }
}

static bool reader_open(Reader *reader, Arena *arena, const Text *text, const DeckPuzzle *puzzle,
                        Report *report) {
  *reader = (Reader){text, puzzle, report, lines_of(text), .item = NO_ITEM};
  reader->routine.steps = ARENA_TAKE(arena, Handling, MAX_REPEATED_MOVES + text->utf8.length);
  return reader->routine.steps;
}

bool routine_read(Arena *arena, const Text *text, const DeckPuzzle *puzzle, Routine *routine,
                  Report *report) {
  Reader reader;
  if (!reader_open(&reader, arena, text, puzzle, report)) return report_out_of_memory(report);
  if (!read_tokens(&reader)) return false;
  *routine = reader.routine;
  count_cuts_to_cards(*routine, puzzle->deck);
  return true;
}

bool script_read(Arena *arena, const Text *text, const DeckPuzzle *puzzle, Script *script) {
  Reader reader;
  Report unheard = {0};
  if (!reader_open(&reader, arena, text, puzzle, &unheard)) return false;
  reader.terms = ARENA_TAKE(arena, Term, text->utf8.length + 1);
  if (!reader.terms) return false;
  read_tokens(&reader);
  bool is_unfinished =
      reader.term_count > 0 &&
      (reader.open_brackets > 0 || reader.terms[reader.term_count - 1].typed.length == 0);
  if (is_unfinished) reader.routine.count = reader.terms[--reader.term_count].first_move;
  count_cuts_to_cards(reader.routine, puzzle->deck);
  *script = (Script){reader.routine, reader.terms, reader.term_count};
  return true;
}
