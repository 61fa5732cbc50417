#include "deck/search/phases/finish.h"

#include <math.h>

// With this many answers expected, a finish finds none one time in 650.
#define ANSWERS_WANTED 6.5

// About how many different marks there are for one guess. Those that are equal by chance have to be
// traced and checked.
#define MARK_VALUES 2.8e8

enum { MOST_TURNS = 6, FEWEST_GUESSED = 3, MOST_GUESSED = 5, SIZES_TO_TRY = 44 };

typedef struct {
  double routes;
  Terms terms;
  unsigned workers;
} Means;

static Shape shape_of(unsigned guessed) {
  return (Shape){DECK_MAX_PAIRS, .guessed = guessed, .goal = {DECK_MAX_PAIRS, 0},
                 .block = PLAIN_PAIRS};
}

// The phrases that make a list about this many times as long.
static unsigned phrases_for(double factor) {
  return (unsigned)fmax(0, round(log(factor) / log(PHRASE_COUNT)));
}

// Sizes that hold this many cycles, in halves of about equal size, with about `last_count` strings
// in the last list.
static StringSizes sizes_for(double cycles, double routes, unsigned turns, double last_count) {
  StringSizes sizes = {turns, .last_count = SWITCH_COUNT};
  StringForecast least = strings_forecast(sizes, routes);
  double growth = cycles / least.cycles;
  const double *counts = least.lists.counts;
  double imbalance = counts[2] * counts[3] / (counts[0] * counts[1]);
  sizes.inner[0] = phrases_for(sqrt(growth * imbalance));
  growth /= pow(PHRASE_COUNT, sizes.inner[0]);
  sizes.inner[1] = phrases_for(growth * SWITCH_COUNT / last_count);
  sizes.last_count *= (uint32_t)ceil(growth / pow(PHRASE_COUNT, sizes.inner[1]));
  return sizes;
}

static Offer appraise(const Means *means, StringSizes sizes, unsigned guessed) {
  Shape shape = shape_of(guessed);
  StringForecast strings = strings_forecast(sizes, means->routes);
  JoinCost cost = join_cost_with_lists(&shape, &strings.lists);
  Offer offer = {cost.bytes, .setup = cost.setup, .length = strings.length,
                 .spread = PHRASE_MOVES_PER_DOUBLING / log(2)};
  if (offer.bytes > means->terms.bytes || offer.setup >= means->terms.work) return (Offer){0};

  double chance = strings.cycles * strings.ways / shape_guesses(&shape) / MARK_VALUES;
  double all_guesses = cost.all_guesses + chance * cost.each_find;
  double each_visit = all_guesses / strings.ways / means->workers;
  offer.hunt = fmin(MOST_VISITS_TO_A_CYCLE * each_visit, means->terms.work - offer.setup);
  offer.answers = -expm1(-offer.hunt / each_visit) * strings.cycles / PHRASE_GROUP_ORDER;
  return offer;
}

// The plan for this many cycles that finds the most answers or, of those that find all, is
// quickest.
static FinishPlan plan_for(const Means *means, double cycles) {
  FinishPlan best = {0};
  double best_merit = 0;
  for (unsigned guessed = FEWEST_GUESSED; guessed <= MOST_GUESSED; guessed++) {
    Shape shape = shape_of(guessed);
    for (unsigned turns = 1; turns <= MOST_TURNS; turns++) {
      for (unsigned run = 2; run <= 18; run *= PHRASE_COUNT) {
        StringSizes sizes = sizes_for(cycles, means->routes, turns, run * shape_guesses(&shape));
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
FinishPlan finish_plan(double routes, Terms terms, unsigned workers) {
  Means means = {routes, terms, workers};
  FinishPlan best = {0};
  double cycles = 1.1 * ANSWERS_WANTED * PHRASE_GROUP_ORDER;
  for (int step = 0; step < SIZES_TO_TRY && best.offer.answers < ANSWERS_WANTED; step++) {
    FinishPlan plan = plan_for(&means, cycles);
    if (plan.offer.answers <= best.offer.answers / 2) break; // Setting up takes most of the work.
    if (plan.offer.answers > best.offer.answers) best = plan;
    cycles *= fmin(8, fmax(1.15, ANSWERS_WANTED / plan.offer.answers));
  }
  return best;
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
  request->shape = shape_of(plan->guessed);
  request->seed = 0; // The renumbering puts the guesses in their best order.
  return strings_list(plan->sizes, routes, alphabet, arena, request->lists);
}
