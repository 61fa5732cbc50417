#include "deck/search/stitches/stitched.h"

#include "deck/search/stitches/sewing.h"

#include <math.h>

// The most of the work that goes to sewing, and not to finding drafts.
#define SEWING_SHARE 0.45

#define COST_OF_DRAFT 120.0 // To see how tangled it leaves the deck.
#define JOIN_SLICE 2e5

// A bit of choice among drafts is worth this much more than a bit that the join settles, since any
// pairs that happen to be right will do.
#define WORTH_OF_CHOICE 0.3

// Sewing finds answers all along, each a few moves shorter than the last.
#define ANSWERS 10.0
#define SPREAD 4.0

enum { FEWEST_PLACED = 4, MOST_PLACED = 12, LEAST_DEPTH = 60, DEPTH_STEP = 3 };

typedef struct {
  Opening opening;
  Offer offer;
} Plan;

typedef struct {
  Plan offered;

  // For one round.
  Opening opening;
  Search *search;
  Sewing *sewing;
  Join *join;
  double sewing_credit; // The work that it may do before the join goes on.
} Stitched;

// Drafts of this depth that bring `placed` pairs home, as many as the terms allow.
static Plan plan_of(const Search *search, Terms terms, unsigned placed, unsigned depth) {
  const Groundwork *groundwork = &search->groundwork;
  OpeningNeed need = {FOR_ROUTES,
                      {placed, 0},
                      depth,
                      .sequences = 1,
                      .bytes = terms.bytes - SEWING_BYTES,
                      .workers = search->workers};
  Plan plan;
  if (isinf(opening_choose(&groundwork->census, &need, &plan.opening))) return (Plan){0};
  const Opening *opening = &plan.opening;
  const JoinCost *cost = &opening->cost;
  double index = subgroup_index(need.goal, groundwork->census.pairs);
  double all_finds = opening->sequences * opening->ways / index;
  double all_work = cost->all_guesses + all_finds * (cost->each_find + COST_OF_DRAFT);
  double hunt = terms.work - cost->setup;
  double share = hunt * (1 - SEWING_SHARE) / all_work;
  if (share * shape_guesses(&opening->shape) < FEWEST_GUESSES) return (Plan){0};

  double tried = opening->sequences * opening_coverage(opening, share * search->workers);
  double bits_left =
      log2(groundwork->aims[0].index / tried) - WORTH_OF_CHOICE * log2(tried / index);
  double stitches = bits_left * STITCH_MOVES_A_BIT + catalogue_for(search->deck.size)->extra_moves;
  plan.offer = (Offer){.bytes = cost->bytes + SEWING_BYTES,
                       .setup = cost->setup,
                       .hunt = hunt,
                       .answers = ANSWERS,
                       .length = opening_length(opening) + stitches,
                       .spread = SPREAD};
  return plan;
}

static Offer offer(void *state, const Search *search, Terms terms) {
  Plan *best = &((Stitched *)state)->offered;
  *best = (Plan){0};
  if (!catalogue_for(search->deck.size)) return best->offer;
  for (unsigned placed = FEWEST_PLACED; placed <= MOST_PLACED; placed++) {
    for (unsigned depth = LEAST_DEPTH; depth <= OPENING_MAX_DEPTH; depth += DEPTH_STEP) {
      Plan plan = plan_of(search, terms, placed, depth);
      if (!offer_exists(&plan.offer)) break;
      if (!offer_exists(&best->offer) || plan.offer.length < best->offer.length) *best = plan;
    }
  }
  return best->offer;
}

static bool found(void *state, const List *candidates) {
  Stitched *stitched = state;
  for (uint32_t i = 0; i < candidates->count; i++)
    sewing_add(stitched->sewing, list_at(candidates, i));
  stitched->search->work += candidates->count * COST_OF_DRAFT;
  return true;
}

static void start(void *state, Search *search) {
  Stitched *stitched = state;
  *stitched = (Stitched){.opening = stitched->offered.opening, .search = search};
}

static Join *open_join(Stitched *stitched, Search *search) {
  stitched->sewing =
      sewing_open(search->arena, &search->groundwork.alphabet, catalogue_for(search->deck.size));
  JoinRequest request = search_join_request(search);
  request.found = found;
  request.context = stitched;
  bool is_ready =
      stitched->sewing && opening_list(&stitched->opening, search->arena, &request, &search->work);
  return is_ready ? join_open(search->arena, &request) : NULL;
}

// Sews if that has credit and a draft worth it, and otherwise finds drafts. False if neither can.
static bool take_step(Stitched *stitched, Search *search) {
  double before = search->work;
  bool has_join = join_status(stitched->join) == JOIN_WORKING;
  if (stitched->sewing_credit > 0 || !has_join)
    search->work += sewing_step(stitched->sewing, search->best.length);
  stitched->sewing_credit -= search->work - before;
  if (search->work > before) return true;
  double joining = join_work(stitched->join, JOIN_SLICE);
  search->work += joining;
  stitched->sewing_credit += (search->work - before) * SEWING_SHARE / (1 - SEWING_SHARE);
  return has_join;
}

static RoundStatus work(void *state, Search *search, double budget) {
  Stitched *stitched = state;
  if (!stitched->join) stitched->join = open_join(stitched, search);
  if (!stitched->join) return ROUND_STARVED;
  for (double end = search->work + budget; search->work < end;) {
    if (!take_step(stitched, search)) return round_status_of(stitched->join);
    const Faros *answer = sewing_take_answer(stitched->sewing);
    if (answer && answer_improve(&search->best, answer, &search->deck, &search->target)) break;
  }
  return ROUND_WORKING;
}

static bool review(void *state, Search *search, Round *round) {
  (void)state;
  (void)search;
  return !round->all_exhausted;
}

const Method STITCHED_METHOD = {
    .name = "stitches",
    .state_bytes = sizeof(Stitched),
    .offer = offer,
    .start = start,
    .work = work,
    .read = read_nothing,
    .review = review,
};
