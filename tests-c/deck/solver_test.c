// The whole search, by teams whose clock is the work that they do.
#include "deck/search/solver.h"

#include "reference/deck_search.h"
#include "support/decks.h"
#include "support/testing.h"

enum { MAX_WORKERS = 3 };

#define WORK_A_SECOND 1e9
#define WORK_A_SLICE 2e6

typedef struct {
  unsigned count;
  bool stops_at_an_answer; // The sanitizers make long searches very slow.
  TestArena *memories[MAX_WORKERS];
  Solver *solvers[MAX_WORKERS];
} Crew;

typedef struct {
  unsigned length;
  unsigned lower_bound;
  double seconds;
} Outcome;

static const Bounds UNKNOWN = {.best.length = NO_ANSWER};

// Each worker is promised `bytes`, and given `real_bytes`.
static Crew crew_open(unsigned count, size_t bytes, size_t real_bytes) {
  Crew crew = {.count = count};
  for (unsigned i = 0; i < count; i++) {
    crew.memories[i] = test_arena_open(real_bytes);
    crew.solvers[i] = solver_open(&crew.memories[i]->arena, (Team){i, count, .bytes = bytes});
    assert_non_null(crew.solvers[i]);
  }
  return crew;
}

static void crew_close(Crew *crew) {
  for (unsigned i = 0; i < crew->count; i++)
    test_arena_close(crew->memories[i]);
}

// Returns the time that the slowest worker took.
static double step(const Crew *crew) {
  Span notes[MAX_WORKERS];
  double longest = 1e-5;
  for (unsigned i = 0; i < crew->count; i++) {
    solver_work(crew->solvers[i], WORK_A_SLICE);
    double seconds = solver_work_done(crew->solvers[i]) / WORK_A_SECOND;
    notes[i] = solver_write_note(crew->solvers[i], seconds);
    longest = seconds > longest ? seconds : longest;
  }
  for (unsigned from = 0; from < crew->count; from++) {
    for (unsigned to = 0; to < crew->count; to++)
      solver_read_note(crew->solvers[to], notes[from].data);
  }
  return longest;
}

static bool confer(const Crew *crew, double seconds_left) {
  bool goes_on = solver_confer(crew->solvers[0], seconds_left);
  for (unsigned i = 1; i < crew->count; i++) {
    assert_int_equal(solver_confer(crew->solvers[i], seconds_left), goes_on);
    assert_int_equal(solver_bounds(crew->solvers[i]).lower, solver_bounds(crew->solvers[0]).lower);
  }
  return goes_on;
}

// Checks at every step that the answer works and that it and the bound only close in.
static Outcome search(const Crew *crew, const Deck *deck, const Deck *target, double seconds) {
  Outcome outcome = {.length = NO_ANSWER};
  for (bool goes_on = true; goes_on && outcome.seconds < seconds;) {
    goes_on = confer(crew, seconds - outcome.seconds);
    if (goes_on) outcome.seconds += step(crew);
    Bounds bounds = solver_bounds(crew->solvers[0]);
    const Answer *answer = &bounds.best;
    assert_true(answer->length <= outcome.length);
    assert_in_range(solver_bounds(crew->solvers[0]).lower, outcome.lower_bound, answer->length);
    if (answer->length < outcome.length) {
      Deck end = deck_after_moves(deck, (Span){answer->moves, answer->length});
      assert_memory_equal(end.cards, target->cards, deck->size);
    }
    outcome.length = answer->length;
    outcome.lower_bound = solver_bounds(crew->solvers[0]).lower;
    if (crew->stops_at_an_answer && outcome.length != NO_ANSWER) break;
  }
  return outcome;
}

static Outcome solve(const Crew *crew, const Deck *deck, const Deck *target, double seconds) {
  for (unsigned i = 0; i < crew->count; i++)
    assert_true(solver_begin(crew->solvers[i], deck, target, &UNKNOWN));
  return search(crew, deck, target, seconds);
}

static Outcome put_in_order(const Crew *crew, Deck deck, double seconds) {
  Deck target = deck_in_order(deck.size);
  return solve(crew, &deck, &target, seconds);
}

static void assert_proven(Outcome outcome, unsigned length) {
  assert_int_equal(outcome.length, length);
  assert_int_equal(outcome.lower_bound, length);
}

TEST(the_contests_decks_take_the_fewest_moves) {
  Crew crew = crew_open(1, 16 * MIB, 16 * MIB);
  assert_proven(put_in_order(&crew, deck_of("ABab"), 1), 0);
  assert_proven(put_in_order(&crew, deck_of("aA"), 1), 1);
  assert_proven(put_in_order(&crew, deck_of("CAcaDBdb"), 1), 3);
  assert_proven(put_in_order(&crew, deck_of("AcCeJgbidEfGBIDaFhHj"), 1), 9);
  assert_proven(put_in_order(&crew, deck_of("DeEfFgaGAbBcCd"), 1), 11);
  crew_close(&crew);
}

TEST(answers_are_as_short_as_breadth_first_search_finds) {
  Random random = {6};
  for (unsigned size = 2; size <= CONTEST_MAX_CARDS; size += 2) {
    Crew crew = crew_open(1 + size % MAX_WORKERS, 16 * MIB, 16 * MIB);
    for (int trial = 0; trial < (size <= 16 ? 12 : 3); trial++) {
      unsigned moves = 8 + random_below(&random, 25);
      Deck deck = scrambled_deck(size, moves, &random);
      // Renaming the cards makes it a puzzle from any order to any other.
      Deck target = shuffled_deck(size, &random);
      for (unsigned i = 0; i < size; i++)
        deck.cards[i] = target.cards[deck.cards[i]];
      assert_proven(solve(&crew, &deck, &target, 1), fewest_moves(&deck, &target, moves));
    }
    crew_close(&crew);
  }
}

