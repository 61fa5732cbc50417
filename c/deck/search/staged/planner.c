#include "deck/search/staged/planner.h"

#include <math.h>

#define GROWTH_A_MOVE 1.618

// The most of a budget for lists that the table gets: it makes three parts in four of an answer.
#define TABLE_SHARE 0.7

// A guess is of no use until it is finished, so a join should have time for this many.
#define FEWEST_GUESSES 12.0

#define LEAST_WORK_FOR_TWO_MARKS 10.0

// Below this, planning with care would take a good part of the budget.
#define SMALL_BUDGET 3e8

// Joins of tables find about this share of the answers that truly random sequences would give.
#define YIELD 0.8

#define LARGEST_SUBGROUP ((Subgroup){1, 0})

// A middle stage has to mark the loose pairs of the first, and its marks have little room.
enum { MAX_LOOSE = 4, MAX_MARKED_LOOSE = 3 };
enum { DEPTHS_TO_TRY = 64, SIZES_TO_TRY = 15, SIZES_PER_DOUBLING = 3 };
enum { SMALLEST_LIST = 2048, MAX_OPENING_STRIDE = LIST_MAX_STRIDE / JOIN_LISTS };

// Entries of the lists are at most this many moves shorter than their count would have it.
#define MOST_SAVED_A_PIECE 10.0

typedef struct {
  const Search *search;
  const Census *census;
  double bytes; // For each worker.
  unsigned workers;
} Planner;

// What a plan may spend, and the best one so far.
typedef struct {
  const Planner *planner;
  double budget;
  unsigned best_length;
  double worthless_length;
  Plan best;
  double best_gain;
} Choice;

// What one part of a plan may spend.
typedef struct {
  double work;
  double bytes;
} Allowance;

static void consider(Choice *choice, const Plan *plan) {
  double gain = offer_gain(&plan->offer, choice->budget - plan->offer.setup, choice->best_length);
  if (gain <= choice->best_gain) return;
  choice->best = *plan;
  choice->best_gain = gain;
}

static double index_of(const Planner *planner, const Stage *stage) {
  return subgroup_index(stage->goal, planner->census->pairs);
}

// One member of the stage's goal in this many is at the search's aim.
static double index_left(const Planner *planner, const Stage *stage) {
  const Groundwork *groundwork = &planner->search->groundwork;
  Subgroup of_use = stage->goal;
  if (groundwork->aim.loose > 0) of_use.loose = of_use.placed - 1;
  return groundwork->aim_index / subgroup_index(of_use, planner->census->pairs);
}

// Finds the shallowest opening that fills a list of the first stage, and returns its work. Deeper
// ones hold more than enough, so they can stop after fewer guesses.
static double choose_opening(const Planner *planner, Plan *plan, Product product,
                             Allowance allowance) {
  const Stage *stage = &plan->stages[0];
  double finds =
      stage->wanted * (shuns_leading_out_shuffle(stage->goal, product) ? GROWTH_A_MOVE : 1);
  OpeningNeed need = {
      .purpose = product == PRODUCT_TABLE ? FOR_TABLE : FOR_ROUTES,
      .goal = stage->goal,
      .sequences = finds * index_of(planner, stage),
      .finds = finds,
      .bytes = allowance.bytes,
      .workers = planner->workers,
  };
  double least = INFINITY;
  for (unsigned extra = 0; extra < DEPTHS_TO_TRY; extra++) {
    need.depth = opening_depth_below(need.sequences) + extra;
    double work = opening_choose(planner->census, &need, &plan->openings[product]);
    if (work <= allowance.work) return work;
    if (work > 1.5 * least) break; // Setting up has come to cost more than guessing.
    least = fmin(least, work);
    // It takes three more moves, at least, to halve the work.
    if (isfinite(work)) extra += (unsigned)(2 * log2(work / allowance.work));
  }
  return INFINITY;
}

static double plan_openings(const Planner *planner, Allowance allowance, Plan *plan) {
  Allowance for_table = {TABLE_SHARE * allowance.work, allowance.bytes};
  const Opening *openings = plan->openings;
  double work =
      plan->offer.uses_shelf ? 0 : choose_opening(planner, plan, PRODUCT_TABLE, for_table);
  if (isinf(work)) return work;
  allowance.work -= work;
  work += choose_opening(planner, plan, PRODUCT_ROUTES, allowance);
  double join_bytes = fmax(openings[PRODUCT_TABLE].cost.bytes, openings[PRODUCT_ROUTES].cost.bytes);
  plan->offer.bytes = fmax(plan->offer.bytes, planner->bytes - allowance.bytes + join_bytes);
  return work;
}

