#include "deck/search/planner.h"

#include <math.h>

#define MOVES_PER_DOUBLING 1.44

enum { MAX_LOOSE = 5, SMALLEST_LIST = 2048, DEPTHS_TO_TRY = 64 };

// What a plan must do, and the best one so far.
typedef struct {
  const Planner *planner;
  double budget;
  unsigned best_length;
  const Plan *kept;
  Plan best;
  double best_gain;
} Choice;

double plan_total_work(const Plan *plan) {
  return plan->stage_count ? plan->setup + plan->last_stage : INFINITY;
}

static double answers_in(const Plan *plan, double work) {
  return fmin(1, work / plan->last_stage) * plan->all_answers;
}

// Answers come as a Poisson process, and the best of several is a little shorter than most.
double plan_gain(const Plan *plan, double work, unsigned best_length) {
  if (plan->stage_count == 0 || work <= 0) return 0;
  double answers = answers_in(plan, work);
  double spread = plan->stage_count == 1 ? 1.5 : 2.5;
  double margin = (best_length - plan->length) / spread + log1p(answers / 2);
  double saving = spread * (margin > 30 ? margin : log1p(exp(margin)));
  return -expm1(-answers) * saving;
}

bool plans_share_table(const Plan *one, const Plan *other) {
  const Stage *first = one->stages;
  const Stage *second = other->stages;
  return one->stage_count == 2 && other->stage_count == 2 && first->wanted == second->wanted &&
         first->goal.placed == second->goal.placed && first->goal.loose == second->goal.loose &&
         one->openings[PRODUCT_TABLE].depth == other->openings[PRODUCT_TABLE].depth &&
         plan_stride(one, 0, PRODUCT_TABLE) == plan_stride(other, 0, PRODUCT_TABLE);
}

static Subgroup solved(const Planner *planner) {
  return (Subgroup){planner->census.pairs, 0};
}

static Plan plan_of_one_stage(const Planner *planner, OpeningNeed need) {
  need.goal = solved(planner);
  need.bytes = planner->bytes;
  need.workers = planner->workers;
  Plan plan = {.stage_count = 1, .stages = {{.goal = need.goal}}};
  Opening *opening = &plan.openings[PRODUCT_ROUTES];
  if (isinf(opening_choose(&planner->census, &need, opening))) return (Plan){0};
  plan.bytes = opening->cost.bytes;
  plan.setup = opening->cost.setup;
  plan.all_answers = opening->sequences / planner->group_order;
  plan.last_stage = opening->cost.all_guesses / planner->workers;
  plan.length = opening_length(opening);
  return plan;
}

Plan plan_proof(const Planner *planner, unsigned shallowest, unsigned depth) {
  OpeningNeed need = {.depth = depth, .shallowest = shallowest, .sequences = INFINITY};
  return plan_of_one_stage(planner, need);
}

static void consider(Choice *choice, const Plan *plan) {
  double gain = plan_gain(plan, choice->budget - plan->setup, choice->best_length);
  if (gain <= choice->best_gain) return;
  choice->best = *plan;
  choice->best_gain = gain;
}

static unsigned depth_with(double sequences) {
  return (unsigned)fmax(1, MOVES_PER_DOUBLING * log2(sequences) - 4);
}

static void consider_one_stage(Choice *choice) {
  const Planner *planner = choice->planner;
  unsigned floor = depth_with(planner->group_order);
  for (unsigned depth = floor; depth <= OPENING_MAX_DEPTH && depth < floor + DEPTHS_TO_TRY;
       depth++) {
    OpeningNeed need = {.depth = depth, .shallowest = depth, .sequences = planner->group_order};
    Plan plan = plan_of_one_stage(planner, need);
    consider(choice, &plan);
  }
}

