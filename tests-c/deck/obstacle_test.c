// The reasons and the advice for goals that cannot be reached. That a goal has an obstacle exactly
// when search cannot reach it is tested in group_test.c and partial_test.c.
#include "deck/obstacle.h"

#include "deck/advice.h"
#include "support/goals.h"
#include "support/testing.h"

static void assert_says(const Problem *problem, const char *words) {
  char sentence[400] = {0};
  problem_write_sentence(problem,
                         &(Writer){.data = (uint8_t *)sentence, .capacity = sizeof sentence - 1});
  if (!strstr(sentence, words)) fail_msg("%s", sentence);
}

static Obstacle obstacle_of(const char *deck, const char *goal, const char *moves) {
  TestArena *memory = test_arena_open(MIB);
  DeckPuzzle puzzle = typed_puzzle(deck, goal, moves);
  Obstacle obstacle;
  assert_true(obstacle_find(&memory->arena, &puzzle, &obstacle));
  assert_int_equal(memory->arena.used, 0);
  test_arena_close(memory);
  return obstacle;
}

static void assert_reason(const char *deck, const char *goal, const char *moves,
                          const char *words) {
  Obstacle obstacle = obstacle_of(deck, goal, moves);
  assert_says(&obstacle.problem, words);
}

static void assert_advice(const char *deck, const char *goal, const char *moves,
                          const char *words) {
  TestArena *memory = test_arena_open(MIB);
  DeckPuzzle puzzle = typed_puzzle(deck, goal, moves);
  Problem advice;
  assert_true(advice_find(&memory->arena, &puzzle, &advice));
  assert_says(&advice, words);
  test_arena_close(memory);
}

TEST(mirrored_cards_are_named_as_the_user_names_them) {
  assert_reason("new-deck", "mnemonica", "CSF", "4C and 9D should mirror each other");
  assert_reason("new-deck", "AH=1 AS=2", "IO", "so the places that they end on must add up to 53");
  assert_reason("new-deck", "AS,AH,AC,AD=5,10,15,20", "IO",
                "among AS AH AD AC, the deck has 2 and the goal 0");
  assert_int_equal(obstacle_of("1-8", "2=1 7=2", "CSF").culprits, 1 << 1 | 1 << 6);
}

TEST(a_stranded_card_is_told_where_it_can_go) {
  assert_reason("1-52", "1=5", "O", "from place 1, the allowed moves take 1 nowhere");
  assert_reason("1-52", "2=4", "O", "take 2 only to 2, 3, 5, 9, 14, 17, 27, 33");
}

TEST(parity_is_the_reason_where_no_card_is_at_fault) {
  assert_reason("2 1 3-8 10 9", "", "CSF", "an odd number of swaps");
  assert_reason("40 2-39 1", "", "IO", "top half (1) belong in the bottom");
}

TEST(an_odd_pack_has_few_orders) {
  assert_reason("1-51", "1=2 2=1 3=9", "CSF", "reach only 816 orders, and none of them meets it");
}

TEST(advice_asks_as_little_as_it_can) {
  assert_advice("1-52", "1=5", "O", "It can be done using IO");
  assert_advice("new-deck", "AS,AH,AC,AD=5,10,15,20", "IO", "using IOA, where A is a cut anywhere");
  assert_advice("new-deck", "aronson", "CSF", "the target \"JS KC 5C");
  assert_advice("new-deck", "mnemonica", "CSF",
                "Tamariz's recipe gives mnemonica from tamariz-start");
  assert_advice("1-51", "1=2 2=1 3=9", "CSF", "choose other places or fewer cards");
}

TEST(what_is_advised_can_be_done) {
  assert_int_equal(obstacle_of("1-52", "1=5", "IO").problem.code, PROBLEM_NONE);
  assert_int_equal(obstacle_of("new-deck", "AS,AH,AC,AD=5,10,15,20", "IOA").problem.code,
                   PROBLEM_NONE);
  assert_int_equal(obstacle_of("new-deck", "4C 2H 7D 3C 4H 6D AS ?", "CSF").problem.code,
                   PROBLEM_NONE);
}

static void advise_while_refused(Arena *arena, void *puzzle) {
  Obstacle obstacle;
  Problem advice;
  if (obstacle_find(arena, puzzle, &obstacle))
    assert_int_equal(obstacle.problem.code, PROBLEM_UNSOLVABLE_PLACE);
  if (advice_find(arena, puzzle, &advice)) assert_int_equal(advice.code, PROBLEM_TRY_MORE_MOVES);
  assert_int_equal(arena->used, 0);
}

TEST(any_allocation_may_fail) {
  for (unsigned i = 0; i < 2; i++) {
    DeckPuzzle puzzle = typed_puzzle(i ? "1-8" : "1-7", "1=2", "O");
    assert_true(refuse_each_allocation(MIB, advise_while_refused, &puzzle) > 1);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(mirrored_cards_are_named_as_the_user_names_them),
      cmocka_unit_test(a_stranded_card_is_told_where_it_can_go),
      cmocka_unit_test(parity_is_the_reason_where_no_card_is_at_fault),
      cmocka_unit_test(an_odd_pack_has_few_orders),
      cmocka_unit_test(advice_asks_as_little_as_it_can),
      cmocka_unit_test(what_is_advised_can_be_done),
      cmocka_unit_test(any_allocation_may_fail),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
