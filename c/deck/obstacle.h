// Why a goal cannot be reached, in terms that a person can check.
#pragma once

#include "base/problem.h"
#include "deck/puzzle.h"

typedef struct {
  Problem problem;   // PROBLEM_NONE when the goal can be reached.
  uint64_t culprits; // Bit i is set if the card at index i is to blame.
} Obstacle;

// Fails if there is no memory. Gives back what it takes.
bool obstacle_find(Arena *arena, const DeckPuzzle *puzzle, Obstacle *obstacle);
