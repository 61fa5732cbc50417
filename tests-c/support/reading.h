// Lets the readers' tests be tables of an input and what should come of it, in one line of text.
#pragma once

#include "base/problem.h"

// Reads `bytes`, and if that succeeds writes what was read.
typedef bool (*Describer)(Arena *arena, Span bytes, Writer *out, Report *report);

typedef struct {
  const char *input;
  // What the describer wrote, or "error CODE@LINE"; then " +CODE@LINE" for each warning.
  const char *expected;
} ReadingCase;

void assert_reading(Describer describe, Span input, const char *expected);
void assert_readings(Describer describe, const ReadingCase *cases, size_t count);

#define ASSERT_READINGS(describe, ...) \
  do { \
    static const ReadingCase CASES[] = {__VA_ARGS__}; \
    assert_readings(describe, CASES, COUNT_OF(CASES)); \
  } while (0)

// The sentence of the error or, if there is none, of the first warning.
void assert_reading_says(Describer describe, const char *input, const char *sentence);

// `clean` is ASCII, and each of its lines ends in LF. It is saved with each line end and each kind
// of harmless clutter, and must always read as `expected`.
void assert_reads_however_saved(Describer describe, const char *clean, const char *expected);

// Wherever memory runs out, the reader says so or gives `expected`.
void assert_reading_survives_refusals(Describer describe, const char *input, const char *expected);

void write_code_and_line(const Problem *problem, Writer *out);

// `text` repeated, in `arena`.
Span repeated(Arena *arena, const char *text, size_t times);
