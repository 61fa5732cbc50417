#include "support/puzzles.h"
#include "support/reading.h"
#include "support/test_text.h"
#include "support/testing.h"

// OTTER runs along the top, OWL down the left, EMU on a diagonal and YAK along the bottom.
#define PACKED "OTTER\nWZPMV\nLXJUB\nFGHCD\nNYAKS\n"
#define SPACED "O T T E R\nW Z P M V\nL X J U B\nF G H C D\nN Y A K S\n"
#define GRID "5x5:OTTERWZPMVLXJUBFGHCDNYAKS "
#define WORDS "OTTER\nOWL\nEMU\nYAK\n"
#define WIDE_ROW "NKGERUHMYJZOERSHSWAJFTEAE\n"

// An input is the games file and, after a ~, the list's.
static bool describe_request(Arena *arena, Span bytes, WordRequest request, Writer *out,
                             Report *report) {
  const uint8_t *tilde = memchr(bytes.data, '~', bytes.length);
  Span games = tilde ? span_between(bytes.data, tilde) : bytes;
  Span words = tilde ? span_between(tilde + 1, span_end(bytes)) : (Span){0};
  Puzzle puzzle;
  if (!read_test_puzzle(arena, games, words, request, &puzzle, report)) return false;
  describe_games(&puzzle.games, out);
  write_char(out, ' ');
  describe_entries(&puzzle.entries, out);
  return true;
}

static bool describe(Arena *arena, Span bytes, Writer *out, Report *report) {
  return describe_request(arena, bytes, (WordRequest){.rules = USUAL_RULES}, out, report);
}

static bool describe_lines_4x5(Arena *arena, Span bytes, Writer *out, Report *report) {
  WordRequest request = {
      {.form = FORM_LINES}, {.form = FORM_LINES}, .rules = USUAL_RULES, .size = {4, 5}};
  return describe_request(arena, bytes, request, out, report);
}

static bool describe_exact_2x2(Arena *arena, Span bytes, Writer *out, Report *report) {
  WordRequest request = {{.form = FORM_EXACT}, {.form = FORM_EXACT}, .size = {2, 2}};
  return describe_request(arena, bytes, request, out, report);
}

static bool describe_title(Arena *arena, Span bytes, Writer *out, Report *report) {
  WordRequest request = {
      {test_text_open(arena, bytes, report), FORM_FILE}, .rules = USUAL_RULES, .split = SPLIT_AUTO};
  Account account;
  if (!request.games.text || !word_puzzle_read(arena, &request, &(Puzzle){0}, &account, report))
    return false;
  write_span(out, account.title);
  return true;
}

TEST(the_title_that_names_the_puzzle_is_not_said_to_be_skipped) {
  ASSERT_READINGS(describe_title, {"Pets\n\n" SPACED, "Pets"},
                  {"Name: ____\nPets\nWeek 3\n\n" SPACED, "Pets +title-skipped@1 +title-skipped@3"},
                  {SPACED "Title: Pets\n" WORDS, "Pets"},
                  {"Title: Pets\nTitle: Zoo\n" SPACED, "Pets +title-skipped@2"});
}

TEST(an_instruction_is_no_list) {
  ASSERT_READINGS(
      describe,
      {"Circle each word when you find yak!\nWords: otter, owl\n" SPACED,
       GRID "otter@2 owl@2 +title-skipped@1 +asides-skipped@2"},
      {"Words can go across, down or diagonally.\n\nANT BEE CARD EMU OWL SUN\n\n" SPACED,
       GRID "ANT@3 BEE@3 CARD@3 EMU@3 OWL@3 SUN@3 +title-skipped@1"});
}

TEST(a_word_that_fills_a_row_is_no_copy_of_it) {
  assert_reading(describe,
                 span_of("Q A A S D\nI S Q I S\nQ A I D S\nA A S D Q\nQ Q I D I\n\nqaids"),
                 "5x5:QAASDISQISQAIDSAASDQQQIDI qaids@7");
}

