// Divides the time between rounds. After a few quick proofs, which settle easy decks, it climbs a
// ladder of budgets, each several times the last, with the top rung taking all the time left. On
// each rung a small share goes to raising the lower bound and the rest to a shorter answer.
#pragma once

#include "deck/search/method.h"

// With no more work than this, a short answer would take longer to plan than to look for.
enum { WORK_FOR_PROOFS_ONLY = 10000000 };

typedef struct {
  Terms terms;         // With all the work that is left until the deadline.
  double mapped_bytes; // The most memory that every worker has had in use.
  const Search *search;
  const Bidder *bidders; // Ends with one that has no method.
} Standing;

typedef struct {
  double last_rung;
  bool proved_on_next_rung;
  bool mapped_for_next_rung;
} Schedule;

typedef struct {
  Bidder bidder; // With no method, if nothing is left to try.
  Offer offer;
  // The work after which to give up, if there is an answer already. INFINITY for the top rung and
  // for proofs.
  double patience;
  double rung; // The work that the offer was made for.
  double gain;
  bool only_maps; // See mapping.h.
} Assignment;

Assignment schedule_next(Schedule *schedule, Standing standing);

// Whether a round that has just found a better answer, after `work_done`, should go on in
// preference to `next`.
bool schedule_prefers(const Assignment *current, double work_done, const Assignment *next,
                      Terms terms);
