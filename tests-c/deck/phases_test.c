// The parts of the two-phase search. The whole of it is too slow under the sanitizers, and is
// tested as WebAssembly, in tests-e2e/worker/deck-solver.spec.ts.
#include "deck/search/phases/budget.h"

#include "support/decks.h"
#include "support/testing.h"

#include <math.h>

enum { PAIRS = DECK_MAX_PAIRS };

static TestArena *memory;
static PhraseGroup phrases;
static Alphabet alphabet;

static int set_up(void **state) {
  (void)state;
  memory = test_arena_open(64 * MIB);
  alphabet_build(&alphabet, PAIRS);
  Deck deck = solvable_deck(2 * DECK_MAX_PAIRS, &(Random){1});
  Deck target = deck_in_order(2 * DECK_MAX_PAIRS);
  Perm start = perm_of_deck(&deck, &target);
  cycle_extend_alphabet(&alphabet, &start);
  return !phrase_group_build(&phrases, &memory->arena);
}

static int tear_down(void **state) {
  (void)state;
  test_arena_close(memory);
  return 0;
}

static bool does_nothing(Perm effect) {
  Perm identity = perm_identity();
  return perm_equal(&effect, &identity, PAIRS);
}

static bool have_one_pattern(const Perm *one, const Perm *other) {
  Spots spots[2];
  Mark marks[2];
  for (int i = 0; i < 2; i++) {
    Perm undone = perm_inverse(i == 0 ? one : other, PAIRS);
    Pattern pattern = pattern_after(&phrases.home, &undone);
    spots[i] = pattern_spots(&pattern);
    PlaceOrder order = place_order_of(spots[i]);
    marks[i] = pattern_mark(&pattern, &order, phrases.twist);
  }
  return spots[0] == spots[1] && marks[0] == marks[1];
}

static Perm swapped(Perm perm, unsigned one, unsigned other) {
  uint8_t sides = (phrases.home.to[one] ^ phrases.home.to[other]) & PLACE_BOTTOM;
  Place place = perm.to[one];
  perm.to[one] = perm.to[other] ^ sides;
  perm.to[other] = place ^ sides;
  return perm;
}

// 32 arrangements of the special cards, the plain ones either way up, and half of their orders.
TEST(the_patterns_account_for_the_order_of_the_subgroup) {
  Spots spots = pattern_spots(&phrases.home);
  assert_int_equal(__builtin_popcount(spots), SPECIAL_PAIRS);
  PlaceOrder by_spots = place_order_of(spots);
  uint64_t seen[200];
  unsigned arrangements = 0;
  Random random = {2};
  for (int trial = 0; trial < 3000 && arrangements < COUNT_OF(seen); trial++) {
    Perm member = group_random_member(phrases.group, &random);
    Bytes labels = perm_move_cards(&phrases.home, perm_move_cards(&member, by_spots.halves[0]));
    seen[arrangements] = ((Longs)labels)[0] ^ (labels[SPECIAL_PAIRS] != 0);
    unsigned first = 0;
    while (seen[first] != seen[arrangements])
      first++;
    arrangements += first == arrangements;
  }
  double order = arrangements * tgamma(PLAIN_PAIRS + 1) / 2;
  assert_int_equal(arrangements, 2 * 32);
  assert_true(fabs(group_order(phrases.group) / order - 1) < 1e-9);
  assert_true(fabs(2 * PHRASE_GROUP_ORDER / order - 1) < 1e-9);
}

TEST(patterns_agree_just_when_phrases_and_perhaps_one_swap_make_the_difference) {
  Random random = {3};
  const Perm *deck = &alphabet.forward[DECK_CHUNK];
  unsigned agreements = 0;
  for (int trial = 0; trial < 4000; trial++) {
    Perm change = group_random_member(phrases.group, &random);
    for (uint32_t swaps = random_below(&random, 3); swaps > 0; swaps--)
      change = swapped(change, random_below(&random, PAIRS), random_below(&random, PAIRS));
    if (trial % 4 == 0) change.to[random_below(&random, PAIRS)] ^= PLACE_BOTTOM;
    Perm but_for_a_swap = swapped(change, 1, 2);
    bool is_near =
        group_contains(phrases.group, &change) || group_contains(phrases.group, &but_for_a_swap);
    Perm changed = perm_then(&change, deck);
    assert_int_equal(have_one_pattern(&changed, deck), is_near);
    agreements += is_near;
  }
  assert_in_range(agreements, 1000, 3000);
}

