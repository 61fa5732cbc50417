#include "deck/search/round.h"

#include "deck/search/bins.h"

enum { MOST_HOME_BY_CHANCE = 3 }; // True of 98% of random orders.

// Later stages' lists go lower in the arena, so that earlier ones can be given back first.
bool round_open(Round *round, const List *table) {
  const Plan *plan = &round->plan;
  round->product = plan->reuses_table || plan->stage_count == 1 ? PRODUCT_ROUTES : PRODUCT_TABLE;
  for (unsigned stage = plan->stage_count - 1; stage-- > 0;) {
    for (Product product = PRODUCT_TABLE; product <= PRODUCT_ROUTES; product++) {
      List *list = &round->lists[stage][product];
      if (plan->reuses_table && product == PRODUCT_TABLE) {
        *list = *table;
      } else if (!list_reserve(list, round->arena, plan->stages[stage].wanted,
                               plan_stride(plan, stage, product))) {
        return false;
      }
      round->levels[stage][product] = round->arena->used;
    }
  }
  round->join_level = round->arena->used;
  return true;
}

static bool list_quarters(const Round *round, JoinRequest *request, double *work) {
  const Opening *opening = &round->plan.openings[round->product];
  request->shape.guessed = opening->guessed;
  for (int part = 0; part < JOIN_LISTS; part++) {
    List *list = &request->lists[part];
    if (!list_of_quarters(list, round->arena, request->alphabet, opening->quarters[part])) {
      return false;
    }
    *work += list->count * COST_OF_QUARTER;
  }
  return true;
}

static void take_lists_made(Round *round, JoinRequest *request) {
  const Stage *stage = &round->plan.stages[round->stage];
  List *made = round->lists[round->stage - 1];
  request->shape.held = stage[-1].goal;
  request->shape.guessed = stage->guessed;
  request->lists[0] = made[round->product];
  request->lists[1] = list_shortest(&made[PRODUCT_TABLE], request->alphabet, stage->inner);
  request->lists[2] = request->lists[1];
  request->lists[3] = made[PRODUCT_TABLE];
}

static Join *open_join(Round *round, double *work) {
  JoinRequest request = round->common;
  request.shape = (Shape){request.alphabet->pairs, .goal = round->plan.stages[round->stage].goal};
  if (round->product == PRODUCT_TABLE) request.start = perm_identity();
  round->start = request.start;
  if (round->stage > 0) {
    take_lists_made(round, &request);
  } else if (!list_quarters(round, &request, work)) {
    return NULL;
  }
  const List *output = round_output(round);
  if (output && !filter_open(&round->seen, round->arena, output->capacity / request.workers)) {
    return NULL;
  }
  return join_open(round->arena, &request);
}

double round_work(Round *round, double budget, JoinStatus *status) {
  double work = 0;
  if (!round->join) round->join = open_join(round, &work);
  if (round->join) work += join_work(round->join, budget);
  *status = round->join ? join_status(round->join) : JOIN_STARVED;
  return work;
}

List *round_output(Round *round) {
  bool is_last = round->stage + 1 >= round->plan.stage_count;
  return is_last ? NULL : &round->lists[round->stage][round->product];
}

static Perm outcome_of(const Round *round, Span sequence) {
  Perm outcome = sequence_after(round->common.alphabet, &round->start, sequence, false);
  return perm_upright(&outcome);
}

// Bit i is set if pair i is away from home, going by the bits of its place that are in `mask`.
static uint32_t pairs_astray(const Perm *perm, uint8_t mask) {
  Bytes home = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  uint32_t low = bytes_top_bits((Bytes)((perm->halves[0] & mask) != home));
  uint32_t high = bytes_top_bits((Bytes)((perm->halves[1] & mask) != home + (uint8_t)SIMD_BYTES));
  return low | high << SIMD_BYTES;
}

static bool is_in(const Perm *perm, Subgroup subgroup) {
  return pairs_astray(perm, PLACE_PAIR) % (1U << subgroup.placed) == 0 &&
         pairs_astray(perm, UINT8_MAX) % (1U << (subgroup.placed - subgroup.loose)) == 0;
}

// Sequences that move few cards are far commoner than chance would have it, and as table entries
// they all crowd into the same few guesses.
static bool mixes_well(const Perm *perm, Subgroup subgroup, unsigned pairs) {
  unsigned astray = (unsigned)__builtin_popcount(pairs_astray(perm, PLACE_PAIR) % (1U << pairs));
  return pairs - astray <= subgroup.placed + MOST_HOME_BY_CHANCE;
}

static bool starts_with_out_shuffle(const Alphabet *alphabet, Span sequence) {
  const uint8_t *chunk = sequence.data;
  while (*chunk == 0 && chunk + 1 < sequence.data + sequence.length)
    chunk++;
  unsigned length = alphabet->length[*chunk];
  return length > 0 && (alphabet->moves[*chunk] >> (length - 1) & 1); // A shuffle follows any cut.
}

bool round_accepts(const Round *round, Span candidate) {
  Perm outcome = outcome_of(round, candidate);
  return is_in(&outcome, round->plan.stages[round->stage].goal);
}

void round_keep_new(const Round *round, const List *candidates, List *kept) {
  unsigned pairs = round->common.alphabet->pairs;
  Subgroup goal = round->plan.stages[round->stage].goal;
  bool shuns_out_shuffles = shuns_leading_out_shuffle(goal, round->product);
  Record outcomes[JOIN_BATCH + FILTER_GROUP] = {0};
  uint32_t count = 0;
  for (uint32_t i = 0; i < candidates->count; i++) {
    Span candidate = list_at(candidates, i);
    if (shuns_out_shuffles && starts_with_out_shuffle(round->common.alphabet, candidate)) continue;
    Perm outcome = outcome_of(round, candidate);
    Mark last_cards = 0;
    memcpy(&last_cards, &outcome.to[pairs > MARK_CARDS ? pairs - MARK_CARDS : 0],
           sizeof last_cards);
    outcomes[count] = record_of(mark_hash(last_cards), i);
    count += is_in(&outcome, goal) && mixes_well(&outcome, goal, pairs);
  }
  count = filter_add_new(&round->seen, outcomes, count);
  for (uint32_t i = 0; i < count; i++)
    list_append(kept, list_at(candidates, record_serial(outcomes[i])).data, 1);
}

void round_next_join(Round *round) {
  if (round->product == PRODUCT_TABLE) {
    round->product = PRODUCT_ROUTES;
  } else {
    round->join_level = round->levels[round->stage++][PRODUCT_ROUTES];
    round->product = round_output(round) ? PRODUCT_TABLE : PRODUCT_ROUTES;
  }
  arena_release(round->arena, round->join_level);
  round->join = NULL;
}
