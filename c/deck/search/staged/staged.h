// Short answers for decks too large for one join: some pairs are brought home first, and then the
// rest. See plan.h.
#pragma once

#include "deck/search/method.h"

extern const Method STAGED_METHOD;
