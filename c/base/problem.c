#include "base/problem.h"

#include "base/character.h"

enum { SENTENCE_CAPACITY = 640 };

static const struct {
  const char *name;
  const char *sentence;
} CATALOGUE[] = {
    {"none", ""},
#define PROBLEM(constant, name, sentence) {name, sentence},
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

const char *problem_name(const Problem *problem) {
  return CATALOGUE[problem->code].name;
}

void problem_write_sentence(const Problem *problem, Writer *out) {
  for (const char *at = CATALOGUE[problem->code].sentence; *at; at++) {
    if (*at != '{') {
      write_char(out, *at);
      continue;
    }
    if (at[1] == 't') {
      write_text(out, problem->text);
    } else {
      write_grouped_number(out, problem->numbers[at[1] - '0']);
    }
    at = strchr(at, '}');
  }
}

void problem_write_json(const Problem *problem, Writer *out) {
  if (problem->code == PROBLEM_NONE) {
    write_text(out, "null");
    return;
  }
  uint8_t buffer[SENTENCE_CAPACITY];
  Writer sentence = {.data = buffer, .capacity = sizeof buffer};
  problem_write_sentence(problem, &sentence);
  write_text(out, "{\"code\":");
  write_json_string(out, span_of(problem_name(problem)));
  write_text(out, ",\"line\":");
  write_number(out, problem->line);
  write_text(out, ",\"column\":");
  write_number(out, problem->column);
  write_text(out, ",\"cause\":");
  write_json_string(out, writer_span(&sentence));
  write_char(out, '}');
}

bool report_error(Report *report, Problem problem) {
  report->error = problem;
  return false;
}

bool report_out_of_memory(Report *report) {
  return report_error(report, (Problem){.code = PROBLEM_OUT_OF_MEMORY});
}

void report_warning(Report *report, Problem problem) {
  if (report->warning_count < REPORT_MAX_WARNINGS) {
    report->warnings[report->warning_count++] = problem;
    return;
  }
  Problem *last = &report->warnings[REPORT_MAX_WARNINGS - 1];
  if (last->code != PROBLEM_MORE_WARNINGS) {
    *last = (Problem){.code = PROBLEM_MORE_WARNINGS, .line = last->line, .numbers = {1}};
  }
  last->numbers[0]++;
}
