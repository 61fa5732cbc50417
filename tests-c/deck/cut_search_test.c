// The search that may cut anywhere.
#include "deck/search/dispatch.h"

#include "reference/cut_search.h"
#include "support/goals.h"
#include "support/test_arena.h"
#include "support/testing.h"

// With no answer, its length is NO_ANSWER; after a refusal the lower bound is that too.
static Bounds solve_in(Arena *arena, size_t bytes, const DeckPuzzle *puzzle) {
  Dispatcher *dispatcher = dispatcher_open(arena, (Team){.workers = 1, .bytes = bytes});
  Brief brief = {*puzzle, .bounds.best.length = NO_ANSWER};
  if (!dispatcher || !dispatcher_begin(dispatcher, &brief, &(Report){0}))
    return (Bounds){{.length = NO_ANSWER}, NO_ANSWER};
  while (dispatcher_confer(dispatcher, 1))
    dispatcher_work(dispatcher, 1e5);
  Bounds bounds = dispatcher_brief(dispatcher)->bounds;
  if (bounds.best.length == NO_ANSWER) return bounds;
  for (const uint8_t *move = bounds.best.moves; move < bounds.best.moves + bounds.best.length;
       move++)
    assert_true(is_counted_cut(*move) || move_set_has(puzzle->moves, *move));
  Deck result = deck_after_moves(&puzzle->deck, (Span){bounds.best.moves, bounds.best.length});
  assert_true(puzzle_is_met(puzzle, &result));
  return bounds;
}

static Bounds solve(size_t bytes, const DeckPuzzle *puzzle) {
  TestArena *memory = test_arena_open(bytes + 2 * MIB);
  Bounds bounds = solve_in(&memory->arena, bytes, puzzle);
  test_arena_close(memory);
  return bounds;
}

static Deck shuffled(unsigned size, Random *random) {
  Deck deck = deck_in_order(size);
  for (unsigned place = 1; place < size; place++) {
    uint32_t other = random_below(random, place + 1);
    deck.cards[place] = deck.cards[other];
    deck.cards[other] = (uint8_t)place;
  }
  return deck;
}

TEST(answers_are_as_short_as_breadth_first_search_finds_and_have_as_few_faros) {
  Random random = {20};
  unsigned solved = 0;
  unsigned refused = 0;
  for (unsigned round = 0; round < 400; round++) {
    unsigned size = 2 + round % 13;
    Deck deck = shuffled(size, &random);
    Deck target = shuffled(size, &random);
    DeckPuzzle puzzle = size <= 8 && round % 3 == 0
                            ? puzzle_between(&deck, &target)
                            : puzzle_with_random_lots(&deck, &target, 4, &random);
    puzzle.moves =
        round % 2 ? move_set_of("IOA") : (MoveSet)(ANY_CUT | random_below(&random, ANY_CUT));
    Shortest shortest = shortest_with_cuts(&puzzle);
    Bounds bounds = solve(8 * MIB, &puzzle);
    assert_int_equal(bounds.lower, shortest.exists ? shortest.moves : NO_ANSWER);
    assert_int_equal(bounds.best.length, bounds.lower);
    unsigned faros = 0;
    for (uint32_t i = 0; shortest.exists && i < bounds.best.length; i++)
      faros += is_faro(bounds.best.moves[i]);
    assert_int_equal(faros, shortest.faros);
    ++*(shortest.exists ? &solved : &refused);
  }
  assert_true(solved > 200 && refused > 20);
}

TEST(known_routines_from_a_new_deck_are_matched) {
  static const struct {
    const char *goal;
    unsigned moves;
  } ROUTINES[] = {{"AS,AH,AD,AC=1-4", 3},
                  {"AS,AH,AD,AC=4,8,12,16", 5},
                  {"10S-KS,AS=4,8,12,16,20", 3},
                  {"KS,KH,KD,KC=5,10,15,20", 8}};
  for (size_t i = 0; i < COUNT_OF(ROUTINES); i++) {
    DeckPuzzle puzzle = typed_puzzle("new-deck", ROUTINES[i].goal, "IOA");
    Bounds bounds = solve(8 * MIB, &puzzle);
    assert_int_equal(bounds.best.length, ROUTINES[i].moves);
    assert_int_equal(bounds.lower, ROUTINES[i].moves);
  }
}

TEST(too_little_memory_leaves_a_true_bound) {
  DeckPuzzle puzzle = typed_puzzle("1-52", "7 31 2 40 19 23 ?", "IOA");
  Bounds ample = solve(64 * MIB, &puzzle);
  Bounds cramped = solve(MIB / 4, &puzzle);
  assert_int_equal(ample.lower, ample.best.length);
  assert_in_range(cramped.lower, 6, ample.lower);
  assert_true(cramped.lower < cramped.best.length);
}

TEST(faros_alone_take_over_a_goal_too_far_for_cuts) {
  DeckPuzzle puzzle = typed_puzzle("1-52", "", "IOA");
  puzzle.deck = puzzle.target;
  puzzle.target = deck_after_moves(&puzzle.deck, span_of("IOOIIIOIOOIOIIOIOOOI"));
  Bounds bounds = solve(4 * MIB, &puzzle);
  assert_true(bounds.best.length <= 20 && bounds.lower < bounds.best.length);
}

static void solve_while_refused(Arena *arena, void *puzzle) {
  Bounds bounds = solve_in(arena, 4 * MIB, puzzle);
  assert_true(bounds.best.length == NO_ANSWER || bounds.best.length == 8);
}

TEST(searching_survives_running_out_of_memory) {
  DeckPuzzle puzzle = typed_puzzle("new-deck", "KS,KH,KD,KC=5,10,15,20", "IOA");
  assert_true(refuse_each_allocation(8 * MIB, solve_while_refused, &puzzle) > 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(answers_are_as_short_as_breadth_first_search_finds_and_have_as_few_faros),
      cmocka_unit_test(known_routines_from_a_new_deck_are_matched),
      cmocka_unit_test(too_little_memory_leaves_a_true_bound),
      cmocka_unit_test(faros_alone_take_over_a_goal_too_far_for_cuts),
      cmocka_unit_test(searching_survives_running_out_of_memory),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
