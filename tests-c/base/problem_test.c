#include "base/problem.h"

#include "support/testing.h"

TEST(a_problem_becomes_json_with_its_sentence) {
  char json[300] = {0};
  Writer out = {.data = (uint8_t *)json, .capacity = sizeof json - 1};
  Problem problem = {PROBLEM_WRONG_MOVE_COUNT, 7, 2, .numbers = {1500}, .file = span_of("m")};
  problem_quote(&problem, span_of("\"{0}\t\x1B\xE2\x80\x8F"));
  json_problem(&(Json){.out = &out}, NULL, &problem);
  json_problem(&(Json){.out = &out}, NULL, &(Problem){0});
  assert_string_equal(
      json, "{\"code\":\"wrong-move-count\",\"file\":\"m\",\"line\":7,\"column\":2,\"cause\":"
            "\"the count says \\\"{0} \uFFFD\uFFFD, but the number of moves is 1,500\"}null");
}

// The page shows causes too, and has no flags.
TEST(only_a_remedy_names_a_setting) {
  static const char *const WORDINGS[][2] = {
#define PROBLEM(constant, name, ...) {__VA_ARGS__},
#include "base/problem_list.h"
#undef PROBLEM
  };
  for (size_t i = 0; i < COUNT_OF(WORDINGS); i++) {
    const char *remedy = WORDINGS[i][1];
    assert_false(strstr(WORDINGS[i][0], "--") || strchr(WORDINGS[i][0], '`'));
    if (remedy) assert_true(strchr(remedy, '`') && !strstr(remedy, "--"));
  }
}

TEST(a_long_quotation_is_cut_between_characters) {
  char text[2 * PROBLEM_TEXT_CAPACITY] = "x";
  for (size_t at = 1; at + 2 < sizeof text; at += 2)
    memcpy(text + at, "é", 3);
  Problem problem = {0};
  problem_quote(&problem, span_of(text));
  assert_string_equal(problem.text + strlen(problem.text) - 5, "é...");
}

TEST(warnings_that_do_not_fit_are_counted) {
  Report report = {0};
  for (uint32_t line = 1; line <= REPORT_MAX_WARNINGS + 5; line++)
    report_warning(&report, (Problem){.code = PROBLEM_TITLE_SKIPPED, .line = line});
  const Problem *last = &report.warnings[REPORT_MAX_WARNINGS - 1];
  assert_int_equal(report.warning_count, REPORT_MAX_WARNINGS);
  assert_int_equal(last->code, PROBLEM_MORE_WARNINGS);
  assert_int_equal(last->line, REPORT_MAX_WARNINGS);
  assert_int_equal(last->numbers[0], 6);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_problem_becomes_json_with_its_sentence),
      cmocka_unit_test(only_a_remedy_names_a_setting),
      cmocka_unit_test(a_long_quotation_is_cut_between_characters),
      cmocka_unit_test(warnings_that_do_not_fit_are_counted),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
