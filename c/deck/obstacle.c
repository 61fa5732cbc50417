#include "deck/obstacle.h"

static Obstacle parted_pair(const Deck *deck, const Deck *target) {
  unsigned last = deck->size - 1U;
  for (unsigned pair = 0; pair < deck->size / 2U; pair++) {
    unsigned card = target->cards[pair];
    unsigned mirror = target->cards[last - pair];
    unsigned card_at = deck_index_of(deck, card);
    unsigned mirror_at = deck_index_of(deck, mirror);
    if (card_at + mirror_at == last) continue;
    Obstacle obstacle = {
        .problem = {PROBLEM_UNSOLVABLE_MIRROR, .numbers = {card_at + 1, mirror_at + 1, deck->size}},
        .culprits = UINT64_C(1) << card_at | UINT64_C(1) << mirror_at,
    };
    Writer text = problem_text_writer(&obstacle.problem);
    write_char(&text, card_letter(card, deck->size));
    write_text(&text, " and ");
    write_char(&text, card_letter(mirror, deck->size));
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
  return (unsigned)__builtin_popcountll(turned_pairs(perm, pairs));
}

typedef unsigned Count(const Perm *perm, unsigned pairs);

// Whether `count` is odd for `perm`, yet even for every move.
static bool is_odd_for_ever(Count *count, const Perm *perm, unsigned pairs) {
  Perm cut = perm_of_move(MOVE_CUT, pairs);
  Perm shuffle = perm_of_move(MOVE_SHUFFLE, pairs);
  Perm flip = perm_of_move(MOVE_FLIP, pairs);
  unsigned of_moves = count(&cut, pairs) | count(&shuffle, pairs) | count(&flip, pairs);
  return count(perm, pairs) % 2 == 1 && of_moves % 2 == 0;
}

Obstacle obstacle_between(const Group *group, const Deck *deck, const Deck *target) {
  Obstacle obstacle = parted_pair(deck, target);
  if (obstacle.problem.code != PROBLEM_NONE) return obstacle;

  unsigned pairs = deck->size / 2U;
  Perm perm = perm_of_deck(deck, target);
  if (group_contains(group, &perm)) return obstacle;

  obstacle.problem.numbers[0] = deck->size;
  if (is_odd_for_ever(count_turned, &perm, pairs)) {
    obstacle.problem.code = PROBLEM_UNSOLVABLE_HALVES;
    obstacle.problem.numbers[1] = count_turned(&perm, pairs);
    obstacle.culprits = turned_pairs(&perm, pairs);
  } else if (is_odd_for_ever(count_inversions, &perm, pairs)) {
    obstacle.problem.code = PROBLEM_UNSOLVABLE_PAIRS;
  } else {
    // Only 12 and 24 cards and the powers of two get here, and their groups are small.
    obstacle.problem.code = PROBLEM_UNSOLVABLE_UNREACHED;
    obstacle.problem.numbers[1] = (uint64_t)group_order(group);
  }
  return obstacle;
}
