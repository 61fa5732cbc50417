#include "import/line.h"

// CR CR LF, which comes of converting a Windows file a second time, is one line end too.
static size_t line_end_size(Span rest) {
  if (span_starts_with(rest, "\r\r\n")) return 3;
  return span_starts_with(rest, "\r\n") ? 2 : rest.length > 0;
}

// A # starts a comment unless it is stuck to the data before it: C# must not be read as C. The
// fence round text copied from Markdown is a comment too.
static size_t start_of_comment(const Text *text, Span line) {
  if (span_starts_with(line, "```")) return 0;
  for (size_t at = 0; at < line.length; at++) {
    if (line.data[at] != '#') continue;
    if (at == 0 || is_filler(text_take_last(text, &(Span){line.data, at}))) return at;
  }
  return line.length;
}

bool line_take(Lines *lines, Line *line) {
  Span rest = lines->rest;
  if (rest.length == 0) return false;
  Span ahead = rest;
  size_t letters = take_leading(&ahead, is_ascii_letter).length;
  size_t length = letters;
  while (length < rest.length && !is_line_end(rest.data[length]))
    length++;
  Span whole = {rest.data, length};
  *line = (Line){.whole = whole, .data = whole, .number = ++lines->number};
  if (letters < length) {
    size_t comment = start_of_comment(lines->text, whole);
    line->data = text_trim(lines->text, (Span){whole.data, comment});
    line->has_comment = comment < length;
  }
  rest = span_after(rest, length);
  lines->rest = span_after(rest, line_end_size(rest));
  return true;
}

bool line_take_data(Lines *lines, Line *line) {
  for (bool after_blank = false; line_take(lines, line); after_blank |= is_blank(line)) {
    line->after_blank = after_blank;
    if (line->data.length > 0) return true;
  }
  return false;
}

uint32_t count_lines(Span text) {
  uint32_t count = 1;
  for (size_t at = 0; at < text.length; at++)
    count += is_line_end(text.data[at]);
  return count;
}

bool check_for_data(const Text *text, Report *report) {
  Lines lines = lines_of(text);
  Line first;
  return line_take_data(&lines, &first) || report_error(report, (Problem){.code = PROBLEM_EMPTY});
}

Problem problem_on_line(ProblemCode code, const Line *line) {
  Problem problem = problem_quoting(code, line->data);
  problem.line = line->number;
  return problem;
}

void count_problem(Problem *problem, uint32_t line, Span quoted) {
  if (problem->numbers[0]++ > 0) return;
  problem->line = line;
  problem_quote(problem, quoted);
}

Problem problem_in_line(ProblemCode code, const Line *line, Span part) {
  Problem problem = {.code = code, .line = line->number, .column = 1};
  for (const uint8_t *at = line->whole.data; at < part.data; at++)
    problem.column += !continues_character(*at);
  problem_quote(&problem, part);
  return problem;
}
