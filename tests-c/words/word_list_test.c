#include "words/word_list.h"

#include "base/random.h"
#include "support/reading.h"
#include "support/testing.h"

#define SORTED "ant\nbee\ncat\ndog\neel\nfox\ngnu"
#define SORTED_FROM_2 "ANT@2 BEE@3 CAT@4 DOG@5 EEL@6 FOX@7 GNU@8"
#define GAME "NKGERUHMYJZOERSHSWAJFTEAE"

// Each word as LETTERS@LINE.
static bool describe(Arena *arena, Span bytes, Writer *out, Report *report) {
  WordList list;
  if (!word_list_read(arena, bytes, &list, report)) return false;
  for (uint32_t i = 0; i < list.count; i++) {
    const Word *word = &list.words[i];
    write_text(out, i > 0 ? " " : "");
    for (uint32_t at = 0; at < word->length; at++)
      write_char(out, (char)('A' + list.letters[word->start + at]));
    write_char(out, '@');
    write_number(out, word->line);
  }
  const Word *last = &list.words[list.count - 1];
  assert_memory_equal(list.letters + last->start + last->length, ((uint8_t[WORD_LIST_PADDING]){0}),
                      WORD_LIST_PADDING);
  return true;
}

TEST(words_read_the_same_however_saved) {
  assert_reads_however_saved(describe, "we\n\nQUIET\nice cream\n", "WE@1 QUIET@3 ICECREAM@4");
}

TEST(a_repeat_counts_under_its_first_line) {
  ASSERT_READINGS(describe, {"# list\ncat\nca\nCAT\ncats\nc-a-t", "CAT@2 CA@3 CATS@5"});
}

TEST(accents_are_folded_and_joiners_ignored) {
  ASSERT_READINGS(describe, {"café\ncafe\u0301\nÑANDÚ", "CAFE@1 NANDU@3"},
                  {"straße\nŒuf\nłódź\nphở\nﬁn\nＯＫ", "STRASSE@1 OEUF@2 LODZ@3 PHO@4 FIN@5 OK@6"},
                  {"don't\nwon’t\nx–ray\nso\u00ADfa\n'tis", "DONT@1 WONT@2 XRAY@3 SOFA@4 TIS@5"});
}

TEST(a_line_may_hold_several_entries) {
  ASSERT_READINGS(
      describe,
      {"cat, dog;;eel\tice cream\n\"ox\",\"fox\"", "CAT@1 DOG@1 EEL@1 ICECREAM@1 OX@2 FOX@2"},
      {"at\vby\fin\xC2\x85to\u2028up", "AT@1 BY@1 IN@1 TO@1 UP@1"},
      {"CAT   DOG\nEEL   FOX\nGNU", "CATDOG@1 EELFOX@2 GNU@3 +words-joined@1"},
      {"cat dog eel", "CATDOGEEL@1 +words-joined@1"},
      {"ox\ncat dog eel fox\na b c d", "OX@1 CATDOGEELFOX@2 ABCD@3 +words-joined@2"});
}

TEST(a_list_may_be_numbered_or_bulleted) {
  ASSERT_READINGS(describe, {"1. cat\n2.dog\n10)\teel", "CAT@1 DOG@2 EEL@3"},
                  {"* cat\n• dog\n•eel\n- fox", "CAT@1 DOG@2 EEL@3 FOX@4"},
                  {"cat\n2nd\n1.5\n3.\n*dog\n•", "CAT@1 +unspellable@2"});
}

TEST(unspellable_entries_get_one_warning) {
  ASSERT_READINGS(describe, {"cat\nr2d2,dog\nC#\n--\nкот", "CAT@1 DOG@2 +unspellable@2"},
                  {"кот\n123", "error no-words@1"});
  assert_reading_says(describe, "cat\nr2d2",
                      "skipped 1 entry that cannot be spelt in A to Z: \"r2d2\"");
  assert_reading_says(describe, "cat\n1\n2\n3\n4\n5\n6",
                      "skipped 6 entries that cannot be spelt in A to Z: \"1\" here, then on line "
                      "3, 4, 5, 6 and later");
}

