// Which of a search's near misses are believed over the tiles that were read.
#pragma once

#include "base/json.h"

// A listed word that the grid nearly has. See words/near.h.
typedef struct {
  uint32_t mend_count;
  uint32_t first_tile; // Of those that it would mend.
} Proposal;

// A word is believed if it needs only one tile changed, and that is doubtful. Of two that want the
// same tile, the first has it. Writes an array of their indexes, and clears the doubts they settle.
void settle_doubts(Json *json, const Proposal *proposals, uint32_t count, bool *is_doubtful);
