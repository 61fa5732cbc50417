// Judging an entry and settling a word.
#include "base/random.h"
#include "import/words/results_file.h"
#include "reference/word_search.h"
#include "support/puzzles.h"
#include "support/reading.h"
#include "support/test_text.h"
#include "support/testing.h"
#include "words/hit_check.h"
#include "words/judge.h"
#include "words/output.h"
#include "words/settle.h"

typedef struct {
  Puzzle puzzle;
  GridSearch search;
  GameView view;
} Solved;

static bool solve(Solved *solved, Arena *arena, Span games, Span list, WordRequest request,
                  Report *report) {
  request.games.form = request.words.form = FORM_EXACT;
  if (!read_test_puzzle(arena, games, list, request, &solved->puzzle, report) ||
      !grid_search_run(&solved->search, arena, &solved->puzzle, report) ||
      !game_view_open(&solved->view, arena, &solved->search, report))
    return false;
  game_view_choose(&solved->view, 0);
  return true;
}

static bool read_results(Arena *arena, Span bytes, Results *results, Report *report) {
  const Text *text = test_text_open(arena, bytes, report);
  return text && results_file_read(arena, text, results, report);
}

static void write_fault(void *out, const Fault *fault) {
  static const char KINDS[] = "FMRT";
  write_char(out, ' ');
  write_char(out, KINDS[fault->kind]);
  write_char(out, ':');
  write_code_and_line(&fault->problem, out);
}

// The points found, each fault, and any reading of Q that agrees.
static bool describe_entry(Arena *arena, Span entry, Writer *out, Report *report) {
  Solved solved;
  Results results;
  Assessment assessment;
  QRule q = Q_USUAL;
  uint8_t buffer[512];
  Writer faults = {.data = buffer, .capacity = sizeof buffer};
  if (!solve(&solved, arena, span_of("CAT\nQIT\n\nXXX\nXXA"), span_of("cat\nquit\nit\na"),
             (WordRequest){.rules.q = Q_EITHER, .size = {3, 2}}, report) ||
      !read_results(arena, entry, &results, report) ||
      !judge_results(arena, &solved.view, &results, (FaultListener){write_fault, &faults},
                     &assessment, report) ||
      !find_agreeing_q(arena, &solved.puzzle, &results, &q, report))
    return false;
  write_number(out, assessment.found_points);
  write_span(out, writer_span(&faults));
  if (assessment.fault_count > 0 && q == Q_PLAIN) write_text(out, " plain");
  return true;
}

#define CAT "CAT,1,3,0,0,3\n"
#define QUIT "QUIT,2,4,0,1,3\n"
#define REST "A,4,1,1,0,1\nIT,3,2,1,1,2\nIT,3,2,1,1,3\n"
#define TOTAL(points) "Total Game Points = " #points "\n"
#define GAME_2 "Game 2\nA,4,1,2,1,1\n" TOTAL(1)
#define GRAND(points) "Games Totals Points = " #points
#define WITH(lines) "Game 1\n" lines QUIT REST TOTAL(12) GAME_2 GRAND(13)

TEST(a_right_entry_may_be_in_any_order) {
  ASSERT_READINGS(describe_entry, {WITH(CAT), "13"},
                  {GAME_2 "Game 1\n" REST "cat,1,3,0,0,3\n" QUIT TOTAL(12) GRAND(13), "13"});
}

TEST(each_false_line_is_given_its_cause) {
  ASSERT_READINGS(describe_entry, {WITH(CAT "TAC,1,3,2,0,7\n"), "13 F:not-listed@3"},
                  {WITH(CAT "CAT,1,3,0,0,5\n"), "13 F:not-there@3"},
                  {WITH(CAT "CAT,1,3,3,0,3\n"), "13 F:not-there@3"},
                  {WITH(CAT "CAT,1,3,0,0,33\n"), "13 F:not-there@3"},
                  {WITH(CAT "A,4,1,1,0,3\n"), "13 F:not-there@3"},
                  {WITH(CAT "КОТ,1,3,0,0,3\n"), "13 F:not-there@3"},
                  {WITH(CAT "CAT\n"), "13 F:not-a-result@3"},
                  {WITH("CAT,0,3,0,0,3\n"), "13 F:wrong-list-line@2"},
                  {WITH("CAT,1,4,0,0,3\n"), "13 F:wrong-score@2"},
                  {WITH(CAT) "\nGame 3\n" CAT TOTAL(3), "13 F:extra-game@12"});
}