// The shallowest opening that fills a list of the first stage within the budget. Returns its work.
static double choose_opening(const Planner *planner, const Stage *stage, double bytes,
                             double budget, Opening *opening) {
  OpeningNeed need = {
      .goal = stage->goal,
      .sequences = stage->wanted * subgroup_index(stage->goal, planner->census.pairs),
      .bytes = bytes,
      .workers = planner->workers,
  };
  double finding = stage->wanted * COST_OF_FIND / planner->workers;
  double previous = INFINITY;
  unsigned floor = depth_with(need.sequences);
  for (need.depth = floor; need.depth <= OPENING_MAX_DEPTH && need.depth < floor + DEPTHS_TO_TRY;) {
    need.shallowest = need.depth;
    double work = finding + opening_choose(&planner->census, &need, opening);
    if (work <= budget) return work;
    if (isfinite(previous) && work > 1.5 * previous) break; // Setting up has come to dominate.
    previous = fmin(previous, work);
    // Four more moves at best halve the work.
    need.depth += isfinite(work) ? (unsigned)fmax(1, 2.5 * log2(work / budget)) : 1;
  }
  return INFINITY;
}

// The join of a stage after the first, over lists of about the stride that their length implies.
static JoinCost later_join_cost(const Planner *planner, const Stage *source, const Stage *stage) {
  unsigned pairs = planner->census.pairs;
  Shape shape = {pairs, source->goal.placed, stage->guessed, stage->goal};
  double stride = depth_with(source->wanted * subgroup_index(source->goal, pairs)) / 7.0 + 2;
  HalfSize half = {source->wanted, stage->inner, stride, stride};
  JoinCost cost = join_cost(&shape, (HalfSize[]){half, half});
  cost.bytes += 2 * source->wanted * stride;
  return cost;
}

// Gives `stage` the guess and the inner lists that get through pairs of sequences the fastest.
static bool fit_later_join(const Planner *planner, const Stage *source, double bytes, Stage *stage,
                           JoinCost *cost) {
  double fastest = 0;
  Stage candidate = *stage;
  for (candidate.guessed = 1; candidate.guessed <= MAX_GUESSED; candidate.guessed++) {
    Shape shape = {planner->census.pairs, source->goal.placed, candidate.guessed, stage->goal};
    if (!shape_is_sound(&shape)) continue;
    // Memory grows in step with the inner lists, so two trials tell how large they can be.
    candidate.inner = 0;
    double fixed_bytes = later_join_cost(planner, source, &candidate).bytes;
    candidate.inner = source->wanted;
    double inner_bytes = later_join_cost(planner, source, &candidate).bytes - fixed_bytes;
    double run = source->wanted / shape_guesses(&shape);
    // Long runs make for long guesses, and a guess is no use until it is finished.
    double share = fmin(fmin(1, 8 / run), (bytes - fixed_bytes) / inner_bytes);
    if (share < 0.01) continue;
    candidate.inner = (uint32_t)(share * source->wanted);
    JoinCost trial = later_join_cost(planner, source, &candidate);
    double speed = (double)candidate.inner * candidate.inner / trial.all_guesses;
    if (speed <= fastest) continue;
    fastest = speed;
    *stage = candidate;
    *cost = trial;
  }
  return fastest > 0;
}

static double combinations(const Stage *source, const Stage *stage) {
  double half = (double)source->wanted * stage->inner;
  return half * half;
}

// Opens both lists of the first stage, the table with more of the budget because it is used three
// times as often. Returns the work.
static double plan_openings(const Choice *choice, double bytes, double budget, Plan *plan) {
  Opening *table = &plan->openings[PRODUCT_TABLE];
  Opening *routes = &plan->openings[PRODUCT_ROUTES];
  bool has_table = table->depth > 0;
  double work =
      has_table ? 0 : choose_opening(choice->planner, plan->stages, bytes, 0.7 * budget, table);
  if (isinf(work)) return work;
  return work + choose_opening(choice->planner, plan->stages, bytes, budget - work, routes);
}

