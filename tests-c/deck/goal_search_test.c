// The search for goals with open places, other moves or an odd deck.
#include "deck/search/dispatch.h"

#include "deck/search/goals/respell.h"
#include "reference/goal_search.h"
#include "support/decks.h"
#include "support/goals.h"
#include "support/testing.h"

enum { CHOICES_OF_MOVES = (1 << MOVE_COUNT) - 1, SECONDS_LEFT = 1 };

#define WORK_A_SLICE 1e5

typedef struct {
  Bounds bounds;
  ProblemCode refusal;
} Outcome;

static void assert_is_answer(const DeckPuzzle *puzzle, const Answer *answer) {
  for (uint32_t i = 0; i < answer->length; i++)
    assert_true(move_set_has(puzzle->moves, answer->moves[i]));
  Deck result = deck_after_moves(&puzzle->deck, (Span){answer->moves, answer->length});
  assert_true(puzzle_is_met(puzzle, &result));
}

// Goes on to the end or, with `settles_for_any`, to the first answer.
static Outcome solve_in(Arena *arena, size_t bytes, const DeckPuzzle *puzzle,
                        bool settles_for_any) {
  Dispatcher *dispatcher = dispatcher_open(arena, (Team){.workers = 1, .bytes = bytes});
  if (!dispatcher) return (Outcome){.refusal = PROBLEM_OUT_OF_MEMORY};
  Report report = {0};
  if (!dispatcher_begin(dispatcher, &(Brief){*puzzle, .bounds.best.length = NO_ANSWER}, &report))
    return (Outcome){.refusal = report.error.code};
  const Bounds *bounds = &dispatcher_brief(dispatcher)->bounds;
  while (dispatcher_confer(dispatcher, SECONDS_LEFT) &&
         !(settles_for_any && bounds->best.length != NO_ANSWER)) {
    dispatcher_work(dispatcher, WORK_A_SLICE);
    dispatcher_read_note(dispatcher, dispatcher_write_note(dispatcher, 1e-3).data);
  }
  Outcome outcome = {*bounds, PROBLEM_NONE};
  if (bounds->best.length == NO_ANSWER) return (Outcome){.refusal = PROBLEM_OUT_OF_MEMORY};
  assert_is_answer(puzzle, &outcome.bounds.best);
  return outcome;
}

// The length of an answer that is proven shortest, or GOAL_NOT_REACHED for a refusal with a reason.
static unsigned shortest_within(size_t bytes, const DeckPuzzle *puzzle) {
  TestArena *memory = test_arena_open(bytes + 2 * MIB);
  Outcome outcome = solve_in(&memory->arena, bytes, puzzle, false);
  test_arena_close(memory);
  if (outcome.refusal) {
    assert_memory_equal(problem_name(&(Problem){.code = outcome.refusal}), "unsolvable-", 11);
    return GOAL_NOT_REACHED;
  }
  assert_int_equal(outcome.bounds.lower, outcome.bounds.best.length);
  return outcome.bounds.best.length;
}

static unsigned shortest(const char *deck, const char *goal, const char *moves) {
  DeckPuzzle puzzle = typed_puzzle(deck, goal, moves);
  return shortest_within(8 * MIB, &puzzle);
}

TEST(no_place_is_more_than_six_faros_from_the_top) {
  assert_int_equal(shortest("1-52", "37=1", "IO"), 6);
  for (unsigned place = 1; place <= 52; place++) {
    char placing[8] = {0};
    Writer out = {.data = (uint8_t *)placing, .capacity = sizeof placing};
    write_number(&out, place);
    write_text(&out, "=1");
    assert_in_range(shortest("1-52", placing, "IO"), place > 1, 6);
  }
}

TEST(the_top_four_are_stacked_for_four_or_five_hands) {
  assert_int_equal(shortest("1-52", "1-4=4,8,12,16", "IO"), 2);
  assert_int_equal(shortest("1-52", "1-4=5,10,15,20", "IO"), 15);
  DeckPuzzle puzzle = typed_puzzle("1-52", "1-4=5,10,15,20", "IO");
  assert_int_equal(fewest_moves_to_goal(&puzzle), 15);
}

