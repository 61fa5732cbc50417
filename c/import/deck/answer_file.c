#include "import/deck/answer_file.h"

#include "import/deck/deck_look.h"
#include "import/title.h"

// `letters` has room for the moves.
static Claim read_claim(const Text *text, const Labelled *row, uint8_t *letters) {
  Claim claim = {.line = row->line.number, .moves = {letters, 0}};
  Span rest = row->rest;
  claim.count = take_trailing(&rest, is_digit);
  while (rest.length > 0) {
    const uint8_t *at = rest.data;
    Character character = text_take(text, &rest);
    if (is_filler(character)) continue;
    if (!is_one_of(*at, "CSFcsf")) {
      Span stray = span_between(at, rest.data);
      return (Claim){claim.line,
                     .problem = problem_in_line(PROBLEM_NOT_A_CONTEST_MOVE, &row->line, stray)};
    }
    letters[claim.moves.length++] = (uint8_t)character.capital;
  }
  return claim;
}

// Words, and not moves with a slip in them.
static bool is_remark(const Labelled *row) {
  size_t moves = 0;
  for (size_t at = 0; at < row->rest.length; at++)
    moves += is_one_of(row->rest.data[at], "CSFcsf0123456789 ,");
  return 2 * moves <= row->rest.length && row->number == 0;
}

static bool is_title(const Text *text, const Labelled *row) {
  return row->rest.length == 0 ||
         (is_remark(row) && title_signs(text, row->line.data) >= BITS_OF_A_HEADING_WORD);
}

// The lines that may stand for answers, blank ones too if asked, as far as the last that is no
// remark.
static uint32_t count_answers(Lines lines, bool with_blanks) {
  uint32_t count = 0;
  uint32_t pending = 0;
  for (Line line; line_take(&lines, &line);) {
    Labelled row = labelled(lines.text, line);
    pending += is_blank(&line) ? with_blanks : !is_title(lines.text, &row);
    if (row.rest.length > 0 && !is_remark(&row)) count = pending;
  }
  return count;
}

// Remarks above the first answer are a heading, such as a name, unless the first decks need them:
// "no solution" is an answer too.
static Lines first_answer(Lines lines, const DeckFile *decks, uint8_t *letters) {
  Lines ahead = lines;
  Labelled row = {.line = {lines.rest, .number = 1}};
  while (labelled_take(&ahead, &row) && is_remark(&row))
    continue;
  Lines start = {lines.text, span_between(row.line.whole.data, span_end(lines.rest)),
                 row.line.number - 1};
  DeckPuzzle first = puzzle_of_record(&decks->records[0]);
  Deck result = deck_after_moves(&first.deck, read_claim(lines.text, &row, letters).moves);
  bool solves_first = is_deck(&decks->records[0]) && puzzle_is_met(&first, &result);
  bool is_heading = row.number > 0 || solves_first || count_answers(lines, false) > decks->count;
  return is_heading ? start : lines;
}

static uint32_t deck_numbered(const DeckFile *decks, uint32_t number) {
  uint32_t low = 0;
  for (uint32_t high = decks->count - 1; low < high;) {
    uint32_t middle = (low + high) / 2;
    if (decks->records[middle].number < number)
      low = middle + 1;
    else
      high = middle;
  }
  return decks->records[low].number == number ? low : decks->count;
}

bool answer_file_read(Arena *arena, const Text *text, const DeckFile *decks, AnswerFile *file,
                      Report *report) {
  if (!check_for_data(text, report)) return false;
  *file = (AnswerFile){.claims = ARENA_ZEROED(arena, Claim, decks->count)};
  uint8_t *letters = ARENA_TAKE(arena, uint8_t, text->utf8.length);
  if (!file->claims || !letters) return report_out_of_memory(report);

  Lines lines = lines_of(text);
  Lines answers = first_answer(lines, decks, letters);
  bool blanks_count = count_answers(answers, true) <= decks->count;
  bool has_answer = false;
  uint32_t deck = 0;
  for (Line line; line_take(&lines, &line);) {
    Labelled row = labelled(text, line);
    bool is_above = line.number <= answers.number;
    if (row.number > 0) deck = deck_numbered(decks, row.number);
    blanks_count &= row.number == 0;
    deck += is_blank(&line) && blanks_count && !is_above;
    if (row.rest.length == 0) continue;
    if (is_above || is_title(text, &row) || (is_remark(&row) && deck >= decks->count)) {
      report_warning(report, problem_on_line(PROBLEM_TITLE_SKIPPED, &line));
      continue;
    }
    Claim claim = read_claim(text, &row, letters);
    letters += claim.moves.length;
    has_answer |= !is_remark(&row);
    if (deck < decks->count && file->claims[deck].line == 0) {
      file->claims[deck] = claim;
    } else if (!file->surplus.code) {
      file->surplus = problem_on_line(
          deck < decks->count ? PROBLEM_SECOND_ANSWER : PROBLEM_EXTRA_ANSWER, &line);
    }
    deck++;
  }
  bool has_decks = looks_like_decks(text);
  Span hint = span_of(has_decks ? "; it looks like a file of decks" : "");
  return (has_answer && !has_decks) || looks_like_answers(text) ||
         report_error(report, problem_quoting(PROBLEM_NO_ANSWERS, hint));
}
