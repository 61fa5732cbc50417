// From the user's files to a word puzzle: a clear winner among the readings is used, and a doubt is
// refused as PROBLEM_TWO_READINGS.
#pragma once

#include "import/words/candidates.h"

typedef enum { LIST_FROM_GAMES, LIST_FROM_WORDS, LIST_WANTED } ListSource;

// How the files were read.
typedef struct {
  ListSource list_source;
  Stretch grids;
  LineRange grid_lines;
  Split split;
  Span title;
  Reading doubted[2];
} Account;

// The request must last as long as the account. If the list is LIST_WANTED, the puzzle has only its
// games and rules until it is given one.
bool word_puzzle_read(Arena *arena, const WordRequest *request, Puzzle *puzzle, Account *account,
                      Report *report);

// `list` is exact.
bool word_puzzle_give_list(Arena *arena, const Text *list, Puzzle *puzzle, Report *report);

// "one grid of 7x8 (lines 1 to 8)"
void write_reading(Writer *out, const Reading *reading);
