// The classic rule: finds each word once, along a path of touching tiles, in a grid of any size.
#pragma once

#include "words/path_finds.h"

typedef struct PathSearch PathSearch;

// NULL when memory runs out. `forgiveness` is NULL for grids with no accents.
PathSearch *path_search_open(Arena *arena, const Puzzle *puzzle, Forgiveness *forgiveness);

// Readies it for the puzzle's games. False when memory runs out.
bool path_search_aim(PathSearch *search, Arena *arena, const Puzzle *puzzle);

// Searches `grid` until it is done or `budget` is spent. After a pause, call again with the same
// grid.
SearchStatus path_search_step(PathSearch *search, const Grid *grid, Findings *findings,
                              Tally *tally, int64_t *budget);

double path_search_fraction_done(const PathSearch *search, const Grid *grid);
