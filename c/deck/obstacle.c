#include "deck/obstacle.h"

#include "deck/goal_text.h"
#include "deck/perm.h"
#include "deck/reach.h"

enum { MOST_PLACES_LISTED = 12 };

static bool is_single(uint64_t places) {
  return count_bits(places) == 1;
}

// The places in `order` of the mirrored pairs that have a card of each lot.
static uint64_t pairs_of_lots(const DeckPuzzle *puzzle, const Deck *order, unsigned one,
                              unsigned other) {
  uint64_t places = 0;
  for (unsigned place = 0; place < order->size; place++) {
    unsigned mirror = order->size - 1U - place;
    if (lot_at(puzzle, order, place) == one && lot_at(puzzle, order, mirror) == other)
      places |= UINT64_C(1) << place | UINT64_C(1) << mirror;
  }
  return places;
}

static Obstacle mirror_obstacle(const DeckPuzzle *puzzle, unsigned one, unsigned other,
                                unsigned had, unsigned needed) {
  uint64_t one_at = lot_places(puzzle, &puzzle->deck, one);
  uint64_t other_at = lot_places(puzzle, &puzzle->deck, other);
  unsigned size = puzzle->deck.size;
  bool is_one_pair = is_single(one_at) && is_single(other_at);
  Obstacle obstacle = {{PROBLEM_UNSOLVABLE_MIRROR_COUNT, .numbers = {had, needed}},
                       one_at | other_at};
  if (is_one_pair && had > 0) {
    obstacle.problem = (Problem){PROBLEM_UNSOLVABLE_PARTING, .numbers = {size + 1}};
  } else if (is_one_pair) {
    obstacle.problem = (Problem){PROBLEM_UNSOLVABLE_MIRROR,
                                 .numbers = {first_bit(one_at) + 1, first_bit(other_at) + 1, size}};
  }
  Writer text = problem_text_writer(&obstacle.problem);
  if (!is_one_pair) write_text(&text, one == other ? "among " : "between ");
  lot_write_cards(puzzle, one, " ", &text);
  if (one == other) return obstacle;
  write_text(&text, " and ");
  lot_write_cards(puzzle, other, " ", &text);
  return obstacle;
}

// Looks among the pairs of `order` for two lots that the deck and the goal pair unequally often.
// If all but the open lot agree, so does that.
static Obstacle unequal_pairing(const DeckPuzzle *puzzle, const Deck *order) {
  for (unsigned pair = 0; pair < order->size / 2U; pair++) {
    unsigned one = lot_at(puzzle, order, pair);
    unsigned other = lot_at(puzzle, order, order->size - 1U - pair);
    if (one == OPEN_LOT || other == OPEN_LOT) continue;
    unsigned had = count_bits(pairs_of_lots(puzzle, &puzzle->deck, one, other)) / 2;
    unsigned needed = count_bits(pairs_of_lots(puzzle, &puzzle->target, one, other)) / 2;
    if (had != needed) return mirror_obstacle(puzzle, one, other, had, needed);
  }
  return (Obstacle){0};
}

// All the places that the moves can take the card at `start` to.
static uint64_t places_reached(const DeckPuzzle *puzzle, unsigned start) {
  Move moves[MOVE_COUNT];
  unsigned move_count = move_set_list(puzzle->moves, moves);
  Deck in_order = deck_in_order(puzzle->deck.size);
  uint64_t reached = UINT64_C(1) << start;
  for (uint64_t before = 0; before != reached;) {
    before = reached;
    for (unsigned i = 0; i < move_count; i++) {
      Deck effect = deck_after_move(&in_order, moves[i]);
      for (unsigned place = 0; place < effect.size; place++)
        reached |= (reached >> effect.cards[place] & 1) << place;
    }
  }
  return reached;
}

static Obstacle stranded_card(const DeckPuzzle *puzzle) {
  for (unsigned place = 0; place < puzzle->deck.size; place++) {
    unsigned lot = lot_at(puzzle, &puzzle->deck, place);
    uint64_t wanted = lot_places(puzzle, &puzzle->target, lot);
    if (lot == OPEN_LOT) continue;
    uint64_t reached = places_reached(puzzle, place);
    if (wanted & reached) continue;
    Obstacle obstacle = {{PROBLEM_UNSOLVABLE_PLACE, .numbers = {place + 1}}, UINT64_C(1) << place};
    Writer text = problem_text_writer(&obstacle.problem);
    card_write(&puzzle->names, puzzle->deck.cards[place], &text);
    bool are_few = count_bits(reached) <= MOST_PLACES_LISTED;
    write_text(&text, is_single(reached) ? " nowhere" : are_few ? " only to " : " never to ");
    if (!is_single(reached)) places_write(are_few ? reached : wanted, ", ", &text);
    return obstacle;
  }
  return (Obstacle){0};
}

