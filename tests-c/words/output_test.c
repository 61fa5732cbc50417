// Whole jobs, from the text of both files to what users are given.
#include "words/output.h"

#include "support/puzzles.h"
#include "support/testing.h"
#include "words/detail.h"
#include "words/dice.h"

#define CONTEST_GAME "NKGERUHMYJZOERSHSWAJFTEAE\n"
#define TIME " Total Average Time = 0.000024513 secs\n"

typedef struct {
  const char *games;
  const char *words;
  Rule rule;
  QRule q;
  OutputFormat format;
  const Area *detail; // If set, the first game in detail is written instead.
  uint32_t max_hits;
  const char *expected; // With ' for ", to keep JSON legible.
} Job;

// Output is asked for a byte at a time, so that it is resumed at every point where it can be.
static bool run(Arena *arena, const Job *job, Writer *out, Report *report) {
  WordRequest request = {.rules = {.rule = job->rule, .q = job->q}};
  Puzzle puzzle;
  GridSearch search;
  GameView view;
  if (!read_test_puzzle(arena, span_of(job->games), span_of(job->words), request, &puzzle,
                        report) ||
      !grid_search_open(&search, arena, &puzzle, fastest_scanner(&puzzle), report) ||
      grid_search_step(&search, INT64_MAX) != SEARCH_DONE ||
      !game_view_open(&view, arena, &search, report))
    return false;
  if (job->detail) {
    game_view_choose(&view, 0);
    json_game_detail(&(Json){.out = out}, &view, job->max_hits, *job->detail);
  } else {
    Output output = {job->format, .lists_missing = true, .passes = 7, .average_nanoseconds = 24513};
    while (!output.finished && !out->failed)
      output_write_more(&output, &view, out, out->length + 1);
  }
  write_char(out, '\0');
  return !out->failed || report_out_of_memory(report);
}

static void check_or_run_out(Arena *arena, void *context) {
  const Job *job = context;
  const TestArena *memory = arena->host;
  Writer out = {.arena = arena};
  Report report = {0};
  if (run(arena, job, &out, &report)) {
    for (size_t at = 0; at < out.length; at++)
      if (out.data[at] == '"') out.data[at] = '\'';
    assert_string_equal((const char *)out.data, job->expected);
    return;
  }
  assert_int_equal(report.error.code, PROBLEM_OUT_OF_MEMORY);
  assert_true(memory->allocations > memory->refuse_after);
}

// Every job is also run with each of its allocations refused.
static void check(Job job) {
  assert_true(refuse_each_allocation(16 * MIB, check_or_run_out, &job) > 0);
}

TEST(results_are_in_the_contests_form_and_order) {
  check((Job){
      CONTEST_GAME "AAAAAAAAAAAAAAAAAAAAAAAAA\n", "we\nnu\n\nwe\nawe\nhoers\nzoers\n",
      .expected =
          "Game 1\nNU,2,2,0,0,5\nZOERS,7,5,0,2,3\nWE,1,2,2,3,1\nWE,1,2,2,3,5\n"
          "Total Game Points = 11\nGame 2\nTotal Game Points = 0\nGames Totals Points = 11" TIME});
}

TEST(a_palindrome_counts_each_way_and_one_tile_once) {
  check((Job){"POP", "pop\no",
              .expected = "Game 1\nPOP,1,3,0,0,3\nO,2,1,1,0,1\nPOP,1,3,2,0,7\nTotal Game Points = "
                          "7\nGames Totals Points = 7" TIME});
}

TEST(a_q_reads_as_its_rule_says) {
  const char *games = "QATXXXQIET\nXXXXXXXXXX\nQUITEXIRAQ";
  const char *words = "qat\nqua\nquiet\nquite\niraq\nquuite";
  check((Job){games, words, .q = Q_EITHER,
              .expected =
                  "Game "
                  "1\nQAT,1,3,0,0,3\nQUA,2,3,0,0,3\nQUIET,3,5,6,0,3\nQUITE,4,5,0,2,3\nIRAQ,5,4,6,2,"
                  "3\nQUA,2,3,9,2,7\nTotal Game Points = 23\nGames Totals Points = 23" TIME});
  check((Job){games, words, .q = Q_QU,
              .expected =
                  "Game 1\nQUA,2,3,0,0,3\nQUIET,3,5,6,0,3\nQUITE,4,5,0,2,3\nQUA,2,3,9,2,7\nTotal "
                  "Game Points = 16\nGames Totals Points = 16" TIME});
  check((Job){games, words, .q = Q_PLAIN,
              .expected = "Game 1\nQAT,1,3,0,0,3\nQUITE,4,5,0,2,3\nIRAQ,5,4,6,2,3\nTotal Game "
                          "Points = 12\nGames Totals Points = 12" TIME});
}

TEST(the_classic_rule_lists_each_step) {
  check((Job){"QIC\nSEK\nTNS", "quickness\nquickest\nqi\nquick\nqis\nten", RULE_BOGGLE, Q_ALWAYS_QU,
              .expected =
                  "Game 1\nQUICKEST,2,11,0,0,335775\nQUICK,4,2,0,0,335\nTEN,6,1,0,2,25\nTotal Game "
                  "Points = 14\nGames Totals Points = 14" TIME});
}

