#include "deck/search/turns.h"

#include <limits.h>
#include <math.h>

// Each out-faro doubles every card's place, modulo the last card's.
unsigned turn_faros(unsigned pairs) {
  unsigned last = 2 * pairs - 1;
  unsigned count = 1;
  for (unsigned factor = 2 % last; factor > 1; factor = 2 * factor % last, count++) {
    if (factor == last - 1) return count;
  }
  return 0;
}

// Under half of the pairs need a turn, since the others would do as well. The best place for one
// saves about a move for each faro that a switch reaches, and some are taken out, not put in.
TurnForecast turn_forecast(unsigned pairs) {
  double each = 2.0 * turn_faros(pairs) - 1.3 * switch_reach(pairs);
  return (TurnForecast){.length = each * (pairs / 2.0 - 0.8 * sqrt(pairs)), .spread = 0.6 * each};
}

typedef struct {
  unsigned pairs;
  unsigned faros; // In a turn.
  unsigned reach;
  Perm by_faro[2];                    // In and out.
  uint8_t switch_for[DECK_MAX_PAIRS]; // One more than the switch that brings it to the top, or 0.
} Turner;

// A turn is a switch, the out-faros and the same switch again. It is either put in before a faro,
// or taken out where the answer happens to have one.
typedef struct {
  unsigned at;
  unsigned switched;
  bool is_removal;
  int moves; // That it adds.
} Turn;

static bool is_out_in_turn(unsigned switched, unsigned faro) {
  return (switched >> faro & 1) == 0;
}

static Turn turn_at(const Turner *turner, const Faros *faros, unsigned at, unsigned switched) {
  bool is_there = at + turner->faros + turner->reach <= faros->count;
  for (unsigned i = 0; i < turner->faros && is_there; i++)
    is_there = faros->is_out[at + i] == is_out_in_turn(switched, i);
  int own_moves = (int)(2 * turner->faros - count_bits(switched));
  Turn turn = {at, switched, is_there, .moves = is_there ? -own_moves : own_moves};
  const bool *next = &faros->is_out[at + (is_there ? turner->faros : 0)];
  for (unsigned i = 0; i < turner->reach; i++) {
    if (switched >> i & 1) turn.moves += next[i] ? -1 : 1;
  }
  return turn;
}

// For the pair that starts at `place`. Its moves are INT_MAX if there is none.
static Turn cheapest_turn(const Turner *turner, const Faros *faros, Place place) {
  Turn best = {.moves = INT_MAX};
  for (unsigned at = 0; at + turner->reach <= faros->count; at++) {
    unsigned choice = turner->switch_for[place & PLACE_PAIR];
    Turn turn = choice > 0 ? turn_at(turner, faros, at, choice - 1) : best;
    if (turn.moves < best.moves) best = turn;
    place = perm_move_card(&turner->by_faro[faros->is_out[at]], place);
  }
  return best;
}

static void make_turn(const Turner *turner, Faros *faros, Turn turn) {
  bool *start = &faros->is_out[turn.at];
  bool *next = turn.is_removal ? start + turner->faros : start;
  for (unsigned i = 0; i < turner->reach; i++)
    next[i] ^= turn.switched >> i & 1;
  if (turn.is_removal) {
    faros->count -= turner->faros;
    memmove(start, next, faros->count - turn.at);
    return;
  }
  memmove(start + turner->faros, next, faros->count - turn.at);
  faros->count += turner->faros;
  for (unsigned i = 0; i < turner->faros; i++)
    start[i] = is_out_in_turn(turn.switched, i);
}

// Turns the pairs that `result` leaves on this side, and returns the moves added.
static int turn_side(const Turner *turner, Faros *faros, const Perm *deck, const Perm *result,
                     unsigned side) {
  int moves = 0;
  for (unsigned pair = 0; pair < turner->pairs; pair++) {
    if ((result->to[pair] & PLACE_BOTTOM) != side) continue;
    Turn turn = cheapest_turn(turner, faros, deck->to[pair]);
    if (turn.moves == INT_MAX || faros->count + turner->faros > ANSWER_MAX_MOVES) return INT_MAX;
    make_turn(turner, faros, turn);
    moves += turn.moves;
  }
  return moves;
}

void turn_pairs_up(Faros *faros, const Perm *deck, unsigned pairs) {
  Turner turner = {pairs, turn_faros(pairs), switch_reach(pairs),
                   .by_faro = {perm_of_move(MOVE_IN, pairs), perm_of_move(MOVE_OUT, pairs)}};
  for (unsigned index = 0; index < 1U << turner.reach; index++)
    turner.switch_for[switch_effect(index, pairs).to[0] & PLACE_PAIR] = (uint8_t)(index + 1);

  Perm result = *deck;
  for (unsigned i = 0; i < faros->count; i++)
    result = perm_then(&result, &turner.by_faro[faros->is_out[i]]);
  Perm cut = perm_of_move(MOVE_CUT, pairs);
  if (faros->ends_in_cut) result = perm_then(&result, &cut);

  Faros other = *faros;
  int moves = turn_side(&turner, faros, deck, &result, PLACE_BOTTOM);
  if (turn_side(&turner, &other, deck, &result, 0) < moves) *faros = other;
}
