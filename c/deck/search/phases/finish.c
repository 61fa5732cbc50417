#include "deck/search/phases/finish.h"

#include <math.h>

// With this many answers expected, a finish finds none one time in 650.
#define ANSWERS_WANTED 6.5

// Plans are weighed by what they would save on an answer of this length.
enum { LONG_ANSWER = 1000 };

enum { MOST_TURNS = 8, FEWEST_GUESSED = 3, MOST_GUESSED = 5, SIZES_TO_TRY = 44 };

typedef struct {
  double routes;
  Terms terms;
  unsigned workers;
  bool is_thinned;
} Means;

// A special pair tells more than one more plain pair does, unless thinning has pinned it down.
static Shape shape_of(unsigned guessed, bool is_thinned) {
  return (Shape){DECK_MAX_PAIRS, .guessed = guessed, .goal = {DECK_MAX_PAIRS, 0},
                 .block = PLAIN_PAIRS, .marks_outside = !is_thinned};
}

// The phrases that make a list about this many times as long.
static unsigned phrases_for(double factor) {
  return (unsigned)fmax(0, round(log2(factor) / log2(PHRASE_COUNT)));
}

// Sizes that hold this many cycles, in halves of about equal size, with about `last_count` strings
// in the last list.
static StringSizes sizes_for(const Means *means, double cycles, unsigned turns, double last_count) {
  StringSizes sizes = {turns, .last_count = SWITCH_COUNT, .is_thinned = means->is_thinned};
  StringForecast least = strings_forecast(sizes, means->routes);
  double growth = cycles / least.cycles;
  const double *counts = least.lists.counts;
  double imbalance = counts[2] * counts[3] / (counts[0] * counts[1]);
  sizes.inner[0] = phrases_for(sqrt(growth * imbalance));
  growth /= powf(PHRASE_COUNT, (float)sizes.inner[0]);
  sizes.inner[1] = phrases_for(growth * counts[3] / last_count);
  sizes.last_count *= (uint32_t)ceil(growth / powf(PHRASE_COUNT, (float)sizes.inner[1]));
  return sizes;
}

static Offer appraise(const Means *means, StringSizes sizes, unsigned guessed) {
  Shape shape = shape_of(guessed, sizes.is_thinned);
  StringForecast strings = strings_forecast(sizes, means->routes);
  JoinCost cost = join_cost_with_lists(&shape, &strings.lists);
  Offer offer = {cost.bytes, .setup = cost.setup, .length = strings.length,
                 .spread = PHRASE_MOVES_PER_DOUBLING / log(2)};
  if (offer.bytes > means->terms.bytes || offer.setup >= means->terms.work) return (Offer){0};

  double each_visit = cost.all_guesses / strings.ways / means->workers;
  offer.hunt = fmin(MOST_VISITS_TO_A_CYCLE * each_visit, means->terms.work - offer.setup);
  offer.answers = -expm1(-offer.hunt / each_visit) * strings.cycles / PHRASE_GROUP_ORDER;
  return offer;
}

double finish_merit(const Offer *offer) {
  return offer_gain(offer, offer->hunt, LONG_ANSWER);
}

// The plan for this many cycles that finds the most answers or, of those that find all, is
// quickest.
static FinishPlan plan_for(const Means *means, double cycles) {
  FinishPlan best = {0};
  double best_merit = 0;
  for (unsigned guessed = FEWEST_GUESSED; guessed <= MOST_GUESSED; guessed++) {
    Shape shape = shape_of(guessed, means->is_thinned);
    for (unsigned turns = 1; turns <= MOST_TURNS; turns++) {
      for (unsigned run = 2; run <= 18; run *= PHRASE_COUNT) {
        StringSizes sizes = sizes_for(means, cycles, turns, run * shape_guesses(&shape));
        Offer offer = appraise(means, sizes, guessed);
        double merit = offer.answers / offer_work(&offer);
        if (merit <= best_merit) continue;
        best = (FinishPlan){sizes, guessed, offer};
        best_merit = merit;
      }
    }
  }
  return best;
}

// With more cycles, the same work finds more answers, but longer ones: twice the answers take four
// times the cycles, at least.
static FinishPlan plan_with(const Means *means) {
  FinishPlan best = {0};
  double cycles = 1.1 * ANSWERS_WANTED * PHRASE_GROUP_ORDER;
  for (int step = 0; step < SIZES_TO_TRY && best.offer.answers < ANSWERS_WANTED; step++) {
    FinishPlan plan = plan_for(means, cycles);
    if (plan.offer.answers <= 0.8 * best.offer.answers) break; // Setting up takes most of the work.
    if (plan.offer.answers > best.offer.answers) best = plan;
    cycles *= fmin(8, fmax(1.15, ANSWERS_WANTED / plan.offer.answers));
  }
  return best;
}

FinishPlan finish_plan(double routes, Terms terms, unsigned workers) {
  FinishPlan whole = plan_with(&(Means){routes, terms, workers, .is_thinned = false});
  FinishPlan thinned = plan_with(&(Means){routes, terms, workers, .is_thinned = true});
  return finish_merit(&thinned.offer) > finish_merit(&whole.offer) ? thinned : whole;
}

// The same chunks, with the places renumbered.
static void renumber(Alphabet *alphabet, const Perm *renumbering) {
  Perm back = perm_inverse(renumbering, alphabet->pairs);
  for (unsigned chunk = 0; chunk < CHUNK_COUNT; chunk++) {
    Perm *ways[] = {&alphabet->forward[chunk], &alphabet->backward[chunk]};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
      Perm moved = perm_then(&back, ways[i]);
      *ways[i] = perm_then(&moved, renumbering);
    }
  }
}

bool finish_request(const FinishPlan *plan, const List *routes, const PhraseGroup *phrases,
                    Arena *arena, JoinRequest *request) {
  Alphabet *alphabet = ARENA_TAKE(arena, Alphabet, 1);
  if (!alphabet) return false;
  *alphabet = *request->alphabet;
  renumber(alphabet, &phrases->plain_first);
  request->alphabet = alphabet;
  request->shape = shape_of(plan->guessed, plan->sizes.is_thinned);
  request->seed = 0; // The renumbering puts the guesses in their best order.
  return strings_list(plan->sizes, routes, alphabet, arena, request->lists);
}
