// All that the moves can do to a deck of one size, as a stabiliser chain (Schreier-Sims, in the
// form of Knuth's "Efficient representation of perm groups", 1991).
#pragma once

#include "base/random.h"
#include "deck/perm.h"

typedef struct Group Group;

// NULL if there is no memory.
Group *group_build(Arena *arena, unsigned pairs);

bool group_contains(const Group *group, const Perm *perm);

// The number of solvable decks, which is exact when below 2^53.
double group_order(const Group *group);

// Every member is equally likely.
Perm group_random_member(const Group *group, Random *random);
