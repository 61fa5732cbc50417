// Playing a word search, and scoring a round on a board.
#include "import/words/claims.h"
#include "support/puzzles.h"
#include "support/reading.h"
#include "support/test_text.h"
#include "support/testing.h"
#include "words/play/hunt.h"

typedef struct {
  Puzzle puzzle;
  GridSearch search;
  GameView view;
} Solved;

static bool solve(Solved *solved, Arena *arena, const char *grid, const char *list,
                  WordRequest request, Report *report) {
  request.games.form = request.words.form = FORM_EXACT;
  if (!read_test_puzzle(arena, span_of(grid), span_of(list), request, &solved->puzzle, report) ||
      !grid_search_run(&solved->search, arena, &solved->puzzle, report) ||
      !game_view_open(&solved->view, arena, &solved->search, report))
    return false;
  game_view_choose(&solved->view, 0);
  return true;
}

static void write_entry(const GameView *view, uint32_t hit, Writer *out) {
  write_char(out, ' ');
  write_span(out, entry_of(view->puzzle, view->hits[hit].word)->typed);
}

// A stroke is two tiles, of a to l. It gives each one's verdict, the words found, and the hint.
static bool describe_hunt(Arena *arena, Span strokes, Writer *out, Report *report) {
  Solved solved;
  Hunt hunt;
  if (!solve(&solved, arena, "STAR\nOXEN\nSTOX", "star\nrats\nsos\nox\noxen\nzebra",
             (WordRequest){.rules = USUAL_RULES, .size = {4, 3}}, report))
    return false;
  if (!hunt_open(&hunt, arena, &solved.view)) return report_out_of_memory(report);
  for (size_t at = 0; at + 1 < strokes.length; at += 3) {
    Stroke stroke = {strokes.data[at] - 'a', strokes.data[at + 1] - 'a'};
    write_char(out, "-=+"[hunt_draw(&hunt, stroke)]);
  }
  for (uint32_t i = 0; i < hunt.find_count; i++)
    write_entry(&solved.view, hunt.finds[i], out);
  if (hunt.find_count == hunt.word_count) return true;
  write_text(out, ", try");
  write_entry(&solved.view, hunt_hint(&hunt), out);
  return true;
}

TEST(a_word_is_found_once_by_its_two_ends) {
  ASSERT_READINGS(describe_hunt, {"", ", try star"}, {"he", "+ oxen, try star"},
                  {"eg ac aa", "---, try star"}, {"da", "+ rats, try star"},
                  {"ad ad ad", "++= star rats, try oxen"}, {"ia ai", "+= sos, try star"},
                  {"kl ef", "+= ox, try star"}, {"ad da eh ai fk", "+++++ star rats oxen sos ox"});
  assert_reading_survives_refusals(describe_hunt, "eh", "+ oxen, try star");
}

static bool open_board(Solved *solved, Arena *arena, QRule q, Report *report) {
  WordRequest request = {.rules = {.rule = RULE_BOGGLE, .q = q}, .size = {3, 3}};
  return solve(solved, arena, "QIT\nAÑE\nTOS", "quit\nquites\naño\nit\ntie\nqat\ntaste\ncafé\ntés",
               request, report);
}

// Each player's verdicts, and then their score, with a star for a winner.
static bool describe_round(Arena *arena, Span lists, Writer *out, Report *report) {
  static const char VERDICTS[] = "#slurxg";
  Solved solved;
  Round round;
  const Text *text = test_text_open(arena, lists, report);
  if (!text || !open_board(&solved, arena, Q_USUAL, report)) return false;
  if (!claims_read(arena, text, &round)) return report_out_of_memory(report);
  if (!round_score(&round, arena, &solved.view, text, report)) return false;
  for (uint32_t player = 0; player < round.player_count; player++) {
    for (uint32_t i = 0; i < round.claim_count; i++)
      if (round.claims[i].player == player) write_char(out, VERDICTS[round.claims[i].verdict]);
    write_number(out, round.scores[player]);
    write_text(out, round_is_won_by(&round, player) ? "*/" : "/");
  }
  return true;
}

TEST(each_word_of_a_list_gets_a_verdict) {
  ASSERT_READINGS(describe_round, {"Quit, AÑO; quites", "ggg5*/"}, {"it toe taste t+e", "slu#0/"},
                  {"quit QUIT quit", "grr1*/"}, {"tés tes", "gr1*/"},
                  {"1. quit (1)\t2) \"tie\", - 3.quites!", "ggg5*/"}, {"", ""});
  assert_reading_survives_refusals(describe_round, "quit toe\ntie", "gl1*/g1*/");
}

TEST(a_word_that_two_players_have_scores_for_nobody) {
  ASSERT_READINGS(describe_round, {"quit tie\nTIE quites\n\n", "gx1/xg3*/0/"},
                  {"tie tie\ntie\ntie", "xr0/x0/x0/"}, {"toe quit\ntoe año", "lg1*/lg1*/"},
                  {"tés\ntes", "x0/x0/"});
}

static void assert_path(QRule q, const uint32_t tiles[3], const char *expected) {
  TestArena *memory = test_arena_open(16 * MIB);
  Solved solved;
  assert_true(open_board(&solved, &memory->arena, q, &(Report){0}));
  char said[40] = {0};
  Writer out = {.data = (uint8_t *)said, .capacity = sizeof said - 1};
  round_spell_path(&solved.view, tiles, 3, &out);
  said[out.length] = 0;
  assert_string_equal(said, expected);
  test_arena_close(memory);
}

TEST(a_path_reads_its_q_by_the_rule) {
  assert_path(Q_ALWAYS_QU, (uint32_t[]){0, 3, 6}, "QUAT");
  assert_path(Q_PLAIN, (uint32_t[]){0, 1, 2}, "QIT");
  assert_path(Q_EITHER, (uint32_t[]){0, 3, 6}, "QAT");
  assert_path(Q_EITHER, (uint32_t[]){0, 1, 2}, "QUIT");
  assert_path(Q_ALWAYS_QU, (uint32_t[]){3, 4, 7}, "AÑO");
}

static uint32_t shortest_word(uint32_t side, uint32_t asked) {
  Games games = {&(Grid){.size = {side, side}}, .count = 1};
  return rules_for((Rules){KIND_BOARD, RULE_USUAL, .min_length = asked}, &games, false).min_length;
}

TEST(a_round_on_a_big_board_needs_four_letters) {
  assert_int_equal(shortest_word(4, MIN_LENGTH_OF_A_ROUND), 3);
  assert_int_equal(shortest_word(5, MIN_LENGTH_OF_A_ROUND), 4);
  assert_int_equal(shortest_word(5, 0), 3);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_word_is_found_once_by_its_two_ends),
      cmocka_unit_test(each_word_of_a_list_gets_a_verdict),
      cmocka_unit_test(a_word_that_two_players_have_scores_for_nobody),
      cmocka_unit_test(a_path_reads_its_q_by_the_rule),
      cmocka_unit_test(a_round_on_a_big_board_needs_four_letters),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
