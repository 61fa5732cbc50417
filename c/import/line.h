// The lines of a text, and problems that point into them.
#pragma once

#include "base/problem.h"
#include "import/scan.h"

typedef struct {
  Span whole;      // As it stands, without its line end.
  Span data;       // Without its comment and the filler round it.
  uint32_t number; // From 1.
  bool has_comment;
  bool after_blank; // Set by line_take_data: whether a blank line stands above it.
} Line;

// A place in a text. Copy it to look ahead.
typedef struct {
  const Text *text;
  Span rest;
  uint32_t number; // Of the last line taken.
} Lines;

static inline Lines lines_of(const Text *text) {
  return (Lines){text, text->utf8, 0};
}

// Takes the next line, whatever is in it. False at the end of the text.
bool line_take(Lines *lines, Line *line);

// Takes the next line that has data, passing over blank lines and comments.
bool line_take_data(Lines *lines, Line *line);

// Refuses a text that has no data.
bool check_for_data(const Text *text, Report *report);

static inline bool is_line_end(uint8_t byte) {
  return byte == '\n' || byte == '\r';
}

// No fewer than it has.
uint32_t count_lines(Span text);

static inline bool is_blank(const Line *line) {
  return line->data.length == 0 && !line->has_comment;
}

// A problem that quotes the line's data.
Problem problem_on_line(ProblemCode code, const Line *line);

// Counts one more case of a problem, which quotes the first.
void count_problem(Problem *problem, uint32_t line, Span quoted);

// A problem that quotes `part` of the line and points at it.
Problem problem_in_line(ProblemCode code, const Line *line, Span part);
