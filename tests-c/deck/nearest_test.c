// The orders with the most cards in place, and the moves to them.
#include "deck/nearest.h"

#include "deck/reach.h"
#include "deck/search/dispatch.h"
#include "support/decks.h"
#include "support/testing.h"

enum { CHOICES_OF_MOVES = (1 << MOVE_COUNT) - 1, MOST_ORDERS = 7680 }; // Those of 12 cards.

typedef struct {
  unsigned in_place;
  unsigned orders;
  unsigned moves;
} Best;

// Breadth-first search of every order, for decks of up to 12 cards and odd ones.
static Best exhaustive_search(const DeckPuzzle *puzzle) {
  static Deck orders[MOST_ORDERS];
  static unsigned distances[MOST_ORDERS];
  static uint16_t slots[4 * MOST_ORDERS];
  memset(slots, 0, sizeof slots);
  Move moves[MOVE_COUNT];
  unsigned move_count = move_set_list(puzzle->moves, moves);
  Best best = {0};
  orders[0] = puzzle->deck;
  for (unsigned next = 0, count = 1; next < count; next++) {
    unsigned in_place = deck_cards_in_place(&orders[next], &puzzle->target);
    if (in_place > best.in_place || next == 0) best = (Best){in_place, 0, distances[next]};
    best.orders += in_place == best.in_place;
    for (unsigned i = 0; i < move_count; i++) {
      Deck order = deck_after_move(&orders[next], moves[i]);
      uint64_t hash = 0;
      for (unsigned place = 0; place < order.size; place++)
        hash = (hash + order.cards[place]) * GOLDEN_64;
      size_t slot = (hash >> 32) % COUNT_OF(slots);
      while (slots[slot] && deck_cards_in_place(&orders[slots[slot]], &order) < order.size)
        slot = (slot + 1) % COUNT_OF(slots);
      if (slots[slot] || deck_cards_in_place(orders, &order) == order.size) continue;
      slots[slot] = (uint16_t)count;
      distances[count] = distances[next] + 1;
      orders[count++] = order;
    }
  }
  return best;
}

static Nearest nearest_of(const DeckPuzzle *puzzle) {
  TestArena *memory = test_arena_open(2 * MIB);
  Nearest nearest;
  unsigned in_place = 0;
  assert_true(nearest_list(&memory->arena, puzzle, &nearest));
  assert_true(nearest_cards_in_place(&memory->arena, puzzle, &in_place));
  assert_int_equal(in_place, nearest.in_place);

  DeckPuzzle to_the_last = *puzzle;
  to_the_last.target = nearest.orders[nearest.count - 1];
  Reach reach;
  assert_true(reach_find(&memory->arena, &to_the_last, &reach) && reach.is_possible);
  assert_int_equal(deck_cards_in_place(&to_the_last.target, &puzzle->target), in_place);
  test_arena_close(memory);
  return nearest;
}

static void assert_reaches(const DeckPuzzle *puzzle, const Answer *answer, unsigned in_place) {
  assert_true(answer->length < NO_ANSWER);
  Deck result = deck_after_moves(&puzzle->deck, (Span){answer->moves, answer->length});
  assert_int_equal(deck_cards_in_place(&result, &puzzle->target), in_place);
}

// The length of an answer that is proven shortest.
static unsigned glance_for_nearest(const DeckPuzzle *puzzle, unsigned in_place) {
  TestArena *memory = test_arena_open(8 * MIB);
  Dispatcher *scout = dispatcher_open(&memory->arena, (Team){.workers = 1, .bytes = 4 * MIB});
  assert_true(dispatcher_glance(scout, puzzle, true, GLANCE_WORK, &(Report){0}));
  Bounds bounds = dispatcher_brief(scout)->bounds;
  test_arena_close(memory);
  assert_reaches(puzzle, &bounds.best, in_place);
  assert_int_equal(bounds.lower, bounds.best.length);
  return bounds.lower;
}

static void swap_cards(Deck *deck, unsigned one, unsigned other) {
  uint8_t card = deck->cards[one];
  deck->cards[one] = deck->cards[other];
  deck->cards[other] = card;
}

TEST(small_decks_agree_with_exhaustive_search) {
  Random random = {1};
  for (unsigned trial = 0; trial < 11 * CHOICES_OF_MOVES; trial++) {
    unsigned size = 3 + trial % 11;
    Deck deck = shuffled_deck(size, &random);
    Deck target = trial % 2 ? shuffled_deck(size, &random) : deck;
    // A few swaps of whole pairs leave only parity, or the smallness of the group, in the way.
    for (unsigned swaps = trial % 4; swaps < 3; swaps++) {
      unsigned one = random_below(&random, size);
      unsigned other = random_below(&random, size);
      swap_cards(&target, one, other);
      if (one + other != size - 1) swap_cards(&target, size - 1 - one, size - 1 - other);
    }
    DeckPuzzle puzzle = puzzle_between(&deck, &target);
    if (trial % 3 > 0) puzzle.moves = (MoveSet)(1 + trial % CHOICES_OF_MOVES);
    Best best = exhaustive_search(&puzzle);
    Nearest nearest = nearest_of(&puzzle);
    assert_int_equal(nearest.in_place, best.in_place);
    assert_int_equal(nearest.count, best.orders);
    assert_int_equal(glance_for_nearest(&puzzle, best.in_place), best.moves);
  }
}

