// Plans, and the chains that carry them out.
#include "deck/search/staged/planner.h"

#include "deck/search/staged/chain.h"
#include "support/decks.h"
#include "support/testing.h"

#include <math.h>
#include <stdlib.h>

static Search search = {.workers = 1};
static const Alphabet *const ALPHABET = &search.groundwork.alphabet;

static void use_deck(Deck deck) {
  TestArena *memory = test_arena_open(MIB);
  search.arena = &memory->arena;
  search.deck = deck;
  search.target = deck_in_order(deck.size);
  assert_true(search_prepare(&search));
  test_arena_close(memory);
}

static Plan plan_for(double work, size_t bytes, const Plan *kept) {
  Terms terms = {work, (double)bytes, NO_ANSWER, .rival_length = NO_ANSWER};
  return plan_shortening(&search, terms, kept);
}

static Opening opening_for(Purpose purpose, unsigned shallowest, unsigned depth) {
  OpeningNeed need = {purpose,  {ALPHABET->pairs, 0}, depth,       shallowest,
                      INFINITY, .bytes = 400 * MIB,   .workers = 1};
  Opening opening;
  assert_true(isfinite(opening_choose(&search.groundwork.census, &need, &opening)));
  return opening;
}

TEST(every_large_size_has_plans_that_fit_and_gain_from_more_time) {
  static const size_t MEMORIES[] = {8 * MIB, 400 * MIB};
  for (unsigned size = 34; size <= CONTEST_MAX_CARDS; size += 2) {
    for (size_t i = 0; i < COUNT_OF(MEMORIES); i++) {
      use_deck(deck_in_order(size));
      double longest = 1500;
      for (int step = 0; step < 4; step++) {
        double budget = 4e8 * pow(8, step);
        Plan plan = plan_for(budget, MEMORIES[i], NULL);
        assert_true(offer_exists(&plan.offer) && plan.offer.bytes <= (double)MEMORIES[i]);
        assert_true(offer_gain(&plan.offer, budget - plan.offer.setup, NO_ANSWER) >
                    0.9 * (NO_ANSWER - plan.offer.length));
        // More time may go into making sure of an answer, at a move or two.
        double length = NO_ANSWER - offer_gain(&plan.offer, budget - plan.offer.setup, NO_ANSWER);
        assert_true(length <= longest + 3);
        longest = length;
      }
    }
  }
}

static double expected_length(double budget) {
  Plan plan = plan_for(budget, 900 * MIB, NULL);
  return NO_ANSWER - offer_gain(&plan.offer, budget - plan.offer.setup, NO_ANSWER);
}

// The two phases see to 52 cards.
TEST(half_the_work_never_costs_much_more_than_a_sixth_in_moves) {
  for (unsigned size = 34; size < CONTEST_MAX_CARDS; size += 2) {
    use_deck(deck_in_order(size));
    for (int doublings = 0; doublings < 7; doublings++) {
      double budget = ldexp(1.25e8, doublings);
      assert_true(expected_length(budget) < 1.19 * expected_length(2 * budget));
    }
  }
}

TEST(a_proof_covers_all_the_depths_asked_for) {
  use_deck(deck_in_order(52));
  for (unsigned depth = 0; depth <= 90; depth++) {
    unsigned shallowest = depth > 12 ? depth - 12 : 0;
    Opening opening = opening_for(FOR_PROOF, shallowest, depth);
    const Quarter *quarters = opening.quarters;
    unsigned leading = quarters[0].length + quarters[1].length + quarters[2].length;
    assert_int_equal(leading + quarters[3].length, depth);
    assert_true(leading == 0 || leading + 3 <= shallowest);
  }
}

typedef struct {
  Chain chain;
  Plan plan;
  List table;
  unsigned joins;
} Trial;

static bool take_candidates(void *context, const List *candidates) {
  Trial *trial = context;
  List *output = chain_output(&trial->chain);
  if (output) {
    chain_keep_new(&trial->chain, candidates, output);
    return output->count < output->capacity;
  }
  return search_try_cycles(&search, candidates);
}

