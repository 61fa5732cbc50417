// Why a deck cannot be solved, in terms that a person can check.
#pragma once

#include "base/problem.h"
#include "deck/group.h"

typedef struct {
  Problem problem;   // PROBLEM_NONE when the deck can be solved.
  uint64_t culprits; // Bit i is set if the card at index i is to blame.
} Obstacle;

// The decks and the group are all of one size.
Obstacle obstacle_between(const Group *group, const Deck *deck, const Deck *target);
