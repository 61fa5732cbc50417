#include "import/line.h"

#include "import/plain_text.h"
#include "support/reading.h"
#include "support/test_text.h"
#include "support/testing.h"

#define BYTES(literal) ((Span){(const uint8_t *)(literal), sizeof(literal) - 1})

static bool describe_text(Arena *arena, Span bytes, Writer *out, Report *report) {
  const Text *text = test_text_open(arena, bytes, report);
  if (text) write_span(out, text->utf8);
  return text;
}

// Each line as NUMBER[DATA], after a dash if a blank line came before.
static bool describe_lines(Arena *arena, Span bytes, Writer *out, Report *report) {
  const Text *text = test_text_open(arena, bytes, report);
  if (!text || !check_for_data(text, report)) return false;
  Lines lines = lines_of(text);
  for (Line line; line_take_data(&lines, &line);) {
    write_text(out, line.after_blank ? "-" : "");
    write_number(out, line.number);
    write_char(out, '[');
    write_span(out, line.data);
    write_char(out, ']');
  }
  return true;
}

TEST(an_end_mark_is_dropped) {
  ASSERT_READINGS(describe_text, {"x\x1A", "x"}, {"x\n\x1A\n", "x\n"});
}

TEST(what_is_not_text_is_refused) {
  assert_reading(describe_text, BYTES("\0\0\0\0"), "error binary@1");
  ASSERT_READINGS(describe_text, {"one\r\ntwo\r\n\1", "error binary@3"},
                  {"one\x1A two", "error binary@1"}, {"\x1B[2J", "error binary@1"},
                  {"{\\rtf1\\ansi cat}", "error not-plain-text@0"},
                  {"%PDF-1.7", "error not-plain-text@0"});
  assert_reading_says(describe_text, "PK\3\4",
                      "this is a binary file (a spreadsheet, Word or zip file), not plain text; "
                      "save it as .txt or .csv");
}

TEST(a_file_past_the_limit_is_refused) {
  Report report = {0};
  assert_true(check_file(span_of(""), MAX_FILE_BYTES, &report));
  assert_false(check_file(span_of(""), MAX_FILE_BYTES + 1, &report));
  assert_int_equal(report.error.code, PROBLEM_TOO_LARGE);
}

TEST(lines_keep_their_physical_numbers) {
  ASSERT_READINGS(describe_lines, {"a\r\nb\rc\nd", "1[a]2[b]3[c]4[d]"},
                  {"\na\r\rb\n;;\nc", "-2[a]-4[b]-6[c]"}, {"a\r\r\nb", "1[a]2[b]"});
  assert_reads_however_saved(describe_lines, "a b\n\nc\n", "1[a b]-3[c]");
}

TEST(a_comment_starts_at_a_hash_that_is_not_stuck_to_data) {
  ASSERT_READINGS(describe_lines, {"a\n# note\nb", "1[a]3[b]"}, {"\"# note, too\",\na", "2[a]"},
                  {"a # note\nb,#note", "1[a]2[b]"}, {"C#", "1[C#]"}, {"```csv\na\n```", "2[a]"});
}

TEST(a_file_with_no_data_is_empty) {
  ASSERT_READINGS(describe_lines, {"", "error empty@0"}, {"\xEF\xBB\xBF", "error empty@0"},
                  {" \n\"\",\n# note\n\x1A", "error empty@0"});
}

TEST(opening_survives_running_out_of_memory) {
  assert_reading_survives_refusals(describe_text, "café кот", "café кот");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(an_end_mark_is_dropped),
      cmocka_unit_test(what_is_not_text_is_refused),
      cmocka_unit_test(a_file_past_the_limit_is_refused),
      cmocka_unit_test(lines_keep_their_physical_numbers),
      cmocka_unit_test(a_comment_starts_at_a_hash_that_is_not_stuck_to_data),
      cmocka_unit_test(a_file_with_no_data_is_empty),
      cmocka_unit_test(opening_survives_running_out_of_memory),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
