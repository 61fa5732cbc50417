// What moves do to a deck, what they come to together, and how that is written.
#include "deck/routine.h"

#include "deck/crib.h"
#include "deck/faros.h"
#include "import/deck/moves.h"
#include "support/decks.h"
#include "support/goals.h"
#include "support/testing.h"

static TestArena *memory;

static Routine routine_of(const char *moves, unsigned size) {
  Routine routine;
  arena_release(&memory->arena, 0);
  assert_true(routine_read(&memory->arena, &(Text){.utf8 = span_of(moves)},
                           &(DeckPuzzle){.deck = deck_in_order(size)}, &routine, &(Report){0}));
  return routine;
}

static Deck effect_of(const char *moves, unsigned size) {
  return routine_effect(routine_of(moves, size), size);
}

static void assert_same_order(const Deck *one, const Deck *other) {
  assert_int_equal(one->size, other->size);
  assert_memory_equal(one->cards, other->cards, one->size);
}

// `expected` is a target, so it may end with ?.
static void assert_gives(const char *deck, const char *moves, const char *expected) {
  DeckPuzzle puzzle = typed_puzzle(deck, expected, "CSF");
  Deck effect = effect_of(moves, puzzle.deck.size);
  Deck result = deck_rearranged(&puzzle.deck, &effect);
  if (!puzzle_is_met(&puzzle, &result)) fail_msg("%s does not give %s", moves, expected);
}

TEST(each_move_does_what_a_hand_would) {
  assert_gives("1-8", "I", "51627384");
  assert_gives("1-8", "O", "15263748");
  assert_gives("1-8", "O'", "13572468");
  assert_gives("1-8", "cut 3", "45678123");
  assert_gives("1-8", "reverse 3", "32145678");
  assert_gives("1-8", "out 2", "13245678");
  assert_gives("1-8", "in 2", "31425678");
  assert_gives("1-8", "out 6", "17283456");
  assert_gives("1-8", "cut 0 cut 8 in 0 out 8 reverse 1", "1-8");
}

TEST(an_odd_pack_straddles_the_smaller_half) {
  assert_gives("1-7", "O", "1526374");
  assert_gives("1-7", "I", "4152637");
  assert_gives("1-7", "C", "5671234");
}

TEST(the_published_recipes_come_out) {
  assert_gives("AS-KS AH-KH KD-AD KC-AC", "OOOO reverse 26 out 18 cut 9", "mnemonica");
  assert_gives("new-deck", "OOO cut 9", "6D 2C 6S QD 9H ?");
  assert_gives("1-51", "O8", "1-51");
}

TEST(every_handling_is_undone_by_its_inverse) {
  Random random = {1};
  for (unsigned size = 2; size <= CONTEST_MAX_CARDS; size++) {
    Deck deck = shuffled_deck(size, &random);
    for (unsigned i = 0; i < HANDLING_KINDS * (size + 1); i++) {
      Handling handling = {.kind = i % HANDLING_KINDS, .packet = (uint8_t)(i / HANDLING_KINDS)};
      Deck after = deck_after_handling(&deck, handling);
      handling.is_inverse = true;
      after = deck_after_handling(&after, handling);
      assert_same_order(&after, &deck);
    }
  }
}

static unsigned order_of(const char *moves, unsigned size) {
  Deck effect = effect_of(moves, size);
  return cycles_of(&effect).order;
}

static unsigned order_of_two(unsigned modulus) {
  unsigned order = 1;
  for (unsigned power = 2; power % modulus != 1 % modulus; power = 2 * power % modulus)
    order++;
  return order;
}

// A faro doubles each card's place, counted round an odd number of them.
TEST(a_faros_order_is_that_of_doubling) {
  assert_int_equal(order_of("I", 52), 52);
  assert_int_equal(order_of("O", 52), 8);
  for (unsigned size = 2; size <= CONTEST_MAX_CARDS; size++) {
    assert_int_equal(order_of("I", size), order_of_two(size % 2 ? size : size + 1));
    assert_int_equal(order_of("O", size), order_of_two(size % 2 ? size : size - 1));
  }
}

TEST(a_cycle_follows_a_card_from_place_to_place) {
  Deck effect = effect_of("O", 8);
  Cycles cycles = cycles_of(&effect);
  assert_int_equal(cycles.count, 4);
  assert_memory_equal(cycles.lengths, ((uint8_t[]){1, 3, 3, 1}), 4);
  assert_memory_equal(cycles.places, ((uint8_t[]){0, 1, 2, 4, 3, 6, 5, 7}), 8);
  assert_int_equal(order_of("OOOO reverse 26 out 18 cut 9", 52), 3 * 4 * 5 * 7 * 11);
}

TEST(an_answer_read_as_faros_does_the_same) {
  Random random = {2};
  for (unsigned size = 2; size <= CONTEST_MAX_CARDS; size += 2) {
    char answer[24] = "S";
    char faros[32] = {0};
    for (size_t i = 1; i + 1 < sizeof answer; i++)
      answer[i] = "CSF"[random_below(&random, 3)];
    assert_true(has_faro_reading(routine_of(answer, size), size));
    faro_reading_write(routine_of(answer, size),
                       &(Writer){.data = (uint8_t *)faros, .capacity = sizeof faros - 1});
    Deck effects[] = {effect_of(answer, size), effect_of(faros, size)};
    assert_same_order(&effects[0], &effects[1]);
    assert_null(strchr(faros, 'S'));
  }
  assert_false(has_faro_reading(routine_of("CF", 8), 8));
  assert_false(has_faro_reading(routine_of("CS", 7), 7));
}

TEST(a_crib_has_the_start_the_goal_and_the_order_after_each_move) {
  DeckPuzzle puzzle = typed_puzzle("AS TH 2C 3C", "TH=3", "CSF");
  char crib[400] = {0};
  crib_write(&puzzle, routine_of("CS", 4), true,
             &(Writer){.data = (uint8_t *)crib, .capacity = sizeof crib - 1});
  assert_string_equal(crib, "Start, from the top\n  AS 10H  2C  3C\n\n"
                            "Goal\n  10H to place 3\n\n"
                            "2 moves: CS\nIn faros: O\n\n"
                            "1. cut\n  2C  3C  AS 10H\n\n"
                            "2. shuffle\n  AS  2C 10H  3C\n");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_move_does_what_a_hand_would),
      cmocka_unit_test(an_odd_pack_straddles_the_smaller_half),
      cmocka_unit_test(the_published_recipes_come_out),
      cmocka_unit_test(every_handling_is_undone_by_its_inverse),
      cmocka_unit_test(a_faros_order_is_that_of_doubling),
      cmocka_unit_test(a_cycle_follows_a_card_from_place_to_place),
      cmocka_unit_test(an_answer_read_as_faros_does_the_same),
      cmocka_unit_test(a_crib_has_the_start_the_goal_and_the_order_after_each_move),
  };
  memory = test_arena_open(MIB);
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  test_arena_close(memory);
  return failures;
}
