// Turning pairs over with out-faros.
#include "deck/search/turns.h"

#include "deck/search/answer.h"
#include "support/decks.h"
#include "support/testing.h"

#include <math.h>

TEST(a_turn_is_the_fewest_out_faros_that_reverse_all_but_the_end_cards) {
  for (unsigned size = 6; size <= 2 * DECK_MAX_PAIRS; size += 2) {
    Deck in_order = deck_in_order(size);
    Deck reversed = deck_after_move(&in_order, MOVE_FLIP);
    Deck order = in_order;
    unsigned fewest = 0;
    for (unsigned made = 1; made < size && fewest == 0; made++) {
      order = deck_after_move(&order, MOVE_OUT);
      if (deck_cards_in_place(&order, &reversed) == size - 2) fewest = made;
    }
    assert_int_equal(turn_faros(size / 2), fewest);
  }
}

// The moves that turns add to random faros, for a deck that they solve but for some pairs' sides.
static double moves_added(unsigned pairs, Random *random) {
  Faros faros = {.count = 120, .ends_in_cut = random_below(random, 2)};
  for (unsigned i = 0; i < faros.count; i++)
    faros.is_out[i] = random_below(random, 8) < 3;
  uint8_t text[ANSWER_MAX_MOVES];
  Writer moves = {.data = text, .capacity = sizeof text};
  faros_write(&faros, &moves);

  Deck deck = deck_in_order(2 * pairs);
  Deck result = deck_after_moves(&deck, writer_span(&moves));
  Perm turned = perm_identity();
  for (unsigned pair = 0; pair < pairs; pair++)
    turned.to[pair] |= random_below(random, 2) ? PLACE_BOTTOM : 0;
  Deck turning = perm_to_deck(&turned, pairs);
  Deck target = deck_rearranged(&result, &turning);

  Perm start = perm_of_deck(&deck, &target);
  turn_pairs_up(&faros, &start, pairs);
  Answer answer = {.length = NO_ANSWER};
  assert_true(answer_improve(&answer, &faros, &deck, &target));
  return answer.length - (double)moves.length;
}

TEST(turns_solve_the_deck_in_about_the_moves_forecast) {
  enum { TRIALS = 60 };
  Random random = {1};
  for (unsigned pairs = 21; pairs <= 22; pairs++) {
    double mean = 0;
    for (int trial = 0; trial < TRIALS; trial++)
      mean += moves_added(pairs, &random) / TRIALS;
    assert_true(fabs(mean / turn_forecast(pairs).length - 1) < 0.15);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_turn_is_the_fewest_out_faros_that_reverse_all_but_the_end_cards),
      cmocka_unit_test(turns_solve_the_deck_in_about_the_moves_forecast),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
