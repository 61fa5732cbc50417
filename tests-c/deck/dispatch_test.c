// What the scout does with one puzzle after another.
#include "deck/search/dispatch.h"

#include "support/decks.h"
#include "support/goals.h"
#include "support/testing.h"

static TestArena *memory;
static Report report;

static Dispatcher *open_with(const Method *only) {
  return dispatcher_open(&memory->arena, (Team){.workers = 1, .bytes = 32 * MIB, .only = only});
}

static int set_up(void **state) {
  (void)state;
  memory = test_arena_open(40 * MIB);
  return 0;
}

static int tear_down(void **state) {
  (void)state;
  test_arena_close(memory);
  return 0;
}

static DeckPuzzle to_put_in_order(Deck deck) {
  Deck target = deck_in_order(deck.size);
  return puzzle_between(&deck, &target);
}

static Bounds glance(Dispatcher *scout, DeckPuzzle puzzle, double work) {
  assert_true(dispatcher_glance(scout, &puzzle, false, work, &report));
  return dispatcher_brief(scout)->bounds;
}

TEST(the_same_deck_again_carries_on_and_another_starts_afresh) {
  Random random = {10};
  Dispatcher *scout = open_with(NULL);
  DeckPuzzle puzzle = to_put_in_order(solvable_deck(34, &random));
  Bounds first = glance(scout, puzzle, 6e7);
  assert_true(first.best.length < NO_ANSWER);

  DeckPuzzle unsolvable = to_put_in_order(deck_of("BACabc"));
  assert_false(dispatcher_glance(scout, &unsolvable, false, 1, &report));
  assert_int_equal(report.error.code, PROBLEM_UNSOLVABLE_MIRROR);

  Bounds again = glance(scout, puzzle, 1);
  assert_true(again.best.length <= first.best.length && again.lower >= first.lower);
  Bounds other = glance(scout, to_put_in_order(solvable_deck(34, &random)), 1);
  assert_true(other.best.length == NO_ANSWER && other.lower < first.lower);
}

TEST(goals_and_whole_decks_may_take_turns_in_the_same_memory) {
  Dispatcher *scout = open_with(NULL);
  size_t levels[3];
  for (size_t turn = 0; turn < COUNT_OF(levels); turn++) {
    assert_int_equal(glance(scout, typed_puzzle("1-52", "37=1", "IO"), GLANCE_WORK).lower, 6);
    assert_false(dispatcher_wants_team(scout));
    assert_int_equal(glance(scout, to_put_in_order(deck_of("CAcaDBdb")), GLANCE_WORK).lower, 3);
    assert_true(dispatcher_wants_team(scout));
    levels[turn] = memory->arena.used;
    assert_int_equal(levels[turn], levels[0]);
  }
}

TEST(a_method_can_be_chosen_by_name) {
  DeckPuzzle puzzle = to_put_in_order(solvable_deck(28, &(Random){3}));
  static const char *const NAMES[] = {"proof", "one-join", "stages"};
  for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
    const Method *method = method_named(span_of(NAMES[i]));
    arena_release(&memory->arena, 0);
    Bounds bounds = glance(open_with(method), puzzle, 2e7);
    assert_int_equal(bounds.lower > 0, method->proves);
    assert_int_equal(bounds.best.length < NO_ANSWER, !method->proves);
  }
  assert_null(method_named(span_of("")));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_setup_teardown(the_same_deck_again_carries_on_and_another_starts_afresh,
                                      set_up, tear_down),
      cmocka_unit_test_setup_teardown(goals_and_whole_decks_may_take_turns_in_the_same_memory,
                                      set_up, tear_down),
      cmocka_unit_test_setup_teardown(a_method_can_be_chosen_by_name, set_up, tear_down),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
