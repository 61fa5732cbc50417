// Deals and named orders.
#include "deck/deal.h"
#include "deck/goal_text.h"
#include "deck/named_orders.h"
#include "import/deck/goal.h"
#include "import/deck/moves.h"
#include "support/goals.h"
#include "support/reading.h"
#include "support/testing.h"

// Placings parted by semicolons, and the hands that the goal then deals.
static bool describe_deal(Arena *arena, Span placings, Writer *out, Report *report) {
  (void)arena;
  DeckPuzzle puzzle = typed_puzzle("1-14", "?", "IOA");
  for (const uint8_t *end; (end = memchr(placings.data, ';', placings.length));
       placings = span_between(end + 1, span_end(placings))) {
    if (!placing_read(&(Text){.utf8 = span_between(placings.data, end)}, &puzzle, report))
      return false;
  }
  for (unsigned hand = 0; hand < puzzle.hands; hand++) {
    Deck dealt = hand_dealt(&puzzle, &puzzle.target, hand);
    for (unsigned i = 0; i < dealt.size; i++)
      write_char(out, (char)(puzzle.lots[dealt.cards[i]] == OPEN_LOT ? '.' : '1' + dealt.cards[i]));
    write_char(out, '/');
  }
  return true;
}

TEST(cards_go_to_the_next_places_of_their_hand) {
  ASSERT_READINGS(describe_deal, {"1-3=hand 4 of 4;", "..../..../.../123/"},
                  {"9=Hand 1 of 2;1-6= hand one of two;7=hand 2 of 2;", "9123456/7....../"},
                  {"1-4=hand 4 of 4;", "error hand-too-large@0"},
                  {"1=hand 5 of 4;", "error not-a-hand@0"}, {"1=hand 2;", "error not-a-hand@0"},
                  {"1=hand 1 of 15;", "error not-a-hand@0"},
                  {"1=hand 1 of 2;2=hand 1 of 3;", "error other-deal@0"});
}

static bool describe_second_hand(Arena *arena, Span cards, Writer *out, Report *report) {
  (void)arena;
  DeckPuzzle puzzle = typed_puzzle("1-9", "?", "IOA");
  if (!deal_into(&puzzle, 3, report) || !hand_read(&(Text){.utf8 = cards}, 1, &puzzle, report))
    return false;
  goal_write(&puzzle, out);
  return true;
}

TEST(a_hand_may_be_given_its_cards_alone) {
  ASSERT_READINGS(describe_second_hand, {"7, 9", "7 9 to places 2 5, in any order"},
                  {" ", "any order"}, {"1-4", "error hand-too-large@0"},
                  {"1-54 1-54", "error hand-too-large@0"}, {"12", "error not-in-deck@0"});
}

static bool suits_routine(const char *deck) {
  DeckPuzzle puzzle = typed_puzzle(deck, "", "CSF");
  return puzzle_suits_routine(&puzzle);
}

TEST(real_cards_and_numbers_in_order_are_for_a_routine) {
  assert_true(suits_routine("new-deck"));
  assert_true(suits_routine("1-8"));
  assert_false(suits_routine("2 1 4 3"));
  assert_false(suits_routine("ABab"));
}

static void assert_stack(const char *deck, const char *moves, const char *expected) {
  TestArena *memory = test_arena_open(MIB);
  DeckPuzzle puzzle = typed_puzzle(deck, "", "CSF");
  Routine routine;
  assert_true(routine_read(&memory->arena, &(Text){.utf8 = span_of(moves)}, &puzzle, &routine,
                           &(Report){0}));
  Deck effect = routine_effect(routine, puzzle.deck.size);
  Deck result = deck_rearranged(&puzzle.deck, &effect);
  Likeness likeness = likeness_of(&puzzle.names, &result);
  char said[200] = {0};
  if (likeness.order)
    likeness_write(&likeness, &(Writer){.data = (uint8_t *)said, .capacity = sizeof said - 1});
  assert_string_equal(said, expected);
  test_arena_close(memory);
}

TEST(a_stack_is_known_through_a_cut_or_other_suits) {
  assert_stack("tamariz-start", "OOOO reverse 26 out 18", "Mnemonica, once 4C is cut to the top");
  assert_stack("AH-KH AS-KS KD-AD KC-AC", "OOOO reverse 26 out 18 cut 9",
               "Mnemonica, with hearts for spades, spades for hearts");
  assert_stack("si-stebbins", "cut 13", "Si Stebbins, once AC is cut to the top");
  assert_stack("joker aronson joker", "", "Aronson");
  assert_stack("mnemonica", "reverse 2", "");
  assert_stack("1-52", "", "");
}

TEST(the_recipe_that_is_offered_works) {
  DeckPuzzle puzzle = typed_puzzle("new-deck", "mnemonica", "IOA");
  const Recipe *recipe = recipe_for(&puzzle);
  assert_stack(recipe->start, recipe->moves, "Mnemonica");
  puzzle = typed_puzzle("new-deck", "aronson", "IOA");
  assert_null(recipe_for(&puzzle));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(cards_go_to_the_next_places_of_their_hand),
      cmocka_unit_test(a_hand_may_be_given_its_cards_alone),
      cmocka_unit_test(real_cards_and_numbers_in_order_are_for_a_routine),
      cmocka_unit_test(a_stack_is_known_through_a_cut_or_other_suits),
      cmocka_unit_test(the_recipe_that_is_offered_works),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
