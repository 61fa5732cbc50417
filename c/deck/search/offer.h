// What a method would do with some work and memory, in terms that let the schedule compare it with
// the others. Work is counted for one worker.
#pragma once

#include <stdbool.h>

typedef struct {
  double work;
  double bytes;
  unsigned best_length;
  unsigned lower_bound;
  double rival_length; // An answer this long is in hand or on offer, so no longer plan is of use.
} Terms;

typedef struct {
  double bytes;    // At the peak. 0 when there is no offer.
  bool uses_shelf; // `bytes` then includes what is there.
  double setup;    // The work before any answer can come,
  double hunt;     // and from then to the end.
  double answers;  // How many the whole hunt is expected to find.
  double length;   // Of a typical one,
  double spread;   // give or take this.
  unsigned bound;  // The lower bound that finishing proves; 0 for none.
} Offer;

static inline bool offer_exists(const Offer *offer) {
  return offer->bytes > 0;
}

// To run it to its end: INFINITY for no offer.
double offer_work(const Offer *offer);

// The moves that `work` spent on the hunt is expected to save.
double offer_gain(const Offer *offer, double work, unsigned best_length);
