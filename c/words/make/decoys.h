// False starts: a listed word's first letters, set in the leftover tiles, which lead nowhere.
#pragma once

#include "base/random.h"
#include "words/make/draft.h"
#include "words/make/level.h"

// At most one for each word, and as much of it as there is room for. The taboo keeps the filler
// from finishing one.
void lay_decoys(Draft *draft, Directions directions, Random *random);
