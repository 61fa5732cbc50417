#include "deck/search/plan.h"

#include <math.h>

uint32_t plan_stride(const Plan *plan, unsigned stage, Product product) {
  if (stage > 0) {
    return plan_stride(plan, stage - 1, product) + 3 * plan_stride(plan, stage - 1, PRODUCT_TABLE);
  }
  uint32_t stride = 0;
  for (int part = 0; part < JOIN_LISTS; part++)
    stride += quarter_stride(plan->openings[product].quarters[part]);
  return stride;
}

double plan_total_work(const Plan *plan) {
  return plan->stage_count > 0 ? plan->setup + plan->last_stage : INFINITY;
}

// Answers come at random, as a Poisson process. Their lengths vary by a few moves, so the best of
// several is shorter than most, and one may beat the best so far even if the typical one does not.
double plan_gain(const Plan *plan, double work, unsigned best_length) {
  if (plan->stage_count == 0 || work <= 0) return 0;
  double answers = fmin(1, work / plan->last_stage) * plan->all_answers;
  double spread = plan->stage_count == 1 ? 1.5 : 2.5;
  double margin = (best_length - plan->length) / spread + log1p(answers / 2);
  double saving = spread * (fmax(margin, 0) + log1p(exp(-fabs(margin))));
  return -expm1(-answers) * saving;
}