// Puts another stage in front of a plan of two, as small a one as the budget allows.
static double plan_third_stage(const Choice *choice, double bytes, double budget, Plan *plan) {
  const Planner *planner = choice->planner;
  unsigned pairs = planner->census.pairs;
  Stage *source = &plan->stages[0];
  Stage *middle = &plan->stages[1];
  plan->stages[2] = *middle;
  *middle = *source;
  plan->stage_count = 3;
  for (source->goal = (Subgroup){1, 0}; source->goal.placed < middle->goal.placed;
       source->goal.placed++) {
    JoinCost cost;
    if (!fit_later_join(planner, source, bytes, middle, &cost)) continue;
    double index = subgroup_index(middle->goal, pairs) / subgroup_index(source->goal, pairs);
    double share = middle->wanted * index / combinations(source, middle);
    double shared = share * cost.all_guesses + middle->wanted * COST_OF_FIND;
    double work = 2 * (cost.setup + shared / planner->workers);
    if (share < 1 && work < 0.7 * budget) {
      return work + plan_openings(choice, bytes, budget - work, plan);
    }
  }
  return INFINITY;
}

static double typical_length(const Plan *plan) {
  double table = opening_length(&plan->openings[PRODUCT_TABLE]);
  double routes = opening_length(&plan->openings[PRODUCT_ROUTES]);
  for (const Stage *stage = &plan->stages[1]; stage < plan->stages + plan->stage_count; stage++) {
    double inner = table - fmin(4, 1.6 * log2((double)stage[-1].wanted / stage->inner));
    routes += 2 * inner + table;
    table += 2 * inner + table;
  }
  return routes;
}

// Completes a plan of which only the lists for the last stage are chosen.
static void consider_lists(Choice *choice, Plan outline) {
  static const double LIST_SHARES[] = {0.08, 0.2, 0.35, 0.5, 0.65};
  const Planner *planner = choice->planner;
  const Stage *lists = &outline.stages[0];
  Stage *last = &outline.stages[1];
  JoinCost cost;
  double left_over = planner->group_order / subgroup_index(lists->goal, planner->census.pairs);
  double size = lists->wanted;
  double rough_answers =
      size * size * fmin(size * size, choice->budget * planner->workers / 10) / left_over;
  if (rough_answers < 0.3 || (rough_answers > 1000 && lists->goal.placed > 1 && !choice->kept))
    return;
  *last = (Stage){.goal = solved(planner)};
  if (!fit_later_join(planner, lists, planner->bytes, last, &cost)) return;

  outline.all_answers = combinations(lists, last) / left_over;
  outline.last_stage = cost.all_guesses / planner->workers;
  double budget = choice->budget - cost.setup;
  double answers = answers_in(&outline, budget);
  if (answers < 0.3 || (answers > 30 && lists->goal.placed > 1 && !choice->kept)) return;

  double spare_bytes = planner->bytes - 2.0 * lists->wanted * LIST_MAX_STRIDE / 4;
  for (size_t i = 0; i < COUNT_OF(LIST_SHARES); i++) {
    Plan plan = outline;
    double work = plan_openings(choice, spare_bytes, LIST_SHARES[i] * budget, &plan);
    if (isinf(work) && outline.openings[PRODUCT_TABLE].depth == 0) {
      plan = outline;
      work = plan_third_stage(choice, spare_bytes - lists->wanted * 32.0, LIST_SHARES[i] * budget,
                              &plan);
    }
    if (isinf(work)) continue;
    plan.bytes = cost.bytes;
    plan.setup = work + cost.setup;
    plan.length = typical_length(&plan);
    consider(choice, &plan);
  }
}

Plan plan_shortening(const Planner *planner, double budget, unsigned best_length,
                     const Plan *kept) {
  Choice choice = {planner, budget, best_length, .kept = NULL};
  consider_one_stage(&choice);

  // Lists far from what the budget can fill are not worth a look.
  double most = fmin(LIST_MAX_COUNT, fmin(budget / 400, planner->bytes / 50));
  for (double size = most; size >= fmax(SMALLEST_LIST, most / 16); size /= 1.26) {
    for (unsigned placed = 1; placed + 2 <= planner->census.pairs; placed++) {
      for (unsigned loose = 0; loose <= MAX_LOOSE && loose < placed; loose++)
        consider_lists(&choice, (Plan){2, .stages = {{{placed, loose}, .wanted = (uint32_t)size}}});
    }
  }
  if (kept) {
    choice.kept = kept;
    consider_lists(&choice,
                   (Plan){2, {kept->stages[0]}, .openings = {kept->openings[PRODUCT_TABLE]}});
  }
  return choice.best;
}
