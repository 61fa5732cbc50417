#include "deck/nearest.h"

#include "deck/reach.h"

// The orders found so far.
typedef struct {
  Deck *orders;
  unsigned room;
  unsigned count; // One more than there is room for ends the listing.
} Listing;

static void add_order(Listing *listing, const Deck *order) {
  if (listing->count < listing->room) listing->orders[listing->count] = *order;
  listing->count++;
}

// A pair of the deck can have both its cards in place if the goal mirrors them too, and otherwise
// only one. What a pair *loses* is how far it falls short of that. With every mirrored order in
// reach none need lose anything; parity can cost four cards, and a small group more.
typedef struct {
  const DeckPuzzle *puzzle;
  const Group *group;
  unsigned pairs;
  unsigned most[DECK_MAX_CARDS / 2];
  uint64_t best_places[DECK_MAX_CARDS / 2]; // For its top card, at which it loses nothing.
  Deck order;
  Listing *listing;
} Descent;

static uint64_t place_and_mirror(const Descent *descent, unsigned place) {
  return UINT64_C(1) << place | UINT64_C(1) << (2 * descent->pairs - 1 - place);
}

static unsigned least_loss(const Descent *descent, unsigned first_pair, uint64_t free_places) {
  unsigned loss = 0;
  for (unsigned pair = first_pair; pair < descent->pairs; pair++)
    loss += descent->best_places[pair] & free_places ? 0 : descent->most[pair];
  return loss;
}

// Goes down the group's levels, as `settle` in reach.c does, losing no more than `slack`.
static void descend(Descent *descent, unsigned pair, Perm undo, uint64_t free_places,
                    unsigned slack) {
  unsigned pairs = descent->pairs;
  if (pair == pairs) {
    add_order(descent->listing, &descent->order);
    return;
  }
  if (least_loss(descent, pair, free_places) > slack) return;
  const uint8_t *cards = descent->puzzle->deck.cards;
  uint64_t best = descent->best_places[pair];
  uint64_t places = slack < descent->most[pair] ? best & free_places : free_places;
  for (; places != 0 && descent->listing->count <= descent->listing->room; places &= places - 1) {
    unsigned place = first_bit(places);
    Place source = perm_move_card(&undo, place_at(place, pairs));
    const Perm *way_back = group_way_back(descent->group, pair, source);
    if (!way_back) continue;
    descent->order.cards[place] = cards[pair];
    descent->order.cards[2 * pairs - 1 - place] = cards[2 * pairs - 1 - pair];
    descend(descent, pair + 1, perm_then(&undo, way_back),
            free_places ^ place_and_mirror(descent, place),
            slack - (best >> place & 1 ? 0 : descent->most[pair]));
  }
}

static bool list_with_pairs(Arena *arena, const DeckPuzzle *puzzle, Listing *listing) {
  unsigned size = puzzle->deck.size;
  Descent descent = {puzzle, reach_group(arena, puzzle), size / 2, .order = puzzle->deck,
                     .listing = listing};
  if (!descent.group) return false;
  Deck homes = deck_inverse(&puzzle->target);
  for (unsigned pair = 0; pair < size / 2; pair++) {
    unsigned for_top = homes.cards[puzzle->deck.cards[pair]];
    unsigned for_bottom = size - 1 - homes.cards[puzzle->deck.cards[size - 1 - pair]];
    descent.most[pair] = for_top == for_bottom ? 2 : 1;
    descent.best_places[pair] = UINT64_C(1) << for_top | UINT64_C(1) << for_bottom;
  }
  for (unsigned slack = 0; listing->count == 0; slack++)
    descend(&descent, 0, perm_identity(), (UINT64_C(1) << size) - 1, slack);
  return true;
}

static bool list_from_few(Arena *arena, const DeckPuzzle *puzzle, Listing *listing) {
  unsigned count = 0;
  const Deck *orders = reach_list_orders(arena, puzzle, &count);
  if (!orders) return false;
  for (unsigned in_place = puzzle->deck.size; listing->count == 0; in_place--) {
    for (const Deck *order = orders; order < orders + count; order++) {
      if (deck_cards_in_place(order, &puzzle->target) == in_place) add_order(listing, order);
    }
  }
  return true;
}

static bool list(Arena *arena, const DeckPuzzle *puzzle, Listing *listing) {
  size_t mark = arena->used;
  bool has_memory = reaches_few_orders(puzzle) ? list_from_few(arena, puzzle, listing)
                                               : list_with_pairs(arena, puzzle, listing);
  arena_release(arena, mark);
  return has_memory;
}

bool nearest_list(Arena *arena, const DeckPuzzle *puzzle, Nearest *nearest) {
  Listing listing = {ARENA_TAKE(arena, Deck, NEAREST_MAX_ORDERS), .room = NEAREST_MAX_ORDERS};
  if (!listing.orders || !list(arena, puzzle, &listing)) return false;
  *nearest = (Nearest){deck_cards_in_place(listing.orders, &puzzle->target), listing.orders,
                       smaller(listing.count, listing.room), listing.count <= listing.room};
  return true;
}

bool nearest_cards_in_place(Arena *arena, const DeckPuzzle *puzzle, unsigned *in_place) {
  Deck order;
  if (!list(arena, puzzle, &(Listing){&order, .room = 1})) return false;
  *in_place = deck_cards_in_place(&order, &puzzle->target);
  return true;
}
