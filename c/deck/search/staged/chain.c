#include "deck/search/staged/chain.h"

#include "deck/search/join/bins.h"

enum { MOST_HOME_BY_CHANCE = 3 }; // True of 98% of random orders.

static bool reserve(Chain *chain, Product product) {
  return list_reserve(&chain->lists[product], chain->arena, chain->plan.wanted,
                      plan_stride(&chain->plan, product));
}

bool chain_open(Chain *chain, const List *table) {
  chain->product = chain->plan.offer.uses_shelf ? PRODUCT_ROUTES : PRODUCT_TABLE;
  if (chain->plan.offer.uses_shelf) {
    chain->lists[PRODUCT_TABLE] = *table;
  } else if (!reserve(chain, PRODUCT_TABLE)) {
    return false;
  }
  chain->table_level = chain->arena->used;
  if (!reserve(chain, PRODUCT_ROUTES)) return false;
  chain->join_level = chain->arena->used;
  return true;
}

static void take_lists_made(Chain *chain, JoinRequest *request) {
  List *table = &chain->lists[PRODUCT_TABLE];
  request->shape = plan_last_shape(&chain->plan);
  request->lists[0] = chain->lists[PRODUCT_ROUTES];
  request->lists[1] = list_shortest(table, request->alphabet, chain->plan.inner);
  request->lists[2] = request->lists[1];
  request->lists[3] = *table;
}

static Join *open_join(Chain *chain, double *work) {
  JoinRequest request = chain->common;
  if (chain->product == PRODUCT_ANSWERS) {
    take_lists_made(chain, &request);
  } else if (!opening_list(&chain->plan.openings[chain->product], chain->arena, &request, work)) {
    return NULL;
  }
  const List *output = chain_output(chain);
  if (output && !filter_open(&chain->seen, chain->arena, output->capacity / request.workers)) {
    return NULL;
  }
  return join_open(chain->arena, &request);
}

double chain_work(Chain *chain, double budget) {
  double work = 0;
  if (!chain->join) chain->join = open_join(chain, &work);
  return chain->join ? work + join_work(chain->join, budget) : work;
}

List *chain_output(Chain *chain) {
  return chain->product == PRODUCT_ANSWERS ? NULL : &chain->lists[chain->product];
}

// Sequences that move few cards are far commoner than chance would have it, and as table entries
// they all crowd into the same few guesses.
static bool mixes_well(const Perm *perm, Subgroup subgroup, unsigned pairs) {
  unsigned astray =
      (unsigned)__builtin_popcount(perm_pairs_astray(perm, PLACE_PAIR) % (1U << pairs));
  return pairs - astray <= subgroup.placed + MOST_HOME_BY_CHANCE;
}

static bool starts_with_out_shuffle(const Alphabet *alphabet, Span sequence) {
  const uint8_t *chunk = sequence.data;
  while (*chunk == 0 && chunk + 1 < sequence.data + sequence.length)
    chunk++;
  unsigned length = alphabet->length[*chunk];
  return length > 0 && (alphabet->moves[*chunk] >> (length - 1) & 1); // A shuffle follows any cut.
}

void chain_keep_new(const Chain *chain, const List *candidates, List *kept) {
  unsigned pairs = chain->common.alphabet->pairs;
  Subgroup goal = chain->plan.subgroup;
  bool shuns_out_shuffles = shuns_leading_out_shuffle(&chain->plan, chain->product);
  Record outcomes[JOIN_BATCH + FILTER_GROUP] = {0};
  uint32_t count = 0;
  for (uint32_t i = 0; i < candidates->count; i++) {
    Span candidate = list_at(candidates, i);
    if (shuns_out_shuffles && starts_with_out_shuffle(chain->common.alphabet, candidate)) continue;
    Perm outcome = sequence_effect(chain->common.alphabet, candidate);
    Mark last_cards = 0;
    memcpy(&last_cards, &outcome.to[pairs > MARK_CARDS ? pairs - MARK_CARDS : 0],
           sizeof last_cards);
    outcomes[count] = record_of(mark_hash(last_cards), i);
    count += subgroup_contains(goal, &outcome) && mixes_well(&outcome, goal, pairs);
  }
  count = filter_add_new(&chain->seen, outcomes, count);
  for (uint32_t i = 0; i < count; i++)
    list_append(kept, list_at(candidates, record_serial(outcomes[i])).data, 1);
}

void chain_next_join(Chain *chain) {
  chain->product++;
  arena_release(chain->arena, chain->join_level);
  chain->join = NULL;
}