TEST(answers_and_refusals_are_those_of_plain_search) {
  Random random = {1};
  unsigned refused = 0;
  enum { TRIALS = 3 * (CONTEST_MAX_CARDS - 1) * 2 };
  for (unsigned trial = 0; trial < TRIALS; trial++) {
    unsigned size = 2 + trial % (CONTEST_MAX_CARDS - 1);
    MoveSet moves = (MoveSet)(1 + trial % CHOICES_OF_MOVES);
    Deck deck = shuffled_deck(size, &random);
    Deck target = trial % 3 ? deck_after_random_moves(&deck, moves, 60, &random)
                            : shuffled_deck(size, &random);
    unsigned most_cards = size <= 12 || size % 2 == 1 ? size : size <= 26 ? 3 : 2;
    DeckPuzzle puzzle = puzzle_with_random_lots(&deck, &target, most_cards, &random);
    puzzle.moves = moves;
    unsigned fewest = fewest_moves_to_goal(&puzzle);
    assert_int_equal(shortest_within(8 * MIB, &puzzle), fewest);
    refused += fewest == GOAL_NOT_REACHED;
  }
  assert_in_range(refused, TRIALS / 10, TRIALS / 3);
}

TEST(little_memory_gives_the_same_lengths) {
  Random random = {2};
  for (unsigned trial = 0; trial < 12; trial++) {
    Deck deck = deck_in_order(52);
    MoveSet moves = move_set_of(trial % 2 ? "IO" : "CSFO");
    Deck target = deck_after_random_moves(&deck, moves, 60, &random);
    DeckPuzzle puzzle = puzzle_with_random_lots(&deck, &target, 4, &random);
    puzzle.moves = moves;
    assert_int_equal(shortest_within(0, &puzzle), shortest_within(8 * MIB, &puzzle));
  }
}

TEST(a_whole_pack_is_found_at_its_distance) {
  Random random = {3};
  for (unsigned count = 0; count <= 24; count += 6) {
    Deck deck = shuffled_deck(46, &random); // Whose short sequences all do different things.
    Deck target = deck_after_random_moves(&deck, move_set_of("IO"), count, &random);
    DeckPuzzle puzzle = puzzle_between(&deck, &target);
    puzzle.moves = move_set_of("IO");
    assert_int_equal(shortest_within(8 * MIB, &puzzle), count);
  }
}

TEST(a_goal_out_of_reach_gets_an_answer_and_a_bound) {
  Random random = {4};
  Deck deck = deck_in_order(28);
  Deck target = deck_after_random_moves(&deck, move_set_of("IO"), 300, &random);
  DeckPuzzle puzzle = puzzle_between(&deck, &target);
  puzzle.moves = move_set_of("IO");
  TestArena *memory = test_arena_open(32 * MIB);
  Bounds bounds = solve_in(&memory->arena, 32 * MIB, &puzzle, true).bounds;
  assert_in_range(bounds.lower, 25, bounds.best.length - 1);
  test_arena_close(memory);
}

TEST(respelt_answers_do_the_same) {
  static const char *const CHOICES[] = {"IO", "SO", "CI", "CO", "CS", "IOF"};
  Random random = {5};
  for (unsigned size = 26; size <= CONTEST_MAX_CARDS; size += 2) {
    Deck deck = deck_in_order(size);
    DeckPuzzle puzzle = puzzle_between(&deck, &deck);
    puzzle.moves = move_set_of(CHOICES[random_below(&random, COUNT_OF(CHOICES))]);
    const char *answer =
        size % 8 == 6 ? "SCCSFCSFC" : "SFCSSC"; // At 30, 38 and 46, faros cannot flip.
    puzzle.target = deck_after_moves(&deck, span_of(answer));
    Answer respelt;
    Writer out = {.data = respelt.moves, .capacity = ANSWER_MAX_MOVES};
    assert_true(can_respell(&puzzle));
    assert_true(respell(&puzzle, span_of(answer), &out));
    respelt.length = (uint32_t)out.length;
    assert_is_answer(&puzzle, &respelt);
  }
}

static void solve_while_refused(Arena *arena, void *context) {
  Outcome outcome = solve_in(arena, 4 * MIB, context, false);
  if (outcome.refusal == PROBLEM_OUT_OF_MEMORY) return;
  assert_int_equal(outcome.refusal, PROBLEM_NONE);
  assert_int_equal(outcome.bounds.best.length, 15);
  assert_int_equal(outcome.bounds.lower, 15);
}

TEST(the_search_survives_running_out_of_memory) {
  DeckPuzzle puzzle = typed_puzzle("1-52", "1-4=5,10,15,20", "IO");
  assert_true(refuse_each_allocation(4 * MIB, solve_while_refused, &puzzle) > 5);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(no_place_is_more_than_six_faros_from_the_top),
      cmocka_unit_test(the_top_four_are_stacked_for_four_or_five_hands),
      cmocka_unit_test(answers_and_refusals_are_those_of_plain_search),
      cmocka_unit_test(little_memory_gives_the_same_lengths),
      cmocka_unit_test(a_whole_pack_is_found_at_its_distance),
      cmocka_unit_test(a_goal_out_of_reach_gets_an_answer_and_a_bound),
      cmocka_unit_test(respelt_answers_do_the_same),
      cmocka_unit_test(the_search_survives_running_out_of_memory),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
