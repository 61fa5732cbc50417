// Plans, and the chains that carry them out.
#include "deck/search/staged/planner.h"

#include "deck/group.h"
#include "deck/search/answer.h"
#include "deck/search/staged/chain.h"
#include "support/decks.h"
#include "support/testing.h"

#include <math.h>
#include <stdlib.h>

static Alphabet alphabet;
static Census census;

static Planner planner_for(unsigned size, size_t bytes) {
  Planner planner = {&census, .bytes = (double)bytes, .workers = 1};
  TestArena *memory = test_arena_open(MIB);
  planner.group_order = group_order(group_build(&memory->arena, size / 2)) / 2;
  test_arena_close(memory);
  alphabet_build(&alphabet, size / 2);
  census_take(&census, &alphabet);
  return planner;
}

static Opening opening_for(const Planner *planner, Purpose purpose, unsigned shallowest,
                           unsigned depth) {
  OpeningNeed need = {purpose,  {census.pairs, 0},       depth,       shallowest,
                      INFINITY, .bytes = planner->bytes, .workers = 1};
  Opening opening;
  assert_true(isfinite(opening_choose(&census, &need, &opening)));
  return opening;
}

TEST(every_large_size_has_plans_that_fit_and_gain_from_more_time) {
  static const size_t MEMORIES[] = {8 * MIB, 400 * MIB};
  for (unsigned size = 34; size <= CONTEST_MAX_CARDS; size += 2) {
    for (size_t i = 0; i < COUNT_OF(MEMORIES); i++) {
      Planner planner = planner_for(size, MEMORIES[i]);
      double longest = 1500;
      for (int step = 0; step < 4; step++) {
        double budget = 2e8 * pow(8, step);
        Plan plan = plan_shortening(&planner, budget, NO_ANSWER, NULL);
        assert_true(plan.stage_count > 0 && plan.offer.bytes <= planner.bytes);
        assert_true(offer_gain(&plan.offer, budget - plan.offer.setup, NO_ANSWER) >
                    0.9 * (NO_ANSWER - plan.offer.length));
        // More time may go into making sure of an answer, at a move or two.
        assert_true(plan.offer.length <= longest + 3);
        longest = plan.offer.length;
      }
    }
  }
}

