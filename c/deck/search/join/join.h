// The four-list join (after Schroeppel and Shamir): finds the ways to take one sequence from each
// of four lists so that, made in turn, they put the goal's pairs in place.
//
// It guesses where a few cards are in the middle, has each half list the pairs of sequences that
// fit the guess, and matches the two halves' marks. Lists of N entries thus cover N^4 sequences in
// about N^2 steps, and in memory for a few times N.
#pragma once

#include "deck/search/join/half.h"
#include "deck/search/join/meeting.h"

enum { JOIN_LISTS = 4, JOIN_BATCH = MATCH_BATCH };

typedef struct {
  const Alphabet *alphabet;
  Shape shape;
  List lists[JOIN_LISTS];

  // Each of `workers` takes its own share of the guesses, in an order set by `seed`.
  unsigned worker;
  unsigned workers;
  uint64_t seed;

  // Given, up to JOIN_BATCH at a time, every sequence that reaches the goal and a few that only
  // seem to: it must check. Returns false to ask for a pause.
  bool (*found)(void *context, const List *candidates);
  void *context;
} JoinRequest;

typedef struct Join Join;

// NULL if there is no memory.
Join *join_open(Arena *arena, const JoinRequest *request);

// Works until about `budget` is spent, `found` asks for a pause or the guesses run out. Returns the
// work done.
double join_work(Join *join, double budget);

typedef enum { JOIN_WORKING, JOIN_EXHAUSTED, JOIN_STARVED } JoinStatus; // Starved of memory.

JoinStatus join_status(const Join *join);

typedef struct {
  double counts[JOIN_LISTS];
  uint32_t strides[JOIN_LISTS];
} ListSizes;

// A guess is of no use until it is finished, so a join should have time for this many.
#define FEWEST_GUESSES 12.0

// What a join will need.
typedef struct {
  double bytes;
  double setup;       // Paid by every worker.
  double all_guesses; // Shared between them,
  double each_find;   // as is this.
} JoinCost;

JoinCost join_cost(const Shape *shape, const ListSizes *lists);

// The same, for a join whose lists have to be made too.
JoinCost join_cost_with_lists(const Shape *shape, const ListSizes *lists);
