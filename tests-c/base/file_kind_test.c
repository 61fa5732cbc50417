#include "base/file_kind.h"

#include "support/reading.h"
#include "support/testing.h"

#define GAME "NKGERUHMYJZOERSHSWAJFTEAE\n"

// The first line of the input is the file's name.
static bool describe_kind(Arena *arena, Span bytes, Writer *out, Report *report) {
  static const char *const KINDS[] = {"decks", "games", "words"};
  Span name = {bytes.data, 0};
  while (bytes.data[name.length] != '\n')
    name.length++;
  Lines lines;
  if (!lines_open(arena, span_after(bytes, name.length), &lines, report)) return false;
  write_text(out, KINDS[file_kind_identify(lines, name)]);
  return true;
}

TEST(clear_content_outweighs_the_name) {
  ASSERT_READINGS(
      describe_kind, {"words.txt\nCAcaDBdb", "decks"},
      {"games.txt\nMy decks\nC,A,c,a,D,B,d,b\nbAaB", "decks"}, {"words.txt\nB\na\nA\nb", "decks"},
      {"deck.txt\n" GAME, "games"}, {"words.txt\nGames\n" GAME GAME, "games"},
      {"words.txt\nC A T\nD O G\nQu I T", "games"}, {"words.txt\nXKCDRT\nPLMNBV\nQWRTZP", "games"},
      {"games.txt\ncat\nhorse\nbird\nelephant\nox", "words"},
      {"games.txt\nabout\nbring\ncrane\ndream\neagle\nfrost\ngrape", "words"});
}

TEST(the_name_settles_doubtful_content) {
  ASSERT_READINGS(describe_kind, {"Grid.TXT\nSATOR\nAREPO\nTENET\nOPERA\nROTAS", "games"},
                  {"list.txt\nSATOR\nAREPO\nTENET\nOPERA\nROTAS", "words"},
                  {"wordsearch.txt\nCAT\nDOG", "games"}, {"puzzle-words.txt\nCAT\nDOG", "words"},
                  {"deck.txt\nABCD", "decks"}, {"games.txt\nNKGER\nUHMY\nZOERS", "games"});
}

TEST(with_no_hint_the_likelier_kind_is_taken) {
  ASSERT_READINGS(describe_kind, {"\nperslatgsineters", "games"}, {"\nelephant", "words"},
                  {"\ncat, dog, ice cream", "words"}, {"\ncat\ndog\npig", "words"},
                  {"\nCab\nBad\nDab\nAbba", "words"}, {"\nAbbB", "decks"},
                  {"\nNKGER\nUHMYJ\nZOERS\nHSWAJ\nFTEAE", "games"},
                  {"\nPERS\nLATG\nSINE\nTERS", "games"},
                  {"\nAnimals\nJEFBLPEPRE\nCAMDCIMGTC\nOIVOKPRJSM\nPBWASQROUA", "games"});
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(clear_content_outweighs_the_name),
      cmocka_unit_test(the_name_settles_doubtful_content),
      cmocka_unit_test(with_no_hint_the_likelier_kind_is_taken),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
