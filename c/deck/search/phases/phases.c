#include "deck/search/phases/phases.h"

#include "deck/search/phases/budget.h"

#include <math.h>

typedef enum { FINDING_ROUTES, FINISHING, STARVED } Phase;

typedef struct {
  PhasePlan offered;

  // For one round.
  PhasePlan plan;
  PhraseGroup phrases;
  List routes;
  size_t join_level; // The arena's, just above the routes.
  Phase phase;

  RouteJoin *route_join;
  double route_work_left;
  Join *finish;
} Phases;

static Offer offer(void *state, const Search *search, Terms terms) {
  Phases *phases = state;
  if (search->deck.size != 2 * DECK_MAX_PAIRS) return (Offer){0};
  phases->offered = phase_plan(terms, search->workers);
  return phases->offered.offer;
}

static bool open_routes(Phases *phases, const Search *search) {
  Arena *arena = search->arena;
  if (!phrase_group_build(&phases->phrases, arena) ||
      !list_reserve(&phases->routes, arena, phases->plan.most_routes, ROUTE_STRIDE)) {
    return false;
  }
  phases->join_level = arena->used;
  phases->route_join = route_join_open(arena, &search->groundwork.alphabet, &phases->phrases,
                                       phases->plan.size, search->seed + search->worker);
  return phases->route_join != NULL;
}

static void start(void *state, Search *search) {
  Phases *phases = state;
  phases->plan = phases->offered;
  phases->route_work_left = phases->plan.route_work;
  phases->phase = open_routes(phases, search) ? FINDING_ROUTES : STARVED;
}

static RoundStatus find_routes(Phases *phases, Search *search, double budget) {
  for (double work = 0; work < budget;) {
    // However late it is, there is no going on without a route.
    bool has_routes = phases->routes.count > 0 || search->finds.length > 0;
    if (has_routes && route_join_is_spent(phases->route_join, phases->route_work_left)) {
      return ROUND_EXHAUSTED;
    }
    double step = route_join_step(phases->route_join, phases->route_work_left, &search->finds);
    work += step;
    search->work += step;
    phases->route_work_left -= step;
    if (search->finds.length > search->finds.capacity / 2) return ROUND_WAITING;
  }
  return ROUND_WORKING;
}

static RoundStatus work(void *state, Search *search, double budget) {
  Phases *phases = state;
  if (phases->phase == STARVED) return ROUND_STARVED;
  if (phases->phase == FINDING_ROUTES) return find_routes(phases, search, budget);
  search->work += join_work(phases->finish, budget);
  return round_status_of(phases->finish);
}

static void read_routes(void *state, Span finds) {
  Phases *phases = state;
  if (phases->phase != FINDING_ROUTES) return;
  list_append(&phases->routes, finds.data, (uint32_t)(finds.length / ROUTE_STRIDE));
}

// Plans a finish for the routes and the work that there really are. False if none fits.
static bool start_finish(Phases *phases, Search *search, Round *round) {
  Terms terms = {fmax(round->terms.work, LEAST_FINISH_WORK), .bytes = phases->plan.finish_bytes};
  FinishPlan plan = finish_plan(phases->routes.count, terms, search->workers);
  if (!offer_exists(&plan.offer)) return false;

  arena_release(search->arena, phases->join_level);
  JoinRequest request = search_join_request(search);
  bool has_lists =
      finish_request(&plan, &phases->routes, &phases->phrases, search->arena, &request);
  phases->finish = has_lists ? join_open(search->arena, &request) : NULL;
  phases->phase = phases->finish ? FINISHING : STARVED;

  plan.offer.bytes = round->offer.bytes;
  plan.offer.setup += round->work_done;
  plan.offer.length += route_forecast(phases->plan.size).length;
  round->offer = plan.offer;
  return true;
}

static bool review(void *state, Search *search, Round *round) {
  Phases *phases = state;
  if (phases->phase != FINDING_ROUTES) return !round->all_exhausted;
  phases->route_work_left = round->terms.work - phases->plan.finish_work;
  bool has_its_routes = round->all_exhausted || phases->routes.count == phases->routes.capacity;
  return !has_its_routes || start_finish(phases, search, round);
}

const Method TWO_PHASE_METHOD = {
    .name = "two-phases",
    .state_bytes = sizeof(Phases),
    .offer = offer,
    .start = start,
    .work = work,
    .read = read_routes,
    .review = review,
};
