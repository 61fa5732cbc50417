// Divides the time between rounds. After a few quick proofs, which settle easy decks, it climbs a
// ladder of budgets, each several times the last, with the top rung taking all the time left. On
// each rung a small share goes to raising the lower bound and the rest to a shorter answer.
#pragma once

#include "deck/search/planner.h"

typedef struct {
  unsigned best_length;
  unsigned lower_bound;
  double work_left;    // For one worker, until the deadline.
  double mapped_bytes; // The most memory that every worker has had in use.
} Standing;

typedef struct {
  double last_rung;
  bool proved_on_next_rung;
  bool mapped_for_next_rung;
} Schedule;

typedef struct {
  Plan plan; // With no stages, if nothing is left to try.
  // The work after which to give up, if there is an answer already. INFINITY for the top rung and
  // for proofs.
  double patience;
  double gain;
  // The first use of a page of memory can cost next to nothing or, on a virtual machine, seconds
  // for a plan's worth. So a large plan is not run at once: its memory is touched, for as long as
  // `patience` allows, and then a plan is made for the memory and the time that there are.
  bool only_maps;
  bool settles; // Finishing it proves an answer shortest.
} Assignment;

// `kept` is as for plan_shortening.
Assignment schedule_next(Schedule *schedule, const Planner *planner, Standing standing,
                         const Plan *kept);

// Whether a round that has just found a better answer, after `work_done`, should go on in
// preference to `next`.
bool schedule_prefers(const Assignment *current, double work_done, const Assignment *next,
                      Standing standing);

// Whether finishing the plan rules out every length from the lower bound up to its depth.
bool plan_raises_bound(const Plan *plan, Standing standing);
