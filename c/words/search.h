// Searches all the games of a puzzle, with the scanner that suits it.
#pragma once

#include "words/kernel.h"
#include "words/line_scan.h"
#include "words/path_search.h"

typedef enum { SCANNER_KERNEL, SCANNER_LINES, SCANNER_PATHS, SCANNER_COUNT } Scanner;

typedef struct {
  const Puzzle *puzzle;
  Scanner scanner;
  union {
    Kernel *kernel;
    LineScan *lines;
    PathSearch *paths;
  };
  Findings findings;
  Forgiveness *forgiveness; // NULL unless the grids have accents.
  uint32_t games_done;
  bool in_game; // Whether the last step paused inside a game.
} GridSearch;

Scanner fastest_scanner(const Puzzle *puzzle);

// Builds the index, from the word list and the rules alone. Later failures go to `report` too.
bool grid_search_open(GridSearch *search, Arena *arena, const Puzzle *puzzle, Scanner scanner,
                      Report *report);

// Starts a new pass with the same index, after the puzzle has been given other games in the same
// alphabet. They must suit the scanner. What the last pass took from the arena may be gone.
bool grid_search_aim(GridSearch *search, Arena *arena, Report *report);

// Goes on with the pass for about `budget` steps of work, each a few nanoseconds.
SearchStatus grid_search_step(GridSearch *search, int64_t budget);

// Opens a search with the fastest scanner, and makes its whole pass.
bool grid_search_run(GridSearch *search, Arena *arena, const Puzzle *puzzle, Report *report);

// From 0 to 1.
double grid_search_fraction_done(const GridSearch *search);

// Forgets a finished pass and makes another, which needs no more memory.
SearchStatus grid_search_again(GridSearch *search);

// Gives a game's `hit_count` occurrences, in no order. `paths` has an element for each listed word,
// and is used only under the classic rule.
void grid_search_read_hits(const GridSearch *search, uint32_t game, Hit *hits, Path *paths);
