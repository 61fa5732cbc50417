// A cut turns the deck like a ring. So the cards that a goal asks about are *beads* on a ring, and
// a *necklace* stands for all the ways that the same beads can be turned.
#pragma once

#include "deck/puzzle.h"

enum { BEAD_WORDS = (DECK_MAX_CARDS + 7) / 8 };

// The place of each bead, lot after lot, and then zeros.
typedef union {
  uint8_t places[8 * BEAD_WORDS];
  uint64_t words[BEAD_WORDS];
} Beads;

// Where a move takes each place, twice over. From its nth entry on, it is therefore the map of a
// turn by n places and then that move.
typedef struct {
  uint8_t to[2 * DECK_MAX_CARDS];
} PlaceMap;

// Which cards are beads: all but those of the largest lot, which fill whatever places are left.
typedef struct {
  unsigned size;
  unsigned beads;
  unsigned words;   // That the beads take up.
  unsigned anchors; // The beads of the first lot, which is the smallest.
  bool has_like_beads;
  uint8_t lots[DECK_MAX_CARDS]; // Of each bead.
  PlaceMap unmoved;
} Ring;

Ring ring_of(const DeckPuzzle *puzzle);
Beads beads_in(const Ring *ring, const DeckPuzzle *puzzle, const Deck *order);
PlaceMap place_map_of(unsigned size, Move move, bool is_undone);

static inline void beads_move(const Ring *ring, const Beads *beads, const uint8_t *to,
                              Beads *moved) {
  for (unsigned bead = 0; bead < ring->beads; bead++)
    moved->places[bead] = to[beads->places[bead]];
}

// Turns the beads so that they are least, with like ones in order. Returns a bit for each turn
// that takes the necklace back to them: there are several if it is symmetrical.
uint64_t necklace_of(const Ring *ring, const Beads *beads, Beads *necklace);

static inline bool beads_are_equal(const Ring *ring, const uint64_t *one, const uint64_t *other) {
  for (unsigned word = 0; word < ring->words; word++)
    if (one[word] != other[word]) return false;
  return true;
}