TEST(what_is_missing_or_repeated_is_listed) {
  ASSERT_READINGS(
      describe_entry, {WITH(""), "10 M:missing-line@1"}, {WITH(CAT CAT), "13 R:repeated-line@3"},
      {GAME_2 GRAND(13), "1 M:missing-game@0"},
      {CAT QUIT REST TOTAL(12) GAME_2 GRAND(13), "13 M:missing-heading@1"},
      {WITH(CAT) "\n" GAME_2, "13 R:repeated-line@12 R:repeated-line@13 R:repeated-line@14"});
}

TEST(totals_are_held_to_the_true_score) {
  ASSERT_READINGS(describe_entry,
                  {"Game 1\n" CAT QUIT REST "TAC,1,3,2,0,7\n" TOTAL(15) GAME_2 GRAND(16),
                   "13 F:not-listed@7 T:wrong-total@8 T:wrong-total@12"},
                  {"Game 1\n" CAT QUIT REST GAME_2, "13 T:missing-total@1 T:missing-total@0"});
}

TEST(another_reading_of_q_is_recognised_even_when_memory_is_short) {
  assert_reading_survives_refusals(describe_entry, "Game 1\n" CAT REST TOTAL(8) GAME_2 GRAND(9),
                                   "9 M:missing-line@1 T:wrong-total@6 T:wrong-total@10 plain");
}

static bool describe_ruling(Arena *arena, Span word, Writer *out, Report *report) {
  static const char *const RULINGS[] = {"too-short", "not-listed", "untraceable", "good"};
  Solved solved;
  Settlement settlement;
  const Text *typed = test_text_open(arena, word, report);
  if (!typed ||
      !solve(&solved, arena, span_of("QIT\nAÑO"), span_of("quit\naño\nit\ntaño\nqaño"),
             (WordRequest){.rules = {.rule = RULE_BOGGLE, .q = Q_USUAL}, .size = {3, 2}}, report) ||
      !settle_word(arena, &solved.view, typed, &settlement, report))
    return false;
  write_text(out, RULINGS[settlement.ruling]);
  write_char(out, ' ');
  if (settlement.view) write_results_hit(out, settlement.view, settlement.hit);
  if (settlement.needs_plain_q) write_text(out, "but for Q");
  return true;
}

TEST(a_word_gets_one_of_four_rulings) {
  ASSERT_READINGS(describe_ruling, {"Quit", "good QUIT,1,1,0,0,33"}, {"AÑO", "good AÑO,2,1,0,1,33"},
                  {"taño", "untraceable "}, {"ano", "not-listed "}, {"qit", "not-listed but for Q"},
                  {"qat", "not-listed "}, {"qaño", "untraceable but for Q"}, {"it", "too-short "},
                  {"", "too-short "});
  assert_reading_survives_refusals(describe_ruling, "toi", "not-listed TOI,0,1,2,0,58");
}

enum { SIDE = 3, LISTED = 40, ROUNDS = 140, CLAIMS = 300 };

static void write_letters_drawn(Writer *out, Random *random, uint32_t count) {
  for (; count > 0; count--)
    write_char(out, "QUUAT"[random_below(random, 5)]);
}

static void solve_at_random(Solved *solved, Arena *arena, Random *random, uint32_t round) {
  Writer grid = {.arena = arena};
  write_letters_drawn(&grid, random, SIDE * SIDE);
  Writer list = {.arena = arena};
  for (uint32_t i = 0; i < LISTED; i++) {
    write_letters_drawn(&list, random, 1 + random_below(random, 4));
    write_char(&list, '\n');
  }
  Rules rules = {KIND_USUAL, round % 7 < 3 ? RULE_LINES : RULE_BOGGLE,
                 round % 7 < 3 ? round % 7 : round % 7 - 3, .min_length = 1};
  assert_true(solve(solved, arena, writer_span(&grid), writer_span(&list),
                    (WordRequest){.rules = rules, .size = {SIDE, SIDE}}, &(Report){0}));
}

// Fills in `route` and the claim's place and steps, which may leave the grid or cross themselves.
static bool draw_route(Random *random, uint32_t steps, Statement *claim, uint8_t *digits,
                       Route *route) {
  uint32_t x = claim->x = random_below(random, SIDE);
  uint32_t y = claim->y = random_below(random, SIDE);
  *route = (Route){1, {y * SIDE + x}};
  digits[0] = '0';
  claim->steps = (Span){digits, larger(steps, 1)};
  bool is_inside = true;
  for (uint32_t i = 0; i < steps; i++) {
    Direction direction = random_below(random, DIRECTION_COUNT);
    digits[i] = (uint8_t)('1' + direction);
    x += (uint32_t)STEP_X[direction];
    y += (uint32_t)STEP_Y[direction];
    is_inside &= x < SIDE && y < SIDE;
    route->tiles[route->count++] = y * SIDE + x;
  }
  return is_inside;
}

