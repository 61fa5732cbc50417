// Fills the tiles that are still empty, with letters as frequent as they are in the words.
#pragma once

#include "base/random.h"
#include "words/make/draft.h"

// False if some tile can take no letter.
bool fill_leftovers(Draft *draft, Random *random);
