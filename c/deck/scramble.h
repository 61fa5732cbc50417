// Decks to practise on. For a uniformly random one, see group_random_member.
#pragma once

#include "base/random.h"
#include "deck/perm.h"

// A deck that a random sequence of `moves` moves solves. A shorter one may solve it too.
Perm scramble(unsigned pairs, unsigned moves, Random *random);
