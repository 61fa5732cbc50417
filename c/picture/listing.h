// Which of a sheet's phrases are its word list, and which its title. The grid is the witness: a
// list is where the words that it has stand together.
#pragma once

#include "picture/phrases.h"

typedef struct {
  Wording phrases[MAX_PHRASES]; // Column by column.
  uint32_t count;
  Wording title; // Empty if there is none.
} Listing;

void find_listing(const Phrases *phrases, TileGrid grid, Listing *listing);
