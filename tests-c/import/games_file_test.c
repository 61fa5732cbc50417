#include "base/random.h"
#include "support/puzzles.h"
#include "support/reading.h"
#include "support/testing.h"

#define ONE "NKGERUHMYJZOERSHSWAJFTEAE"
#define TWO "AMSRNNTLLTEGNAXAHFDIHARTA"
#define BOTH "5x5:" ONE " 5x5:" TWO
#define ONE_IN_ROWS "NKGER\nUHMYJ\nZOERS\nHSWAJ\nFTEAE\n"
#define TWO_IN_ROWS "AMSRN\nNTLLT\nEGNAX\nAHFDI\nHARTA\n"
#define TAIL "ABCDEFGHIJKLMNOPRSTVWXY" // 23 letters.

// With no list, as for a dictionary, nothing but their looks speaks for a reading.
static bool describe_sized(Arena *arena, Span bytes, GridSize size, Writer *out, Report *report) {
  Puzzle puzzle;
  if (!read_test_puzzle(arena, bytes, (Span){0}, (WordRequest){.rules = USUAL_RULES, .size = size},
                        &puzzle, report))
    return false;
  describe_games(&puzzle.games, out);
  return true;
}

static bool describe(Arena *arena, Span bytes, Writer *out, Report *report) {
  return describe_sized(arena, bytes, (GridSize){0}, out, report);
}

static bool describe_3x2(Arena *arena, Span bytes, Writer *out, Report *report) {
  return describe_sized(arena, bytes, (GridSize){3, 2}, out, report);
}

static bool describe_25x25(Arena *arena, Span bytes, Writer *out, Report *report) {
  return describe_sized(arena, bytes, (GridSize){25, 25}, out, report);
}

static bool describe_1001x1(Arena *arena, Span bytes, Writer *out, Report *report) {
  return describe_sized(arena, bytes, (GridSize){GRID_MAX_SIDE + 1, 1}, out, report);
}

static void assert_repeated_reading(Describer describer, const char *text, size_t times,
                                    const char *expected) {
  TestArena *memory = test_arena_open(8 * MIB);
  assert_reading(describer, repeated(&memory->arena, text, times), expected);
  test_arena_close(memory);
}

TEST(games_read_the_same_however_saved) {
  assert_reads_however_saved(describe, ONE "\n" TWO "\n", BOTH);
  assert_reads_however_saved(describe, ONE_IN_ROWS "\n" TWO_IN_ROWS, BOTH);
}

TEST(letters_may_be_in_any_case_parted_or_accented) {
  ASSERT_READINGS(describe, {"nkgeruhmyjZOERSHSWAJFTEAE", "5x5:" ONE},
                  {"NKGER UHMYJ/ZOERS-HSWAJ|FTEAE", "5x5:" ONE},
                  {"\"X\",\"K\";Z\né\tØ Ł", "3x2:XKZÉØŁ"},
                  {"Nkgeruhmyjzoershswajfteae\n" TWO, BOTH}, {"ToRen\nXKzPT", "5x2:TORENXKZPT"});
}

TEST(among_games_any_other_length_is_an_error) {
  ASSERT_READINGS(describe, {ONE "\n" TAIL "Z\n" TWO, "error game-length@2"},
                  {TAIL "Z\n" ONE "\n" TWO, "error game-length@1"},
                  {"TWJOKRUHMNAZLP\n" ONE "\n" TWO, "error game-length@1"},
                  {"Nkgeruhmyjzoershswajftea\n" ONE "\n" TWO, "error game-length@1"},
                  {ONE "\n" TWO "\n\nPERSLATGSINETERS", "error game-length@4"},
                  {ONE "\n" TAIL "Z", "error game-length@2"});
  TestArena *memory = test_arena_open(MIB);
  Span games = repeated(&memory->arena, ONE "\n", 2 * GRID_MAX_SIDE);
  assert_reading(describe, span_after(games, 1), "error game-length@1");
  test_arena_close(memory);
  assert_reading_says(describe, ONE "\n" TAIL "\n" TWO,
                      "this game has 23 letters, where a square on one line needs 25");
}

