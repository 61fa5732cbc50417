// Carries out a plan, one join after another, as one worker of a team. Every worker keeps its own
// copy of the lists, and fills them with what the whole team finds.
#pragma once

#include "deck/search/join/filter.h"
#include "deck/search/staged/plan.h"

typedef struct {
  Plan plan;
  JoinRequest common; // All that the chain's joins share.
  Arena *arena;

  Product product;
  List lists[PRODUCT_ANSWERS];
  size_t table_level; // The arena's, just above the table,
  size_t join_level;  // and above the routes.
  Join *join;
  Filter seen; // What this worker has found for the current list.
} Chain;

// `table` is for a plan that reuses one. Returns false if there is no memory.
bool chain_open(Chain *chain, const List *table);

// Returns the work done, setting up the current join first if need be. Without the memory for
// that, `join` stays NULL.
double chain_work(Chain *chain, double budget);

// The list that the current join fills; NULL for the last.
List *chain_output(Chain *chain);

// Appends to `kept` the candidates that reach the goal, mix well and do what none before them did.
// Thousands of short sequences do nothing at all, and would swamp a table.
void chain_keep_new(const Chain *chain, const List *candidates, List *kept);

void chain_next_join(Chain *chain);
