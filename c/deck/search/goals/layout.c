#include "deck/search/goals/layout.h"

Layout layout_of(const DeckPuzzle *puzzle, const Deck *order) {
  uint64_t lots = puzzle_lot_set(puzzle);
  Layout layout = {0};
  for (unsigned place = 0; place < order->size; place++) {
    uint64_t number = count_bits(lots & ((UINT64_C(1) << lot_at(puzzle, order, place)) - 1));
    for (unsigned plane = 0; plane < MAX_PLANES; plane++)
      layout.planes[plane] |= (number >> plane & 1) << place;
  }
  return layout;
}

static void tabulate(PlaneMove *move, const Deck *destinations) {
  for (unsigned byte = 0; byte < PLANE_BYTES; byte++) {
    uint64_t *table = move->of_byte[byte];
    table[0] = 0;
    for (unsigned bits = 1; bits < 256; bits++) {
      unsigned place = 8 * byte + first_bit(bits);
      uint64_t moved = place < destinations->size ? UINT64_C(1) << destinations->cards[place] : 0;
      table[bits] = table[bits & (bits - 1)] | moved;
    }
  }
}

// The effects of no move, of each move and of each two, in that order.
typedef struct {
  Deck effects[1 + MAX_DIFFERENT_MOVES * (1 + MAX_DIFFERENT_MOVES)];
  unsigned count;
} EffectList;

static bool add_if_new(EffectList *list, const Deck *effect) {
  for (unsigned i = 0; i < list->count; i++) {
    if (deck_cards_in_place(&list->effects[i], effect) == effect->size) return false;
  }
  list->effects[list->count++] = *effect;
  return true;
}

static void list_moves(LayoutPuzzle *layouts, const DeckPuzzle *puzzle) {
  EffectList list = {{deck_in_order(puzzle->deck.size)}, 1};
  Move allowed[MOVE_COUNT];
  layouts->move_count = 0;
  // Backwards, so that an answer that may say either says I and not S.
  for (unsigned i = move_set_list(puzzle->moves, allowed); i-- > 0;) {
    Deck effect = deck_after_move(&list.effects[0], allowed[i]);
    if (!add_if_new(&list, &effect)) continue;
    Deck inverse = deck_inverse(&effect);
    tabulate(&layouts->forward[layouts->move_count], &inverse);
    tabulate(&layouts->backward[layouts->move_count], &effect);
    layouts->moves[layouts->move_count++] = allowed[i];
  }
  for (unsigned first = 0; first < layouts->move_count; first++) {
    for (unsigned second = 0; second < layouts->move_count; second++) {
      Deck effect = deck_after_move(&list.effects[1 + first], layouts->moves[second]);
      layouts->may_follow[first][second] = add_if_new(&list, &effect);
    }
  }
}

LayoutPuzzle *layout_puzzle_open(Arena *arena, const DeckPuzzle *puzzle) {
  LayoutPuzzle *layouts = ARENA_TAKE(arena, LayoutPuzzle, 1);
  if (!layouts) return NULL;
  layouts->planes = 1;
  while (1U << layouts->planes < count_bits(puzzle_lot_set(puzzle)))
    layouts->planes++;
  layouts->start = layout_of(puzzle, &puzzle->deck);
  list_moves(layouts, puzzle);
  return layouts;
}
