#include "base/random.h"
#include "support/puzzles.h"
#include "support/reading.h"
#include "support/test_text.h"
#include "support/testing.h"

#define SORTED "ant\nbee\ncat\ndog\neel\nfox\ngnu"
#define SORTED_FROM_2 "ant@2 bee@3 cat@4 dog@5 eel@6 fox@7 gnu@8"
#define GAME "NKGERUHMYJZOERSHSWAJFTEAE"

static bool read_list(Arena *arena, Span bytes, Entries *list, Report *report) {
  Puzzle puzzle;
  if (!read_test_puzzle(arena, span_of("J J\nJ J"), bytes, (WordRequest){.rules = USUAL_RULES},
                        &puzzle, report))
    return false;
  *list = puzzle.entries;
  return true;
}

static bool describe(Arena *arena, Span bytes, Writer *out, Report *report) {
  Entries list;
  if (!read_list(arena, bytes, &list, report)) return false;
  describe_entries(&list, out);
  return true;
}

TEST(words_read_the_same_however_saved) {
  assert_reads_however_saved(describe, "we\n\nQUIET\nice cream\n", "we@1 QUIET@3 ice cream@4");
}

TEST(a_repeat_counts_under_its_first_line) {
  ASSERT_READINGS(describe, {"# list\ncat\nca\nCAT\ncats\nc-a-t", "cat@2 ca@3 cats@5 c-a-t@6"},
                  {"año\nano\nAÑO", "año@1 ano@2"});
}

TEST(an_entry_keeps_its_spelling) {
  ASSERT_READINGS(describe, {"café\nÑANDÚ\nstraße\nкот", "café@1 ÑANDÚ@2 straße@3 кот@4"},
                  {"don't\nwon’t\nx–ray\nSt. Kitts", "don't@1 won’t@2 x–ray@3 St. Kitts@4"});
}

TEST(a_line_may_hold_several_entries) {
  ASSERT_READINGS(
      describe,
      {"cat, dog;;eel\tice cream\n\"ox\",\"fox\"", "cat@1 dog@1 eel@1 ice cream@1 ox@2 fox@2"},
      {"at\vby\fto\u2028up", "at@1 by@1 to@1 up@1"},
      {"CAT   SEA LION\nEEL   FOX\nGNU", "CAT@1 SEA LION@1 EEL@2 FOX@2 GNU@3"},
      {"ant bee cat dog eel fox gnu hen", "ant@1 bee@1 cat@1 dog@1 eel@1 fox@1 gnu@1 hen@1"},
      {"BACK TO SCHOOL\n\npen desk ink book map", "pen@3 desk@3 ink@3 book@3 map@3"},
      {"cat dog eel", "cat@1 dog@1 eel@1"});
}

TEST(a_list_may_be_numbered_bulleted_or_ticked) {
  ASSERT_READINGS(describe, {"1. cat\n2.dog\n10)\teel", "cat@1 dog@2 eel@3"},
                  {"* cat\n• dog\n•eel\n- fox", "cat@1 dog@2 eel@3 fox@4"},
                  {"☐ cat\n[ ] dog\n- [x] eel\nb) fox", "cat@1 dog@2 eel@3 fox@4"});
}

TEST(what_stands_beside_the_words_is_skipped_with_a_warning) {
  ASSERT_READINGS(
      describe, {"Find these: cat, dog.", "cat@1 dog@1 +asides-skipped@1"},
      {"cat 120\ndog\t7\neel (2)", "cat@1 dog@2 eel@3 +asides-skipped@1"},
      {"cat - a small pet\nsea lion - an eared seal", "cat@1 sea lion@2 +asides-skipped@1"},
      {"cat: a small pet\nemu: a tall bird", "cat@1 emu@2 +asides-skipped@1"},
      {"CAT a small pet\nEMU a tall bird", "CAT@1 EMU@2 +asides-skipped@1"},
      {"cat,\"small, furry pet\"\nemu,\"tall, swift bird\"", "cat@1 emu@2 +asides-skipped@1"},
      {"Word,Clue\ncat,purrs\nsea lion,barks",
       "cat@2 sea lion@3 +title-skipped@1 +asides-skipped@2"},
      {"word,clue,hint,cat,dog", "word@1 clue@1 hint@1 cat@1 dog@1"},
      {"Word Clues:\ncat, dog\nemu, owl", "cat@2 dog@2 emu@3 owl@3 +title-skipped@1"},
      {"cat - a word from page 4\nemu - see the word list\nyak - it is hairy",
       "cat@1 emu@2 yak@3 +asides-skipped@1"},
      {"cat (a word from page 4)\nemu (see the word list)\nyak (it is hairy)",
       "cat@1 emu@2 yak@3 +asides-skipped@1"},
      {"owl/emu", "owl@1 emu@1"});
}

TEST(unspellable_entries_get_one_warning) {
  ASSERT_READINGS(describe, {"cat\nr2d2,dog\nC#\n--", "cat@1 dog@2 +unspellable@2"},
                  {"r2d2\n123", "error no-words@1"});
  assert_reading_says(describe, "cat\nr2d2", "skipped 1 entry with digits or symbols: \"r2d2\"");
  assert_reading_says(describe, "cat\na1\na2\na3\na4\na5\na6",
                      "skipped 6 entries with digits or symbols: \"a1\" here, then on line "
                      "3, 4, 5, 6 and later");
}

