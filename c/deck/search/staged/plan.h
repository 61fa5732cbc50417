// A plan for one round of the search, in two stages.
//
// The first joins quarters, twice. That makes a table of sequences that hold some pairs in place,
// and the routes that bring the deck's there. The second joins a route and three table entries into
// an answer.
#pragma once

#include "deck/search/aim.h"
#include "deck/search/join/opening.h"
#include "deck/search/offer.h"

// What a join makes, in the order that they are made.
typedef enum { PRODUCT_TABLE, PRODUCT_ROUTES, PRODUCT_ANSWERS } Product;

typedef struct {
  Subgroup subgroup;                 // That the table and the routes are in.
  uint32_t wanted;                   // In each of the two.
  Opening openings[PRODUCT_ANSWERS]; // Likewise.

  Aim aim;
  unsigned guessed;
  uint32_t inner; // How many of the table, the shortest, make the two inner lists.
  Offer offer;    // It uses the shelf if its table is there already, from an earlier deck.
} Plan;

// An out-shuffle, CS, leaves pair 0 in place. Where that is all a table asks, one that began an
// entry could as well end the sequence before, and the next join would try everything twice.
static inline bool shuns_leading_out_shuffle(const Plan *plan, Product product) {
  return plan->subgroup.placed == 1 && product == PRODUCT_TABLE;
}

// The bytes of each sequence in the table or the routes.
static inline uint32_t plan_stride(const Plan *plan, Product product) {
  uint32_t stride = 0;
  for (int part = 0; part < JOIN_LISTS; part++)
    stride += quarter_stride(plan->openings[product].quarters[part]);
  return stride;
}

static inline Shape plan_last_shape(const Plan *plan) {
  return (Shape){plan->aim.goal.placed, plan->subgroup, plan->guessed, .goal = plan->aim.goal};
}