static JoinCost later_join_cost(const Shape *shape, double outer, double inner, double stride) {
  uint32_t each = (uint32_t)ceil(stride);
  return join_cost(shape, &(ListSizes){{outer, inner, inner, outer}, {each, each, each, each}});
}

// The longest inner lists that the allowance has room for; 0 if they would be too short to matter.
static double fit_inner(const Shape *shape, double outer, double stride, Allowance allowance) {
  double run = outer / shape_guesses(shape);
  double most = fmin(outer, allowance.work / FEWEST_GUESSES / LEAST_WORK_FOR_TWO_MARKS / run);
  double least = outer / 64;
  if (most < least || run < 0.1) return 0;
  double least_bytes = later_join_cost(shape, outer, least, stride).bytes;
  // Memory grows nearly in step with the inner lists, so a few tries find the size.
  for (double inner = most; inner > least;) {
    double bytes = later_join_cost(shape, outer, inner, stride).bytes;
    if (bytes <= allowance.bytes) return floor(inner);
    inner = least +
            (inner - least) * 0.99 * (allowance.bytes - least_bytes) / (bytes - least_bytes + 1);
  }
  return 0;
}

// Gives a stage after the first the guess and the inner lists that try sequences the fastest.
// Returns how many sequences it holds: 0 if nothing fits.
static double fit_later_join(const Planner *planner, Stage *stage, double stride,
                             Allowance allowance, JoinCost *cost) {
  const Stage *source = stage - 1;
  double outer = source->wanted;
  double fastest = 0;
  double sequences = 0;
  for (unsigned guessed = 1; guessed <= MAX_GUESSED; guessed++) {
    Shape shape = {planner->census->pairs, source->goal, guessed, .goal = stage->goal};
    double inner = shape_is_sound(&shape) ? fit_inner(&shape, outer, stride, allowance) : 0;
    if (inner == 0) continue;
    JoinCost trial = later_join_cost(&shape, outer, inner, stride);
    if (inner * inner / trial.all_guesses <= fastest) continue;
    fastest = inner * inner / trial.all_guesses;
    sequences = outer * inner * inner * outer;
    stage->guessed = guessed;
    stage->inner = (uint32_t)inner;
    *cost = trial;
  }
  return sequences;
}

// Two lists of this stride, and the filter that keeps repeats out of one.
static double list_bytes(const Stage *stage, double stride) {
  return stage->wanted * (2 * stride + sizeof(uint32_t));
}

// Each is smaller than the last: by half, for as long as there are loose pairs to settle.
static Subgroup next_subgroup(Subgroup subgroup, unsigned most_loose) {
  if (subgroup.loose > 0) return (Subgroup){subgroup.placed, subgroup.loose - 1};
  return (Subgroup){subgroup.placed + 1,
                    subgroup.placed < most_loose ? subgroup.placed : most_loose};
}

// An upper bound on the sequences that a join of lists of this size gets through in `work`.
static double most_sequences(const Planner *planner, double size, double work) {
  return size * size * fmin(size * size, work * planner->workers / LEAST_WORK_FOR_TWO_MARKS);
}

// Makes a plan's lists in two stages, not one, with as little left to the first as can be.
static double plan_third_stage(const Planner *planner, Allowance allowance, Plan *plan) {
  Stage *first = &plan->stages[0];
  Stage *middle = &plan->stages[1];
  plan->stages[2] = *middle;
  *middle = *first;
  plan->stage_count = 3;
  allowance.bytes -= list_bytes(middle, LIST_MAX_STRIDE);
  double in_reach = most_sequences(planner, middle->wanted, allowance.work / 2);
  double needed_of_all = middle->wanted * index_of(planner, middle);
  for (first->goal = LARGEST_SUBGROUP; first->goal.placed < middle->goal.placed;
       first->goal = next_subgroup(first->goal, MAX_MARKED_LOOSE)) {
    double needed = needed_of_all / index_of(planner, first);
    if (needed > in_reach) continue;
    JoinCost cost;
    double sequences = fit_later_join(planner, middle, MAX_OPENING_STRIDE / 2.0, allowance, &cost);
    if (sequences < needed) continue;
    double shared = needed / sequences * cost.all_guesses + middle->wanted * cost.each_find;
    double work = 2 * (cost.setup + shared / planner->workers);
    if (work > 0.9 * allowance.work) continue;
    allowance.work -= work;
    plan->offer.bytes = planner->bytes - allowance.bytes + cost.bytes;
    return work + plan_openings(planner, allowance, plan);
  }
  return INFINITY;
}