static const RouteSize SMALL_ROUTES = {.heads = 6000, .marks = 8e5};

TEST(a_guess_finds_about_the_routes_forecast_and_no_two_alike) {
  size_t level = memory->arena.used;
  RouteJoin *join = route_join_open(&memory->arena, &alphabet, &phrases, SMALL_ROUTES, 5);
  RouteForecast forecast = route_forecast(SMALL_ROUTES);
  assert_true((double)(memory->arena.used - level) <= forecast.bytes);
  uint8_t routes[100][ROUTE_STRIDE];
  Writer found = {.data = routes[0], .capacity = sizeof routes};
  while (found.length == 0 || !route_join_is_spent(join, 0))
    route_join_step(join, INFINITY, &found);

  size_t count = found.length / ROUTE_STRIDE;
  assert_in_range(count, forecast.routes / 3, forecast.routes * 3);
  Perm effects[COUNT_OF(routes)];
  for (size_t i = 0; i < count; i++) {
    Span route = {routes[i], ROUTE_STRIDE};
    effects[i] = sequence_effect(&alphabet, route);
    assert_true(group_contains(phrases.group, &effects[i]));
    assert_non_null(memchr(route.data, DECK_CHUNK, route.length));
    assert_true(fabs(sequence_length(&alphabet, route) - forecast.length) < 15);
    for (size_t earlier = 0; earlier < i; earlier++)
      assert_false(perm_equal(&effects[earlier], &effects[i], PAIRS));
  }
  arena_release(&memory->arena, level);
}

typedef struct {
  FinishPlan plan;
  Alphabet alphabet; // Its deck is undone by some phrases, so the deck alone is a route.
  unsigned ways_found;
} Trial;

static bool count_cycles(void *context, const List *candidates) {
  Trial *trial = context;
  for (uint32_t i = 0; i < candidates->count; i++)
    trial->ways_found += does_nothing(sequence_effect(&trial->alphabet, list_at(candidates, i)));
  return true;
}

static void run_finish(Arena *arena, void *context) {
  Trial *trial = context;
  uint8_t route[ROUTE_STRIDE] = {DECK_CHUNK};
  JoinRequest request = {&trial->alphabet, .workers = 1, .found = count_cycles, .context = trial};
  trial->ways_found = 0;
  if (!finish_request(&trial->plan, &(List){route, ROUTE_STRIDE, 1, 1}, &phrases, arena, &request))
    return;
  Join *join = join_open(arena, &request);
  if (join) join_work(join, INFINITY);
}

static void plant_phrases(Trial *trial, unsigned count, Random *random) {
  uint8_t string[32];
  for (unsigned i = 0; i < count; i++)
    string[i] = alphabet_chunk(&alphabet, PHRASES[random_below(random, PHRASE_COUNT)]);
  Perm effect = sequence_effect(&alphabet, (Span){string, count});
  Perm deck = perm_inverse(&effect, PAIRS);
  trial->alphabet = alphabet;
  cycle_extend_alphabet(&trial->alphabet, &deck);
}

TEST(a_finish_comes_to_each_cycle_in_as_many_ways_as_forecast) {
  static Trial trial;
  Random random = {6};
  for (unsigned turns = 1; turns <= 3; turns++) {
    // The last list has the strings of up to two phrases.
    StringSizes sizes = {turns, {2, 1}, .last_count = SWITCH_COUNT * (1 + 3 + 9)};
    trial.plan = (FinishPlan){sizes, .guessed = 2};
    for (unsigned too_many = 0; too_many <= 1; too_many++) {
      size_t level = memory->arena.used;
      plant_phrases(&trial, turns + 2 + 2 + 2 + too_many, &random);
      run_finish(&memory->arena, &trial);
      assert_int_equal(trial.ways_found, too_many ? 0 : strings_forecast(sizes, 1).ways);
      arena_release(&memory->arena, level);
    }
  }
  trial.plan.guessed = 1;
  assert_true(refuse_each_allocation(4 * MIB, run_finish, &trial) > 20);
}

