#include "deck/search/direct.h"

#include <math.h>

enum { DEPTHS_TO_TRY = 64 };

// A hunt may go on this far past its forecast, which is not exact.
#define OVERTIME 1.3

typedef struct {
  Opening offered;
  Opening opening;
  Join *join;
} Direct;

typedef struct {
  Opening opening;
  Offer offer;
} Option;

// Fails if nothing fits.
static bool choose(const Search *search, Terms terms, const Aim *aim, OpeningNeed need,
                   Option *option) {
  const Groundwork *groundwork = &search->groundwork;
  need.goal = aim->goal;
  need.bytes = terms.bytes;
  need.workers = search->workers;
  Opening *opening = &option->opening;
  if (isinf(opening_choose(&groundwork->census, &need, opening))) return false;
  option->offer = (Offer){
      .bytes = opening->cost.bytes,
      .setup = opening->cost.setup,
      .hunt = opening->cost.all_guesses / search->workers,
      .answers = opening->sequences / aim->index,
      .length = opening_length(opening) + aim->moves,
      .spread = fmax(1.5, aim->spread),
  };
  return true;
}

static Option proof_to(const Search *search, Terms terms, unsigned depth) {
  OpeningNeed need = {FOR_PROOF, .depth = depth, .shallowest = terms.lower_bound,
                      .sequences = INFINITY};
  Option option;
  if (depth > OPENING_MAX_DEPTH || !choose(search, terms, search->groundwork.aims, need, &option))
    return (Option){0};
  option.offer.bound = depth < terms.lower_bound ? 0 : depth + 1;
  return option;
}

// It makes only as many of its guesses as there is work for, and as keep finding what is new.
static Option sample_at(const Search *search, Terms terms, const Aim *aim, unsigned depth) {
  OpeningNeed need = {FOR_ANSWERS, .depth = depth, .sequences = aim->index};
  Option option;
  if (!choose(search, terms, aim, need, &option)) return (Option){0};
  Offer *offer = &option.offer;
  double share =
      fmin(MOST_VISITS_TO_A_CYCLE / option.opening.ways, (terms.work - offer->setup) / offer->hunt);
  if (share <= 0) return (Option){0};
  offer->hunt *= fmin(1, share);
  offer->answers *= opening_coverage(&option.opening, share);
  return option;
}

static bool is_affordable(const Option *option, Terms terms) {
  return offer_exists(&option->offer) && offer_work(&option->offer) <= terms.work;
}

// The deepest proof that is of use and within the terms; failing that, one more move of depth.
static Offer offer_proof(void *state, const Search *search, Terms terms) {
  Direct *direct = state;
  Option deepest = proof_to(search, terms, terms.best_length - 1);
  if (!is_affordable(&deepest, terms)) {
    deepest = proof_to(search, terms, terms.lower_bound);
    for (unsigned depth = terms.lower_bound + 1; depth < terms.best_length; depth++) {
      Option deeper = proof_to(search, terms, depth);
      if (!is_affordable(&deeper, terms)) break;
      deepest = deeper;
    }
  }
  direct->offered = deepest.opening;
  return deepest.offer;
}

static Offer offer_shortening(void *state, const Search *search, Terms terms) {
  Direct *direct = state;
  const Groundwork *groundwork = &search->groundwork;
  Option best = {0};
  double best_gain = 0;
  for (const Aim *aim = groundwork->aims; aim < groundwork->aims + groundwork->aim_count; aim++) {
    for (unsigned extra = 0; extra < DEPTHS_TO_TRY; extra++) {
      Option option = sample_at(search, terms, aim, opening_depth_below(aim->index) + extra);
      double gain = offer_gain(&option.offer, terms.work - option.offer.setup, terms.best_length);
      if (gain <= best_gain) continue;
      best = option;
      best_gain = gain;
    }
  }
  direct->offered = best.opening;
  return best.offer;
}

static void start(void *state, Search *search) {
  (void)search;
  Direct *direct = state;
  direct->opening = direct->offered;
  direct->join = NULL;
}

static Join *open_join(Search *search, const Opening *opening) {
  JoinRequest request = search_join_request(search);
  if (!opening_list(opening, search->arena, &request, &search->work)) return NULL;
  return join_open(search->arena, &request);
}

static RoundStatus work(void *state, Search *search, double budget) {
  Direct *direct = state;
  if (!direct->join) direct->join = open_join(search, &direct->opening);
  if (direct->join) search->work += join_work(direct->join, budget);
  return round_status_of(direct->join);
}

// A proof has to make every guess, however long that takes.
static bool review(void *state, Search *search, Round *round) {
  (void)state;
  (void)search;
  return !round->all_exhausted &&
         (round->offer.bound > 0 || round->work_done < OVERTIME * offer_work(&round->offer));
}

const Method PROOF_METHOD = {
    .name = "proof",
    .proves = true,
    .state_bytes = sizeof(Direct),
    .offer = offer_proof,
    .start = start,
    .work = work,
    .read = read_nothing,
    .review = review,
};

const Method DIRECT_METHOD = {
    .name = "one-join",
    .state_bytes = sizeof(Direct),
    .offer = offer_shortening,
    .start = start,
    .work = work,
    .read = read_nothing,
    .review = review,
};
