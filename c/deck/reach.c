#include "deck/reach.h"

// Of the groups that the moves make, any with more members than this has all that parity allows
// (Diaconis, Graham and Kantor). The largest that has not is that of 24 cards.
#define LARGEST_IRREGULAR_GROUP 2e8

static unsigned mirror_of(const Deck *deck, unsigned place) {
  return deck->size - 1U - place;
}

// Whether the pair at `place` in `order` is of the same lots as that at `goal_place` in the goal.
static bool pair_fits(const DeckPuzzle *puzzle, const Deck *order, unsigned place,
                      unsigned goal_place) {
  const Deck *target = &puzzle->target;
  return lot_at(puzzle, order, place) == lot_at(puzzle, target, goal_place) &&
         lot_at(puzzle, order, mirror_of(order, place)) ==
             lot_at(puzzle, target, mirror_of(target, goal_place));
}

static void swap_cards(Deck *order, unsigned one, unsigned other) {
  uint8_t card = order->cards[one];
  order->cards[one] = order->cards[other];
  order->cards[other] = card;
}

// Swapping a pair with its own mirror turns it over.
static void swap_pairs(Deck *order, unsigned one, unsigned other) {
  swap_cards(order, one, other);
  if (other != mirror_of(order, one))
    swap_cards(order, mirror_of(order, one), mirror_of(order, other));
}

// Doubles the targets if the goal lets some pair turn over or, without `turns`, two pairs swap.
static unsigned add_variants(const DeckPuzzle *puzzle, bool turns, Deck *targets, unsigned count) {
  const Deck *target = &puzzle->target;
  for (unsigned one = 0; one < target->size / 2U; one++) {
    for (unsigned other = one + 1; other < target->size; other++) {
      if (turns != (other == mirror_of(target, one)) || !pair_fits(puzzle, target, one, other))
        continue;
      for (unsigned i = 0; i < count; i++) {
        targets[count + i] = targets[i];
        swap_pairs(&targets[count + i], one, other);
      }
      return 2 * count;
    }
  }
  return count;
}

unsigned mirrored_targets(const DeckPuzzle *puzzle, Deck targets[MAX_MIRRORED_TARGETS]) {
  Deck *order = &targets[0];
  *order = puzzle->deck;
  for (unsigned pair = 0; pair < order->size / 2U; pair++) {
    unsigned place = pair;
    while (!pair_fits(puzzle, order, place, pair)) {
      if (place++ == mirror_of(order, pair)) return 0;
    }
    swap_pairs(order, pair, place);
  }
  return add_variants(puzzle, true, targets, add_variants(puzzle, false, targets, 1));
}

// Looks down the group's levels for a member that takes the goal's places back to cards of their
// lots. `undo` does so already for the deck's pairs before `pair`.
static bool settle(const DeckPuzzle *puzzle, const Group *group, unsigned pair, Perm undo,
                   Deck *order) {
  unsigned pairs = order->size / 2U;
  for (unsigned place = 0; place < order->size; place++) {
    Place source = perm_move_card(&undo, place_at(place, pairs));
    if (pair == pairs) {
      order->cards[place] = puzzle->deck.cards[place_index(source, pairs)];
    } else if (pair_fits(puzzle, &puzzle->deck, pair, place)) {
      const Perm *way_back = group_way_back(group, pair, source);
      if (way_back && settle(puzzle, group, pair + 1, perm_then(&undo, way_back), order))
        return true;
    }
  }
  return pair == pairs;
}

const Group *reach_group(Arena *arena, const DeckPuzzle *puzzle) {
  unsigned pairs = puzzle->deck.size / 2U;
  Move moves[MOVE_COUNT];
  Perm generators[MOVE_COUNT];
  unsigned move_count = move_set_list(puzzle->moves, moves);
  for (unsigned i = 0; i < move_count; i++)
    generators[i] = perm_of_move(moves[i], pairs);
  return group_generate(arena, pairs, generators, move_count);
}

static bool reach_with_pairs(Arena *arena, const DeckPuzzle *puzzle, Reach *reach) {
  Deck targets[MAX_MIRRORED_TARGETS];
  unsigned target_count = mirrored_targets(puzzle, targets);
  if (target_count == 0) return true;

  const Group *group = reach_group(arena, puzzle);
  if (!group) return false;

  reach->orders = group_order(group);
  for (unsigned i = 0; i < target_count && !reach->is_possible; i++) {
    Perm perm = perm_of_deck(&puzzle->deck, &targets[i]);
    reach->order = targets[i];
    reach->is_possible = group_contains(group, &perm);
  }
  if (!reach->is_possible && reach->orders < LARGEST_IRREGULAR_GROUP)
    reach->is_possible = settle(puzzle, group, 0, perm_identity(), &reach->order);
  return true;
}

bool reaches_few_orders(const DeckPuzzle *puzzle) {
  bool has_faro = puzzle->moves & move_set_of("SIO");
  return puzzle->deck.size % 2 == 1 || (puzzle->moves & ANY_CUT && !has_faro);
}

// There every move takes place x to ax + b, counted round the deck. So the top two cards
// tell an order, and there are few enough to list.
const Deck *reach_list_orders(Arena *arena, const DeckPuzzle *puzzle, unsigned *count) {
  unsigned size = puzzle->deck.size;
  Deck *orders = ARENA_TAKE(arena, Deck, size * size);
  if (!orders) return NULL;
  Move moves[MOVE_COUNT + 1];
  unsigned move_count = move_set_list(puzzle->moves, moves);
  if (puzzle->moves & ANY_CUT) moves[move_count++] = move_cutting(1);
  bool is_listed[DECK_MAX_CARDS][DECK_MAX_CARDS] = {0};
  orders[0] = puzzle->deck;
  is_listed[orders[0].cards[0]][orders[0].cards[1]] = true;
  *count = 1;
  for (unsigned next = 0; next < *count; next++) {
    for (unsigned i = 0; i < move_count; i++) {
      Deck order = deck_after_move(&orders[next], moves[i]);
      if (!is_listed[order.cards[0]][order.cards[1]]) orders[(*count)++] = order;
      is_listed[order.cards[0]][order.cards[1]] = true;
    }
  }
  return orders;
}

static bool reach_by_listing(Arena *arena, const DeckPuzzle *puzzle, Reach *reach) {
  unsigned count = 0;
  const Deck *orders = reach_list_orders(arena, puzzle, &count);
  reach->orders = count;
  for (unsigned i = 0; i < count && !reach->is_possible; i++) {
    reach->order = orders[i];
    reach->is_possible = puzzle_is_met(puzzle, &orders[i]);
  }
  return orders != NULL;
}

bool reach_find(Arena *arena, const DeckPuzzle *puzzle, Reach *reach) {
  size_t mark = arena->used;
  *reach = (Reach){0};
  bool has_memory = true;
  if (reaches_few_orders(puzzle)) {
    has_memory = reach_by_listing(arena, puzzle, reach);
  } else if (puzzle->moves & ANY_CUT) {
    // Cuts and a faro reach every order of an even deck (Golomb).
    *reach = (Reach){.is_possible = true, .order = puzzle->target};
  } else {
    has_memory = reach_with_pairs(arena, puzzle, reach);
  }
  arena_release(arena, mark);
  return has_memory;
}
