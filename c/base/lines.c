#include "base/lines.h"

#include "base/character.h"
#include "base/text.h"

// CR CR LF, which comes of converting a Windows file a second time, is one line end too.
static size_t line_end_size(Span rest) {
  if (rest.length == 0) return 0;
  if (rest.data[0] == '\n') return 1;
  if (rest.length >= 2 && rest.data[1] == '\n') return 2;
  return rest.length >= 3 && rest.data[1] == '\r' && rest.data[2] == '\n' ? 3 : 1;
}

static Span take_physical_line(Lines *lines) {
  Span line = {lines->rest.data, 0};
  while (line.length < lines->rest.length && !is_line_end(line.data[line.length]))
    line.length++;
  Span rest = span_after(lines->rest, line.length);
  lines->rest = span_after(rest, line_end_size(rest));
  lines->number++;
  return line;
}

static Span without_filler_at_start(Span text) {
  for (Span rest = text; rest.length > 0 && is_filler(character_take(&rest));)
    text = rest;
  return text;
}

static size_t size_of_filler_at_end(Span text) {
  if (text.length == 0) return 0;
  size_t size = 1;
  while (continues_character(text.data[text.length - size]))
    size++;
  Span last = span_after(text, text.length - size);
  return is_filler(character_take(&last)) ? size : 0;
}

// A # starts a comment unless it is stuck to the data before it: C# must not be read as C. The
// fence round text copied from Markdown is a comment too.
static size_t start_of_comment(Span line) {
  if (line.length >= 3 && memcmp(line.data, "```", 3) == 0) return 0;
  for (size_t at = 0; at < line.length; at++) {
    if (line.data[at] == '#' && (at == 0 || size_of_filler_at_end((Span){line.data, at}) > 0))
      return at;
  }
  return line.length;
}

bool lines_next(Lines *lines, Line *line) {
  bool after_blank = false;
  while (lines->rest.length > 0) {
    Span physical = take_physical_line(lines);
    size_t comment = start_of_comment(physical);
    Span data = without_filler_at_start((Span){physical.data, comment});
    for (size_t filler; (filler = size_of_filler_at_end(data)) > 0;)
      data.length -= filler;
    if (data.length > 0) {
      *line = (Line){data, physical.data, lines->number, after_blank};
      return true;
    }
    after_blank |= comment == physical.length;
  }
  return false;
}

bool lines_open(Arena *arena, Span bytes, Lines *lines, Report *report) {
  *lines = (Lines){0};
  if (!text_decode(arena, bytes, &lines->rest, report)) return false;
  Lines ahead = *lines;
  Line first;
  return lines_next(&ahead, &first) || report_error(report, (Problem){.code = PROBLEM_EMPTY});
}

uint32_t line_number_at(Span text, size_t offset) {
  Lines lines = {.rest = {text.data, offset + 1}};
  while (lines.rest.length > 0)
    take_physical_line(&lines);
  return lines.number;
}

Problem problem_with_line(ProblemCode code, const Line *line) {
  Problem problem = {.code = code, .line = line->number};
  problem_quote(&problem, line->text);
  return problem;
}

Problem problem_within_line(ProblemCode code, const Line *line, Span part) {
  Problem problem = {.code = code, .line = line->number, .column = 1};
  for (const uint8_t *at = line->start; at < part.data; at++)
    problem.column += !continues_character(*at);
  problem_quote(&problem, part);
  return problem;
}