TEST(a_character_that_is_no_tile_is_an_error) {
  ASSERT_READINGS(
      describe, {TAIL "0Z\n" ONE "\n" TWO, "error not-a-tile@1"},
      {"Game 1: " ONE "\n" TWO, "error not-a-tile@1"}, {ONE " (new)\n" TWO, "error not-a-tile@1"},
      {"X K Z\nP ? M\nN B V", "error not-a-tile@2"}, {"1 X K\nZ P T\nM N B", "error not-a-tile@1"});
}

TEST(each_block_is_a_grid_and_some_lone_lines_are_squares) {
  ASSERT_READINGS(
      describe, {"X", "1x1:X"}, {"X\nK\nZ", "1x3:XKZ"}, {"jefblpepre", "10x1:JEFBLPEPRE"},
      {"XKZPTMN\nBVXKZPT\n\nXKZPTMN\nBVXKZPT", "7x2:XKZPTMNBVXKZPT 7x2:XKZPTMNBVXKZPT"},
      {"XKZ\n# note\nPTM\n\n\nBN\nVX", "3x2:XKZPTM 2x2:BNVX"}, {"streaedlp", "3x3:STREAEDLP"},
      {"PERS LATG SINE TERS\n\n" ONE, "4x4:PERSLATGSINETERS 5x5:" ONE},

      {ONE "ABCDEFGHIJK", "6x6:" ONE "ABCDEFGHIJK"}, {"XKZ\nPT\nMNB", "error row-length@2"},
      {"XK\nPTZ\nMNB", "error row-length@1"});
}

TEST(numbers_and_lines_round_a_grid_are_not_tiles) {
  ASSERT_READINGS(describe, {"  1 2 3\n1 X K Z\n2 P T M", "3x2:XKZPTM"},
                  {"  A B C\n1 X K Z 1\n2 P T M 2", "3x2:XKZPTM +title-skipped@1"},
                  {"+---+---+\n| X | K |\n+---+---+\n| Z | P |\n+---+---+", "2x2:XKZP"},
                  {"┌─────┐\n│ X K │\n│ Z P │\n└─────┘", "2x2:XKZP"},
                  {"*******\n* X K *\n* Z P *\n*******", "2x2:XKZP"},
                  {"[['X', 'K'],\n ['Z', 'P']]", "2x2:XKZP"},
                  {"| X | K |\n|---|---|\n| Z | P |", "2x2:XKZP"},
                  {"=======\n* PETS *\n=======\nX K Z\nP T M", "3x2:XKZPTM"});
}

TEST(a_mark_an_empty_cell_or_a_gap_is_a_hole) {
  ASSERT_READINGS(
      describe, {"X.Z\nP#M\n_NV", "3x3:X.ZP.M.NV"}, {"# K #\nP T M\n# N #", "3x3:.K.PTM.N."},
      {"X,,K\nZ,P,T\n,N,B", "3x3:X.KZPT.NB +gaps-are-holes@1"},
      {"X,,K\n,P,T\nM,N,", "3x3:X.K.PTMN. +gaps-are-holes@1"},
      {"  K\nP T M\n  N", "3x3:.K.PTM.N. +gaps-are-holes@1"}, {"XKZ\n# PT\nMNB", "3x2:XKZMNB"},
      {"X K Z P\nT .M N B\nV X K Z", "error row-length@2"});
}

TEST(two_letters_share_a_tile_in_a_cell_or_to_fit) {
  ASSERT_READINGS(describe, {"Th E R\nA An Er\nX K Z", "3x3:(TH)ERA(AN)(ER)XKZ"},
                  {"TH,E,R\nX,K,Z", "3x2:(TH)ERXKZ"},
                  {"ThER\nXKZ\nPTM", "3x3:(TH)ERXKZPTM +qu-joined@1"});
}