TEST(numbered_words_as_wide_as_the_grid_are_no_rows) {
  ASSERT_READINGS(describe,
                  {"1. heron\n2. otter\n3. zebra\n" PACKED, GRID "heron@1 otter@2 zebra@3"});
}

TEST(a_puzzle_reads_the_same_however_saved) {
  assert_reads_however_saved(describe, SPACED "\n" WORDS, GRID "OTTER@7 OWL@8 EMU@9 YAK@10");
  assert_reads_however_saved(describe, WORDS "\n" PACKED, GRID "OTTER@1 OWL@2 EMU@3 YAK@4");
}

TEST(anything_or_nothing_may_part_the_grid_from_its_list) {
  ASSERT_READINGS(
      describe, {PACKED "\n" WORDS, GRID "OTTER@7 OWL@8 EMU@9 YAK@10"},
      {PACKED "-----\n" WORDS, GRID "OTTER@7 OWL@8 EMU@9 YAK@10"},
      {PACKED "4\n" WORDS, GRID "OTTER@7 OWL@8 EMU@9 YAK@10"},
      {PACKED "Words:\n" WORDS, GRID "OTTER@7 OWL@8 EMU@9 YAK@10 +title-skipped@6"},
      {PACKED "Words:\nOTTER\nOWL\nRAT\nYAK", GRID "OTTER@7 OWL@8 RAT@9 YAK@10 +title-skipped@6"},
      {"5 x 5\n" PACKED "___ OWL\n___ OX", GRID "OWL@7 OX@8 +title-skipped@1"},
      {PACKED WORDS, GRID "OTTER@6 OWL@7 EMU@8 YAK@9"},
      {"OWL\nEMU\nYAK\nOTTER\n" PACKED, GRID "OWL@1 EMU@2 YAK@3 OTTER@4"},
      {"5 5\n" SPACED "otter owl emu yak", GRID "otter@7 owl@7 emu@7 yak@7"},
      {"owl, emu\n" SPACED "otter, yak", GRID "owl@1 emu@1 otter@7 yak@7"});
}

TEST(prose_at_either_end_of_the_list_is_skipped_in_any_language) {
  ASSERT_READINGS(
      describe, {SPACED "\nowl, emu\n\nViel Spaß!", GRID "owl@7 emu@7 +title-skipped@9"},
      {"Nom: ___\n\nANIMAUX\n\nOwl\nEmu\n\n" SPACED, GRID "Owl@5 Emu@6 +title-skipped@1"},
      {SPACED "\nowl\nemu\n\nheron", GRID "owl@7 emu@8 heron@10"},
      {SPACED "\nowl\n\nemu\n\nsea lion", GRID "owl@7 emu@9 sea lion@11"});
}

TEST(a_title_with_a_space_is_no_row_with_a_hole) {
  ASSERT_READINGS(describe, {"MY ZOO\n\nOTTER\n\nWZPMV\n\nLXJUB\n\nFGHCD\n\nNYAKS\n\notter, owl",
                             GRID "otter@13 owl@13"});
}

TEST(a_title_is_no_grid_before_the_real_one) {
  assert_reading(describe,
                 span_of("CHRISTMAS\n\nRHYTHMS\nZQJKVWX\nGLYPHSZ\nWXZQJKV\n\nRHYTHMS\nGLYPHS"),
                 "7x4:RHYTHMSZQJKVWXGLYPHSZWXZQJKV RHYTHMS@8 GLYPHS@9");
}

TEST(a_blank_line_does_not_split_the_one_grid) {
  ASSERT_READINGS(describe, {"O T T E R\nW Z P M V\n\nL X J U B\nN Y A K S\n\n" WORDS,
                             "5x4:OTTERWZPMVLXJUBNYAKS OTTER@7 OWL@8 EMU@9 YAK@10"});
}