TEST(a_tile_of_two_letters_is_one_step) {
  check((Job){"Th E\nAn Qu", "the\nthan", RULE_BOGGLE, Q_USUAL,
              .expected = "Game 1\nTHE,1,1,0,0,3\nTHAN,2,1,0,0,5\nTotal Game Points = 2\n"
                          "Games Totals Points = 2" TIME});
}

TEST(json_has_the_tiles_the_entries_as_typed_and_what_is_missing_or_left_over) {
  check((Job){
      "A Ñ O\nTh . E\n\nO W L\n. . .", "año\nthe\nO-wl\nÉmeu", .format = FORMAT_JSON,
      .expected =
          "{'points':6,'passes':7,'averageSeconds':0.000024513,'title':'','near':[],'games':[\n"
          "{'width':3,'height':2,'points':3,'letters':'AÑOT.E',"
          "'tiles':['A','Ñ','O','TH','','E'],'leftover':'THE','hits':["
          "{'word':'AÑO','entry':'año','line':1,'score':3,'x':0,'y':0,'direction':3}]},\n"
          "{'width':3,'height':2,'points':3,'letters':'OWL...',"
          "'tiles':['O','W','L','','',''],'leftover':'','hits':["
          "{'word':'OWL','entry':'O-wl','line':3,'score':3,'x':0,'y':0,'direction':3}]}\n"
          "],'missing':['THE','ÉMEU']}\n"});
}

TEST(a_detail_has_the_first_hits_that_reach_its_area) {
  check((Job){"CATH\nQIPS", "cat\nquip\nquips\nemu", .detail = &(Area){2, 1, {2, 1}}, .max_hits = 1,
              .expected = "{'width':4,'height':2,'points':12,'letters':'CATHQIPS',"
                          "'tiles':['C','A','T','H','Q','I','P','S'],'leftover':'H','hitCount':3,"
                          "'hits':[{'word':'QUIP','entry':'quip','line':2,'score':4,'x':0,'y':1,"
                          "'direction':3,'tiles':[4,5,6],'quTiles':[4]}],"
                          "'missing':['emu'],'missingCount':1}"});
}

static Scanner scanner_for(const char *games, Rule rule) {
  TestArena *memory = test_arena_open(MIB);
  Puzzle puzzle;
  assert_true(read_test_puzzle(&memory->arena, span_of(games), span_of("año"),
                               (WordRequest){.rules.rule = rule}, &puzzle, &(Report){0}));
  Scanner scanner = fastest_scanner(&puzzle);
  test_arena_close(memory);
  return scanner;
}

TEST(only_the_contests_grids_under_its_rule_go_to_the_kernel) {
  assert_int_equal(scanner_for(CONTEST_GAME, RULE_LINES), SCANNER_KERNEL);
  assert_int_equal(scanner_for("QuKGERUHMYJZOERSHSWAJFTEAE", RULE_LINES), SCANNER_KERNEL);
  assert_int_equal(scanner_for("ÉKGERUHMYJZOERSHSWAJFTEAE", RULE_LINES), SCANNER_LINES);
  assert_int_equal(scanner_for(CONTEST_GAME "\nXK\nZP", RULE_LINES), SCANNER_LINES);
  assert_int_equal(scanner_for(".KGERUHMYJZOERSHSWAJFTEAE", RULE_LINES), SCANNER_LINES);
  assert_int_equal(scanner_for("ÑKGERUHMYJZOERSHSWAJFTEAE", RULE_LINES), SCANNER_KERNEL);
  assert_int_equal(scanner_for("ABCDEFGHIJKLMNOPQRSTUVWXY\nZÑБГДЖЗИЛПФЦЧШЩЪЫЬЭЮЯAAAA", RULE_LINES),
                   SCANNER_LINES);
  assert_int_equal(scanner_for("ThKGERUHMYJZOERSHSWAJFTEAE", RULE_LINES), SCANNER_LINES);
  assert_int_equal(scanner_for(CONTEST_GAME, RULE_BOGGLE), SCANNER_PATHS);
}

// One die alone has a B, J, K, Q, X or Z, and it has nothing else.
TEST(each_die_is_rolled_once_and_may_land_anywhere) {
  Random random = {1};
  uint32_t places = 0;
  for (int roll = 0; roll < 500; roll++) {
    char line[27] = {0};
    dice_write_games(&random, BIG_BOGGLE_SIDE, 1,
                     &(Writer){.data = (uint8_t *)line, .capacity = sizeof line - 1});
    assert_ptr_equal(strchr(line, '\n'), line + 25);
    const char *rare = strpbrk(line, "BJKQXZ");
    assert_non_null(rare);
    assert_null(strpbrk(rare + 1, "BJKQXZ"));
    places |= 1U << (rare - line);
  }
  assert_int_equal(places, (1U << 25) - 1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(results_are_in_the_contests_form_and_order),
      cmocka_unit_test(a_palindrome_counts_each_way_and_one_tile_once),
      cmocka_unit_test(a_q_reads_as_its_rule_says),
      cmocka_unit_test(the_classic_rule_lists_each_step),
      cmocka_unit_test(a_tile_of_two_letters_is_one_step),
      cmocka_unit_test(json_has_the_tiles_the_entries_as_typed_and_what_is_missing_or_left_over),
      cmocka_unit_test(a_detail_has_the_first_hits_that_reach_its_area),
      cmocka_unit_test(only_the_contests_grids_under_its_rule_go_to_the_kernel),
      cmocka_unit_test(each_die_is_rolled_once_and_may_land_anywhere),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