TEST(thinned_lists_keep_the_strings_that_leave_a_special_pair_at_its_place) {
  size_t level = memory->arena.used;
  uint8_t route[ROUTE_STRIDE] = {alphabet_chunk(&alphabet, PHRASES[0])};
  FinishPlan plan = {{4, {5, 5}, .last_count = SWITCH_COUNT * 364}, .guessed = 2};
  JoinRequest requests[2] = {{.alphabet = &alphabet}, {.alphabet = &alphabet}};
  for (int i = 0; i < 2; i++) {
    plan.sizes.is_thinned = i == 1;
    List routes = {route, ROUTE_STRIDE, 1, 1};
    assert_true(finish_request(&plan, &routes, &phrases, &memory->arena, &requests[i]));
  }
  for (int part = 0; part < JOIN_LISTS; part++) {
    const List *whole = &requests[0].lists[part];
    const List *thinned = &requests[1].lists[part];
    uint32_t kept = 0;
    for (uint32_t i = 0; i < whole->count && kept < thinned->capacity; i++) {
      Perm effect = sequence_effect(requests[0].alphabet, list_at(whole, i));
      if ((effect.to[PLAIN_PAIRS] & PLACE_PAIR) != PLAIN_PAIRS) continue;
      assert_true(spans_are_equal(list_at(whole, i), list_at(thinned, kept++)));
    }
    assert_int_equal(kept, thinned->count);
    assert_in_range(kept, 0.85 * whole->count / SPECIAL_PAIRS, whole->count / SPECIAL_PAIRS);
  }
  arena_release(&memory->arena, level);
}

static void open_routes(Arena *arena, void *context) {
  (void)context;
  PhraseGroup own;
  if (!phrase_group_build(&own, arena)) return;
  size_t level = arena->used;
  RouteJoin *join = route_join_open(arena, &alphabet, &own, (RouteSize){50, 100}, 0);
  assert_true(!join || arena->used - level > 2 * sizeof(uint32_t) * SPOTS_COUNT);
}

TEST(any_allocation_for_routes_may_fail) {
  assert_true(refuse_each_allocation(32 * MIB, open_routes, NULL) > 20);
}

TEST(plans_fit_their_terms_and_gain_from_more_time) {
  static const double MEMORIES[] = {40 * MIB, 128 * MIB, 1800.0 * MIB};
  for (size_t i = 0; i < COUNT_OF(MEMORIES); i++) {
    double longest = 390;
    for (int step = 0; step < 4; step++) {
      Terms terms = {2.5e8 * pow(8, step), .bytes = MEMORIES[i]};
      Offer offer = phase_plan(terms, 2).offer;
      assert_true(offer_exists(&offer) && offer.bytes <= terms.bytes);
      assert_true(offer_work(&offer) <= 1.001 * terms.work && offer.answers > 4.5);
      assert_true(offer.length < longest);
      longest = offer.length;
    }
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_patterns_account_for_the_order_of_the_subgroup),
      cmocka_unit_test(patterns_agree_just_when_phrases_and_perhaps_one_swap_make_the_difference),
      cmocka_unit_test(a_guess_finds_about_the_routes_forecast_and_no_two_alike),
      cmocka_unit_test(a_finish_comes_to_each_cycle_in_as_many_ways_as_forecast),
      cmocka_unit_test(thinned_lists_keep_the_strings_that_leave_a_special_pair_at_its_place),
      cmocka_unit_test(any_allocation_for_routes_may_fail),
      cmocka_unit_test(plans_fit_their_terms_and_gain_from_more_time),
  };
  return cmocka_run_group_tests(tests, set_up, tear_down);
}