TEST(a_row_is_not_taken_for_a_word_to_make_the_grid_square) {
  ASSERT_READINGS(
      describe, {PACKED "ZZXQJ\n\notter\nowl", "5x6:OTTERWZPMVLXJUBFGHCDNYAKSZZXQJ otter@8 owl@9"});
}

TEST(a_sorted_list_does_not_make_its_grid_five_more_words) {
  assert_reading(
      describe,
      span_of("KECIE\nOCDLD\nMOONX\nBEARZ\nTEAQV\nBEAR\nBOAT\nBOOK\nCAKE\nCRAB\nDEER\nDESK\nELM\nFO"
              "X\nFROG\nGOLD\nICE\nIRON\nJAM\nKEY\nMOON\nPEAR\nSEA\nTEA"),
      "5x5:KECIEOCDLDMOONXBEARZTEAQV BEAR@6 BOAT@7 BOOK@8 CAKE@9 CRAB@10 DEER@11 DESK@12 ELM@13 "
      "FOX@14 FROG@15 GOLD@16 ICE@17 IRON@18 JAM@19 KEY@20 MOON@21 PEAR@22 SEA@23 TEA@24");
}

TEST(a_list_that_is_given_wins) {
  ASSERT_READINGS(describe, {SPACED "\n" WORDS "~jub", GRID "jub@1 +list-unused@7"},
                  {SPACED, GRID});
}

TEST(a_list_without_words_is_refused_by_its_line) {
  ASSERT_READINGS(describe, {SPACED "~\nWords:", "error no-words@2"},
                  {SPACED "~----", "error no-words@0"});
  assert_reading_says(describe, SPACED "~Words:",
                      "there are no words in the list, only headings or notes such as \"Words:\"");
}

TEST(a_slip_in_the_grid_is_an_error_and_not_a_word) {
  ASSERT_READINGS(
      describe,
      {"O T T E R\nW Z P M V\nL X J U\nF G H C D\nN Y A K S\n\n" WORDS, "error row-length@3"},
      {"O T T E R\nW Z P M V\nL X J 0 B\nF G H C D\nN Y A K S\n\n" WORDS, "error not-a-tile@3"},
      {"OTTER\nWZPMV\nLXJUB\nFGHC\nNYAKS\n\notter\nowl\nemu\nyak", "error row-length@4"});
}

TEST(nor_does_a_slip_turn_the_rows_below_it_into_words) {
  ASSERT_READINGS(
      describe,
      {"HERONZXKQP\nZEAGLEXKQP\nXKQPZXKQPZ\nKQPZXKQPZXK\nQPZXKQPZXK\nHERON,EAGLE",
       "error row-length@4"},
      {"heronzxkqp\nzeaglexkqp\nxkqpzxkqp\nqpzxkqpzxk\n\nHERON, EAGLE, OWL, EMU, SPARROW",
       "error row-length@3"});
}

TEST(a_slip_among_contest_games_is_no_list) {
  ASSERT_READINGS(
      describe, {"Nkgeruhmyjzoershswajftea\n" WIDE_ROW WIDE_ROW, "error game-length@1"},
      {WIDE_ROW WIDE_ROW WIDE_ROW "nkgeruhm\nyjzoershswajfteae", "error game-length@4"});
}

TEST(the_words_found_say_what_parts_a_list) {
  ASSERT_READINGS(
      describe, {PACKED "~otter owl emu", GRID "otter@1 owl@1 emu@1"},
      {"R E D F O X\nO W L Z Z Z~red fox   owl\nemu", "6x2:REDFOXOWLZZZ red fox@1 owl@1 emu@2"},
      {PACKED "~ot ter\nya ks", GRID "ot ter@1 ya ks@2"},
      {PACKED "~otter swims in rivers\nowl hunts by night",
       GRID "otter@1 owl@2 +asides-skipped@1"});
}

