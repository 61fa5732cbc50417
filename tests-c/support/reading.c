#include "support/reading.h"

#include "support/testing.h"

enum { OUTCOME_CAPACITY = 2048, SAVED_CAPACITY = 4096, SHOWN_BYTES = 300 };

typedef struct {
  char text[OUTCOME_CAPACITY];
  Report report;
} Outcome;

void write_code_and_line(const Problem *problem, Writer *out) {
  write_text(out, problem_name(problem));
  write_char(out, '@');
  write_number(out, problem->line);
}

static void read_into(Outcome *outcome, Describer describe, Arena *arena, Span input) {
  *outcome = (Outcome){0};
  Writer out = {.data = (uint8_t *)outcome->text, .capacity = OUTCOME_CAPACITY - 1};
  Report *report = &outcome->report;
  if (!describe(arena, input, &out, report)) {
    write_text(&out, "error ");
    write_code_and_line(&report->error, &out);
    return;
  }
  for (uint32_t i = 0; i < report->warning_count; i++) {
    write_text(&out, " +");
    write_code_and_line(&report->warnings[i], &out);
  }
  assert_false(out.failed);
}

// The input is copied to the arena, where the sanitizer sees a read past its end.
static void read_alone(Outcome *outcome, Describer describe, Span input) {
  TestArena *memory = test_arena_open(4 * MIB + 16 * input.length);
  uint8_t *copy = ARENA_TAKE(&memory->arena, uint8_t, input.length);
  memcpy(copy, input.data, input.length);
  read_into(outcome, describe, &memory->arena, (Span){copy, input.length});
  test_arena_close(memory);
}

static bool reads_as(Describer describe, Span input, const char *expected) {
  Outcome outcome;
  read_alone(&outcome, describe, input);
  if (strcmp(outcome.text, expected) == 0) return true;
  int shown = input.length < SHOWN_BYTES ? (int)input.length : SHOWN_BYTES;
  print_error("\n%.*s\nreads as: %s\n", shown, input.data, outcome.text);
  print_error("expected: %s\n", expected);
  return false;
}

void assert_reading(Describer describe, Span input, const char *expected) {
  assert_true(reads_as(describe, input, expected));
}

void assert_readings(Describer describe, const ReadingCase *cases, size_t count) {
  size_t misread = 0;
  for (size_t i = 0; i < count; i++)
    misread += !reads_as(describe, span_of(cases[i].input), cases[i].expected);
  assert_int_equal(misread, 0);
}

void assert_reading_says(Describer describe, const char *input, const char *sentence) {
  Outcome outcome;
  read_alone(&outcome, describe, span_of(input));
  const Report *report = &outcome.report;
  char said[OUTCOME_CAPACITY] = {0};
  Writer out = {.data = (uint8_t *)said, .capacity = sizeof said - 1};
  problem_write_sentence(report->error.code ? &report->error : &report->warnings[0], &out);
  assert_string_equal(said, sentence);
}

typedef struct {
  const char *before_line;
  const char *after_line;
  const char *ending; // In place of the last line end; NULL to keep that.
} Clutter;

static void write_cluttered(Writer *out, const char *clean, Clutter clutter, const char *line_end) {
  for (const char *end; (end = strchr(clean, '\n')); clean = end + 1) {
    write_text(out, clutter.before_line);
    write_span(out, (Span){(const uint8_t *)clean, (size_t)(end - clean)});
    write_text(out, clutter.after_line);
    write_text(out, end[1] == '\0' && clutter.ending ? clutter.ending : line_end);
  }
}

void assert_reads_however_saved(Describer describe, const char *clean, const char *expected) {
  static const char *const LINE_ENDS[] = {"\n", "\r\n", "\r", "\r\r\n"};
  static const Clutter CLUTTER[] = {
      {"", "", NULL},
      {"", "", ""},
      {"", "", "\x1A"},
      {"", "", "\r\n\x1A"},
      {"", "", "\n\n \n,,\n"},
      {"", "", "\n# The end, 2003"},
      {"  ", " ", NULL},
      {"\t", "\t", NULL},
      {"\u00A0", "\u00A0", NULL},
      {"\"", "\"", NULL},
      {"\"", "\",,", NULL},
      {"", ";;", NULL},
      {",", "", NULL},
  };
  for (size_t form = 0; form < COUNT_OF(CLUTTER) * COUNT_OF(LINE_ENDS); form++) {
    uint8_t buffer[SAVED_CAPACITY];
    Writer saved = {.data = buffer, .capacity = sizeof buffer};
    write_cluttered(&saved, clean, CLUTTER[form / COUNT_OF(LINE_ENDS)],
                    LINE_ENDS[form % COUNT_OF(LINE_ENDS)]);
    assert_false(saved.failed);
    assert_reading(describe, writer_span(&saved), expected);
  }
}

typedef struct {
  Describer describe;
  ReadingCase reading;
  size_t refusals_reported;
} RefusalJob;

static void read_while_refused(Arena *arena, void *context) {
  RefusalJob *job = context;
  Outcome outcome;
  read_into(&outcome, job->describe, arena, span_of(job->reading.input));
  if (outcome.report.error.code == PROBLEM_OUT_OF_MEMORY) {
    job->refusals_reported++;
  } else {
    assert_string_equal(outcome.text, job->reading.expected);
  }
}

void assert_reading_survives_refusals(Describer describe, const char *input, const char *expected) {
  RefusalJob job = {describe, {input, expected}, 0};
  size_t allocations = refuse_each_allocation(MIB, read_while_refused, &job);
  assert_true(allocations > 0);
  assert_int_equal(job.refusals_reported, 2 * allocations);
}

Span repeated(Arena *arena, const char *text, size_t times) {
  size_t length = strlen(text);
  uint8_t *data = arena_take(arena, times, length);
  assert_non_null(data);
  for (size_t at = 0; at < times * length; at++)
    data[at] = (uint8_t)text[at % length];
  return (Span){data, times * length};
}