static uint32_t check_random_claims(Solved *solved, Arena *arena, Random *random) {
  const Puzzle *puzzle = &solved->puzzle;
  bool is_path = puzzle->rules.rule == RULE_BOGGLE;
  Statement claim = {.word = span_of("ROOM")};
  HitChecker checker;
  assert_true(hit_checker_open(&checker, arena, &solved->view,
                               &(Results){puzzle->entries.text, &claim, 1}));
  hit_checker_choose(&checker, 0);
  uint32_t true_claims = 0;
  for (uint32_t i = 0; i < CLAIMS; i++) {
    uint8_t digits[4];
    Route route;
    claim.word = puzzle->entries.entries[random_below(random, puzzle->entries.count)].typed;
    bool is_inside =
        draw_route(random, is_path ? random_below(random, 4) : 1, &claim, digits, &route);
    Question question = {puzzle->games.faces, puzzle->games.grids, puzzle->rules.q, claim.word};
    bool is_true = is_path ? is_inside && reference_is_path(&question, &route)
                           : reference_line(&question, route.tiles[0], digits[0] - '1', &route);
    assert_int_equal(check_hit(&checker, &claim).hit != NO_HIT, is_true);
    true_claims += is_true;
  }
  return true_claims;
}

static void check_own_results(Solved *solved, Arena *arena) {
  Writer written = {.arena = arena};
  output_write_more(&(Output){.format = FORMAT_RESULTS}, &solved->view, &written, MIB);
  Results results;
  Assessment assessment;
  Report report = {0};
  assert_true(read_results(arena, writer_span(&written), &results, &report));
  assert_true(
      judge_results(arena, &solved->view, &results, (FaultListener){0}, &assessment, &report));
  assert_int_equal(assessment.fault_count, 0);
  assert_int_equal(assessment.found_points, solved->search.findings.points);
}

static void check_random_word(Solved *solved, Arena *arena, Random *random) {
  const Puzzle *puzzle = &solved->puzzle;
  Writer word = {.arena = arena};
  write_letters_drawn(&word, random, 1 + random_below(random, 5));
  Question question = {puzzle->games.faces, puzzle->games.grids, puzzle->rules.q,
                       writer_span(&word)};
  bool is_listed = false;
  bool is_there = false;
  for (uint32_t entry = 0; entry < puzzle->entries.count; entry++)
    is_listed |= spans_are_equal(puzzle->entries.entries[entry].typed, question.word);
  for (uint32_t tile = 0; tile < SIDE * SIDE; tile++)
    is_there |= reference_has_path(&question, tile);
  Settlement settlement;
  assert_true(
      settle_word(arena, &solved->view, &(Text){.utf8 = question.word}, &settlement, &(Report){0}));
  assert_int_equal(settlement.view != NULL, is_there);
  assert_int_equal(settlement.ruling, !is_listed ? RULING_NOT_LISTED
                                      : is_there ? RULING_GOOD
                                                 : RULING_UNTRACEABLE);
}

TEST(rulings_agree_with_the_reference_under_every_rule) {
  Random random = {14};
  uint32_t true_claims = 0;
  TestArena *memory = test_arena_open(16 * MIB);
  for (uint32_t round = 0; round < ROUNDS; round++) {
    Solved solved;
    solve_at_random(&solved, &memory->arena, &random, round);
    true_claims += check_random_claims(&solved, &memory->arena, &random);
    check_own_results(&solved, &memory->arena);
    for (uint32_t i = 0; i < 10 && solved.puzzle.rules.rule == RULE_BOGGLE; i++)
      check_random_word(&solved, &memory->arena, &random);
    arena_release(&memory->arena, 0);
  }
  assert_true(true_claims > ROUNDS);
  test_arena_close(memory);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_right_entry_may_be_in_any_order),
      cmocka_unit_test(each_false_line_is_given_its_cause),
      cmocka_unit_test(what_is_missing_or_repeated_is_listed),
      cmocka_unit_test(totals_are_held_to_the_true_score),
      cmocka_unit_test(another_reading_of_q_is_recognised_even_when_memory_is_short),
      cmocka_unit_test(a_word_gets_one_of_four_rulings),
      cmocka_unit_test(rulings_agree_with_the_reference_under_every_rule),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
