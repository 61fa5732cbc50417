// Turns a budget of work and memory into the plan that is expected to save the most moves.
#pragma once

#include "deck/search/opening.h"

typedef struct {
  Census census;
  double group_order; // Flips aside.
  double bytes;       // For each worker.
  unsigned workers;
} Planner;

// A plan of one stage that covers every sequence from `shallowest` to `depth` moves.
Plan plan_proof(const Planner *planner, unsigned shallowest, unsigned depth);

// `kept` has no stages, or is an earlier plan of two whose table is there for the taking.
Plan plan_shortening(const Planner *planner, double budget, unsigned best_length, const Plan *kept);
