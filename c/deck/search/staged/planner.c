#include "deck/search/staged/planner.h"

#include <math.h>

#define GROWTH_A_MOVE 1.618

// The most of a budget for lists that the table gets: it makes three parts in four of an answer.
#define TABLE_SHARE 0.7

#define LEAST_WORK_FOR_TWO_MARKS 10.0

// Below this, planning with care would take a good part of the budget.
#define SMALL_BUDGET 3e8

// Joins of tables find about this share of the answers that truly random sequences would give.
#define YIELD 0.8

// So many halve the subgroup often enough to reach the next with none.
enum { MAX_LOOSE = 4 };
enum { DEPTHS_TO_TRY = 64, SIZES_TO_TRY = 15, SIZES_PER_DOUBLING = 3 };
enum { SMALLEST_LIST = 2048, MAX_OPENING_STRIDE = LIST_MAX_STRIDE / JOIN_LISTS };

// Entries of the lists are at most this many moves shorter than their count would have it.
#define MOST_SAVED_A_PIECE 10.0

typedef struct {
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

static double index_of(const Planner *planner, const Plan *plan) {
  return subgroup_index(plan->subgroup, planner->census->pairs);
}

// One member of the plan's subgroup in this many is at its aim.
static double index_left(const Planner *planner, const Plan *plan) {
  return plan->aim.index / index_of(planner, plan);
}

// Finds the shallowest opening that fills the table or the routes, and returns its work. Deeper
// ones hold more than enough, so they can stop after fewer guesses.
static double choose_opening(const Planner *planner, Plan *plan, Product product,
                             Allowance allowance) {
  double finds = plan->wanted * (shuns_leading_out_shuffle(plan, product) ? GROWTH_A_MOVE : 1);
  OpeningNeed need = {
      .purpose = product == PRODUCT_TABLE ? FOR_TABLE : FOR_ROUTES,
      .goal = plan->subgroup,
      .sequences = finds * index_of(planner, plan),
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
  plan->offer.bytes = planner->bytes - allowance.bytes + join_bytes;
  return work;
}

static JoinCost last_join_cost(const Shape *shape, double outer, double inner, double stride) {
  uint32_t each = (uint32_t)ceil(stride);
  return join_cost(shape, &(ListSizes){{outer, inner, inner, outer}, {each, each, each, each}});
}

// The longest inner lists that the allowance has room for; 0 if they would be too short to matter.
static double fit_inner(const Shape *shape, double outer, double stride, Allowance allowance) {
  double run = outer / shape_guesses(shape);
  double most = fmin(outer, allowance.work / FEWEST_GUESSES / LEAST_WORK_FOR_TWO_MARKS / run);
  double least = outer / 64;
  if (most < least || run < 0.1) return 0;
  double least_bytes = last_join_cost(shape, outer, least, stride).bytes;
  // Memory grows nearly in step with the inner lists, so a few tries find the size.
  for (double inner = most; inner > least;) {
    double bytes = last_join_cost(shape, outer, inner, stride).bytes;
    if (bytes <= allowance.bytes) return floor(inner);
    inner = least +
            (inner - least) * 0.99 * (allowance.bytes - least_bytes) / (bytes - least_bytes + 1);
  }
  return 0;
}

// Gives the plan the guess and the inner lists that try sequences the fastest. Returns how many
// sequences its last join holds: 0 if nothing fits.
static double fit_last_join(Plan *plan, double stride, Allowance allowance, JoinCost *cost) {
  double outer = plan->wanted;
  double fastest = 0;
  double sequences = 0;
  Shape shape = plan_last_shape(plan);
  for (shape.guessed = 1; shape.guessed <= MAX_GUESSED; shape.guessed++) {
    double inner = shape_is_sound(&shape) ? fit_inner(&shape, outer, stride, allowance) : 0;
    if (inner == 0) continue;
    JoinCost trial = last_join_cost(&shape, outer, inner, stride);
    if (inner * inner / trial.all_guesses <= fastest) continue;
    fastest = inner * inner / trial.all_guesses;
    sequences = outer * inner * inner * outer;
    plan->guessed = shape.guessed;
    plan->inner = (uint32_t)inner;
    *cost = trial;
  }
  return sequences;
}

static double typical_length(const Plan *plan) {
  double table = opening_length(&plan->openings[PRODUCT_TABLE]);
  double inner = table - MOVES_PER_DOUBLING * fmin(3, log2((double)plan->wanted / plan->inner));
  return opening_length(&plan->openings[PRODUCT_ROUTES]) + 2 * inner + table + plan->aim.moves;
}

// The table, the routes, and the filter that keeps repeats out of one of them.
static double list_bytes(const Plan *plan) {
  return plan->wanted * (2.0 * MAX_OPENING_STRIDE + sizeof(uint32_t));
}

// `outline` says no more than the aim, and what lists the last join is to take.
static Plan complete(const Choice *choice, const Plan *outline, double share_for_lists) {
  const Planner *planner = choice->planner;
  Plan plan = *outline;
  Allowance allowance = {share_for_lists * choice->budget, planner->bytes - list_bytes(&plan)};
  double work = plan_openings(planner, allowance, &plan);
  if (isinf(work)) return (Plan){0};

  double stride = (plan_stride(&plan, PRODUCT_TABLE) + plan_stride(&plan, PRODUCT_ROUTES)) / 2.0;
  double held_bytes = 2 * stride * plan.wanted;
  Allowance rest = {choice->budget - work, planner->bytes - held_bytes};
  JoinCost cost;
  double sequences = fit_last_join(&plan, stride, rest, &cost);
  if (sequences == 0) return (Plan){0};
  plan.offer.bytes = fmax(plan.offer.bytes, held_bytes + cost.bytes);
  plan.offer.setup = work + cost.setup;
  plan.offer.hunt = cost.all_guesses / planner->workers;
  plan.offer.answers = YIELD * sequences / index_left(planner, &plan);
  plan.offer.length = typical_length(&plan);
  plan.offer.spread = fmax(2.5, plan.aim.spread);
  return plan;
}

static void consider_outline(Choice *choice, const Plan *outline) {
  static const double SHARES_FOR_LISTS[] = {0.08, 0.2, 0.32, 0.44, 0.56, 0.68, 0.78};
  double last_length = INFINITY;
  for (size_t i = 0; i < COUNT_OF(SHARES_FOR_LISTS); i++) {
    Plan plan = complete(choice, outline, SHARES_FOR_LISTS[i]);
    if (!offer_exists(&plan.offer)) continue;
    if (plan.offer.length == last_length) break; // The lists are as short as they can be.
    last_length = plan.offer.length;
    consider(choice, &plan);
  }
}

// Each is smaller than the last. Where the aim leaves the sides to turns, so do they all.
static Subgroup next_subgroup(Subgroup subgroup, const Aim *aim) {
  unsigned placed = subgroup.placed;
  if (aim->goal.loose > 0) return (Subgroup){placed + 1, placed + 1};
  if (subgroup.loose > 0) return (Subgroup){placed, subgroup.loose - 1};
  return (Subgroup){placed + 1, placed < MAX_LOOSE ? placed : MAX_LOOSE};
}

// Tries the subgroups in which lists of this size could give a handful of answers.
static void consider_size(Choice *choice, const Aim *aim, double size) {
  const Planner *planner = choice->planner;
  double marks = choice->budget * planner->workers / LEAST_WORK_FOR_TWO_MARKS;
  double in_reach = size * size * fmin(size * size, marks);
  Plan outline = {next_subgroup((Subgroup){0}, aim), (uint32_t)size, .aim = *aim};
  for (; outline.subgroup.placed + 2 <= planner->census->pairs;
       outline.subgroup = next_subgroup(outline.subgroup, aim)) {
    double piece =
        MOVES_PER_DOUBLING * log2(size * index_of(planner, &outline)) - MOST_SAVED_A_PIECE;
    if (JOIN_LISTS * piece + aim->moves > choice->worthless_length) break;
    double most_answers = in_reach / index_left(planner, &outline);
    if (most_answers > 1) consider_outline(choice, &outline);
    if (most_answers > 100) break;
  }
}

Plan plan_shortening(const Search *search, Terms terms, const Plan *kept) {
  const Groundwork *groundwork = &search->groundwork;
  Planner planner = {&groundwork->census, terms.bytes, search->workers};
  double budget = terms.work;
  Choice choice = {&planner, budget, terms.best_length, .worthless_length = terms.rival_length};

  // An entry of a list costs at least this much work, and this many bytes.
  double largest = fmin(LIST_MAX_COUNT, fmin(budget / 600, terms.bytes / 70));
  int stride = budget < SMALL_BUDGET ? SIZES_PER_DOUBLING : 1;
  for (int step = 0; step < SIZES_TO_TRY; step += stride) {
    double size = largest / exp2((double)step / SIZES_PER_DOUBLING);
    for (unsigned aim = 0; aim < groundwork->aim_count && size >= SMALLEST_LIST; aim++)
      consider_size(&choice, &groundwork->aims[aim], size);
  }

  if (kept) {
    Plan outline = *kept;
    outline.offer.uses_shelf = true;
    consider_outline(&choice, &outline);
  }
  return choice.best;
}
