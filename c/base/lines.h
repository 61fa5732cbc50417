// The lines of a text that carry data, without their comments and the filler round them.
#pragma once

#include "base/problem.h"

typedef struct {
  Span text;            // Never empty.
  const uint8_t *start; // Of the physical line, for counting columns.
  uint32_t number;      // From 1.
  bool after_blank;     // Whether a blank line parts it from the line before.
} Line;

// A place in a text. Copy it to look ahead.
typedef struct {
  Span rest;
  uint32_t number; // Of the last physical line taken.
} Lines;

// Decodes a file, and refuses one that has no data.
bool lines_open(Arena *arena, Span bytes, Lines *lines, Report *report);

// False at the end of the text.
bool lines_next(Lines *lines, Line *line);

static inline bool is_line_end(uint8_t byte) {
  return byte == '\n' || byte == '\r';
}

uint32_t line_number_at(Span text, size_t offset);

// A problem that quotes the whole line.
Problem problem_with_line(ProblemCode code, const Line *line);

// A problem that quotes `part` of the line and points at it.
Problem problem_within_line(ProblemCode code, const Line *line, Span part);
