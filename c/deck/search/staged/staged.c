#include "deck/search/staged/staged.h"

#include "deck/search/staged/chain.h"
#include "deck/search/staged/planner.h"

typedef struct {
  Plan offered;

  // For one round.
  Search *search;
  Chain chain;
  bool has_lists; // False if there was no memory for them.

  // A table does not depend on the deck, so the largest is kept for the next.
  Plan kept_plan;
  List kept_table;
} Staged;

static const Plan *kept_plan(const Staged *staged, const Search *search) {
  return search->shelf.owner == staged ? &staged->kept_plan : NULL;
}

static Offer offer(void *state, const Search *search, Terms terms) {
  Staged *staged = state;
  staged->offered = plan_shortening(search, terms, kept_plan(staged, search));
  return staged->offered.offer;
}

static bool has_its_share(Staged *staged) {
  const List *list = chain_output(&staged->chain);
  const Writer *finds = &staged->search->finds;
  if (!list) return false;
  return finds->length / list->stride * staged->search->workers >= list->capacity - list->count ||
         finds->length + (size_t)JOIN_BATCH * list->stride > finds->capacity;
}

static bool found(void *context, const List *candidates) {
  Staged *staged = context;
  if (!chain_output(&staged->chain)) return search_try_cycles(staged->search, candidates);
  Writer *finds = &staged->search->finds;
  uint32_t stride = candidates->stride;
  List kept = {finds->data + finds->length, stride,
               .capacity = (uint32_t)((finds->capacity - finds->length) / stride)};
  chain_keep_new(&staged->chain, candidates, &kept);
  finds->length += (size_t)kept.count * stride;
  return !has_its_share(staged);
}

static void start(void *state, Search *search) {
  Staged *staged = state;
  staged->search = search;
  const Plan *plan = &staged->offered;
  const Plan *kept = kept_plan(staged, search);
  // A table stays through the smaller rounds of later decks, which fit above it.
  if (kept && !plan->offer.uses_shelf && plan->wanted >= kept->wanted) {
    shelf_empty(&search->shelf);
  }
  staged->chain = (Chain){*plan, search_join_request(search), .arena = search->arena};
  staged->chain.common.found = found;
  staged->chain.common.context = staged;
  staged->has_lists = chain_open(&staged->chain, &staged->kept_table);
}

static RoundStatus work(void *state, Search *search, double budget) {
  Staged *staged = state;
  if (!staged->has_lists) return ROUND_STARVED;
  search->work += chain_work(&staged->chain, budget);
  RoundStatus status = round_status_of(staged->chain.join);
  return status == ROUND_WORKING && has_its_share(staged) ? ROUND_WAITING : status;
}

static void read_finds(void *state, Span finds) {
  Staged *staged = state;
  List *list = chain_output(&staged->chain);
  if (!list || !staged->has_lists) return;
  list_append(list, finds.data, (uint32_t)(finds.length / list->stride));
}

static bool review(void *state, Search *search, Round *round) {
  Staged *staged = state;
  Chain *chain = &staged->chain;
  Shelf *shelf = &search->shelf;
  const List *list = chain_output(chain);
  if (!list) return !round->all_exhausted;
  if (!round->all_exhausted && list->count < list->capacity) return true;
  if (chain->product == PRODUCT_TABLE && !shelf->owner) {
    staged->kept_plan = chain->plan;
    staged->kept_table = *list;
    shelf_keep(shelf, staged, chain->table_level);
  }
  chain_next_join(chain);
  return true;
}

const Method STAGED_METHOD = {
    .name = "stages",
    .state_bytes = sizeof(Staged),
    .offer = offer,
    .start = start,
    .work = work,
    .read = read_finds,
    .review = review,
};