TEST(any_alphabet_will_do) {
  ASSERT_READINGS(describe, {"кот\nЁЖИ", "3x2:КОТЁЖИ"}, {"Α Β\nΓ ς", "2x2:ΑΒΓΣ"},
                  {"XK\nZß", "2x2:XKZß"}, {"XKZ\nPТM", "3x2:XKZPТM +mixed-alphabets@1"});
}

TEST(qu_is_one_tile_where_it_plainly_is) {
  ASSERT_READINGS(describe, {"QuZ" TAIL, "5x5:(QU)Z" TAIL}, {"QuU" TAIL, "5x5:(QU)U" TAIL},
                  {"QU" TAIL, "5x5:QU" TAIL}, {"Qu" TAIL "\n" ONE "\n" TWO, "error game-length@1"},
                  {"qu x\nk z", "2x2:(QU)XKZ"}, {"QU,X\nQ,U", "2x2:(QU)XQU"},
                  {"QuQU\nXKZ", "3x2:(QU)QUXKZ"}, {"Quite\nxkzpt", "5x2:QUITEXKZPT"},
                  {"X\nQu\nK", "1x3:X(QU)K"});
}

TEST(any_other_qu_is_one_tile_only_to_make_the_line_fit) {
  ASSERT_READINGS(describe, {ONE "\nQUZ" TAIL, "5x5:" ONE " 5x5:(QU)Z" TAIL " +qu-joined@2"},
                  {"quxk\nzpt\nmnb", "3x3:(QU)XKZPTMNB +qu-joined@1"},
                  {"quxk\nzpqu", "4x2:QUXKZPQU"},
                  {"perslatgsinequers", "4x4:PERSLATGSINE(QU)ERS +qu-joined@1"},
                  {"QUQU"
                   "BCDEFGHIJKLMNOPRSTVWXY\n" ONE "\n" TWO,
                   "error game-length@1"});
}

TEST(a_title_is_no_row) {
  ASSERT_READINGS(describe, {"GAMES\n" ONE "\n" TWO, BOTH}, {"Contest 43\n" ONE, "5x5:" ONE},
                  {"Twenty five of them are here so\n" ONE "\n" TWO, BOTH},
                  {"test data\n" ONE, "5x5:" ONE}, {"FRIDAY NIGHT\n" ONE "\n" TWO, BOTH},
                  {"Games\n" ONE_IN_ROWS, "5x5:" ONE}, {"GAMES\n" ONE_IN_ROWS, "5x5:" ONE},
                  {"Birds\n" ONE_IN_ROWS, "5x5:" ONE}, {"MY PETS\n" ONE_IN_ROWS, "5x5:" ONE},
                  {"ANIMALS\n\n" ONE_IN_ROWS, "5x5:" ONE}, {"ANIMALS\nX K Z\nP T M", "3x2:XKZPTM"},
                  {"c1,c2,c3\nX,K,Z\nP,T,M", "3x2:XKZPTM +title-skipped@1"},
                  {"Club night\nWeek 3\n\n" ONE, "5x5:" ONE " +title-skipped@2"},
                  {"Game 1\n" ONE_IN_ROWS "\nGame 2\n" TWO_IN_ROWS, BOTH " +title-skipped@8"},
                  {"Game 1\n" ONE "\nGame 2\n" TWO, BOTH " +title-skipped@3"});
}

TEST(a_title_is_told_from_a_row_or_a_square_of_its_length) {
  ASSERT_READINGS(describe, {"SUMMER FUN\n\nX K Z\nP T M", "3x2:XKZPTM"},
                  {"our pets\nxkzptmn\nvbxkzpt", "7x2:XKZPTMNVBXKZPT"},
                  {"Name: ______\n\nXKZP\nTMNB", "4x2:XKZPTMNB +title-skipped@1"},
                  {"SATOR\nAREPO\nTENET\nOPERA\nROTAS", "5x5:SATORAREPOTENETOPERAROTAS"});
}

