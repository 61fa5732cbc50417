#include "deck/search/offer.h"

#include <math.h>

// The best of more than this is hardly shorter.
#define MANY_ANSWERS 100.0

double offer_work(const Offer *offer) {
  return offer_exists(offer) ? offer->setup + offer->hunt : INFINITY;
}

// Answers come at random, as a Poisson process. Their lengths vary by a few moves, so the best of
// several is shorter than most, and one may beat the best so far even if the typical one does not.
double offer_gain(const Offer *offer, double work, unsigned best_length) {
  if (!offer_exists(offer) || work <= 0) return 0;
  double answers = fmin(1, work / offer->hunt) * offer->answers;
  double margin =
      (best_length - offer->length) / offer->spread + log1p(fmin(answers, MANY_ANSWERS) / 2);
  double saving = offer->spread * (fmax(margin, 0) + log1p(exp(-fabs(margin))));
  return -expm1(-answers) * saving;
}
