#include "import/title.h"

#include "import/look.h"
#include "support/reading.h"
#include "support/test_text.h"
#include "support/testing.h"

static bool describe_signs(Arena *arena, Span bytes, Writer *out, Report *report) {
  const Text *text = test_text_open(arena, bytes, report);
  if (!text) return false;
  Bits bits = title_signs(text, text->utf8);
  write_text(out, bits >= BITS_OF_A_SURE_TITLE     ? "sure"
                  : bits >= BITS_OF_A_HEADING_WORD ? "likely"
                  : bits > 0                       ? "perhaps"
                                                   : "none");
  return true;
}

static bool describe_title(Arena *arena, Span bytes, Writer *out, Report *report) {
  const Text *text = test_text_open(arena, bytes, report);
  if (text) write_span(out, title_in(text, text->utf8));
  return text;
}

static bool describe_casing(Arena *arena, Span bytes, Writer *out, Report *report) {
  static const char *const NAMES[] = {"capitals", "small", "capitalised", "mixed"};
  const Text *text = test_text_open(arena, bytes, report);
  if (!text) return false;
  Look look = look_at(text, text->utf8);
  write_text(out, NAMES[casing_of(&look)]);
  return true;
}

TEST(wording_speaks_for_a_title) {
  ASSERT_READINGS(describe_signs, {"Words:", "sure"}, {"sep=", "sure"}, {"Deck 2", "sure"},
                  {"Page 1 of 2", "sure"}, {"12 x 15", "sure"}, {"Deck 1 2 1", "likely"},
                  {"Name ______", "sure"}, {"Nom : Zoé", "sure"}, {"Title: Pets", "sure"},
                  {"© 2003", "sure"}, {"GAMES", "likely"}, {"Wörter", "likely"},
                  {"Good luck!", "likely"}, {"They go every which way", "likely"},
                  {"sea lion", "perhaps"}, {"otter", "none"}, {"A B C D E F G H", "none"},
                  {"Find these: cat, dog, emu, fox", "none"}, {"CAT  DOG  EMU  FOX", "none"},
                  {"game,3", "likely"}, {"AB___", "none"});
}

TEST(only_some_skipped_lines_name_the_puzzle) {
  ASSERT_READINGS(describe_title, {"Title: Pets", "Pets"}, {"** Summer Fun **", "Summer Fun"},
                  {"Ocean Word Search", "Ocean Word Search"}, {"Words to find", ""},
                  {"Name: ____", ""}, {"Circle each one.", ""}, {"Title:", ""},
                  {"ant, bee, elk", ""}, {"ANT BEE ELK OWL RAT YAK", ""}, {"****", ""});
}

TEST(a_line_has_one_casing) {
  ASSERT_READINGS(describe_casing, {"BIRDS", "capitals"}, {"AQuB", "capitals"}, {"кот", "small"},
                  {"Birds of Prey", "capitalised"}, {"Ox", "capitalised"}, {"ToRen", "mixed"},
                  {"the Moon", "small"});
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(wording_speaks_for_a_title),
      cmocka_unit_test(only_some_skipped_lines_name_the_puzzle),
      cmocka_unit_test(a_line_has_one_casing),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
