#include "deck/search/phases/budget.h"

#include <math.h>

#define LARGEST_FINISH_SHARE 0.8
#define PAST_THE_BEST 3.0 // In moves. Plans get better and then worse, but not quite steadily.

#define FEWEST_ROUTES 2.0
#define MOST_ROUTES 5e5
#define ROOM_FOR_LUCK 1.5 // The list of routes has room for this many times those expected.
#define GROUP_BYTES 2e5   // For the PhraseGroup.

// The finish lists each route 16 times at least, and sorts them.
#define BYTES_A_ROUTE 1500.0

typedef struct {
  RouteSize size;
  double routes;
  double bytes;
  double length;
} RouteChoice;

static double list_bytes(double routes) {
  return GROUP_BYTES + (ROOM_FOR_LUCK * routes + 100) * ROUTE_STRIDE;
}

// Larger lists give longer routes, and more of them.
static RouteChoice choose_routes(Terms terms, unsigned workers) {
  double most_routes = fmin(MOST_ROUTES, terms.bytes / (ROOM_FOR_LUCK * BYTES_A_ROUTE));
  RouteChoice best = {0};
  double least_moves = INFINITY;
  for (double heads = 1024; heads * LINK_COUNT <= ATLAS_MAX_ENTRIES; heads = floor(heads * 1.25)) {
    for (double marks = 1 << 17; route_tails((RouteSize){heads, marks}) <= MAX_TAILS;
         marks *= 1.15) {
      RouteSize size = {heads, marks};
      RouteForecast forecast = route_forecast(size);
      double guesses = (terms.work - forecast.setup) / forecast.each_guess;
      // The last guess is cut short in both its halves.
      double whole_guesses = floor(guesses) + pow(guesses - floor(guesses), 2);
      double routes = fmin(most_routes, whole_guesses * workers * forecast.routes);
      double bytes = forecast.bytes + list_bytes(routes);
      if (guesses < 1 || bytes > terms.bytes) break;
      double moves = forecast.length - PHRASE_MOVES_PER_DOUBLING * log2(routes);
      if (routes < FEWEST_ROUTES || moves >= least_moves) continue;
      least_moves = moves;
      best = (RouteChoice){size, routes, bytes, forecast.length};
    }
  }
  return best;
}

static PhasePlan plan_with_share(Terms terms, unsigned workers, double finish_share) {
  PhasePlan plan = {.finish_work = finish_share * terms.work};
  plan.route_work = terms.work - plan.finish_work;
  RouteChoice choice = choose_routes((Terms){plan.route_work, .bytes = terms.bytes}, workers);
  if (choice.routes == 0) return (PhasePlan){0};
  plan.size = choice.size;
  plan.most_routes = (uint32_t)(ROOM_FOR_LUCK * choice.routes + 100);

  Terms for_finish = {plan.finish_work, .bytes = terms.bytes - list_bytes(choice.routes)};
  plan.finish_bytes = for_finish.bytes;
  plan.offer = finish_plan(choice.routes, for_finish, workers).offer;
  if (!offer_exists(&plan.offer)) return (PhasePlan){0};
  plan.offer.bytes = fmax(choice.bytes, plan.offer.bytes + list_bytes(choice.routes));
  plan.offer.setup += plan.route_work;
  plan.offer.length += choice.length;
  return plan;
}

PhasePlan phase_plan(Terms terms, unsigned workers) {
  PhasePlan best = {0};
  double best_merit = 0;
  double share = LARGEST_FINISH_SHARE;
  for (; share * terms.work >= LEAST_FINISH_WORK; share *= share > 0.1 ? 0.8 : 0.5) {
    PhasePlan plan = plan_with_share(terms, workers, share);
    if (!offer_exists(&plan.offer)) continue;
    double merit = finish_merit(&plan.offer);
    if (merit < best_merit - PAST_THE_BEST) break;
    if (merit <= best_merit) continue;
    best = plan;
    best_merit = merit;
  }
  return best;
}
