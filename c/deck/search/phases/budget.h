// Shares work and memory between the two phases. Twice the routes save as many moves as half the
// finish would, so routes get all that the finish can spare.
#pragma once

#include "deck/search/phases/finish.h"

// With less, the setting up of lists leaves too little for a hunt.
#define LEAST_FINISH_WORK 5e7

typedef struct {
  RouteSize size;
  uint32_t most_routes;
  double route_work;
  double finish_work;
  double finish_bytes;
  Offer offer;
} PhasePlan;

PhasePlan phase_plan(Terms terms, unsigned workers);
