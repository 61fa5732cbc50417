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

// A # starts a comment unless it is stuck to the data before it: C# must not be read as C.
static Span data_of(Span physical, bool *has_comment) {
  Span data = {NULL, 0};
  bool after_filler = true;
  for (Span rest = physical; rest.length > 0;) {
    const uint8_t *at = rest.data;
    *has_comment = *at == '#' && after_filler;
    if (*has_comment) break;
    after_filler = is_filler(character_take(&rest));
    if (after_filler) continue;
    if (!data.data) data.data = at;
    data.length = (size_t)(rest.data - data.data);
  }
  return data;
}

bool lines_next(Lines *lines, Line *line) {
  bool after_blank = false;
  while (lines->rest.length > 0) {
    Span physical = take_physical_line(lines);
    bool has_comment = false;
    Span data = data_of(physical, &has_comment);
    if (data.length > 0) {
      *line = (Line){data, physical.data, lines->number, after_blank};
      return true;
    }
    after_blank |= !has_comment;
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
