// A way to put a whole deck in order, as one row of the table in methods.c. The solver and the
// schedule know a method by this alone.
//
// The search goes in rounds. The schedule asks every method for an offer, and the whole team works
// on the one that it takes. Every worker calls all but `work` at the same points and with the same
// facts, so they must come to the same results.
#pragma once

#include "deck/search/offer.h"
#include "deck/search/search.h"

typedef enum {
  ROUND_WORKING,
  ROUND_WAITING,   // For the team to confer.
  ROUND_EXHAUSTED, // This worker has nothing left to try.
  ROUND_STARVED,   // Of memory.
} RoundStatus;

// The round under way, as the whole team sees it.
typedef struct {
  Offer offer; // A method that changes its plan keeps this true.
  double work_done;
  Terms terms; // With the work that is left for this round.
  bool all_exhausted;
} Round;

typedef struct {
  const char *name;
  bool proves;        // It is asked for higher bounds, and the others for shorter answers.
  size_t state_bytes; // The state starts as zeros, and lasts as long as the solver.

  // No offer, if the method does not suit the deck or the terms.
  Offer (*offer)(void *state, const Search *search, Terms terms);

  // A round, for the last offer made.
  void (*start)(void *state, Search *search);

  // Does about `budget` units of work, and adds them to `search->work`. Improves `search->best`
  // when it can.
  RoundStatus (*work)(void *state, Search *search, double budget);

  // Takes in one worker's `search->finds`.
  void (*read)(void *state, Span finds);

  // Follows when all are read, and returns whether the round goes on.
  bool (*review)(void *state, Search *search, Round *round);
} Method;

enum { MAX_METHODS = 8 };

// Ends with NULL.
extern const Method *const METHODS[MAX_METHODS + 1];

// NULL if there is none of that name.
const Method *method_named(Span name);

// A method, with its state.
typedef struct {
  const Method *method;
  void *state;
} Bidder;

// For a method whose workers have nothing to pass on but their answers.
static inline void read_nothing(void *state, Span finds) {
  (void)state;
  (void)finds;
}

static inline RoundStatus round_status_of(const Join *join) {
  if (!join || join_status(join) == JOIN_STARVED) return ROUND_STARVED;
  return join_status(join) == JOIN_EXHAUSTED ? ROUND_EXHAUSTED : ROUND_WORKING;
}