static double typical_length(const Plan *plan) {
  double table = opening_length(&plan->openings[PRODUCT_TABLE]);
  double routes = opening_length(&plan->openings[PRODUCT_ROUTES]);
  for (const Stage *stage = &plan->stages[1]; stage < plan->stages + plan->stage_count; stage++) {
    double inner =
        table - MOVES_PER_DOUBLING * fmin(3, log2((double)stage[-1].wanted / stage->inner));
    routes += 2 * inner + table;
    table += 2 * inner + table;
  }
  return routes;
}

// `outline` has two stages, but says no more than what lists the last of them is to join.
static Plan complete(const Choice *choice, const Plan *outline, double share_for_lists) {
  const Planner *planner = choice->planner;
  Plan plan = *outline;
  Allowance allowance = {share_for_lists * choice->budget,
                         planner->bytes - list_bytes(plan.stages, MAX_OPENING_STRIDE)};
  double work = plan_openings(planner, allowance, &plan);
  if (isinf(work) && !plan.offer.uses_shelf) {
    plan = *outline;
    work = plan_third_stage(planner, allowance, &plan);
  }
  if (isinf(work)) return (Plan){0};

  unsigned source = plan.stage_count - 2;
  double stride =
      (plan_stride(&plan, source, PRODUCT_TABLE) + plan_stride(&plan, source, PRODUCT_ROUTES)) /
      2.0;
  double held_bytes = 2 * stride * plan.stages[source].wanted;
  Allowance rest = {choice->budget - work, planner->bytes - held_bytes};
  JoinCost cost;
  double sequences = fit_later_join(planner, &plan.stages[source + 1], stride, rest, &cost);
  if (sequences == 0) return (Plan){0};
  plan.offer.bytes = fmax(plan.offer.bytes, held_bytes + cost.bytes);
  plan.offer.setup = work + cost.setup;
  plan.offer.hunt = cost.all_guesses / planner->workers;
  plan.offer.answers = YIELD * sequences / index_left(planner, &plan.stages[source]);
  plan.offer.length = typical_length(&plan);
  plan.offer.spread = 2.5;
  search_complete_offer(planner->search, &plan.offer);
  return plan;
}

static void consider_outline(Choice *choice, const Plan *outline) {
  static const double SHARES_FOR_LISTS[] = {0.08, 0.2, 0.32, 0.44, 0.56, 0.68};
  for (size_t i = 0; i < COUNT_OF(SHARES_FOR_LISTS); i++) {
    Plan plan = complete(choice, outline, SHARES_FOR_LISTS[i]);
    consider(choice, &plan);
  }
}

// Tries the subgroups in which lists of this size could give a handful of answers.
static void consider_size(Choice *choice, double size) {
  const Planner *planner = choice->planner;
  double in_reach = most_sequences(planner, size, choice->budget);
  Plan outline = {
      .stage_count = 2,
      .stages = {{.wanted = (uint32_t)size}, {.goal = planner->search->groundwork.aim}}};
  Stage *lists = &outline.stages[0];
  for (lists->goal = LARGEST_SUBGROUP; lists->goal.placed + 2 <= planner->census->pairs;
       lists->goal = next_subgroup(lists->goal, MAX_LOOSE)) {
    double piece = MOVES_PER_DOUBLING * log2(size * index_of(planner, lists)) - MOST_SAVED_A_PIECE;
    if (JOIN_LISTS * piece > choice->worthless_length) break;
    double most_answers = in_reach / index_left(planner, lists);
    if (most_answers > 1) consider_outline(choice, &outline);
    if (most_answers > 100) break;
  }
}

Plan plan_shortening(const Search *search, Terms terms, const Plan *kept) {
  Planner planner = {search, &search->groundwork.census, terms.bytes, search->workers};
  double budget = terms.work;
  Choice choice = {&planner, budget, terms.best_length, .worthless_length = terms.rival_length};

  // An entry of a list costs at least this much work, and this many bytes.
  double largest = fmin(LIST_MAX_COUNT, fmin(budget / 600, terms.bytes / 70));
  int stride = budget < SMALL_BUDGET ? SIZES_PER_DOUBLING : 1;
  for (int step = 0; step < SIZES_TO_TRY; step += stride) {
    double size = largest / exp2((double)step / SIZES_PER_DOUBLING);
    if (size >= SMALLEST_LIST) consider_size(&choice, size);
  }

  if (kept) {
    Plan outline = *kept;
    outline.offer.uses_shelf = true;
    outline.offer.bytes = 0;
    consider_outline(&choice, &outline);
  }
  return choice.best;
}
