// What one worker's methods share: the puzzle, what is known of its answer, and the memory.
#pragma once

#include "deck/search/aim.h"
#include "deck/search/answer.h"
#include "deck/search/join/opening.h"
#include "deck/search/offer.h"
#include "deck/search/shelf.h"

// What the joins need to know about one size of deck.
typedef struct {
  Alphabet alphabet; // With the chunks of cycle.h, for the puzzle in hand.
  Census census;
  TurnBook turns;
  Aim aims[MAX_AIMS];
  unsigned aim_count;
} Groundwork;

typedef struct {
  Deck deck;
  Deck target;
  Groundwork groundwork;

  Answer best;
  unsigned lower_bound; // No answer has fewer moves.

  unsigned worker; // From 0.
  unsigned workers;
  uint64_t seed; // New for each round, and the same for the whole team.

  Arena *arena;
  double bytes; // The most that a round may take, with what is on the shelf.
  Shelf shelf;

  // Since the team last conferred:
  double work;  // In the units of join/shape.h.
  Writer finds; // For the method's `read`, on every worker. It has a fixed capacity.
} Search;

// Lays the groundwork, unless it is there from the last deck. False if there is no memory.
bool search_prepare(Search *search);

// A request for this worker's share of a join, whose finds go to search_try_cycles. It lacks the
// lists and the shape.
JoinRequest search_join_request(Search *search);

// Keeps the shortest answer that the candidates give, if it beats the best. Returns false if it
// did, as a join's `found` does to pause.
bool search_try_cycles(Search *search, const List *candidates);
