#include "support/goals.h"

#include "import/deck/deck_record.h"
#include "import/deck/goal.h"
#include "support/decks.h"
#include "support/testing.h"

DeckPuzzle typed_puzzle(const char *deck, const char *goal, const char *moves) {
  DeckRecord record = deck_record_read(lines_of(&(Text){.utf8 = span_of(deck)}));
  assert_true(is_deck(&record));
  DeckPuzzle puzzle = puzzle_of_record(&record);
  puzzle.moves = move_set_of(moves);
  Report report = {0};
  if (*goal) puzzle_clear_goal(&puzzle);
  if (*goal && !strchr(goal, '=')) {
    assert_true(target_read(&(Text){.utf8 = span_of(goal)}, &puzzle, &report));
    return puzzle;
  }
  for (size_t length; (length = strcspn(goal, " ")) > 0; goal += length + (goal[length] == ' '))
    assert_true(placing_read(&(Text){.utf8 = {(const uint8_t *)goal, length}}, &puzzle, &report));
  return puzzle;
}

DeckPuzzle puzzle_with_random_lots(const Deck *deck, const Deck *target, unsigned most_cards,
                                   Random *random) {
  DeckPuzzle puzzle = puzzle_between(deck, target);
  puzzle_clear_goal(&puzzle);
  Deck places = shuffled_deck(deck->size, random);
  unsigned count = 1 + random_below(random, smaller(most_cards, deck->size));
  unsigned lot_size = 1 + random_below(random, 4);
  uint64_t card_set = 0;
  uint64_t place_set = 0;
  for (unsigned i = 0; i < count; i++) {
    card_set |= UINT64_C(1) << target->cards[places.cards[i]];
    place_set |= UINT64_C(1) << places.cards[i];
    if (i + 1 < count && random_below(random, lot_size) > 0) continue;
    puzzle_add_lot(&puzzle, card_set, place_set);
    card_set = place_set = 0;
  }
  return puzzle;
}

Deck deck_after_random_moves(const Deck *deck, MoveSet moves, unsigned count, Random *random) {
  Move list[MOVE_COUNT];
  unsigned kinds = move_set_list(moves, list);
  Deck order = *deck;
  for (unsigned made = 0; made < count; made++)
    order = deck_after_move(&order, list[random_below(random, kinds)]);
  return order;
}
