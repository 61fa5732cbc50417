#include "deck/puzzle.h"

MoveSet move_set_with(Move move) {
  unsigned moves = move == MOVE_ANY_CUT ? ANY_CUT : 0;
  for (unsigned i = 0; i < MOVE_COUNT; i++)
    moves |= (unsigned)(move == (Move)MOVE_LETTERS[i]) << i;
  return (MoveSet)moves;
}

MoveSet move_set_of(const char *letters) {
  return *letters ? move_set_with((Move)*letters) | move_set_of(letters + 1) : 0;
}

bool move_set_has(MoveSet moves, Move move) {
  return moves & move_set_with(move);
}

unsigned move_set_list(MoveSet moves, Move list[MOVE_COUNT]) {
  unsigned count = 0;
  for (unsigned move = 0; move < MOVE_COUNT; move++) {
    if (moves >> move & 1) list[count++] = (Move)MOVE_LETTERS[move];
  }
  return count;
}

void move_set_write(MoveSet moves, Writer *out) {
  Move list[MOVE_COUNT];
  unsigned count = move_set_list(moves, list);
  for (unsigned i = 0; i < count; i++)
    write_char(out, (char)list[i]);
  if (moves & ANY_CUT) write_char(out, MOVE_ANY_CUT);
}

DeckPuzzle puzzle_between(const Deck *deck, const Deck *target) {
  DeckPuzzle puzzle = {.deck = *deck, .target = *target, .moves = CONTEST_MOVES};
  puzzle.names = is_contest_size(deck->size) ? letter_names(deck->size) : number_names(deck->size);
  for (unsigned card = 0; card < deck->size; card++)
    puzzle.lots[card] = (uint8_t)(card + 1);
  return puzzle;
}

bool puzzle_suits_routine(const DeckPuzzle *puzzle) {
  Deck in_order = deck_in_order(puzzle->deck.size);
  bool is_in_order = deck_cards_in_place(&puzzle->deck, &in_order) == in_order.size;
  Notation notation = puzzle->names.notation;
  return notation == NOTATION_CARDS || (notation == NOTATION_NUMBERS && is_in_order);
}

DeckPuzzle puzzle_after_first_moves(const DeckPuzzle *puzzle) {
  DeckPuzzle rest = *puzzle;
  for (unsigned i = 0; i < puzzle->first_count; i++)
    rest.deck = deck_after_handling(&rest.deck, puzzle->first_moves[i]);
  return rest;
}

void puzzle_clear_goal(DeckPuzzle *puzzle) {
  puzzle->target = deck_in_order(puzzle->deck.size);
  memset(puzzle->lots, OPEN_LOT, sizeof puzzle->lots);
}

void puzzle_add_lot(DeckPuzzle *puzzle, uint64_t cards, uint64_t places) {
  uint8_t lot = (uint8_t)(first_bit(cards) + 1);
  Deck *target = &puzzle->target;
  for (; cards != 0; cards &= cards - 1, places &= places - 1) {
    uint8_t card = (uint8_t)first_bit(cards);
    unsigned place = first_bit(places);
    target->cards[deck_index_of(target, card)] = target->cards[place];
    target->cards[place] = card;
    puzzle->lots[card] = lot;
  }
}

uint64_t lot_places(const DeckPuzzle *puzzle, const Deck *order, unsigned lot) {
  uint64_t places = 0;
  for (unsigned place = 0; place < order->size; place++)
    places |= (uint64_t)(lot_at(puzzle, order, place) == lot) << place;
  return places;
}

unsigned puzzle_goal_cards(const DeckPuzzle *puzzle) {
  return puzzle->deck.size - count_bits(lot_places(puzzle, &puzzle->deck, OPEN_LOT));
}

unsigned puzzle_cards_in_place(const DeckPuzzle *puzzle, const Deck *order) {
  return puzzle_goal_cards(puzzle) - count_bits(puzzle_misplaced(puzzle, order));
}

uint64_t puzzle_misplaced(const DeckPuzzle *puzzle, const Deck *order) {
  uint64_t places = 0;
  for (unsigned place = 0; place < order->size; place++) {
    unsigned lot = lot_at(puzzle, order, place);
    places |= (uint64_t)(lot != OPEN_LOT && lot != lot_at(puzzle, &puzzle->target, place)) << place;
  }
  return places;
}

bool puzzle_is_met(const DeckPuzzle *puzzle, const Deck *order) {
  return puzzle_misplaced(puzzle, order) == 0;
}

uint64_t puzzle_lot_set(const DeckPuzzle *puzzle) {
  uint64_t lots = 0;
  for (unsigned card = 0; card < puzzle->deck.size; card++)
    lots |= UINT64_C(1) << puzzle->lots[card];
  return lots;
}

bool puzzle_is_whole(const DeckPuzzle *puzzle) {
  return count_bits(puzzle_lot_set(puzzle)) == puzzle->deck.size;
}

bool puzzle_is_contest(const DeckPuzzle *puzzle) {
  return puzzle->moves == CONTEST_MOVES && is_contest_size(puzzle->deck.size) &&
         puzzle_is_whole(puzzle);
}

bool puzzle_equal(const DeckPuzzle *one, const DeckPuzzle *other) {
  unsigned size = one->deck.size;
  return size == other->deck.size && one->moves == other->moves &&
         memcmp(one->deck.cards, other->deck.cards, size) == 0 &&
         memcmp(one->target.cards, other->target.cards, size) == 0 &&
         memcmp(one->lots, other->lots, size) == 0;
}
