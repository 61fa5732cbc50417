// What the schedule stakes its time on. Nothing is searched: only the offers are weighed.
#include "deck/search/schedule.h"

#include "deck/search/direct.h"
#include "deck/search/staged/staged.h"
#include "support/decks.h"
#include "support/testing.h"

#include <math.h>

// About what each of two workers has left for the top rung, at the default limits.
#define TOP_RUNG 5.5e9
#define WORKER_BYTES 450e6

static Offer top_rung_offer(unsigned size, unsigned best_length) {
  TestArena *memory = test_arena_open(8 * MIB);
  Search *search = ARENA_ZEROED(&memory->arena, Search, 1);
  *search = (Search){.arena = &memory->arena, .workers = 2};
  search->deck = solvable_deck(size, &(Random){size});
  search->target = deck_in_order(size);
  assert_true(search_prepare(search));

  Bidder bidders[3] = {{.method = &DIRECT_METHOD}, {.method = &STAGED_METHOD}};
  for (Bidder *bidder = bidders; bidder->method; bidder++)
    bidder->state = arena_take_zeroed(&memory->arena, 1, bidder->method->state_bytes);
  Terms terms = {TOP_RUNG, WORKER_BYTES, best_length, .lower_bound = 72,
                 .rival_length = best_length};
  Schedule schedule = {.last_rung = TOP_RUNG / 12};
  Offer offer = schedule_next(&schedule, (Standing){terms, WORKER_BYTES, search, bidders}).offer;
  test_arena_close(memory);
  return offer;
}

static double chance_of_no_answer(const Offer *offer) {
  return exp(-offer->answers * fmin(1, (TOP_RUNG - offer->setup) / offer->hunt));
}

TEST(a_long_answer_is_not_left_to_luck) {
  for (unsigned size = 34; size <= 50; size += 2) {
    if (size == 42 || size == 44) continue; // Turns spread their answers too widely.
    unsigned within_reach = (unsigned)top_rung_offer(size, NO_ANSWER).length;
    Offer offer = top_rung_offer(size, within_reach * 6 / 5);
    assert_true(offer.length <= within_reach + 1);
    assert_true(chance_of_no_answer(&offer) < 0.005);
  }
}

TEST(with_a_short_answer_in_hand_the_plan_is_bolder) {
  for (unsigned size = 34; size <= 50; size += 2) {
    if (size == 42 || size == 44) continue; // Turns spread their answers too widely.
    Offer safe = top_rung_offer(size, NO_ANSWER);
    Offer bold = top_rung_offer(size, (unsigned)safe.length - 5);
    assert_true(offer_exists(&bold) && bold.length < safe.length);
    assert_true(chance_of_no_answer(&bold) > chance_of_no_answer(&safe));
  }
}

TEST(a_lower_rung_goes_on_only_while_its_answer_is_far_longer_than_it_offered) {
  Assignment rung = {.offer = {.hunt = 1e8, .answers = 5, .length = 350}, .patience = 2e8};
  Assignment next = {.offer = {.hunt = 1e9, .answers = 5, .length = 300}, .patience = INFINITY};
  assert_true(schedule_prefers(&rung, 1e7, &next, (Terms){TOP_RUNG, .best_length = 660}));
  assert_false(schedule_prefers(&rung, 1e7, &next, (Terms){TOP_RUNG, .best_length = 360}));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_long_answer_is_not_left_to_luck),
      cmocka_unit_test(with_a_short_answer_in_hand_the_plan_is_bolder),
      cmocka_unit_test(a_lower_rung_goes_on_only_while_its_answer_is_far_longer_than_it_offered),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