static unsigned count_inversions(const Perm *perm, unsigned pairs) {
  unsigned count = 0;
  for (unsigned later = 1; later < pairs; later++) {
    for (unsigned earlier = 0; earlier < later; earlier++)
      count += (perm->to[earlier] & PLACE_PAIR) > (perm->to[later] & PLACE_PAIR);
  }
  return count;
}

// The pairs that are upside down, each as a bit at its place in the top half.
static uint64_t turned_pairs(const Perm *perm, unsigned pairs) {
  uint64_t turned = 0;
  for (unsigned pair = 0; pair < pairs; pair++) {
    if (perm->to[pair] & PLACE_BOTTOM) turned |= UINT64_C(1) << (perm->to[pair] & PLACE_PAIR);
  }
  return turned;
}

static unsigned count_turned(const Perm *perm, unsigned pairs) {
  return count_bits(turned_pairs(perm, pairs));
}

static unsigned count_both(const Perm *perm, unsigned pairs) {
  return count_inversions(perm, pairs) + count_turned(perm, pairs);
}

typedef unsigned Count(const Perm *perm, unsigned pairs);

// Whether `count` is odd however the goal is met, yet even for every move.
static bool is_odd_for_ever(Count *count, const DeckPuzzle *puzzle) {
  unsigned pairs = puzzle->deck.size / 2U;
  Move moves[MOVE_COUNT];
  for (unsigned i = move_set_list(puzzle->moves, moves); i-- > 0;) {
    Perm move = perm_of_move(moves[i], pairs);
    if (count(&move, pairs) % 2 == 1) return false;
  }
  Deck targets[MAX_MIRRORED_TARGETS];
  for (unsigned i = mirrored_targets(puzzle, targets); i-- > 0;) {
    Perm perm = perm_of_deck(&puzzle->deck, &targets[i]);
    if (count(&perm, pairs) % 2 == 0) return false;
  }
  return true;
}

static Obstacle parity_obstacle(const DeckPuzzle *puzzle) {
  unsigned pairs = puzzle->deck.size / 2U;
  Obstacle obstacle = {.problem.numbers = {puzzle->deck.size}};
  if (is_odd_for_ever(count_turned, puzzle)) {
    Deck targets[MAX_MIRRORED_TARGETS];
    mirrored_targets(puzzle, targets);
    Perm perm = perm_of_deck(&puzzle->deck, &targets[0]);
    obstacle.problem.code = PROBLEM_UNSOLVABLE_HALVES;
    obstacle.problem.numbers[1] = count_turned(&perm, pairs);
    obstacle.culprits = turned_pairs(&perm, pairs);
  } else if (is_odd_for_ever(count_inversions, puzzle)) {
    obstacle.problem.code = PROBLEM_UNSOLVABLE_PAIRS;
  } else if (is_odd_for_ever(count_both, puzzle)) {
    obstacle.problem.code = PROBLEM_UNSOLVABLE_PARITY;
  }
  return obstacle;
}

// The reasons are tried from the plainest on. Only where the moves reach few orders is there none.
static Obstacle explain(const DeckPuzzle *puzzle, double orders) {
  bool has_pairs = !reaches_few_orders(puzzle);
  Obstacle obstacle = {0};
  if (has_pairs) obstacle = unequal_pairing(puzzle, &puzzle->target);
  if (has_pairs && !obstacle.problem.code) obstacle = unequal_pairing(puzzle, &puzzle->deck);
  if (!obstacle.problem.code && !(puzzle->moves & ANY_CUT)) obstacle = stranded_card(puzzle);
  if (has_pairs && !obstacle.problem.code) obstacle = parity_obstacle(puzzle);
  if (obstacle.problem.code) return obstacle;
  bool is_whole = puzzle_is_whole(puzzle);
  return (Obstacle){.problem = {is_whole ? PROBLEM_UNSOLVABLE_UNREACHED : PROBLEM_UNSOLVABLE_UNMET,
                                .numbers = {puzzle->deck.size, (uint64_t)orders}}};
}

bool obstacle_find(Arena *arena, const DeckPuzzle *puzzle, Obstacle *obstacle) {
  Reach reach;
  if (!reach_find(arena, puzzle, &reach)) return false;
  *obstacle = reach.is_possible ? (Obstacle){0} : explain(puzzle, reach.orders);
  return true;
}