TEST(a_clue_may_follow_a_word_that_forms_use) {
  ASSERT_READINGS(describe,
                  {SPACED "\nOTTER: it swims in rivers\nNAME: hard to spell\nOWL: it hunts by "
                          "night\nKEY: it fits a lock",
                   GRID "OTTER@7 NAME@8 OWL@9 KEY@10 +asides-skipped@7"},
                  {PACKED "~Name: ____ ____\notter: it swims in rivers\nowl: it hunts by night",
                   GRID "otter@2 owl@3 +title-skipped@1 +asides-skipped@2"});
}

TEST(a_doubtful_title_is_an_entry_if_the_grid_has_it) {
  ASSERT_READINGS(describe, {PACKED "~Otter\n\nowl\nemu", GRID "Otter@1 owl@3 emu@4"},
                  {"G A M E\nO W L X\nZ Z Z Z\nWORD BANK\nGame\nOwl",
                   "4x3:GAMEOWLXZZZZ Game@5 Owl@6 +title-skipped@4"},
                  {PACKED "~Beasts\n\nowl\nemu", GRID "owl@3 emu@4"});
}

TEST(lines_of_25_are_one_grid_when_the_words_say_so) {
  ASSERT_READINGS(describe,
                  {WIDE_ROW WIDE_ROW WIDE_ROW WIDE_ROW WIDE_ROW "~ger\nhmy", "5 ger@1 hmy@2"},
                  {WIDE_ROW WIDE_ROW WIDE_ROW WIDE_ROW WIDE_ROW "~geruhmy\nzoershsw",
                   "25x5: geruhmy@1 zoershsw@2"},
                  {"geruhmy, zoershsw\n\n" WIDE_ROW WIDE_ROW WIDE_ROW WIDE_ROW WIDE_ROW,
                   "25x5: geruhmy@1 zoershsw@1"},
                  {"Ger\n" WIDE_ROW WIDE_ROW WIDE_ROW WIDE_ROW WIDE_ROW, "5 "});
}

TEST(a_list_may_be_a_sentence_or_have_phrases_at_its_end) {
  ASSERT_READINGS(
      describe, {SPACED "\nFind otter, sea lion and owl.", GRID "otter@7 sea lion@7 owl@7"},
      {SPACED "\nCan you find these words? otter, owl and emu.", GRID "otter@7 owl@7 emu@7"},
      {SPACED "\nCan you find heron, otter,\nemu and zebra?", GRID "heron@7 otter@7 emu@8 zebra@8"},
      {SPACED "\notter\nowl\n\npolar bear\nsalt and pepper",
       GRID "otter@7 owl@8 polar bear@10 salt and pepper@11"},
      {SPACED "\nWords: OWL, EMU\n* Words may run E, S, NE, and, SE.",
       GRID "OWL@7 EMU@7 +title-skipped@8 +asides-skipped@7"},
      {"OWL   GOLD\nEMU\n" SPACED, GRID "OWL@1 GOLD@1 EMU@2"},
      {"CAT\nORE\nWIN\n\nOR", "3x3:CATOREWIN OR@5"});
}

TEST(a_sentence_is_the_list_if_its_words_are_all_there) {
  assert_reading(describe, span_of(SPACED "WORDS TO FIND:\nFind the words owl and yak."),
                 GRID "owl@7 yak@7 +title-skipped@6");
}

TEST(an_instruction_and_a_footer_of_two_lines_are_skipped) {
  ASSERT_READINGS(
      describe,
      {"Find all the words hidden in the grid. Look carefully, because some letters may be shared "
       "by two of them and others run backwards.\n\nWORDS\n\notter owl emu yak\n\n" SPACED,
       GRID "otter@5 owl@5 emu@5 yak@5 +title-skipped@1 +title-skipped@3"},
      {SPACED "\n* Otter\n* Owl\n* Emu\n\nVeel plezier!\nTot ziens!",
       GRID "Otter@7 Owl@8 Emu@9 +title-skipped@11 +title-skipped@12"});
}

