// Stitches, checked on the cards themselves, and the answers that they make of drafts.
#include "deck/search/stitches/stitched.h"

#include "deck/search/stitches/sewing.h"
#include "support/decks.h"
#include "support/testing.h"

#include <math.h>

static const unsigned SIZES[] = {42, 50, 52};

static Search search;

static void use_deck(TestArena *memory, Deck deck) {
  search = (Search){deck, deck_in_order(deck.size), .best.length = NO_ANSWER, .workers = 1,
                    .arena = &memory->arena};
  assert_true(search_prepare(&search));
}

static Deck after_faros(const Deck *deck, const Faros *faros) {
  uint8_t text[ANSWER_MAX_MOVES];
  Writer moves = {.data = text, .capacity = sizeof text};
  faros_write(faros, &moves);
  return deck_after_moves(deck, writer_span(&moves));
}

// Flips aside.
static unsigned cards_that_differ(const Deck *one, const Deck *other) {
  Deck flipped = deck_after_move(one, MOVE_FLIP);
  return one->size - larger(deck_cards_in_place(one, other), deck_cards_in_place(&flipped, other));
}

static void assert_moves_only_its_pairs(const Rack *rack, uint32_t index, Random *random) {
  Faros draft = {.count = 12};
  for (unsigned i = 0; i < draft.count; i++)
    draft.is_out[i] = random_below(random, 2);
  Faros stitched;
  stitch_in(&rack->stitches[index], &draft, random_below(random, draft.count - 1), &stitched);
  Deck without = after_faros(&search.deck, &draft);
  Deck with = after_faros(&search.deck, &stitched);
  int pairs = __builtin_popcount(rack->touched[index]);
  assert_in_range(pairs, FEWEST_TOUCHED, 4);
  assert_int_equal(cards_that_differ(&with, &without), 2 * pairs);
}

TEST(a_stitch_moves_three_or_four_pairs_wherever_it_goes) {
  Random random = {1};
  for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
    TestArena *memory = test_arena_open(2 * MIB);
    use_deck(memory, deck_in_order(SIZES[size]));
    Kit kit;
    const Catalogue *catalogue = catalogue_for(SIZES[size]);
    assert_true(kit_fill(&kit, &memory->arena, &search.groundwork.alphabet, catalogue));
    unsigned count = 0;
    for (unsigned i = 0; i < 2 * DECK_MAX_PAIRS; i++) {
      const Rack *rack = &kit.racks[i % 2][i / 2];
      for (uint32_t index = 0; index < rack->count; index++, count++)
        assert_moves_only_its_pairs(rack, index, &random);
    }
    assert_true(count > 200);
    test_arena_close(memory);
  }
}

// Swaps two pairs, either way up, or turns one.
static Perm after_swap(Perm perm, unsigned one, unsigned other, bool turns) {
  Place place = perm.to[one];
  perm.to[one] = perm.to[other] ^ (turns ? PLACE_BOTTOM : 0);
  perm.to[other] = place ^ (turns ? PLACE_BOTTOM : 0);
  return perm;
}

// Only the true distance is 0 at home, changes by 1 at most with a swap, and can always fall.
TEST(a_tangle_counts_the_fewest_swaps_and_only_those_within_a_ring_save_one) {
  enum { PAIRS = 18 };
  Random random = {2};
  Perm effect = perm_identity();
  assert_int_equal(tangle_of(&effect, PAIRS).swaps, 0);
  for (int trial = 0; trial < 40; trial++) {
    effect = after_swap(effect, random_below(&random, PAIRS), random_below(&random, PAIRS),
                        random_below(&random, 2));
    unsigned swaps = tangle_of(&effect, PAIRS).swaps;
    Rings rings = rings_of(&effect, PAIRS);
    bool can_fall = false;
    for (unsigned i = 0; i < 2 * PAIRS * PAIRS; i++) {
      if (i % 2 == 0 && i / 2 % PAIRS == i / 2 / PAIRS) continue;
      Perm swap = after_swap(perm_identity(), i / 2 % PAIRS, i / 2 / PAIRS, i % 2);
      Perm next = perm_then(&swap, &effect);
      bool falls = keeps_to_rings(&swap, &rings, PAIRS);
      assert_int_equal(tangle_of(&next, PAIRS).swaps, falls ? swaps - 1 : swaps + 1);
      can_fall |= falls;
    }
    assert_int_equal(can_fall, swaps > 0);
  }
}

static Offer run_round(double work, Arena *arena) {
  void *state = arena_take_zeroed(arena, 1, STITCHED_METHOD.state_bytes);
  if (!state) return (Offer){0};
  Offer offer = STITCHED_METHOD.offer(state, &search, (Terms){work, .bytes = 8 * MIB});
  STITCHED_METHOD.start(state, &search);
  search.work = 0;
  while (search.work < work && STITCHED_METHOD.work(state, &search, 1e6) == ROUND_WORKING) {
  }
  return offer;
}

TEST(a_small_round_keeps_to_its_memory_and_comes_near_its_offer) {
  Random random = {3};
  for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
    TestArena *memory = test_arena_open(16 * MIB);
    use_deck(memory, solvable_deck(SIZES[size], &random));
    size_t level = memory->arena.used;
    Offer offer = run_round(3e7, &memory->arena);
    assert_true((double)(memory->arena.used - level) <= offer.bytes && offer.bytes <= 8 * MIB);
    assert_true(fabs(search.best.length / offer.length - 1) < 0.12);
    Deck end = deck_after_moves(&search.deck, (Span){search.best.moves, search.best.length});
    assert_int_equal(deck_cards_in_place(&end, &search.target), SIZES[size]);
    test_arena_close(memory);
  }
}

static void open_sewing(Arena *arena, void *context) {
  Sewing *sewing = sewing_open(arena, &search.groundwork.alphabet, context);
  assert_true(!sewing || sewing_step(sewing, NO_ANSWER) == 0);
  assert_true((double)arena->used <= SEWING_BYTES);
}

TEST(any_allocation_for_sewing_may_fail) {
  TestArena *memory = test_arena_open(MIB);
  use_deck(memory, deck_in_order(42));
  assert_true(refuse_each_allocation(4 * MIB, open_sewing, (void *)catalogue_for(42)) > 100);
  test_arena_close(memory);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_stitch_moves_three_or_four_pairs_wherever_it_goes),
      cmocka_unit_test(a_tangle_counts_the_fewest_swaps_and_only_those_within_a_ring_save_one),
      cmocka_unit_test(a_small_round_keeps_to_its_memory_and_comes_near_its_offer),
      cmocka_unit_test(any_allocation_for_sewing_may_fail),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
