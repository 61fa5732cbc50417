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

// `kept`, if not NULL, is an earlier plan of two stages whose table is there for the taking.
Plan plan_shortening(const Planner *planner, double budget, unsigned best_length, const Plan *kept);

// The work for one worker to run the plan to its end: INFINITY for no plan.
double plan_total_work(const Plan *plan);

// The moves that the last stage is expected to save in `work`, beyond its setup.
double plan_gain(const Plan *plan, double work, unsigned best_length);

bool plans_share_table(const Plan *one, const Plan *other);
