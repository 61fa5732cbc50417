// Searches all the games of a puzzle, by the method that suits it.
#pragma once

#include "words/kernel.h"
#include "words/line_scan.h"
#include "words/path_search.h"

typedef enum { METHOD_KERNEL, METHOD_LINES, METHOD_PATHS } Method;

typedef struct {
  const Puzzle *puzzle;
  Method method;
  union {
    Kernel *kernel;
    LineScan *lines;
    PathSearch *paths;
  };
  Findings findings;
  uint32_t games_done;
  bool in_game; // Whether the last step paused inside a game.
} Search;

Method fastest_method(const Puzzle *puzzle);

// Builds the index, from the word list and the rules alone. Later failures go to `report` too.
bool search_open(Search *search, Arena *arena, const Puzzle *puzzle, Method method, Report *report);

// Goes on with the pass for about `budget` steps of work, each a few nanoseconds.
SearchStatus search_step(Search *search, int64_t budget);

// From 0 to 1.
double search_fraction_done(const Search *search);

// Forgets a finished pass and makes another, which needs no more memory.
SearchStatus search_again(Search *search);

// Gives a game's `hit_count` occurrences, in no order. `paths` has an element for each listed word,
// and is used only under the classic rule.
void search_read_hits(const Search *search, uint32_t game, Hit *hits, Path *paths);