TEST(a_proof_covers_all_the_depths_asked_for) {
  Planner planner = planner_for(52, 400 * MIB);
  for (unsigned depth = 0; depth <= 90; depth++) {
    unsigned shallowest = depth > 12 ? depth - 12 : 0;
    Opening opening = opening_for(&planner, FOR_PROOF, shallowest, depth);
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
  Deck deck;
  Answer answer;
  unsigned joins;
} Trial;

static bool take_candidates(void *context, const List *candidates) {
  Trial *trial = context;
  List *output = chain_output(&trial->chain);
  if (output) {
    chain_keep_new(&trial->chain, candidates, output);
    return output->count < output->capacity;
  }
  Deck target = deck_in_order(trial->deck.size);
  for (uint32_t i = 0; i < candidates->count; i++) {
    Span sequence = list_at(candidates, i);
    if (answer_improve(&trial->answer, &alphabet, sequence, &trial->deck, &target)) return false;
  }
  return true;
}

// Runs the plan up to its first answer, which only a lack of memory may prevent.
static void run_trial(Arena *arena, void *context) {
  Trial *trial = context;
  Chain *chain = &trial->chain;
  Deck target = deck_in_order(trial->deck.size);
  *chain = (Chain){.plan = trial->plan, .arena = arena};
  Perm deck = perm_of_deck(&trial->deck, &target);
  cycle_extend_alphabet(&alphabet, &deck);
  chain->common =
      (JoinRequest){&alphabet, .workers = 1, .found = take_candidates, .context = trial};
  trial->answer.length = NO_ANSWER;
  trial->joins = 1;
  if (!chain_open(chain, &trial->table)) return;
  while (trial->answer.length == NO_ANSWER) {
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

static void give_openings(Plan *plan, const Planner *planner, unsigned depth) {
  for (Product product = PRODUCT_TABLE; product <= PRODUCT_ROUTES; product++) {
    Purpose purpose = product == PRODUCT_TABLE ? FOR_TABLE : FOR_ROUTES;
    plan->openings[product] = opening_for(planner, purpose, 0, depth);
    plan->openings[product].guessed = 1;
  }
}

TEST(a_table_made_for_one_deck_serves_the_next) {
  Random random = {12};
  Planner planner = planner_for(34, 16 * MIB);
  TestArena *memory = test_arena_open(32 * MIB);
  Trial first = {.plan = plan_shortening(&planner, 2e7, NO_ANSWER, NULL),
                 .deck = solvable_deck(34, &random)};
  run_trial(&memory->arena, &first);
  assert_int_equal(first.joins, 3);

  Trial second = {.plan = plan_shortening(&planner, 2e7, NO_ANSWER, &first.plan),
                  .table = first.chain.lists[0][PRODUCT_TABLE],
                  .deck = solvable_deck(34, &random)};
  assert_true(second.plan.offer.uses_shelf);
  run_trial(&memory->arena, &second);
  assert_int_equal(second.joins, 2);
  assert_true(second.answer.length < NO_ANSWER);
  test_arena_close(memory);
}

static int compare_perms(const void *one, const void *other) {
  return memcmp(one, other, alphabet.pairs);
}

// With one pair held, the next join meets the same sequence split in several ways.
TEST(no_two_entries_of_a_table_do_the_same_thing) {
  Planner planner = planner_for(22, MIB);
  Trial trial = {
      .plan = {.stage_count = 3,
               .stages = {{.goal = {1, 0}, .wanted = 200},
                          {.goal = {4, 0}, .wanted = 900, .guessed = 1, .inner = 200},
                          {.goal = {11, 0}, .guessed = 2, .inner = 900}}},
      .deck = solvable_deck(22, &(Random){14}),
  };
  give_openings(&trial.plan, &planner, 18);
  TestArena *memory = test_arena_open(8 * MIB);
  run_trial(&memory->arena, &trial);
  const List *table = &trial.chain.lists[1][PRODUCT_TABLE];
  Perm effects[900];
  assert_int_equal(table->count, COUNT_OF(effects));
  for (uint32_t i = 0; i < table->count; i++)
    effects[i] = sequence_effect(&alphabet, list_at(table, i));
  qsort(effects, table->count, sizeof *effects, compare_perms);
  for (uint32_t i = 1; i < table->count; i++)
    assert_int_not_equal(compare_perms(&effects[i - 1], &effects[i]), 0);
  test_arena_close(memory);
}

TEST(any_allocation_of_a_three_stage_chain_may_fail) {
  Planner planner = planner_for(18, MIB);
  Trial trial = {
      .plan = {.stage_count = 3,
               .stages = {{.goal = {2, 1}, .wanted = 40},
                          {.goal = {4, 1}, .wanted = 60, .guessed = 1, .inner = 30},
                          {.goal = {9, 0}, .guessed = 1, .inner = 40}}},
      .deck = solvable_deck(18, &(Random){13}),
  };
  give_openings(&trial.plan, &planner, 16);
  TestArena *memory = test_arena_open(4 * MIB);
  run_trial(&memory->arena, &trial);
  test_arena_close(memory);
  assert_int_equal(trial.joins, 5);
  assert_true(trial.answer.length < NO_ANSWER);
  assert_true(refuse_each_allocation(4 * MIB, run_trial, &trial) > 100);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_large_size_has_plans_that_fit_and_gain_from_more_time),
      cmocka_unit_test(a_proof_covers_all_the_depths_asked_for),
      cmocka_unit_test(a_table_made_for_one_deck_serves_the_next),
      cmocka_unit_test(no_two_entries_of_a_table_do_the_same_thing),
      cmocka_unit_test(any_allocation_of_a_three_stage_chain_may_fail),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
