#include "import/words/results_file.h"

#include "import/file_kind.h"
#include "import/words/token.h"

enum { LINES_SAMPLED = 64, HIT_FIELDS = 5, GROUP_DIGITS = 3 };

static const char DIGITS[] = "0123456789";

// Larger numbers are read as this, which is beyond any score and exact in JSON.
#define MAX_NUMBER UINT64_C(999999999999999)

static uint64_t with_digits(uint64_t number, Span digits) {
  for (size_t i = 0; i < digits.length && number <= MAX_NUMBER; i++)
    number = number * 10 + (uint64_t)(digits.data[i] - '0');
  return number > MAX_NUMBER ? MAX_NUMBER : number;
}

// 13793, or 13,793 with the mark of any locale.
static uint64_t grouped_number(const Text *text, Span rest) {
  uint64_t number = with_digits(0, take_leading(&rest, is_digit));
  while (rest.length > 0) {
    Character mark = text_take(text, &rest);
    Span group = take_leading(&rest, is_digit);
    if (mark.kind == CHARACTER_LETTER || group.length != GROUP_DIGITS) break;
    number = with_digits(number, group);
  }
  return number;
}

static bool read_hit(const Text *text, Span rest, Statement *statement) {
  Span fields[HIT_FIELDS];
  for (size_t left = HIT_FIELDS; left > 0; left--) { // From the end, as a word may have digits.
    fields[left - 1] = take_trailing(&rest, is_digit);
    size_t length = rest.length;
    rest = text_trim(text, rest);
    if (fields[left - 1].length == 0 || rest.length == length) return false;
  }
  if (!is_spellable(text, rest)) return false;
  statement->word = rest;
  statement->list_line = digits_value(fields[0]);
  statement->points = digits_value(fields[1]);
  statement->x = digits_value(fields[2]);
  statement->y = digits_value(fields[3]);
  statement->steps = fields[4];
  return true;
}

// A line's label is the letters before its first digit, and is known by how it starts.
static void read_labelled(const Text *text, Span rest, Statement *statement) {
  uint8_t buffer[sizeof "TOTALAVERAGETIME"];
  Writer label = {.data = buffer, .capacity = sizeof buffer};
  for (Span lead = take_until(&rest, DIGITS); lead.length > 0;) {
    Character character = text_take(text, &lead);
    if (character.kind == CHARACTER_LETTER) write_code_point(&label, character.capital);
  }
  if (rest.length == 0) return;
  Span words = writer_span(&label);
  if (take_choice(&words, "totalgamepoint|totalpoint")) {
    statement->kind = STATEMENT_TOTAL;
  } else if (take_choice(&words, "gamestotal|gametotals")) {
    statement->kind = STATEMENT_GRAND_TOTAL;
  } else if (take_choice(&words, "totalaveragetime|averagetime")) {
    statement->kind = STATEMENT_TIME;
  } else if (spans_are_equal(words, span_of("GAME")) && !has_any(rest, is_ascii_letter)) {
    statement->game = digits_value(take_leading(&rest, is_digit));
    if (!has_any(rest, is_digit)) statement->kind = STATEMENT_HEADING;
    return;
  }
  statement->points = grouped_number(text, rest);
}

static Statement read_statement(const Text *text, const Line *line) {
  Statement statement = {STATEMENT_UNREADABLE, line->number, .written = line->data};
  if (read_hit(text, line->data, &statement)) {
    statement.kind = STATEMENT_HIT;
    return statement;
  }
  read_labelled(text, line->data, &statement);
  if (statement.kind == STATEMENT_UNREADABLE && line->has_comment)
    read_labelled(text, line->whole, &statement); // The # of "Game #1" starts no comment.
  return statement;
}

// A list may have five numbers beside each word, and a games file may have headings, so it takes
// two kinds of line.
bool looks_like_results(Lines lines) {
  uint32_t count = 0;
  uint32_t unreadable = 0;
  uint32_t kinds = 0;
  for (Line line; count < LINES_SAMPLED && line_take_data(&lines, &line); count++) {
    StatementKind kind = read_statement(lines.text, &line).kind;
    unreadable += kind == STATEMENT_UNREADABLE;
    if (kind != STATEMENT_UNREADABLE) kinds |= 1U << kind;
  }
  return __builtin_popcount(kinds) > 1 && 2 * unreadable <= count;
}

bool results_file_read(Arena *arena, const Text *text, Results *results, Report *report) {
  if (!check_for_data(text, report)) return false;
  size_t most = 0;
  Line line;
  for (Lines lines = lines_of(text); line_take_data(&lines, &line);)
    most++;
  *results = (Results){text, ARENA_TAKE(arena, Statement, most), 0};
  if (!results->statements) return report_out_of_memory(report);

  uint32_t game = 0;
  bool is_in_game = false;
  bool has_score = false;
  for (Lines lines = lines_of(text); line_take_data(&lines, &line);) {
    Statement statement = read_statement(text, &line);
    StatementKind kind = statement.kind;
    if (kind == STATEMENT_UNREADABLE && results->count == 0) {
      report_warning(report, problem_on_line(PROBLEM_TITLE_SKIPPED, &line));
      continue;
    }
    // A game starts at its heading or, lacking one, at its first line.
    bool belongs_to_a_game = kind == STATEMENT_HIT || kind == STATEMENT_TOTAL;
    if (kind == STATEMENT_HEADING) game = statement.game;
    if (belongs_to_a_game && !is_in_game && game < UINT32_MAX) game++;
    if (belongs_to_a_game || kind == STATEMENT_HEADING) is_in_game = kind != STATEMENT_TOTAL;
    has_score |= belongs_to_a_game || kind == STATEMENT_GRAND_TOTAL;
    statement.game = game;
    results->statements[results->count++] = statement;
  }
  return has_score || (check_file_kind(arena, text, FILE_RESULTS, report) &&
                       report_error(report, (Problem){.code = PROBLEM_NO_RESULTS}));
}
