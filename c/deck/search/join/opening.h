// Chooses the four quarters, and the guess, with which to cover the sequences of a given depth.
#pragma once

#include "deck/search/join/join.h"

#define MOVES_PER_DOUBLING 1.44

enum { OPENING_MAX_DEPTH = JOIN_LISTS * QUARTER_MAX_MOVES };

// A join of quarters. One for a proof covers every sequence from `shallowest` moves to the depth
// asked for, and some more.
typedef struct {
  Quarter quarters[JOIN_LISTS];
  Shape shape;
  unsigned shallowest;
  double sequences; // That differ.
  double ways;      // In which the join comes to each, every one under a different guess.
  JoinCost cost;
} Opening;

// How many quarters there are of each length: leading ones, then those that may be shorter.
typedef struct {
  double counts[2][QUARTER_MAX_MOVES + 1];
  unsigned pairs;
} Census;

void census_take(Census *census, const Alphabet *alphabet);

// A proof has to make every guess, and so wants each sequence once. The others make only some, and
// find shorter sequences in lists of the same size by the freedoms of cycle.h.
typedef enum { FOR_PROOF, FOR_ANSWERS, FOR_ROUTES, FOR_TABLE } Purpose;

typedef struct {
  Purpose purpose;
  Subgroup goal;
  unsigned depth;      // The lists are as large as a proof's of this depth.
  unsigned shallowest; // A proof must cover sequences this short too.
  double sequences;    // How many different ones will be gone through; INFINITY for all.
  double finds;
  double bytes;
  unsigned workers;
} OpeningNeed;

// Finds the opening that meets the need with the least work, and returns that work for one worker:
// INFINITY if there is none.
double opening_choose(const Census *census, const OpeningNeed *need, Opening *opening);

// A depth a little short of holding this many sequences.
unsigned opening_depth_below(double sequences);

// Gives a request the opening's lists and shape, and adds the work. False if there is no memory.
bool opening_list(const Opening *opening, Arena *arena, JoinRequest *request, double *work);

// The share of its sequences that an opening comes to in this share of its guesses.
double opening_coverage(const Opening *opening, double share);

// The mean length of an opening's sequences.
double opening_length(const Opening *opening);