TEST(blank_lines_do_not_part_the_rows_of_one_grid) {
  ASSERT_READINGS(describe, {"XKZP\n\nTMNB\n\nVXKZ\n\nPTMN", "4x4:XKZPTMNBVXKZPTMN"},
                  {"NKGER\nUHMYJ\n\nZOERS\nHSWAJ\nFTEAE", "5x5:" ONE});
}

TEST(the_contests_form_is_never_in_doubt) {
  for (size_t games = 3; games < 60; games++) {
    char count[4] = {0};
    write_number(&(Writer){.data = (uint8_t *)count, .capacity = 3}, games);
    assert_repeated_reading(describe, ONE "\n", games, count);
  }
}

TEST(two_likely_readings_are_a_question) {
  assert_reading_says(
      describe, "GAME\nXKZP\nTMNB\nVXKZ",
      "this could be one grid of 4x4 (lines 1 to 4) or one grid of 4x3 (lines 2 to 4)");
  ASSERT_READINGS(describe, {ONE_IN_ROWS TWO_IN_ROWS, "error two-readings@0"},

                  {"PERSLATGSINETERS\nXKZPLATGSINETERS", "error two-readings@0"});
}

TEST(a_lone_line_that_is_nearly_a_square_has_a_slip) {
  ASSERT_READINGS(describe, {TAIL "Z", "error game-length@1"},
                  {ONE "A\n" TWO "A", "error game-length@1"}, {"X K Z P T M", "6x1:XKZPTM"},
                  {"XKZPTMNBVX", "10x1:XKZPTMNBVX"});
  assert_repeated_reading(describe, TAIL "Z\n", 15, "24x15:");
}

TEST(a_given_size_overrides_the_guess) {
  ASSERT_READINGS(describe_3x2, {"XKZPTM\nBNV\nXKZ", "3x2:XKZPTM 3x2:BNVXKZ"},
                  {"XKZ\n\nPTM", "3x2:XKZPTM"}, {"XKZ\n\nPTM\nBNV", "error rows-missing@1"},
                  {"XKZ\nPTM\nBNV", "error rows-missing@3"}, {"XKZ\nPTMB", "error size-mismatch@2"},
                  {"CAT\nDOG\nEEL\nFOX\nGNU\nHEN\nOWL\nPIG", "4 +wrong-kind@0"});
  assert_repeated_reading(describe_25x25, ONE "\n", 25, "25x25:");
  assert_repeated_reading(describe_25x25, ONE "\n" ONE "\n" ONE "\n\n" ONE "\n" ONE "\n", 5,
                          "25x25:");
}

TEST(a_word_list_is_recognised) {
  ASSERT_READINGS(describe, {"cat\nhorse\nbird\nelephant\nox", "error wrong-kind@0"},
                  {"about\nbring\ncrane\ndream\neagle\nfrost\ngrape",
                   "5x7:ABOUTBRINGCRANEDREAMEAGLEFROSTGRAPE +wrong-kind@0"});
}

TEST(grids_and_their_number_are_limited) {
  assert_repeated_reading(describe, "X", GRID_MAX_SIDE, "1000x1:");
  assert_repeated_reading(describe, "X", GRID_MAX_SIDE + 1, "error grid-too-large@1");
  assert_repeated_reading(describe, "X\n", GRID_MAX_SIDE, "1x1000:");
  assert_repeated_reading(describe, "X\n", GRID_MAX_SIDE + 1, "error grid-too-large@1");
  assert_repeated_reading(describe, "X\n\n", GAMES_MAX_COUNT, "1000000");
  assert_repeated_reading(describe, "X\n\n", GAMES_MAX_COUNT + 1, "error too-many-games@2000001");
  assert_reading(describe_1001x1, span_of("X"), "error grid-too-large@0");
}