// Runs the plan up to its first answer, which only a lack of memory may prevent.
static void run_trial(Arena *arena, void *context) {
  Trial *trial = context;
  Chain *chain = &trial->chain;
  *chain = (Chain){.plan = trial->plan, .arena = arena};
  chain->common = (JoinRequest){ALPHABET, .workers = 1, .found = take_candidates, .context = trial};
  search.best.length = NO_ANSWER;
  trial->joins = 1;
  if (!chain_open(chain, &trial->table)) return;
  while (search.best.length == NO_ANSWER) {
    chain_work(chain, 1e4);
    JoinStatus status = chain->join ? join_status(chain->join) : JOIN_STARVED;
    if (status == JOIN_STARVED) return;
    const List *output = chain_output(chain);
    assert_true(output || status == JOIN_WORKING);
    if (output && (output->count == output->capacity || status == JOIN_EXHAUSTED)) {
      chain_next_join(chain);
      trial->joins++;
    }
  }
}

static void give_openings(Plan *plan, unsigned depth) {
  for (Product product = PRODUCT_TABLE; product <= PRODUCT_ROUTES; product++) {
    Purpose purpose = product == PRODUCT_TABLE ? FOR_TABLE : FOR_ROUTES;
    plan->openings[product] = opening_for(purpose, 0, depth);
    plan->openings[product].shape.guessed = 1;
    plan->openings[product].shape.goal = plan->subgroup;
  }
}

TEST(a_table_made_for_one_deck_serves_the_next) {
  Random random = {12};
  use_deck(solvable_deck(34, &random));
  TestArena *memory = test_arena_open(32 * MIB);
  Trial first = {.plan = plan_for(2e7, 16 * MIB, NULL)};
  run_trial(&memory->arena, &first);
  assert_int_equal(first.joins, 3);

  use_deck(solvable_deck(34, &random));
  Trial second = {.plan = plan_for(2e7, 16 * MIB, &first.plan),
                  .table = first.chain.lists[PRODUCT_TABLE]};
  assert_true(second.plan.offer.uses_shelf);
  run_trial(&memory->arena, &second);
  assert_int_equal(second.joins, 2);
  assert_true(search.best.length < NO_ANSWER);
  test_arena_close(memory);
}

static int compare_perms(const void *one, const void *other) {
  return memcmp(one, other, ALPHABET->pairs);
}

// With switches, the join meets the same sequence split in several ways.
TEST(no_two_entries_of_a_table_do_the_same_thing) {
  use_deck(solvable_deck(22, &(Random){14}));
  Trial trial = {.plan = {{4, 0}, 900, .aim = search.groundwork.aims[0], 2, .inner = 900}};
  give_openings(&trial.plan, 38);
  TestArena *memory = test_arena_open(8 * MIB);
  run_trial(&memory->arena, &trial);
  const List *table = &trial.chain.lists[PRODUCT_TABLE];
  Perm effects[900];
  assert_int_equal(table->count, COUNT_OF(effects));
  for (uint32_t i = 0; i < table->count; i++)
    effects[i] = sequence_effect(ALPHABET, list_at(table, i));
  qsort(effects, table->count, sizeof *effects, compare_perms);
  for (uint32_t i = 1; i < table->count; i++)
    assert_int_not_equal(compare_perms(&effects[i - 1], &effects[i]), 0);
  test_arena_close(memory);
}

TEST(any_allocation_of_a_chain_may_fail) {
  use_deck(solvable_deck(18, &(Random){13}));
  Trial trial = {.plan = {{3, 1}, 60, .aim = search.groundwork.aims[0], 1, .inner = 40}};
  give_openings(&trial.plan, 24);
  TestArena *memory = test_arena_open(4 * MIB);
  run_trial(&memory->arena, &trial);
  test_arena_close(memory);
  assert_int_equal(trial.joins, 3);
  assert_true(search.best.length < NO_ANSWER);
  assert_true(refuse_each_allocation(4 * MIB, run_trial, &trial) > 50);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_large_size_has_plans_that_fit_and_gain_from_more_time),
      cmocka_unit_test(half_the_work_never_costs_much_more_than_a_sixth_in_moves),
      cmocka_unit_test(a_proof_covers_all_the_depths_asked_for),
      cmocka_unit_test(a_table_made_for_one_deck_serves_the_next),
      cmocka_unit_test(no_two_entries_of_a_table_do_the_same_thing),
      cmocka_unit_test(any_allocation_of_a_chain_may_fail),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
