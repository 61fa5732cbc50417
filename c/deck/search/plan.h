// A plan for one round of the search: a chain of joins, each feeding the next.
//
// The first stage joins quarters. A stage that is not the last makes two lists: a table of
// sequences that hold its goal's pairs in place, and the routes that bring the deck's there. The
// next stage joins a route and three table entries, so each stage makes sequences four times as
// long. The last stage makes answers.
#pragma once

#include "deck/search/join.h"

enum { PLAN_MAX_STAGES = 3 };

typedef enum { PRODUCT_TABLE, PRODUCT_ROUTES } Product;

// A join of quarters: it covers every sequence from `shallowest` to `depth` moves, and some more.
typedef struct {
  Quarter quarters[JOIN_LISTS];
  unsigned guessed;
  unsigned shallowest;
  unsigned depth;
  double sequences;
  JoinCost cost;
} Opening;

typedef struct {
  Subgroup goal;
  uint32_t wanted; // In each list that the stage makes.
  // After the first stage:
  unsigned guessed;
  uint32_t inner; // How many of the table, the shortest, make the two inner lists.
} Stage;

typedef struct {
  unsigned stage_count; // 0 when there is no plan.
  Stage stages[PLAN_MAX_STAGES];
  Opening openings[2]; // By Product. A plan of one stage has only the routes'.

  // Forecasts, with work counted for one worker.
  double bytes;
  double setup;       // Until the last stage starts to make answers.
  double last_stage;  // To go through all of it.
  double all_answers; // How many it holds.
  double length;      // Of a typical one.
} Plan;

// Of what the first stage makes; later ones make four times as much.
static inline unsigned opening_stride(const Opening *opening) {
  unsigned stride = 0;
  for (int part = 0; part < JOIN_LISTS; part++)
    stride += quarter_stride(opening->quarters[part]);
  return stride;
}

static inline unsigned plan_stride(const Plan *plan, unsigned stage, Product product) {
  if (stage == 0) return opening_stride(&plan->openings[product]);
  return plan_stride(plan, stage - 1, product) + 3 * plan_stride(plan, stage - 1, PRODUCT_TABLE);
}