TEST(several_finds_make_a_list_even_where_each_could_be_chance) {
  assert_reading(
      describe,
      span_of("Look for:\ncard tea eat ate\n"
              "T E A T E E\nA A T E A T\nT T E E A A\nE A T A T E\nA E A T T A\nT E E A E T"),
      "6x6:TEATEEAATEATTTEEAAEATATEAEATTATEEAET card@2 tea@2 eat@2 ate@2 +title-skipped@1");
}

TEST(an_answer_grid_is_skipped_and_a_second_puzzle_is_refused) {
  ASSERT_READINGS(
      describe,
      {SPACED "\notter\nowl\n\nO T T E R\nW . . . .\nL . . . .\n. . . . .\n. . . . .",
       GRID "otter@7 owl@8 +title-skipped@10 +title-skipped@11 +title-skipped@12"},
      {SPACED "~otter\nowl\n\nO T T E R\nW . . . .\nL . . . .\n. . . . .\n. . . . .",
       GRID "otter@1 owl@2 +title-skipped@4 +title-skipped@5 +title-skipped@6"},
      {SPACED "\notter\nowl\n\nH E R O N\nX K Z P T\n\nheron", "error several-puzzles@0"},
      {"otter\n" PACKED "\nheron\nHERON\nXKZPT", "error several-puzzles@0"});
}

TEST(boards_with_many_tiles_of_two_letters_are_not_taken_for_lists) {
  static const char BOARDS[] = "Z Th T S O\nE T R U T\nA T L Y R\nE T S A N\nEr In Er N Th\n\n"
                               "Th E R N I\nV A E A N\nX A U D Y\nT E E R E\nT A R O S\n\n"
                               "O I Er I Th\nP N E N R\nR K In N I\nO Th U E Y\nS E S V F\n\n"
                               "A W O O N\nI Th G Er Er\nX O U In I\nR L E N S\nD T E Y P\n\n"
                               "U L R Y A\nS E U G F\nN I G A Th\nQ Th F Er N\nO F T Er E\n";
  TestArena *memory = test_arena_open(16 * MIB);
  WordRequest request = {.rules = USUAL_RULES};
  request.rules.rule = RULE_BOGGLE;
  Puzzle puzzle;
  assert_true(read_test_puzzle(&memory->arena, span_of(BOARDS), span_of("cat"), request, &puzzle,
                               &(Report){0}));
  assert_int_equal(puzzle.games.count, 5);
  test_arena_close(memory);
}

TEST(digits_are_tiles_where_the_words_or_most_tiles_have_them) {
  ASSERT_READINGS(describe, {"R 2 D 2\nY O D A\n\nR2D2\nYODA", "4x2:R2D2YODA R2D2@4 YODA@5"},
                  {"40917\n85236\n11093\n\n1) 917\n2) 555", "5x3:409178523611093 917@5 555@6"},
                  {"R 2 D 2\nY O D A\nK L M N~yoda", "error not-a-tile@1"});
}

TEST(hyphens_are_holes_where_they_fill_out_the_rows) {
  ASSERT_READINGS(
      describe,
      {"OTTER-\n------\n--OWL-\n-EMU--\n\notter\nowl\nx-ray",
       "6x4:OTTER.........OWL..EMU.. otter@6 owl@7 x-ray@8"},
      {"O W L -\n- - - -\n- - X -\nE M U -~owl, emu", "4x4:OWL.......X.EMU. owl@1 emu@1"},
      {"--Pets--\n" PACKED "-----\n--Words--\notter\nowl", GRID "otter@9 owl@10 +title-skipped@8"});
}

TEST(lines_from_a_program_are_data_wherever_they_can_be) {
  ASSERT_READINGS(describe_lines_4x5, {"WORD\nABCE\nFGHI\nJKLM\nNOPR~Word\nable\nbake",
                                       "4x5:WORDABCEFGHIJKLMNOPR Word@1 able@2 bake@3"});
}

