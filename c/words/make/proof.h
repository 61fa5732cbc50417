// The solver's word on a finished draft.
#pragma once

#include "words/game_view.h"
#include "words/make/draft.h"

// It points into itself, and so cannot be copied.
typedef struct {
  Grid grid;
  Puzzle puzzle;
  GridSearch search;
  GameView view; // With the grid chosen.
} Proof;

// For the stock's words, and with Q as Q or QU, as a solver may take it.
bool proof_open(Proof *proof, Arena *arena, const Draft *draft, Report *report);

// Again, for every entry, and with Q as Q.
bool proof_solve_as_printed(Proof *proof, Arena *arena, Report *report);

// Whether every word is where it was put, and elsewhere only within another word.
bool proof_holds(Proof *proof, const Draft *draft);

// For a proof that holds: palindromes, and words inside others.
void warn_of_second_finds(Proof *proof, const Draft *draft, Report *report);
