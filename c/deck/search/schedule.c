#include "deck/search/schedule.h"

#include "base/numbers.h"
#include "deck/search/answer.h"

#include <math.h>

enum { QUICK_PROOF_DEPTH = 50, QUICK_PROOF_STEP = 13 };

#define FIRST_RUNG 3e7
#define RUNG_RATIO 8.0
#define PROOF_SHARE 0.06
#define MAPPING_SHARE 0.12
#define FEW_BYTES 24e6 // Not worth mapping ahead.

bool plan_raises_bound(const Plan *plan, Standing standing) {
  const Opening *opening = &plan->openings[PRODUCT_ROUTES];
  return plan->stage_count == 1 && opening->shallowest <= standing.lower_bound &&
         opening->depth >= standing.lower_bound;
}

static bool settles(const Plan *plan, Standing standing) {
  return plan_raises_bound(plan, standing) &&
         plan->openings[PRODUCT_ROUTES].depth + 1 >= standing.best_length;
}

static Assignment proof_to(const Planner *planner, Standing standing, unsigned depth) {
  depth = smaller(depth, standing.best_length - 1);
  Plan plan =
      depth > OPENING_MAX_DEPTH ? (Plan){0} : plan_proof(planner, standing.lower_bound, depth);
  return (Assignment){plan, INFINITY, .settles = settles(&plan, standing)};
}

static Assignment deepest_proof(const Planner *planner, Standing standing, double budget) {
  Assignment deepest = {0};
  for (unsigned depth = standing.lower_bound; depth < standing.best_length; depth++) {
    Assignment proof = proof_to(planner, standing, depth);
    if (plan_total_work(&proof.plan) > budget) break;
    deepest = proof;
  }
  return deepest;
}

// Rungs are counted down from the time left, so that the top one is as tall as can be.
static double next_rung(const Schedule *schedule, Standing standing) {
  if (standing.best_length == NO_ANSWER) return fmax(FIRST_RUNG, 2 * schedule->last_rung);
  double rung = standing.work_left;
  while (rung / RUNG_RATIO >= 3 * fmax(FIRST_RUNG, schedule->last_rung))
    rung /= RUNG_RATIO;
  return rung;
}

static Assignment shortening(const Schedule *schedule, Planner planner, Standing standing,
                             double rung, const Plan *kept) {
  double ready_bytes = standing.mapped_bytes + FEW_BYTES;
  if (schedule->mapped_for_next_rung) planner.bytes = fmin(planner.bytes, ready_bytes);
  Assignment attempt = {.plan = plan_shortening(&planner, rung, standing.best_length, kept)};
  attempt.gain = plan_gain(&attempt.plan, rung - attempt.plan.setup, standing.best_length);
  attempt.only_maps = attempt.plan.bytes > ready_bytes && !schedule->mapped_for_next_rung;
  attempt.patience = rung == standing.work_left ? INFINITY : 1.2 * rung;
  if (attempt.only_maps) attempt.patience = MAPPING_SHARE * rung;
  return attempt;
}

static double least_gain(const Assignment *attempt, Standing standing, bool is_top) {
  if (is_top) return 0.1;
  // Everyone is waiting for the first answer, so its round should be nearly sure to find one.
  return standing.best_length == NO_ANSWER ? 0.85 * (NO_ANSWER - attempt->plan.length) : 1;
}

Assignment schedule_next(Schedule *schedule, const Planner *planner, Standing standing,
                         const Plan *kept) {
  if (standing.lower_bound <= QUICK_PROOF_DEPTH) {
    unsigned depth = standing.lower_bound + QUICK_PROOF_STEP - 1;
    Assignment proof = proof_to(planner, standing, smaller(depth, QUICK_PROOF_DEPTH));
    if (proof.plan.stage_count > 0) return proof;
  }
  for (;;) {
    double rung = next_rung(schedule, standing);
    Assignment final_proof = proof_to(planner, standing, standing.best_length);
    if (plan_total_work(&final_proof.plan) < fmin(standing.work_left, 4 * rung)) return final_proof;

    if (!schedule->proved_on_next_rung && standing.best_length != NO_ANSWER) {
      schedule->proved_on_next_rung = true;
      Assignment proof = deepest_proof(planner, standing, PROOF_SHARE * rung);
      if (proof.plan.stage_count > 0) return proof;
    }

    bool is_top = rung >= standing.work_left;
    Assignment attempt = shortening(schedule, *planner, standing, rung, kept);
    bool pays = attempt.gain > least_gain(&attempt, standing, is_top);
    if (pays && attempt.only_maps) {
      schedule->mapped_for_next_rung = true;
    } else {
      *schedule = (Schedule){.last_rung = rung, .proved_on_next_rung = is_top};
    }
    if (pays) return attempt;
    if (is_top) break;
  }
  // No better answer is in reach, so what time is left goes to the bound.
  Assignment proof = deepest_proof(planner, standing, 0.9 * standing.work_left);
  return proof.plan.stage_count > 0 ? proof : proof_to(planner, standing, standing.lower_bound);
}

bool schedule_prefers(const Assignment *current, double work_done, const Assignment *next,
                      Standing standing) {
  double to_finish = plan_total_work(&current->plan) - work_done;
  if (settles(&current->plan, standing) && to_finish < standing.work_left) {
    return to_finish < plan_total_work(&next->plan) || (!next->settles && isinf(current->patience));
  }
  if (next->settles || isfinite(current->patience)) return false;
  double work = fmin(to_finish, standing.work_left);
  return plan_gain(&current->plan, work, standing.best_length) >= next->gain;
}