TEST(a_title_is_skipped_on_two_counts) {
  ASSERT_READINGS(describe, {"Word list\ncat\ndog", "CAT@2 DOG@3 +title-skipped@1"},
                  {"Words\nCAT\nwords", "CAT@2 WORDS@3 +title-skipped@1"},
                  {"word\nCAT\nDOG", "CAT@2 DOG@3 +title-skipped@1"},
                  {"word\n" SORTED, SORTED_FROM_2 " +title-skipped@1"},
                  {"Beasts\n" SORTED, SORTED_FROM_2 " +title-skipped@1"},
                  {"Farm animals\n\ncow\npig", "COW@3 PIG@4 +title-skipped@1"},
                  {"find these:\ncow", "COW@2 +title-skipped@1"},
                  {"Exported 2003, by hand\ncow\npig", "COW@2 PIG@3 +title-skipped@1"},
                  {"word,score\ncow,3", "COW@2 +title-skipped@1 +unspellable@2"});
}

TEST(a_first_line_that_may_be_a_word_is_kept) {
  ASSERT_READINGS(describe, {"WORD\nSEARCH\nCAT", "WORD@1 SEARCH@2 CAT@3 +title-kept@1"},
                  {"New York\nparis\nrome", "NEWYORK@1 PARIS@2 ROME@3 +title-kept@1"},
                  {"GAME\nSET\nMATCH", "GAME@1 SET@2 MATCH@3"},
                  {"Card\nDOG\ncat", "CARD@1 DOG@2 CAT@3"},
                  {"card game\ncat\ndog", "CARDGAME@1 CAT@2 DOG@3 +title-kept@1"},
                  {"ANIMALS\ncat\ndog\nemu", "ANIMALS@1 CAT@2 DOG@3 EMU@4 +title-kept@1"},
                  {"MY PETS\n\nCAT\nDOG", "MYPETS@1 CAT@3 DOG@4 +title-kept@1"},
                  {"word,game,play\ncat\ndog", "WORD@1 GAME@1 PLAY@1 CAT@2 DOG@3 +title-kept@1"},
                  {"Paris\nRome\nOslo\nBern", "PARIS@1 ROME@2 OSLO@3 BERN@4"},
                  {"ice cream\n" SORTED, "ICECREAM@1 " SORTED_FROM_2 " +title-kept@1"},
                  {"zebra\n\ncat\ndog", "ZEBRA@1 CAT@3 DOG@4"});
}

TEST(games_are_recognised) {
  ASSERT_READINGS(
      describe,
      {GAME "\nAMSRNNTLLTEGNAXAHFDIHARTA\nOLNHRTCGSTALISAEYEXREMTLN", "error wrong-kind@0"},
      {GAME, GAME "@1 +wrong-kind@0"});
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
  WordList list;
  Report report = {0};
  assert_true(word_list_read(&memory->arena, (Span){(uint8_t *)text, sizeof text}, &list, &report));
  assert_int_equal(list.count, different);
  for (uint32_t i = 0; i < different; i++)
    assert_int_equal(list.words[i].line, first_lines[i]);
  test_arena_close(memory);
}

TEST(the_number_of_words_is_limited) {
  TestArena *memory = test_arena_open(128 * MIB);
  Writer text = {.arena = &memory->arena};
  for (uint32_t word = 0; word <= WORD_LIST_MAX_COUNT; word++) {
    for (uint32_t rest = word + 1; rest > 0; rest /= 26)
      write_char(&text, (char)('a' + rest % 26));
    write_char(&text, '\n');
  }
  WordList list;
  Report report = {0};
  assert_false(word_list_read(&memory->arena, writer_span(&text), &list, &report));
  assert_int_equal(report.error.code, PROBLEM_TOO_MANY_WORDS);
  assert_int_equal(report.error.line, WORD_LIST_MAX_COUNT + 1);
  test_arena_close(memory);
}

TEST(reading_survives_running_out_of_memory) {
  assert_reading_survives_refusals(describe, "caf\xE9\ncat", "CAFE@1 CAT@2");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(words_read_the_same_however_saved),
      cmocka_unit_test(a_repeat_counts_under_its_first_line),
      cmocka_unit_test(accents_are_folded_and_joiners_ignored),
      cmocka_unit_test(a_line_may_hold_several_entries),
      cmocka_unit_test(a_list_may_be_numbered_or_bulleted),
      cmocka_unit_test(unspellable_entries_get_one_warning),
      cmocka_unit_test(a_title_is_skipped_on_two_counts),
      cmocka_unit_test(a_first_line_that_may_be_a_word_is_kept),
      cmocka_unit_test(games_are_recognised),
      cmocka_unit_test(repeats_are_found_as_by_comparing_every_pair),
      cmocka_unit_test(the_number_of_words_is_limited),
      cmocka_unit_test(reading_survives_running_out_of_memory),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