TEST(nothing_in_exact_text_is_guessed_at) {
  ASSERT_READINGS(
      describe_exact_2x2,
      {"QU\nÑ.\nQu Th _ a~Words\nice cream", "2x2:QUÑ. 2x2:(QU)(TH).A Words@1 ice cream@2"},
      {"AB\nCD~ab\nr2d2", "2x2:ABCD ab@1 +unspellable@2"}, {"AB\nCD~12", "error no-words@0"},
      {"A,B\nCD~ab", "error not-a-tile@1"}, {"Qa B\nCD~ab", "error not-a-tile@1"},
      {"ABC~ab", "error size-mismatch@1"}, {"ABCD\nAB~ab", "error rows-missing@2"});
}

TEST(reading_survives_running_out_of_memory) {
  assert_reading_survives_refusals(describe, PACKED "otter ówl", GRID "otter@6 ówl@6");
  assert_reading_survives_refusals(describe_exact_2x2, "AÑ\nCD~añ", "2x2:AÑCD añ@1");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_title_that_names_the_puzzle_is_not_said_to_be_skipped),
      cmocka_unit_test(an_instruction_is_no_list),
      cmocka_unit_test(a_word_that_fills_a_row_is_no_copy_of_it),
      cmocka_unit_test(numbered_words_as_wide_as_the_grid_are_no_rows),
      cmocka_unit_test(a_puzzle_reads_the_same_however_saved),
      cmocka_unit_test(anything_or_nothing_may_part_the_grid_from_its_list),
      cmocka_unit_test(prose_at_either_end_of_the_list_is_skipped_in_any_language),
      cmocka_unit_test(a_title_with_a_space_is_no_row_with_a_hole),
      cmocka_unit_test(a_title_is_no_grid_before_the_real_one),
      cmocka_unit_test(a_blank_line_does_not_split_the_one_grid),
      cmocka_unit_test(a_row_is_not_taken_for_a_word_to_make_the_grid_square),
      cmocka_unit_test(a_sorted_list_does_not_make_its_grid_five_more_words),
      cmocka_unit_test(a_list_that_is_given_wins),
      cmocka_unit_test(a_list_without_words_is_refused_by_its_line),
      cmocka_unit_test(a_slip_in_the_grid_is_an_error_and_not_a_word),
      cmocka_unit_test(nor_does_a_slip_turn_the_rows_below_it_into_words),
      cmocka_unit_test(a_slip_among_contest_games_is_no_list),
      cmocka_unit_test(the_words_found_say_what_parts_a_list),
      cmocka_unit_test(a_clue_may_follow_a_word_that_forms_use),
      cmocka_unit_test(a_doubtful_title_is_an_entry_if_the_grid_has_it),
      cmocka_unit_test(lines_of_25_are_one_grid_when_the_words_say_so),
      cmocka_unit_test(a_list_may_be_a_sentence_or_have_phrases_at_its_end),
      cmocka_unit_test(a_sentence_is_the_list_if_its_words_are_all_there),
      cmocka_unit_test(an_instruction_and_a_footer_of_two_lines_are_skipped),
      cmocka_unit_test(several_finds_make_a_list_even_where_each_could_be_chance),
      cmocka_unit_test(an_answer_grid_is_skipped_and_a_second_puzzle_is_refused),
      cmocka_unit_test(boards_with_many_tiles_of_two_letters_are_not_taken_for_lists),
      cmocka_unit_test(digits_are_tiles_where_the_words_or_most_tiles_have_them),
      cmocka_unit_test(hyphens_are_holes_where_they_fill_out_the_rows),
      cmocka_unit_test(lines_from_a_program_are_data_wherever_they_can_be),
      cmocka_unit_test(nothing_in_exact_text_is_guessed_at),
      cmocka_unit_test(reading_survives_running_out_of_memory),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
