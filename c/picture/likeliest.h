// What the grid has that a word of the list, perhaps misread, is likeliest to be.
#pragma once

#include "picture/placed.h"

enum { SOUGHT_MAX_LENGTH = 40 };

// Tiles in a straight line.
typedef struct {
  uint32_t first, length; // Its length is 0 if there is no such line.
  uint32_t stride;        // From one tile to the next; a step back wraps around.
} Ray;

typedef struct {
  Ray ray;
  uint32_t cost; // Of the differences. A wrong letter costs 10.
  // If not, it differs only at doubtful tiles, which the search's near misses will mend.
  bool is_misread;
} Likeliest;

bool is_in_grid(TileGrid grid, Wording word);

Likeliest find_likeliest(TileGrid grid, Wording word);