TEST(a_title_is_skipped_on_two_counts) {
  ASSERT_READINGS(describe, {"Word list\ncat\ndog", "cat@2 dog@3 +title-skipped@1"},
                  {"Words\nCAT\nWORDS", "CAT@2 WORDS@3 +title-skipped@1"},
                  {"word\nCAT\nDOG", "CAT@2 DOG@3 +title-skipped@1"},
                  {"Farm animals\n\ncow\npig", "cow@3 pig@4"},
                  {"find these:\ncow", "cow@2 +title-skipped@1"},
                  {"Exported 2003, by hand\ncow\npig", "cow@2 pig@3"},
                  {"\"word\",\"score\"\n\"cow\",\"3\"", "cow@2 +title-skipped@1 +asides-skipped@2"},
                  {"word,score\ncow,3", "cow@2 +title-skipped@1 +asides-skipped@2"});
}

TEST(a_first_line_that_may_be_a_word_is_kept) {
  ASSERT_READINGS(describe, {"WORD\nSEARCH\nCAT", "WORD@1 SEARCH@2 CAT@3"},
                  {"zebra\n" SORTED, "zebra@1 " SORTED_FROM_2},
                  {"New York\nparis\nrome", "New York@1 paris@2 rome@3"},
                  {"Card\nDOG\ncat", "Card@1 DOG@2 cat@3"},
                  {"word,game,play\ncat\ndog", "word@1 game@1 play@1 cat@2 dog@3"},
                  {"Paris\nRome\nOslo\nBern", "Paris@1 Rome@2 Oslo@3 Bern@4"},
                  {"zebra\n\ncat\ndog", "zebra@1 cat@3 dog@4"});
}

TEST(a_dictionary_of_stems_is_refused) {
  ASSERT_READINGS(describe, {"3\ncat/SM\ndog\neel/X", "error hunspell@2"},
                  {"cat/SM\nParis/M\nкот/K", "error hunspell@1"}, {"3\ncat\ndog", "cat@2 dog@3"},
                  {"AC/DC\nyes/no", "AC@1 DC@1 yes@2 no@2"});
}

TEST(games_are_recognised) {
  ASSERT_READINGS(
      describe,
      {GAME "\nAMSRNNTLLTEGNAXAHFDIHARTA\nOLNHRTCGSTALISAEYEXREMTLN", "error wrong-kind@0"},
      {GAME, GAME "@1"});
}

TEST(repeats_are_found_as_by_comparing_every_pair) {
  enum { ENTRIES = 1500, WIDTH = 6 };
  TestArena *memory = test_arena_open(MIB);
  Random random = {1};
  static uint8_t text[ENTRIES][WIDTH];
  uint32_t first_lines[ENTRIES];
  uint32_t different = 0;
  for (uint32_t i = 0; i < ENTRIES; i++) {
    uint32_t length = 1 + random_below(&random, WIDTH - 1);
    for (uint32_t at = 0; at < WIDTH - 1; at++)
      text[i][at] = at < length ? (uint8_t)('a' + random_below(&random, 4)) : ' ';
    text[i][WIDTH - 1] = '\n';
    uint32_t first = 0;
    while (memcmp(text[first], text[i], WIDTH) != 0)
      first++;
    if (first == i) first_lines[different++] = i + 1;
  }
  Entries list;
  Report report = {0};
  assert_true(read_list(&memory->arena, (Span){(uint8_t *)text, sizeof text}, &list, &report));
  assert_int_equal(list.count, different);
  for (uint32_t i = 0; i < different; i++)
    assert_int_equal(list.entries[i].line, first_lines[i]);
  test_arena_close(memory);
}

TEST(the_number_of_words_is_limited) {
  TestArena *memory = test_arena_open(256 * MIB);
  Writer text = {.arena = &memory->arena};
  for (uint32_t word = 0; word <= ENTRIES_MAX_COUNT; word++) {
    for (uint32_t rest = word + 1; rest > 0; rest /= 26)
      write_char(&text, (char)('a' + rest % 26));
    write_char(&text, '\n');
  }
  Entries list;
  Report report = {0};
  assert_false(read_list(&memory->arena, writer_span(&text), &list, &report));
  assert_int_equal(report.error.code, PROBLEM_TOO_MANY_WORDS);
  assert_int_equal(report.error.line, ENTRIES_MAX_COUNT + 1);
  test_arena_close(memory);
}

TEST(reading_survives_running_out_of_memory) {
  assert_reading_survives_refusals(describe, "café\ncat", "café@1 cat@2");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(words_read_the_same_however_saved),
      cmocka_unit_test(a_repeat_counts_under_its_first_line),
      cmocka_unit_test(an_entry_keeps_its_spelling),
      cmocka_unit_test(a_line_may_hold_several_entries),
      cmocka_unit_test(a_list_may_be_numbered_bulleted_or_ticked),
      cmocka_unit_test(what_stands_beside_the_words_is_skipped_with_a_warning),
      cmocka_unit_test(unspellable_entries_get_one_warning),
      cmocka_unit_test(a_title_is_skipped_on_two_counts),
      cmocka_unit_test(a_first_line_that_may_be_a_word_is_kept),
      cmocka_unit_test(a_dictionary_of_stems_is_refused),
      cmocka_unit_test(games_are_recognised),
      cmocka_unit_test(repeats_are_found_as_by_comparing_every_pair),
      cmocka_unit_test(the_number_of_words_is_limited),
      cmocka_unit_test(reading_survives_running_out_of_memory),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