TEST(grids_past_the_sample_are_read_tile_for_tile) {
  enum { GRIDS = 1000, SMALLEST = 4, LARGEST = 15 };
  TestArena *memory = test_arena_open(16 * MIB);
  static uint8_t text[GRIDS * (LARGEST + 1) * (LARGEST + 1)];
  Writer out = {.data = text, .capacity = sizeof text};
  Random random = {1};
  uint32_t sides[GRIDS];
  for (uint32_t grid = 0; grid < GRIDS; grid++) {
    uint32_t side = sides[grid] = SMALLEST + random_below(&random, LARGEST - SMALLEST + 1);
    for (uint32_t at = 1; at <= side * side; at++) {
      write_char(&out, (char)('A' + random_below(&random, LATIN_LETTERS)));
      if (at % side == 0) write_char(&out, '\n');
    }
    write_char(&out, '\n');
  }
  Puzzle puzzle;
  assert_true(read_test_puzzle(&memory->arena, writer_span(&out), (Span){0},
                               (WordRequest){.rules = USUAL_RULES}, &puzzle, &(Report){0}));
  assert_int_equal(puzzle.games.count, GRIDS);
  for (uint32_t grid = 0; grid < GRIDS; grid++)
    assert_true(is_size(puzzle.games.grids[grid].size, sides[grid], sides[grid]));
  const Tile *tile = puzzle.games.grids[0].tiles;
  for (size_t at = 0; at < out.length; at++)
    if (text[at] != '\n') assert_int_equal(*tile++, text[at] - 'A');
  test_arena_close(memory);
}

TEST(no_game_is_lost_wherever_the_sample_ends) {
  TestArena *memory = test_arena_open(16 * MIB);
  Span games = repeated(&memory->arena, "Game 1\n" ONE "\n", LINES_SAMPLED);
  for (size_t start = 0; start <= strlen("Game 1\n"); start += strlen("Game 1\n")) {
    Puzzle puzzle;
    assert_true(read_test_puzzle(&memory->arena, span_after(games, start), (Span){0},
                                 (WordRequest){.rules = USUAL_RULES}, &puzzle, &(Report){0}));
    assert_int_equal(puzzle.games.count, LINES_SAMPLED);
  }
  test_arena_close(memory);
}

TEST(reading_survives_running_out_of_memory) {
  assert_reading_survives_refusals(describe, ONE "\u00A0\n" TWO, BOTH);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(games_read_the_same_however_saved),
      cmocka_unit_test(letters_may_be_in_any_case_parted_or_accented),
      cmocka_unit_test(among_games_any_other_length_is_an_error),
      cmocka_unit_test(a_character_that_is_no_tile_is_an_error),
      cmocka_unit_test(each_block_is_a_grid_and_some_lone_lines_are_squares),
      cmocka_unit_test(numbers_and_lines_round_a_grid_are_not_tiles),
      cmocka_unit_test(a_mark_an_empty_cell_or_a_gap_is_a_hole),
      cmocka_unit_test(two_letters_share_a_tile_in_a_cell_or_to_fit),
      cmocka_unit_test(any_alphabet_will_do),
      cmocka_unit_test(qu_is_one_tile_where_it_plainly_is),
      cmocka_unit_test(any_other_qu_is_one_tile_only_to_make_the_line_fit),
      cmocka_unit_test(a_title_is_no_row),
      cmocka_unit_test(a_title_is_told_from_a_row_or_a_square_of_its_length),
      cmocka_unit_test(blank_lines_do_not_part_the_rows_of_one_grid),
      cmocka_unit_test(the_contests_form_is_never_in_doubt),
      cmocka_unit_test(two_likely_readings_are_a_question),
      cmocka_unit_test(a_lone_line_that_is_nearly_a_square_has_a_slip),
      cmocka_unit_test(a_given_size_overrides_the_guess),
      cmocka_unit_test(a_word_list_is_recognised),
      cmocka_unit_test(grids_and_their_number_are_limited),
      cmocka_unit_test(grids_past_the_sample_are_read_tile_for_tile),
      cmocka_unit_test(no_game_is_lost_wherever_the_sample_ends),
      cmocka_unit_test(reading_survives_running_out_of_memory),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
