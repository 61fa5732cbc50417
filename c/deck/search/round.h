// Carries out a plan, one join after another, as one worker of a team. Every worker keeps its own
// copy of the lists, and fills them with what the whole team finds.
#pragma once

#include "deck/search/filter.h"
#include "deck/search/plan.h"

typedef struct {
  Plan plan;
  JoinRequest common; // All that the round's joins share; `start` is the deck.
  Arena *arena;

  unsigned stage;
  Product product;
  List lists[PLAN_MAX_STAGES - 1][2];    // By stage and Product.
  size_t levels[PLAN_MAX_STAGES - 1][2]; // The arena's level just above each.
  size_t join_level;
  Perm start;
  Join *join;
  Filter seen; // What this worker has found for the current list.
} Round;

// `table` is for a plan that reuses one. Returns false if there is no memory.
bool round_open(Round *round, const List *table);

// Returns the work done, setting up the current join first if need be.
double round_work(Round *round, double budget, JoinStatus *status);

// The list that the current join fills; NULL in the last stage.
List *round_output(Round *round);

// Whether a candidate from the current join reaches its goal, flips aside.
bool round_accepts(const Round *round, Span candidate);

// Appends to `kept` the candidates that reach the goal, mix well and do what none before them did.
// Thousands of short sequences do nothing at all, and would swamp a table.
void round_keep_new(const Round *round, const List *candidates, List *kept);

void round_next_join(Round *round);
