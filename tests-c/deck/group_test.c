// The moves, and which decks they can solve.
#include "deck/obstacle.h"

#include "deck/group.h"
#include "reference/deck_search.h"
#include "support/decks.h"
#include "support/testing.h"

#include <math.h>

static void assert_moves_give(const char *start, const char *moves, const char *end) {
  Deck deck = deck_of(start);
  Deck expected = deck_of(end);
  deck = deck_after_moves(&deck, span_of(moves));
  assert_memory_equal(deck.cards, expected.cards, expected.size);
}

TEST(moves_are_those_of_the_contest) {
  assert_moves_give("ABCDabcd", "C", "abcdABCD");
  assert_moves_give("ABCDabcd", "S", "aAbBcCdD");
  assert_moves_give("ABCDabcd", "F", "dcbaDCBA");
  assert_moves_give("AcCeJgbidEfGBIDaFhHj", "SSSCFSCSS", "ABCDEFGHIJabcdefghij");
}

// From Diaconis, Graham and Kantor, "The mathematics of perfect shuffles", 1983.
static double published_order(unsigned size) {
  unsigned pairs = size / 2;
  if ((size & (size - 1)) == 0) return size * log2(size);
  if (size == 12) return 7680;
  if (size == 24) return 194641920;
  double mirrored = exp2(pairs) * tgamma(pairs + 1);
  return pairs % 4 == 0 ? mirrored / 4 : pairs % 4 == 1 ? mirrored / 2 : mirrored;
}

TEST(each_size_has_the_published_number_of_solvable_decks) {
  for (unsigned size = 2; size <= CONTEST_MAX_CARDS; size += 2) {
    TestArena *memory = test_arena_open(MIB);
    double order = group_order(group_build(&memory->arena, size / 2));
    assert_true(fabs(order / published_order(size) - 1) < 1e-12);
    test_arena_close(memory);
  }
}

static Obstacle obstacle_of(const Deck *deck, const Deck *target) {
  TestArena *memory = test_arena_open(MIB);
  DeckPuzzle puzzle = puzzle_between(deck, target);
  Obstacle obstacle;
  assert_true(obstacle_find(&memory->arena, &puzzle, &obstacle));
  test_arena_close(memory);
  return obstacle;
}

// `target` with its mirrored pairs swapped and turned at random.
static Deck mirrored_like(const Deck *target, Random *random) {
  unsigned pairs = target->size / 2U;
  Deck order = shuffled_deck(pairs, random);
  Deck deck = *target;
  for (unsigned pair = 0; pair < pairs; pair++) {
    unsigned from =
        random_below(random, 2) ? order.cards[pair] : target->size - 1U - order.cards[pair];
    deck.cards[pair] = target->cards[from];
    deck.cards[target->size - 1 - pair] = target->cards[target->size - 1 - from];
  }
  return deck;
}

TEST(a_deck_has_an_obstacle_exactly_when_search_cannot_solve_it) {
  static const unsigned SIZES[] = {2, 4, 6, 8, 10, 12, 16};
  Random random = {1};
  for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
    Deck target = shuffled_deck(SIZES[i], &random);
    Ball *solvable = ball_open(&target, NOT_REACHED, true);
    assert_int_equal(ball_count(solvable), lround(published_order(SIZES[i])));
    for (int trial = 0; trial < 150; trial++) {
      Deck deck = trial % 4 ? mirrored_like(&target, &random) : shuffled_deck(SIZES[i], &random);
      assert_int_equal(obstacle_of(&deck, &target).problem.code == PROBLEM_NONE,
                       ball_distance(solvable, &deck) != NOT_REACHED);
    }
    ball_close(solvable);
  }
}

static void assert_obstacle(const char *letters, uint64_t culprits, const char *reason) {
  Deck deck = deck_of(letters);
  Deck target = deck_in_order(deck.size);
  Obstacle obstacle = obstacle_of(&deck, &target);
  char sentence[400] = {0};
  problem_write_sentence(&obstacle.problem,
                         &(Writer){.data = (uint8_t *)sentence, .capacity = 399});
  if (!strstr(sentence, reason)) fail_msg("%s", sentence);
  assert_int_equal(obstacle.culprits, culprits);
}

TEST(obstacles_say_what_is_wrong) {
  assert_obstacle("BACabc", 1 << 1 | 1 << 5, "A and c should mirror each other");
  assert_obstacle("BACDEabced", 0, "an odd number of swaps");
  assert_obstacle("tBCDEFGHIJKLMNOPQRSTabcdefghijklmnopqrsA", 1,
                  "top half (1) belong in the bottom");
  assert_obstacle("BCADEFGHIJKLabcdefghiljk", 0, "only 194,641,920 orders");
}

TEST(random_decks_are_solvable_and_equally_likely) {
  enum { ORDERS = 24, EACH = 400 };
  TestArena *memory = test_arena_open(MIB);
  const Group *group = group_build(&memory->arena, 4);
  Deck target = deck_in_order(8);
  Ball *solvable = ball_open(&target, NOT_REACHED, true);
  unsigned drawn[8 * 8 * 8] = {0};
  Random random = {2};
  for (int i = 0; i < ORDERS * EACH; i++) {
    Perm member = group_random_member(group, &random);
    Deck deck = perm_to_deck(&member, 4);
    assert_int_not_equal(ball_distance(solvable, &deck), NOT_REACHED);
    drawn[deck.cards[0] * 64 + deck.cards[1] * 8 + deck.cards[2]]++;
  }
  for (size_t i = 0; i < COUNT_OF(drawn); i++) {
    if (drawn[i] > 0) assert_in_range(drawn[i], EACH - 80, EACH + 80);
  }
  ball_close(solvable);
  test_arena_close(memory);
}

TEST(a_scramble_is_solved_by_the_moves_asked_for) {
  Random random = {3};
  Deck target = deck_in_order(46); // Whose short sequences all do different things.
  for (unsigned moves = 0; moves <= 14; moves++) {
    Deck deck = scrambled_deck(46, moves, &random);
    assert_int_equal(fewest_moves(&deck, &target, moves), moves);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(moves_are_those_of_the_contest),
      cmocka_unit_test(each_size_has_the_published_number_of_solvable_decks),
      cmocka_unit_test(a_deck_has_an_obstacle_exactly_when_search_cannot_solve_it),
      cmocka_unit_test(obstacles_say_what_is_wrong),
      cmocka_unit_test(random_decks_are_solvable_and_equally_likely),
      cmocka_unit_test(a_scramble_is_solved_by_the_moves_asked_for),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
