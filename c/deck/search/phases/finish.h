// The second phase: a join of strings of phrases (strings.h), which finds those that make a cycle
// with one of the routes.
#pragma once

#include "deck/search/offer.h"
#include "deck/search/phases/strings.h"

// Strings of phrases grow in number by a factor of 1.18 a move.
#define PHRASE_MOVES_PER_DOUBLING 4.2

typedef struct {
  StringSizes sizes;
  unsigned guessed;
  Offer offer; // Its length leaves out the route's, and its bytes the list of routes.
} FinishPlan;

// The shortest finish that is nearly sure of an answer within the terms' work and bytes.
FinishPlan finish_plan(double routes, Terms terms, unsigned workers);

// For choosing between plans: it grows with the chance of an answer, and as answers get shorter.
double finish_merit(const Offer *offer);

// Gives the request its shape, seed and lists, and renumbers the places in its alphabet,
// which must have the chunks of cycle.h. Returns false if there is no memory.
bool finish_request(const FinishPlan *plan, const List *routes, const PhraseGroup *phrases,
                    Arena *arena, JoinRequest *request);
