#include "base/problem.h"

#include "base/utf8.h"

enum { SENTENCE_CAPACITY = 1024 };
enum { CAUSE, REMEDY }; // The wordings.

static const struct {
  const char *name;
  const char *wordings[2];
} CATALOGUE[] = {
    {"none", {""}},
#define PROBLEM(constant, name, ...) {name, {__VA_ARGS__}},
#include "base/problem_list.h"
#undef PROBLEM
};

Writer problem_text_writer(Problem *problem) {
  return (Writer){.data = (uint8_t *)problem->text, .capacity = sizeof problem->text - 1};
}

void problem_quote(Problem *problem, Span utf8) {
  static const char ELLIPSIS[] = "...";
  Writer text = problem_text_writer(problem);
  bool too_long = utf8.length > text.capacity;
  write_span(&text, too_long ? utf8_cut(utf8, sizeof problem->text - sizeof ELLIPSIS) : utf8);
  if (too_long) write_text(&text, ELLIPSIS);
  problem->text[text.length] = '\0';
}

Problem problem_quoting(ProblemCode code, Span utf8) {
  Problem problem = {.code = code};
  problem_quote(&problem, utf8);
  return problem;
}

const char *problem_name(const Problem *problem) {
  return CATALOGUE[problem->code].name;
}

static void write_harmless(Writer *out, Span utf8) {
  while (utf8.length > 0) {
    uint32_t code = utf8_take(&utf8);
    write_code_point(out, code == '\t' ? ' ' : is_steering(code) ? REPLACEMENT_CHARACTER : code);
  }
}

static void fill_in(const char *wording, const Problem *problem, Writer *out) {
  for (const char *at = wording; *at; at++) {
    if (*at != '{') {
      write_char(out, *at);
      continue;
    }
    if (at[1] == 't') {
      write_harmless(out, span_of(problem->text));
    } else {
      write_grouped_number(out, problem->numbers[at[1] - '0']);
    }
    at = strchr(at, '}');
  }
}

void problem_write_sentence(const Problem *problem, Writer *out) {
  fill_in(CATALOGUE[problem->code].wordings[CAUSE], problem, out);
}

static void json_remedy(Json *json, const Problem *problem) {
  while (problem->sequel)
    problem = problem->sequel;
  const char *wording = CATALOGUE[problem->code].wordings[REMEDY];
  if (!wording) return;
  uint8_t buffer[SENTENCE_CAPACITY];
  Writer remedy = {.data = buffer, .capacity = sizeof buffer};
  fill_in(wording, problem, &remedy);
  json_string(json, "remedy", writer_span(&remedy));
}

void json_cause(Json *json, const Problem *problem) {
  uint8_t buffer[SENTENCE_CAPACITY];
  Writer sentence = {.data = buffer, .capacity = sizeof buffer};
  for (const Problem *part = problem; part; part = part->sequel) {
    if (part != problem) write_text(&sentence, ". ");
    problem_write_sentence(part, &sentence);
  }
  json_string(json, "cause", writer_span(&sentence));
}

void json_problem(Json *json, const char *key, const Problem *problem) {
  if (problem->code == PROBLEM_NONE) {
    json_null(json, key);
    return;
  }
  json_open_object(json, key);
  json_text(json, "code", problem_name(problem));
  json_string(json, "file", problem->file);
  json_number(json, "line", problem->line);
  json_number(json, "column", problem->column);
  json_cause(json, problem);
  json_remedy(json, problem);
  json_close_object(json);
}

bool report_error(Report *report, Problem problem) {
  problem.file = report->file;
  report->error = problem;
  return false;
}

bool report_out_of_memory(Report *report) {
  return report_error(report, (Problem){.code = PROBLEM_OUT_OF_MEMORY});
}

void report_warning(Report *report, Problem problem) {
  problem.file = report->file;
  if (report->warning_count < REPORT_MAX_WARNINGS) {
    report->warnings[report->warning_count++] = problem;
    return;
  }
  Problem *last = &report->warnings[REPORT_MAX_WARNINGS - 1];
  if (last->code != PROBLEM_MORE_WARNINGS) {
    *last = (Problem){PROBLEM_MORE_WARNINGS, last->line, .numbers = {1}, .file = last->file};
  }
  last->numbers[0] += problem.code == PROBLEM_MORE_WARNINGS ? problem.numbers[0] : 1;
}

void report_pass_on_warnings(Report *report, const Report *from) {
  for (uint32_t i = 0; i < from->warning_count; i++)
    report_warning(report, from->warnings[i]);
}
