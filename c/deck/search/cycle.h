// A search for short answers builds a *cycle*: a sequence that has the deck itself as one of its
// steps, and in all does nothing. If `before`, the deck, `after` does nothing, then so does the
// deck, `after`, `before`; so a cycle read from just past the deck is an answer. Letting the deck
// fall anywhere gives a join more sequences to choose from, and none of them longer.
//
// So do *switches*. A switch changes some of the next few faros from in to out, or from out to in.
// A cut is the switch for the next one. Each further time that 2 divides the size of the deck, a
// switch can reach one faro further and still do the same to the cards whichever faros follow.
#pragma once

#include "deck/search/alphabet.h"

// Neither is any moves. SWITCH_CHUNK + i switches the next faro if i has bit 0, the one after if it
// has bit 1, and so on.
enum { LONGEST_SWITCH = 4, DECK_CHUNK = CHUNK_COUNT - 1 };
enum { SWITCH_CHUNK = DECK_CHUNK - (1 << LONGEST_SWITCH) };

// A hunt is not worth going on with once it has come to each cycle this many times, on average.
#define MOST_VISITS_TO_A_CYCLE 3.0

// How many faros a switch can reach.
unsigned switch_reach(unsigned pairs);

Perm switch_effect(unsigned index, unsigned pairs);

// Gives an alphabet these chunks.
void cycle_extend_alphabet(Alphabet *alphabet, const Perm *deck);

// What the same cycle does, begun one step later.
static inline Perm cycle_after_step(const Perm *cycle, const Perm *step, const Perm *undone_step) {
  Perm undone_first = perm_then(undone_step, cycle);
  return perm_then(&undone_first, step);
}

static inline Perm cycle_after_faro(const Perm *cycle, const Alphabet *alphabet, bool is_out) {
  return cycle_after_step(cycle, &alphabet->faros[is_out], &alphabet->undone_faros[is_out]);
}

enum { ANSWER_MAX_MOVES = 2400 };

// Moves as faros, and perhaps a last cut.
typedef struct {
  bool is_out[ANSWER_MAX_MOVES];
  unsigned count;
  bool ends_in_cut;
} Faros;

// The moves that a cycle stands for. No switch may reach past the deck.
void cycle_unroll(const Alphabet *alphabet, Span cycle, Faros *faros);

// Leaves out the runs of like faros that do nothing but flip or switch. Those are common where two
// sequences meet, for one may undo the end of the other.
void faros_drop_idle(Faros *faros, const Alphabet *alphabet);

// What the faros do, and then the deck: nothing but perhaps a flip, if they are an answer.
Perm faros_then_deck(const Faros *faros, const Alphabet *alphabet);

unsigned count_moves_in(const Faros *faros);
void faros_write(const Faros *faros, Writer *moves);