static unsigned unbroken_pairs(const Deck *deck) {
  unsigned count = 0;
  for (unsigned pair = 0; pair < deck->size / 2U; pair++)
    count += deck->cards[pair] + deck->cards[deck->size - 1 - pair] == deck->size - 1;
  return count;
}

TEST(a_shuffled_deck_gets_half_its_cards_and_one_for_each_unbroken_pair) {
  Random random = {2};
  for (unsigned size = 26; size <= CONTEST_MAX_CARDS; size += 2) {
    if (size == 32) continue; // Its moves reach only 160 orders.
    Deck deck = shuffled_deck(size, &random);
    Deck target = deck_in_order(size);
    DeckPuzzle puzzle = puzzle_between(&deck, &target);
    unsigned most = size / 2 + unbroken_pairs(&deck);
    bool has_parity_rule = size % 8 == 0 || size % 8 == 2;
    assert_in_range(nearest_of(&puzzle).in_place, most - has_parity_rule, most);
  }
}

TEST(parity_costs_two_cards_for_a_turn_and_four_for_a_swap) {
  Deck target = deck_in_order(48);
  DeckPuzzle puzzle = puzzle_between(&target, &target);
  swap_cards(&puzzle.deck, 0, 47);
  assert_int_equal(nearest_of(&puzzle).in_place, 46);
  puzzle.deck = target;
  swap_cards(&puzzle.deck, 0, 1);
  swap_cards(&puzzle.deck, 46, 47);
  assert_int_equal(nearest_of(&puzzle).in_place, 44);
}

TEST(two_neighbours_swapped_cost_two_cards_and_no_moves) {
  Deck target = deck_in_order(52);
  for (unsigned place = 0; place < 25; place += 4) {
    Deck deck = scrambled_deck(52, place, &(Random){place});
    swap_cards(&deck, deck_index_of(&deck, place), deck_index_of(&deck, place + 1));
    DeckPuzzle puzzle = puzzle_between(&deck, &target);
    assert_true(glance_for_nearest(&puzzle, 50) <= place);
  }
}

TEST(the_solver_proves_nothing_of_the_orders_that_it_does_not_try) {
  Deck deck = scrambled_deck(20, 30, &(Random){4});
  Deck target = deck_in_order(20);
  swap_cards(&target, 0, 1);
  Brief brief = {puzzle_between(&deck, &target), true, .bounds.best.length = NO_ANSWER};
  TestArena *memory = test_arena_open(8 * MIB);
  Dispatcher *worker = dispatcher_open(&memory->arena, (Team){.workers = 1, .bytes = 4 * MIB});
  assert_true(dispatcher_begin(worker, &brief, &(Report){0}));
  while (dispatcher_confer(worker, 1)) {
    dispatcher_work(worker, 1e6);
    dispatcher_read_note(worker, dispatcher_write_note(worker, 1e-3).data);
  }
  assert_reaches(&brief.puzzle, &dispatcher_brief(worker)->bounds.best, 18);
  assert_int_equal(dispatcher_brief(worker)->bounds.lower, 0);
  test_arena_close(memory);
}

static void glance_while_refused(Arena *arena, void *context) {
  Dispatcher *scout = dispatcher_open(arena, (Team){.workers = 1, .bytes = 4 * MIB});
  Report report = {0};
  if (!scout) return;
  if (dispatcher_glance(scout, context, true, GLANCE_WORK, &report)) {
    assert_true(dispatcher_brief(scout)->bounds.lower <= 1);
  } else {
    assert_int_equal(report.error.code, PROBLEM_OUT_OF_MEMORY);
  }
}

TEST(any_allocation_may_fail) {
  Deck deck = deck_of("bacABC");
  Deck target = deck_in_order(6);
  DeckPuzzle puzzle = puzzle_between(&deck, &target);
  assert_true(refuse_each_allocation(8 * MIB, glance_while_refused, &puzzle) > 5);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(small_decks_agree_with_exhaustive_search),
      cmocka_unit_test(a_shuffled_deck_gets_half_its_cards_and_one_for_each_unbroken_pair),
      cmocka_unit_test(parity_costs_two_cards_for_a_turn_and_four_for_a_swap),
      cmocka_unit_test(two_neighbours_swapped_cost_two_cards_and_no_moves),
      cmocka_unit_test(the_solver_proves_nothing_of_the_orders_that_it_does_not_try),
      cmocka_unit_test(any_allocation_may_fail),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
