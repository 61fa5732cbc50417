#include "deck/search/schedule.h"

#include "base/numbers.h"

#include <math.h>

enum { QUICK_BOUND = 51, QUICK_STEP = 13 };

#define FIRST_RUNG 5e7 // Enough for an answer at any size.
#define LEAST_RUNG 3e7
#define RUNG_RATIO 12.0
#define PROOF_SHARE 0.06
#define MAPPING_SHARE 0.12
#define TOLERABLE_EXCESS 1.1
#define FEW_BYTES 64e6 // Not worth mapping ahead.

static bool settles(const Assignment *assignment, Terms terms) {
  return assignment->offer.bound >= terms.best_length;
}

static bool is_far_longer(unsigned length, const Offer *offer) {
  return length > TOLERABLE_EXCESS * offer->length;
}

// The highest bound on offer for about `work`.
static Assignment proof(Standing standing, double work) {
  standing.terms.work = work;
  Assignment best = {0};
  for (const Bidder *bidder = standing.bidders; bidder->method; bidder++) {
    if (!bidder->method->proves) continue;
    Offer offer = bidder->method->offer(bidder->state, standing.search, standing.terms);
    if (offer.bound > best.offer.bound) best = (Assignment){*bidder, offer, .patience = INFINITY};
  }
  return best;
}

static Assignment quick_proof(Standing standing) {
  Terms *terms = &standing.terms;
  unsigned bound = smaller(terms->lower_bound + QUICK_STEP, QUICK_BOUND);
  terms->best_length = smaller(terms->best_length, bound);
  return proof(standing, INFINITY);
}

static Assignment greatest_gain(Standing standing, Terms terms) {
  Assignment best = {0};
  for (const Bidder *bidder = standing.bidders; bidder->method; bidder++) {
    if (bidder->method->proves) continue;
    Offer offer = bidder->method->offer(bidder->state, standing.search, terms);
    double gain = offer_gain(&offer, terms.work - offer.setup, terms.best_length);
    if (gain > best.gain) best = (Assignment){*bidder, offer, .gain = gain};
    if (offer.answers >= 1) terms.rival_length = fmin(terms.rival_length, offer.length);
  }
  return best;
}

static Assignment shortening(const Schedule *schedule, Standing standing, double rung) {
  Terms terms = standing.terms;
  terms.work = rung;
  double ready_bytes = standing.mapped_bytes + FEW_BYTES;
  if (schedule->mapped_for_next_rung) terms.bytes = fmin(terms.bytes, ready_bytes);
  Assignment attempt = greatest_gain(standing, terms);
  bool is_top = rung == standing.terms.work;
  // A bold plan may find nothing. Where that would leave a much longer answer, methods are told
  // that there is none yet, and so offer plans that are nearly sure to work.
  if (is_top && attempt.gain > 0 && is_far_longer(terms.best_length, &attempt.offer) &&
      terms.best_length != NO_ANSWER) {
    terms.best_length = NO_ANSWER;
    attempt = greatest_gain(standing, terms);
    attempt.gain =
        offer_gain(&attempt.offer, rung - attempt.offer.setup, standing.terms.best_length);
  }
  attempt.rung = rung;
  attempt.only_maps = attempt.offer.bytes > ready_bytes && !schedule->mapped_for_next_rung;
  attempt.patience = is_top ? INFINITY : 1.2 * rung;
  if (attempt.only_maps) attempt.patience = MAPPING_SHARE * rung;
  return attempt;
}

// Rungs are counted down from the time left, so that the top one is as tall as can be.
static double next_rung(const Schedule *schedule, Terms terms) {
  if (terms.best_length == NO_ANSWER)
    return fmax(fmin(FIRST_RUNG, fmax(LEAST_RUNG, terms.work)), 1.5 * schedule->last_rung);
  double rung = terms.work;
  while (rung / RUNG_RATIO >= 3 * fmax(LEAST_RUNG, schedule->last_rung))
    rung /= RUNG_RATIO;
  return rung;
}

static double least_gain(const Assignment *attempt, Terms terms, bool is_top) {
  if (is_top) return 0.1;
  // Everyone is waiting for the first answer, so its round should be nearly sure to find one.
  return terms.best_length == NO_ANSWER ? 0.85 * (NO_ANSWER - attempt->offer.length) : 1;
}

Assignment schedule_next(Schedule *schedule, Standing standing) {
  Terms terms = standing.terms;
  if (terms.lower_bound < QUICK_BOUND) {
    Assignment quick = quick_proof(standing);
    if (quick.bidder.method) return quick;
  }
  if (terms.work <= WORK_FOR_PROOFS_ONLY) return proof(standing, 0.9 * terms.work);
  for (;;) {
    double rung = next_rung(schedule, terms);
    double for_final_proof = fmin(terms.work, 4 * rung);
    Assignment final = proof(standing, for_final_proof);
    if (settles(&final, terms) && offer_work(&final.offer) <= for_final_proof) return final;

    if (!schedule->proved_on_next_rung && terms.best_length != NO_ANSWER) {
      schedule->proved_on_next_rung = true;
      Assignment deeper = proof(standing, PROOF_SHARE * rung);
      if (offer_work(&deeper.offer) <= PROOF_SHARE * rung) return deeper;
    }

    bool is_top = rung >= terms.work;
    Assignment attempt = shortening(schedule, standing, rung);
    bool pays = attempt.gain > least_gain(&attempt, terms, is_top);
    if (pays && attempt.only_maps) {
      schedule->mapped_for_next_rung = true;
    } else {
      *schedule = (Schedule){.last_rung = rung, .proved_on_next_rung = is_top};
    }
    if (pays) return attempt;
    // No better answer is in reach, so what time is left goes to the bound.
    if (is_top) return proof(standing, 0.9 * terms.work);
  }
}

bool schedule_prefers(const Assignment *current, double work_done, const Assignment *next,
                      Terms terms) {
  double to_finish = offer_work(&current->offer) - work_done;
  if (settles(current, terms) && to_finish < terms.work) {
    return to_finish < offer_work(&next->offer) ||
           (!settles(next, terms) && isinf(current->patience));
  }
  if (settles(next, terms)) return false;
  if (isfinite(current->patience)) return is_far_longer(terms.best_length, &current->offer);
  return offer_gain(&current->offer, fmin(to_finish, terms.work), terms.best_length) >= next->gain;
}
