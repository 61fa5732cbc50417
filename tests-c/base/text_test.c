#include "base/text.h"

#include "base/lines.h"
#include "support/reading.h"
#include "support/testing.h"

#define BYTES(literal) ((Span){(const uint8_t *)(literal), sizeof(literal) - 1})

static bool describe_text(Arena *arena, Span bytes, Writer *out, Report *report) {
  Span text;
  if (!text_decode(arena, bytes, &text, report)) return false;
  write_span(out, text);
  return true;
}

// Each line as NUMBER[TEXT], after a dash if a blank line came before.
static bool describe_lines(Arena *arena, Span bytes, Writer *out, Report *report) {
  Lines lines;
  if (!lines_open(arena, bytes, &lines, report)) return false;
  for (Line line; lines_next(&lines, &line);) {
    write_text(out, line.after_blank ? "-" : "");
    write_number(out, line.number);
    write_char(out, '[');
    write_span(out, line.text);
    write_char(out, ']');
  }
  return true;
}

TEST(what_is_not_utf8_is_windows_1252) {
  ASSERT_READINGS(describe_text, {"café €😀", "café €😀"}, {"caf\xE9 \x80\x9C\x81", "café €œ\uFFFD"},
                  {"caf\xE9\ncafé\n", "café\ncafé\n"}, {"\xC0\xAF", "À¯"}, {"\xE0\x80\xAF", "à€¯"},
                  {"\xED\xA1\xA1", "í¡¡"}, {"\xF4\xA1\xA1\xA1", "ô¡¡¡"}, {"a\xE2\x82", "aâ‚"});
}

TEST(utf16_is_read_in_both_orders) {
  assert_reading(describe_text, BYTES("\xFF\xFEx\0\xE9\0\x3D\xD8\x00\xDE"), "xé😀");
  assert_reading(describe_text, BYTES("\xFE\xFF\0x\0\xE9\xD8\x3D\xDE\x00"), "xé😀");
  assert_reading(describe_text, BYTES("x\0y\0z\0"), "xyz");
  assert_reading(describe_text, BYTES("\0x\0y\0z"), "xyz");
}

TEST(broken_utf16_leaves_a_mark) {
  assert_reading(describe_text, BYTES("\xFF\xFE\x3D\xD8x\0"), "\uFFFDx");
  assert_reading(describe_text, BYTES("\xFF\xFEx\0y"), "x\uFFFD");
  assert_reading(describe_text, BYTES("\xFF\xFEx\0\x1A"), "x");
}

TEST(what_is_not_text_is_refused) {
  assert_reading(describe_text, BYTES("one\r\ntwo\r\n\0"), "error binary@3");
  assert_reading(describe_text, BYTES("\xFF\xFE\0\0x\0\0\0"), "error binary@1");
  ASSERT_READINGS(describe_text, {"one\x1A two", "error binary@1"}, {"\x1B[2J", "error binary@1"},
                  {"{\\rtf1\\ansi cat}", "error not-plain-text@0"},
                  {"%PDF-1.7", "error not-plain-text@0"});
  assert_reading_says(describe_text, "PK\3\4",
                      "this is a binary file (a spreadsheet, Word or zip file), not plain text; "
                      "save it as .txt or .csv");
}

TEST(a_file_past_the_limit_is_refused_unread) {
  Report report = {0};
  Span text;
  assert_false(text_decode(NULL, (Span){NULL, TEXT_MAX_MIB * MIB + 1}, &text, &report));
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
                  {"\xFF\xFE", "error empty@0"}, {" \n\"\",\n# note\n\x1A", "error empty@0"});
}

TEST(decoding_survives_running_out_of_memory) {
  assert_reading_survives_refusals(describe_text, "caf\xE9", "café");
  assert_reading_survives_refusals(describe_text, "\xFF\xFE\x41\x01", "Ł");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(what_is_not_utf8_is_windows_1252),
      cmocka_unit_test(utf16_is_read_in_both_orders),
      cmocka_unit_test(broken_utf16_leaves_a_mark),
      cmocka_unit_test(what_is_not_text_is_refused),
      cmocka_unit_test(a_file_past_the_limit_is_refused_unread),
      cmocka_unit_test(lines_keep_their_physical_numbers),
      cmocka_unit_test(a_comment_starts_at_a_hash_that_is_not_stuck_to_data),
      cmocka_unit_test(a_file_with_no_data_is_empty),
      cmocka_unit_test(decoding_survives_running_out_of_memory),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