TEST(deep_scrambles_are_proven_no_longer_than_they_were_made) {
  Random random = {7};
  Crew crew = crew_open(2, 32 * MIB, 32 * MIB);
  for (unsigned size = 18; size <= CONTEST_MAX_CARDS; size += 2) {
    unsigned moves = 40 + random_below(&random, 11);
    Outcome outcome = put_in_order(&crew, scrambled_deck(size, moves, &random), 1);
    assert_true(outcome.length <= moves);
    assert_int_equal(outcome.lower_bound, outcome.length);
  }
  crew_close(&crew);
}

// Different teams split the depths differently, and so check each other.
TEST(a_random_deck_of_26_is_proven_alike_by_any_team) {
  Deck deck = solvable_deck(26, &(Random){8});
  Crew large = crew_open(3, 32 * MIB, 32 * MIB);
  Crew small = crew_open(1, 2 * MIB, 2 * MIB);
  Outcome outcome = put_in_order(&large, deck, 10);
  assert_true(outcome.length > 51);
  assert_proven(outcome, outcome.length);
  assert_proven(put_in_order(&small, deck, 10), outcome.length);
  crew_close(&large);
  crew_close(&small);
}

TEST(large_random_decks_are_solved_in_two_stages) {
  Random random = {9};
  Crew crew = crew_open(2, 32 * MIB, 32 * MIB);
  crew.stops_at_an_answer = true;
  assert_in_range(put_in_order(&crew, solvable_deck(36, &random), 1).length, 90, 260);
  assert_in_range(put_in_order(&crew, solvable_deck(46, &random), 1).length, 300, 500);
  crew_close(&crew);
}

TEST(a_search_goes_on_in_less_memory_than_it_was_promised) {
  Crew crew = crew_open(2, 512 * MIB, 6 * MIB);
  crew.stops_at_an_answer = true;
  assert_in_range(put_in_order(&crew, solvable_deck(36, &(Random){11}), 0.1).length, 90, 300);
  crew_close(&crew);
}

TEST(a_team_keeps_in_step_when_one_worker_alone_runs_short) {
  Crew crew = crew_open(3, 64 * MIB, 64 * MIB);
  crew.memories[1]->capacity = 3 * MIB;
  crew.stops_at_an_answer = true;
  assert_in_range(put_in_order(&crew, solvable_deck(36, &(Random){12}), 0.05).length, 90, 300);
  crew_close(&crew);
}

// A host that is stopped drops the last notes unread, and they may hold an answer.
TEST(a_proof_stands_however_early_its_search_was_broken_off) {
  Deck deck = scrambled_deck(46, 30, &(Random){13});
  Deck target = deck_in_order(46);
  unsigned fewest = fewest_moves(&deck, &target, 30);
  for (int steps = 0; steps < 4; steps++) {
    Crew crew = crew_open(3, 16 * MIB, 16 * MIB);
    put_in_order(&crew, deck, 0);
    for (int i = 0; i < steps && confer(&crew, 1); i++)
      step(&crew);
    if (confer(&crew, 1)) {
      for (unsigned i = 0; i < crew.count; i++)
        solver_work(crew.solvers[i], WORK_A_SLICE);
    }
    Bounds known = solver_bounds(crew.solvers[0]);
    for (unsigned i = 0; i < crew.count; i++)
      assert_true(solver_begin(crew.solvers[i], &deck, &target, &known));
    assert_proven(search(&crew, &deck, &target, 1), fewest);
    crew_close(&crew);
  }
}

static void solve_in(Arena *arena, void *context) {
  const Deck *deck = context;
  Deck target = deck_in_order(deck->size);
  Crew crew = {1, .solvers = {solver_open(arena, (Team){.workers = 1, .bytes = 8 * MIB})}};
  if (!crew.solvers[0] || !solver_begin(crew.solvers[0], deck, &target, &UNKNOWN)) return;
  Outcome outcome = search(&crew, deck, &target, 1);
  assert_true(outcome.lower_bound <= 9);
  assert_true(outcome.length == 9 || outcome.lower_bound < outcome.length);
}

TEST(any_allocation_may_fail) {
  Deck deck = deck_of("AcCeJgbidEfGBIDaFhHj");
  assert_true(refuse_each_allocation(8 * MIB, solve_in, &deck) > 20);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_contests_decks_take_the_fewest_moves),
      cmocka_unit_test(answers_are_as_short_as_breadth_first_search_finds),
      cmocka_unit_test(deep_scrambles_are_proven_no_longer_than_they_were_made),
      cmocka_unit_test(a_random_deck_of_26_is_proven_alike_by_any_team),
      cmocka_unit_test(large_random_decks_are_solved_in_two_stages),
      cmocka_unit_test(a_search_goes_on_in_less_memory_than_it_was_promised),
      cmocka_unit_test(a_team_keeps_in_step_when_one_worker_alone_runs_short),
      cmocka_unit_test(a_proof_stands_however_early_its_search_was_broken_off),
      cmocka_unit_test(any_allocation_may_fail),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
