// Chooses the four quarters, and the guess, with which to cover the sequences of a given depth.
#pragma once

#include "deck/search/plan.h"

enum { OPENING_MAX_DEPTH = JOIN_LISTS * QUARTER_MAX_MOVES };

// How many quarters there are of each length: leading ones, then last ones.
typedef struct {
  double counts[2][QUARTER_MAX_MOVES + 1];
  unsigned pairs;
} Census;

void census_take(Census *census, const Alphabet *alphabet);

typedef struct {
  Subgroup goal;
  unsigned depth;
  unsigned shallowest; // The opening must cover sequences this short too.
  double sequences;    // How many of its sequences will be gone through; INFINITY for all.
  double finds;
  double bytes;
  unsigned workers;
} OpeningNeed;

// Finds the opening that meets the need with the least work, and returns that work for one worker:
// INFINITY if there is none.
double opening_choose(const Census *census, const OpeningNeed *need, Opening *opening);

// The mean length of an opening's sequences.
double opening_length(const Opening *opening);
