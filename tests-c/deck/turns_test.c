// The book of turns, and what putting them into answers does and costs.
#include "deck/search/turns/mending.h"

#include "deck/search/search.h"
#include "support/decks.h"
#include "support/testing.h"

#include <math.h>

static Search search;
static const TurnBook *const BOOK = &search.groundwork.turns;

static void use_size(unsigned size) {
  TestArena *memory = test_arena_open(MIB);
  search.arena = &memory->arena;
  search.deck = search.target = deck_in_order(size);
  assert_true(search_prepare(&search));
  test_arena_close(memory);
}

// Of a deck that was in order. -1 if some pair has left its place.
static int64_t sides_in(const Deck *deck) {
  Deck in_order = deck_in_order(deck->size);
  unsigned last = deck->size - 1U;
  int64_t sides = 0;
  for (unsigned place = 0; place < deck->size / 2U; place++) {
    bool is_turned = deck->cards[place] == in_order.cards[last - place];
    if (!is_turned && deck->cards[place] != in_order.cards[place]) return -1;
    sides |= (int64_t)is_turned << place;
  }
  return sides & 1 ? sides ^ ((1 << deck->size / 2) - 1) : sides;
}

TEST(each_turn_turns_just_the_pairs_that_the_book_says) {
  for (unsigned size = 34; size <= CONTEST_MAX_CARDS; size += 2) {
    use_size(size);
    assert_true(BOOK->count > 0);
    for (const Turn *turn = BOOK->turns; turn < BOOK->turns + BOOK->count; turn++) {
      Deck deck = deck_in_order(size);
      unsigned moves = 0;
      for (unsigned faro = 0; faro < turn->faros; faro++) {
        deck = deck_after_move(&deck, turn_goes_out(turn, faro) ? MOVE_OUT : MOVE_IN);
        moves += 1 + turn_goes_out(turn, faro);
      }
      assert_int_equal(sides_in(&deck), turn->sides);
      assert_int_equal(moves, turn->moves);
      assert_true(turn == BOOK->turns || turn[-1].moves <= moves);
    }
  }
}

TEST(seven_out_faros_turn_one_pair_of_44_cards) {
  use_size(44);
  assert_true(turns_singly(BOOK));
  assert_int_equal(BOOK->turns[0].faros, 7);
  assert_int_equal(BOOK->turns[0].moves, 14);
  assert_ptr_equal(turn_book_find(BOOK, BOOK->turns[0].sides), BOOK->turns);
}

TEST(a_phrase_too_long_to_list_is_the_shortest_turn_of_48_cards) {
  use_size(48);
  assert_int_equal(BOOK->turns[0].moves, 79);
  assert_int_equal(BOOK->turns[0].period, BOOK->turns[0].faros);
}

// The moves that turns add to random faros, for a deck that they solve but for some pairs' sides.
// NAN if there is no way with so little room.
static double moves_added(unsigned pairs, int room, Random *random) {
  Faros faros = {.count = 6 * pairs, .ends_in_cut = random_below(random, 2)};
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
  cycle_extend_alphabet(&search.groundwork.alphabet, &start);

  if (!mend_sides(BOOK, &search.groundwork.alphabet, &faros, room)) return NAN;
  Answer answer = {.length = NO_ANSWER};
  assert_true(answer_improve(&answer, &faros, &deck, &target));
  assert_true((int)count_moves_in(&faros) - (int)moves.length < room);
  return answer.length - (double)moves.length;
}

// How far from an aim's forecasts the share of answers mended is, and the moves that it takes.
typedef struct {
  double share;
  double moves;
} Ratios;

static Ratios try_aim(unsigned index, int room) {
  enum { MENDS_WANTED = 16 };
  const Aim *aims = search.groundwork.aims;
  double trials = MENDS_WANTED * aims[index].index / aims[0].index * (1U << (BOOK->pairs - 1));
  Random random = {BOOK->pairs};
  double mended = 0;
  double moves = 0;
  for (unsigned trial = 0; trial < trials; trial++) {
    double added = moves_added(BOOK->pairs, room, &random);
    mended += !isnan(added);
    moves += isnan(added) ? 0 : added;
  }
  return (Ratios){mended / MENDS_WANTED, moves / mended / aims[index].moves};
}

TEST(one_turn_mends_about_as_many_answers_as_forecast) {
  static const unsigned SIZES[] = {36, 40, 46, 48};
  for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
    use_size(SIZES[i]);
    Ratios ratios = try_aim(1, BOOK->turns[BOOK->count - 1].moves + LONGEST_SWITCH);
    assert_true(ratios.share > 0.5 && ratios.share < 2);
    assert_true(fabs(ratios.moves - 1) < 0.15);
  }
}

TEST(several_turns_mend_most_answers_in_about_the_moves_forecast) {
  for (unsigned size = 42; size <= 48; size += 2) {
    use_size(size);
    Ratios ratios = try_aim(2, ANSWER_MAX_MOVES);
    assert_true(ratios.share > 0.7);
    assert_true(fabs(ratios.moves - 1) < 0.15);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_turn_turns_just_the_pairs_that_the_book_says),
      cmocka_unit_test(seven_out_faros_turn_one_pair_of_44_cards),
      cmocka_unit_test(a_phrase_too_long_to_list_is_the_shortest_turn_of_48_cards),
      cmocka_unit_test(one_turn_mends_about_as_many_answers_as_forecast),
      cmocka_unit_test(several_turns_mend_most_answers_in_about_the_moves_forecast),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
