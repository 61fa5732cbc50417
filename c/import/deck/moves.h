// Reads typed moves: SCF3, or OOOO reverse 26 out 18 cut 9, or (IO')x3, or 4 out-faros.
#pragma once

#include "deck/routine.h"
#include "import/line.h"

enum { MAX_REPEATED_MOVES = 100000 };

// A number that ends a run of letters is their count, as in the contest, and must be right.
bool routine_read(Arena *arena, const Text *text, const DeckPuzzle *puzzle, Routine *routine,
                  Report *report);

// A move or a bracket with its repeats, as it was typed; or a count, which makes no moves.
typedef struct {
  Span typed;
  uint32_t first_move;
  bool is_count;
} Term;

typedef struct {
  Routine routine;
  Term *terms;
  uint32_t term_count;
} Script;

// Reads as far as any slip. False only if there is no memory.
bool script_read(Arena *arena, const Text *text, const DeckPuzzle *puzzle, Script *script);
