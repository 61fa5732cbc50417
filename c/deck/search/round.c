#include "deck/search/round.h"

// Later stages' lists go lower in the arena, so that earlier ones can be given back first.
bool round_open(Round *round, const List *table) {
  const Plan *plan = &round->plan;
  round->product = table || plan->stage_count == 1 ? PRODUCT_ROUTES : PRODUCT_TABLE;
  for (unsigned stage = plan->stage_count - 1; stage-- > 0;) {
    for (Product product = PRODUCT_TABLE; product <= PRODUCT_ROUTES; product++) {
      List *list = &round->lists[stage][product];
      if (table && product == PRODUCT_TABLE) {
        *list = *table;
      } else if (!list_reserve(list, round->arena, plan->stages[stage].wanted,
                               plan_stride(plan, stage, product))) {
        return false;
      }
      round->marks[stage][product] = round->arena->used;
    }
  }
  round->join_mark = round->arena->used;
  return true;
}

static bool list_quarters(const Round *round, JoinRequest *request) {
  const Opening *opening = &round->plan.openings[round->product];
  request->shape.guessed = opening->guessed;
  for (int part = 0; part < JOIN_LISTS; part++) {
    List *list = &request->lists[part];
    if (!list_of_quarters(list, round->arena, request->alphabet, opening->quarters[part])) {
      return false;
    }
  }
  return true;
}

static void take_lists_made(Round *round, JoinRequest *request) {
  const Stage *stage = &round->plan.stages[round->stage];
  List *made = round->lists[round->stage - 1];
  request->shape.held = stage[-1].goal.placed;
  request->shape.guessed = stage->guessed;
  request->lists[0] = made[round->product];
  request->lists[1] = list_shortest(&made[PRODUCT_TABLE], request->alphabet, stage->inner);
  request->lists[2] = request->lists[1];
  request->lists[3] = made[PRODUCT_TABLE];
}

static Join *open_join(Round *round) {
  JoinRequest request = round->common;
  request.shape = (Shape){request.alphabet->pairs, .goal = round->plan.stages[round->stage].goal};
  if (round->product == PRODUCT_TABLE) request.start = perm_identity();
  if (round->stage > 0) {
    take_lists_made(round, &request);
  } else if (!list_quarters(round, &request)) {
    return NULL;
  }
  const List *output = round_output(round);
  if (output && !filter_open(&round->seen, round->arena, output->capacity / request.workers)) {
    return NULL;
  }
  return join_open(round->arena, &request);
}

double round_work(Round *round, double budget, JoinStatus *status) {
  if (!round->join) round->join = open_join(round);
  double work = round->join ? join_work(round->join, budget) : 0;
  *status = round->join ? join_status(round->join) : JOIN_STARVED;
  return work;
}

List *round_output(Round *round) {
  bool is_last = round->stage + 1 >= round->plan.stage_count;
  return is_last ? NULL : &round->lists[round->stage][round->product];
}

bool round_is_new(const Round *round, Span sequence) {
  const Alphabet *alphabet = round->common.alphabet;
  Perm start = round->product == PRODUCT_TABLE ? perm_identity() : round->common.start;
  Bytes cards = {0};
  for (unsigned lane = 0; lane < MARK_CARDS; lane++)
    cards[lane] = (uint8_t)(alphabet->pairs - 1 - lane);
  Bytes places = sequence_move_cards(alphabet, sequence, false, perm_move_cards(&start, cards));
  places ^= (uint8_t)(places[MARK_CARDS] & PLACE_BOTTOM);
  Mark mark = 0;
  memcpy(&mark, &places, sizeof mark);
  if (filter_may_hold(&round->seen, mark)) return false;
  filter_add(&round->seen, mark);
  return true;
}

void round_next_join(Round *round) {
  if (round->product == PRODUCT_TABLE) {
    round->product = PRODUCT_ROUTES;
  } else {
    round->join_mark = round->marks[round->stage++][PRODUCT_ROUTES];
    round->product = round_output(round) ? PRODUCT_TABLE : PRODUCT_ROUTES;
  }
  arena_release(round->arena, round->join_mark);
  round->join = NULL;
}
