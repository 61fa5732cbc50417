#include "import/file_kind.h"

#include "support/reading.h"
#include "support/test_text.h"
#include "support/testing.h"

#define GAME "NKGERUHMYJZOERSHSWAJFTEAE\n"

// The first line of the input is the file's name.
static bool describe_kind(Arena *arena, Span bytes, Writer *out, Report *report) {
  static const char *const KINDS[] = {"decks", "games", "words", "puzzle", "results", "answers"};
  Span name = {bytes.data, 0};
  while (bytes.data[name.length] != '\n')
    name.length++;
  const Text *text = test_text_open(arena, span_after(bytes, name.length), report);
  if (!text) return false;
  KindGuess guess;
  if (!guess_kind(arena, text, name, &guess)) return report_out_of_memory(report);
  write_text(out, KINDS[guess.kind]);
  write_text(out, guess.is_clear ? "" : " or ");
  write_text(out, guess.is_clear ? "" : KINDS[guess.other]);
  return true;
}

TEST(clear_content_outweighs_the_name) {
  ASSERT_READINGS(
      describe_kind, {"words.txt\nCAcaDBdb", "decks"},
      {"games.txt\nMy decks\nC,A,c,a,D,B,d,b\nbAaB", "decks"}, {"words.txt\nB\na\nA\nb", "decks"},
      {"deck.txt\n" GAME, "games"}, {"words.txt\nGames\n" GAME GAME, "games"},
      {"words.txt\nC A T\nD O G\nQu I T", "games"}, {"words.txt\nPERS\nLAQuG\nSINE\nTERS", "games"},
      {"games.txt\ncat\nhorse\nbird\nelephant\nox", "words"},
      {"games.txt\nabout\nbring\ncrane\ndream\neagle\nfrost\ngrape", "words"},
      {"games.txt\nabuse\nabused\nabuser\nabusers\nabuses\nabusing\nabusive\nabusively", "words"},
      {"games.txt\naa\naaa\naaaa\naaaaa\naaaaaa\naaaaaaa\naaaaaaaa\naaaaaaaaa\naaaaaaaaaa",
       "words"},
      {"words.txt\nC A T\nO X K\nW Z P\n\ncat\ncow", "puzzle"},
      {"words.txt\nDROWHC\nGAMEWM\nGSYGHG\nNENTSO\nAIYEHL\nKHEKID\nREGAPG\nGEGCHG\nAOMSUN\n\n"
       "☐ cake\n☐ egg\n☐ game\n☐ gold\n☐ king\n☐ rhythm\n☐ ship\n☐ sun\n☐ word",
       "puzzle"},
      {"words.txt\nGame 1\nNU,8346,2,0,0,5\nTotal Game Points = 2", "results"});
}

TEST(the_name_settles_doubtful_content) {
  ASSERT_READINGS(describe_kind, {"Grid.TXT\nSATOR\nAREPO\nTENET\nOPERA\nROTAS", "games"},
                  {"list.txt\nSATOR\nAREPO\nTENET\nOPERA\nROTAS", "words"},
                  {"wordsearch.txt\nCAT\nDOG", "games"}, {"puzzle-words.txt\nCAT\nDOG", "words"},
                  {"deck.txt\nABCD", "decks"}, {"games.txt\nNKGER\nUHMY\nZOERS", "games"});
}

TEST(with_no_hint_the_likelier_kind_comes_first) {
  ASSERT_READINGS(describe_kind, {"\nperslatgsineters", "games"}, {"\nelephant", "words or games"},
                  {"\ncat, dog, ice cream", "words"}, {"\ncat, act, tax", "words"},
                  {"\nAbbB", "decks"}, {"\nNKGER\nUHMYJ\nZOERS\nHSWAJ\nFTEAE", "games"},
                  {"\nNKGER\nUHMYJ\nZOER\nHSWAJ\nFTEAE", "games"},
                  {"\nPERS\nLATG\nSINE\nTERS", "games or words"},
                  {"\nPERS LATG SINE TERS", "games"},
                  {"\nplanet\nrocket\nsaturn\nmeteor\ngalaxy\nnebula", "words or games"},
                  {"\nAnimals\nJEFBLPEPRE\nCAMDCIMGTC\nOIVOKPRJSM\nPBWASQROUA", "games"});
}

TEST(markup_is_named) {
  assert_reading_says(describe_kind, "\n{\n \"grid\": []}",
                      "this is JSON, not plain text; save it as .txt or .csv");
  assert_reading_says(describe_kind, "\n <table><tr>",
                      "this is HTML or XML, not plain text; save it as .txt or .csv");
  ASSERT_READINGS(describe_kind, {"\n[{\"word\": 1}]", "error not-plain-text@0"},
                  {"\n[[\"X\", \"K\"],\n [\"Z\", \"P\"]]", "games"});
}

TEST(guessing_survives_running_out_of_memory) {
  assert_reading_survives_refusals(describe_kind, "\nC A T\nO X K\nW Z P\n\ncat\ncow", "puzzle");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(clear_content_outweighs_the_name),
      cmocka_unit_test(the_name_settles_doubtful_content),
      cmocka_unit_test(with_no_hint_the_likelier_kind_comes_first),
      cmocka_unit_test(markup_is_named),
      cmocka_unit_test(guessing_survives_running_out_of_memory),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
