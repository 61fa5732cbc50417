// Errors and warnings: a named code and a position, turned into a sentence only when shown.
#pragma once

#include "base/json.h"

typedef enum {
  PROBLEM_NONE,
#define PROBLEM(constant, ...) PROBLEM_##constant,
#include "base/problem_list.h"
#undef PROBLEM
} ProblemCode;

enum { PROBLEM_TEXT_CAPACITY = 160, REPORT_MAX_WARNINGS = 20 };

typedef struct Problem {
  ProblemCode code;
  uint32_t line;   // From 1; 0 when the problem is with the input as a whole.
  uint32_t column; // From 1, in characters; 0 when it is with the line as a whole.
  uint64_t numbers[3];
  char text[PROBLEM_TEXT_CAPACITY]; // Valid UTF-8, terminated.
  Span file;                    // The name of the input that it is about; the report fills this in.
  const struct Problem *sequel; // A further sentence, or NULL. The last gives the remedy.
} Problem;

// What a call has to say besides its result.
typedef struct {
  Problem error;
  Problem warnings[REPORT_MAX_WARNINGS];
  uint32_t warning_count;
  Span file; // The name of the input that is being read.
} Report;

// Sets the problem's text, cut short at a whole character if it is too long.
void problem_quote(Problem *problem, Span utf8);
Problem problem_quoting(ProblemCode code, Span utf8);

// For composing the text of a problem that has none yet.
Writer problem_text_writer(Problem *problem);

const char *problem_name(const Problem *problem);
void problem_write_sentence(const Problem *problem, Writer *out);

// As Problem in web/api/problem.ts, or null for PROBLEM_NONE.
void json_problem(Json *json, const char *key, const Problem *problem);
void json_cause(Json *json, const Problem *problem); // That one field.

// Both return false, so that a failing function can `return report_error(...)`.
bool report_error(Report *report, Problem problem);
bool report_out_of_memory(Report *report);

// The last place counts the warnings that did not fit.
void report_warning(Report *report, Problem problem);
void report_pass_on_warnings(Report *report, const Report *from);
