#include "deck/search/stitches/sewing.h"

#include "base/numbers.h"
#include "deck/search/stitches/basket.h"

enum { STITCH_SWAPS = 2, BASKET_COUNT = DECK_MAX_PAIRS / STITCH_SWAPS + 1, SEEN_BITS = 14 };

// In moves. Where a stitch undoes the faros beside it, both go; these allow for that.
enum { MOST_SAVED = 12, LEAST_A_STITCH_ADDS = 34 };

// Twisted rings leave fewer ways to finish, so each ranks as this many moves.
enum { TWIST_HANDICAP = 5 };

enum { COST_OF_POINT = 40, COST_OF_RACK = 10, COST_OF_GROUP = 4, COST_OF_FIT = 8 };
enum { COST_OF_TANGLE = 50, COST_OF_FARO = 4 };

// The best rank so far of the drafts that leave the deck in one order.
typedef struct {
  uint16_t hash;
  uint16_t rank;
} Seen;

struct Sewing {
  const Alphabet *alphabet;
  Kit kit;
  Basket baskets[BASKET_COUNT]; // The first has the answers.
  double basket_work[BASKET_COUNT];
  Seen seen[1 << SEEN_BITS];
  Faros in_hand;
  unsigned limit;
  uint32_t step_work;
};

// A point of the draft in hand.
typedef struct {
  unsigned at;
  unsigned basket;
  unsigned moves; // Of the whole draft.
  Perm cycle;     // Begun here.
  Rings rings;    // Of that.
  Perm before;    // What the faros before it do.
  Perm undone_before;
} Point;

Sewing *sewing_open(Arena *arena, const Alphabet *alphabet, const Catalogue *catalogue) {
  Sewing *sewing = ARENA_TAKE(arena, Sewing, 1);
  if (!sewing || !kit_fill(&sewing->kit, arena, alphabet, catalogue)) return NULL;
  sewing->alphabet = alphabet;
  sewing->limit = NO_RANK;
  for (unsigned basket = 0; basket < BASKET_COUNT; basket++) {
    basket_empty(&sewing->baskets[basket]);
    sewing->basket_work[basket] = 0;
  }
  memset(sewing->seen, UINT8_MAX, sizeof sewing->seen);
  return sewing;
}

static unsigned bar_of(const Sewing *sewing, unsigned basket) {
  unsigned to_come = smaller(basket * LEAST_A_STITCH_ADDS, sewing->limit);
  return smaller(sewing->baskets[basket].bar, sewing->limit - to_come);
}

static unsigned rank_of(Tangle tangle, unsigned moves) {
  return moves + tangle.twisted_rings * TWIST_HANDICAP;
}

// Stitches keep the parity of both counts, and no one stitch turns two pairs.
static bool is_worth_filing(const Sewing *sewing, Tangle tangle, unsigned moves) {
  if (tangle.swaps % 2 != 0 || tangle.twisted_rings % 2 != 0) return false;
  if (tangle.swaps == STITCH_SWAPS && tangle.twisted_rings > 0) return false;
  return rank_of(tangle, moves) < bar_of(sewing, tangle.swaps / STITCH_SWAPS);
}

// Drafts that leave the same order mostly offer the same stitches, and would soon fill the baskets.
static bool is_best_for_its_order(Sewing *sewing, const Perm *cycle, unsigned rank) {
  uint64_t hash = 0;
  for (unsigned pair = 0; pair < sewing->alphabet->pairs; pair++)
    hash = (hash + cycle->to[pair]) * GOLDEN_64;
  Seen *seen = &sewing->seen[hash >> (64 - SEEN_BITS)];
  Seen now = {(uint16_t)(hash >> 32), (uint16_t)rank};
  if (seen->hash == now.hash && seen->rank <= now.rank) return false;
  *seen = now;
  return true;
}

// `cycle` is begun at the draft's first faro.
static void file(Sewing *sewing, const Faros *draft, const Perm *cycle, Tangle tangle) {
  unsigned moves = count_moves_in(draft);
  unsigned rank = rank_of(tangle, moves);
  if (!is_worth_filing(sewing, tangle, moves) || !is_best_for_its_order(sewing, cycle, rank))
    return;
  basket_add(&sewing->baskets[tangle.swaps / STITCH_SWAPS], draft, rank);
  if (tangle.swaps == 0) sewing->limit = moves;
}

void sewing_add(Sewing *sewing, Span cycle) {
  const Alphabet *alphabet = sewing->alphabet;
  Perm effect = sequence_effect(alphabet, cycle);
  Tangle tangle = tangle_of(&effect, alphabet->pairs);
  if (!is_worth_filing(sewing, tangle, sequence_length(alphabet, cycle))) return;
  Faros draft;
  cycle_unroll(alphabet, cycle, &draft);
  effect = faros_then_deck(&draft, alphabet);
  effect = least_touching(&effect, alphabet->pairs);
  file(sewing, &draft, &effect, tangle_of(&effect, alphabet->pairs));
}

