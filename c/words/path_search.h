// The classic rule: finds each word once, along a path of touching tiles, in a grid of any size.
// It logs an occurrence as a Hit followed by its path.
#pragma once

#include "words/findings.h"
#include "words/forgiveness.h"

typedef struct PathSearch PathSearch;

// The directions of a path's steps, numbered from 1, at four bits each. A 0 ends them.
typedef const uint32_t *Path;

enum { PATH_STEP_BITS = 4, PATH_STEPS_A_NUMBER = 32 / PATH_STEP_BITS };

static inline uint32_t path_shift(uint32_t index) {
  return index % PATH_STEPS_A_NUMBER * PATH_STEP_BITS;
}

static inline uint32_t path_step(Path path, uint32_t index) {
  return path[index / PATH_STEPS_A_NUMBER] >> path_shift(index) & 15;
}

// NULL when memory runs out. `forgiveness` is NULL for grids with no accents.
PathSearch *path_search_open(Arena *arena, const Puzzle *puzzle, Forgiveness *forgiveness);

// Searches `grid` until it is done or `budget` is spent. After a pause, call again with the same
// grid.
SearchStatus path_search_step(PathSearch *search, const Grid *grid, Findings *findings,
                              Tally *tally, int64_t *budget);

double path_search_fraction_done(const PathSearch *search, const Grid *grid);

// Also sets `paths[word]` for each word found.
void path_search_read_hits(const Findings *findings, const Tally *tally, Hit *hits, Path *paths);
