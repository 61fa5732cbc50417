// Finds words along straight lines, in a grid of any size. It logs each occurrence as a Hit.
#pragma once

#include "words/findings.h"
#include "words/forgiveness.h"

typedef struct LineScan LineScan;

// NULL when memory runs out. `forgiveness` is NULL for grids with no accents.
LineScan *line_scan_open(Arena *arena, const Puzzle *puzzle, Forgiveness *forgiveness);

// Readies it for the puzzle's games.
void line_scan_aim(LineScan *scan, const Puzzle *puzzle);

// Searches `grid` until it is done or `budget` is spent. After a pause, call again with the same
// grid.
SearchStatus line_scan_step(LineScan *scan, const Grid *grid, Findings *findings, Tally *tally,
                            int64_t *budget);

double line_scan_fraction_done(const LineScan *scan, const Grid *grid);

void line_scan_read_hits(const Findings *findings, const Tally *tally, Hit *hits);