static void try_stitch(Sewing *sewing, const Point *point, const Stitch *stitch) {
  const Alphabet *alphabet = sewing->alphabet;
  Perm cycle = perm_then(&stitch->effect, &point->cycle);
  Tangle tangle = tangle_of(&cycle, alphabet->pairs);
  sewing->step_work += COST_OF_TANGLE;
  if (tangle.swaps / STITCH_SWAPS >= point->basket ||
      !is_worth_filing(sewing, tangle, point->moves + stitch->moves - MOST_SAVED)) {
    return;
  }
  Faros draft;
  stitch_in(stitch, &sewing->in_hand, point->at, &draft);
  faros_drop_idle(&draft, alphabet);
  sewing->step_work += COST_OF_FARO * draft.count;
  cycle = cycle_after_step(&cycle, &point->undone_before, &point->before);
  file(sewing, &draft, &cycle, tangle);
}

static void try_rack(Sewing *sewing, const Point *point, const Rack *rack, Pairs wrong) {
  unsigned too_long = bar_of(sewing, point->basket - 1) + MOST_SAVED;
  sewing->step_work += COST_OF_RACK;
  for (uint32_t first = 0;
       first < rack->count && point->moves + rack->stitches[first].moves < too_long;
       first += RACK_GROUP) {
    sewing->step_work += COST_OF_GROUP;
    for (uint32_t fit = rack_sift(rack, first, wrong); fit != 0; fit &= fit - 1) {
      const Stitch *stitch = &rack->stitches[first + (uint32_t)__builtin_ctz(fit)];
      sewing->step_work += COST_OF_FIT;
      if (keeps_to_rings(&stitch->effect, &point->rings, sewing->alphabet->pairs))
        try_stitch(sewing, point, stitch);
    }
  }
}

static void pass_faro(Point *point, const Alphabet *alphabet, bool is_out) {
  point->at++;
  point->cycle = cycle_after_faro(&point->cycle, alphabet, is_out);
  point->rings = perm_then(&alphabet->undone_faros[is_out], &point->rings);
  point->before = perm_then(&point->before, &alphabet->faros[is_out]);
  point->undone_before = perm_then(&alphabet->undone_faros[is_out], &point->undone_before);
}

static void try_each_point(Sewing *sewing, unsigned basket) {
  const Alphabet *alphabet = sewing->alphabet;
  const Faros *draft = &sewing->in_hand;
  Perm cycle = faros_then_deck(draft, alphabet);
  cycle = least_touching(&cycle, alphabet->pairs);
  Point point = {0,
                 basket,
                 count_moves_in(draft),
                 cycle,
                 rings_of(&cycle, alphabet->pairs),
                 perm_identity(),
                 perm_identity()};
  while (point.at + switch_reach(alphabet->pairs) <= draft->count) {
    bool is_out = draft->is_out[point.at];
    // A stitch that started with this same faro would be one that goes in at the next point.
    const Rack *racks = sewing->kit.racks[!is_out];
    Pairs wrong = pairs_touched(&point.cycle, alphabet->pairs);
    for (; __builtin_popcount(wrong) >= FEWEST_TOUCHED; wrong &= wrong - 1)
      try_rack(sewing, &point, &racks[__builtin_ctz(wrong)], wrong);
    pass_faro(&point, alphabet, is_out);
    sewing->step_work += COST_OF_POINT;
  }
}

// Of those whose best draft could beat the bar of the next, the one that has had the least work.
static unsigned neediest_basket(const Sewing *sewing) {
  unsigned neediest = 0;
  for (unsigned basket = 1; basket < BASKET_COUNT; basket++) {
    unsigned rank = basket_best_rank(&sewing->baskets[basket]);
    if (rank + LEAST_A_STITCH_ADDS >= bar_of(sewing, basket - 1)) continue;
    if (neediest == 0 || sewing->basket_work[basket] < sewing->basket_work[neediest])
      neediest = basket;
  }
  return neediest;
}

double sewing_step(Sewing *sewing, unsigned limit) {
  sewing->limit = smaller(sewing->limit, limit);
  unsigned basket = neediest_basket(sewing);
  if (basket == 0) return 0;
  basket_take_best(&sewing->baskets[basket], &sewing->in_hand);
  sewing->step_work = COST_OF_POINT;
  try_each_point(sewing, basket);
  sewing->basket_work[basket] += sewing->step_work;
  return sewing->step_work;
}

const Faros *sewing_take_answer(Sewing *sewing) {
  Basket *answers = &sewing->baskets[0];
  if (answers->count == 0) return NULL;
  basket_take_best(answers, &sewing->in_hand);
  basket_empty(answers);
  return &sewing->in_hand;
}
