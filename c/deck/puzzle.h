// A deck, its goal, and the moves that may take it there. It is flat, so that it can be copied from
// one worker to another.
#pragma once

#include "deck/handling.h"
#include "deck/names.h"

typedef uint8_t MoveSet; // A bit for each of MOVE_LETTERS, and one more.

enum { CONTEST_MOVES = 7, ANY_CUT = 1 << MOVE_COUNT };

MoveSet move_set_with(Move move); // Empty for a letter that is no move.
MoveSet move_set_of(const char *letters);
bool move_set_has(MoveSet moves, Move move);
unsigned move_set_list(MoveSet moves, Move list[MOVE_COUNT]); // But for A. Returns how many.
void move_set_write(MoveSet moves, Writer *out);

// The goal parts the cards into lots. A lot's cards must end on the places that `target` gives
// them, in any order; so in a whole goal each card is a lot of its own. OPEN_LOT has the cards that
// nobody asked about, and any other lot's number is one more than that of its first card.
enum { OPEN_LOT = 0 };

enum { MAX_FIRST_MOVES = 200 };

typedef struct {
  Deck deck;
  Deck target;
  uint8_t lots[DECK_MAX_CARDS]; // Of each card.
  MoveSet moves;
  bool has_chosen_moves; // They were asked for, and are not just the default.
  CardNames names;
  uint8_t hands;  // That the result is dealt into, or 0.
  uint8_t rounds; // That it takes to deal the cards wished for.

  // The user's own, with which every answer starts. The searches know nothing of them.
  Handling first_moves[MAX_FIRST_MOVES];
  uint8_t first_count;
} DeckPuzzle;

// The contest's moves and a whole goal. The cards are letters, or numbers if there is an odd one.
DeckPuzzle puzzle_between(const Deck *deck, const Deck *target);

// Playing cards, and numbers that are in order already, are laid out for a routine rather than to
// be sorted. Its goal is yet to be given, and it uses a magician's moves.
bool puzzle_suits_routine(const DeckPuzzle *puzzle);

#define ROUTINE_MOVES "IOA"

// What is left to solve once the first moves are made. It still lists them.
DeckPuzzle puzzle_after_first_moves(const DeckPuzzle *puzzle);

// Leaves every place open.
void puzzle_clear_goal(DeckPuzzle *puzzle);

// Asks for open cards to end on as many open places, in any order. Both are sets of bits.
void puzzle_add_lot(DeckPuzzle *puzzle, uint64_t cards, uint64_t places);

static inline unsigned lot_at(const DeckPuzzle *puzzle, const Deck *order, unsigned place) {
  return puzzle->lots[order->cards[place]];
}

uint64_t puzzle_lot_set(const DeckPuzzle *puzzle); // A bit for each lot that has a card.

// Where the cards of `lot` lie in `order`, as bits.
uint64_t lot_places(const DeckPuzzle *puzzle, const Deck *order, unsigned lot);

unsigned puzzle_goal_cards(const DeckPuzzle *puzzle); // Those that are not open.
unsigned puzzle_cards_in_place(const DeckPuzzle *puzzle, const Deck *order); // Of those.
uint64_t puzzle_misplaced(const DeckPuzzle *puzzle, const Deck *order);      // The others' places.
bool puzzle_is_met(const DeckPuzzle *puzzle, const Deck *order);

bool puzzle_is_whole(const DeckPuzzle *puzzle);   // Only `target` meets the goal.
bool puzzle_is_contest(const DeckPuzzle *puzzle); // Also an even deck, and the contest's moves.
bool puzzle_equal(const DeckPuzzle *one, const DeckPuzzle *other); // Whatever the names.
