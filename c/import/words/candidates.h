// Lists the readings that fit a games file, and keeps the likeliest.
#pragma once

#include "import/words/reading.h"

typedef struct {
  Reading best;   // Its `inquiry` is NULL if no line could be a row.
  Reading rival;  // The likeliest that gives other grids, likewise.
  Bits with_list; // The least that any reading costs with a list of its own, and without.
  Bits without_list;
  Bits as_list; // With no grid at all.
} Shortlist;

// What may be a tile, besides the letters and the usual holes.
typedef enum { NO_OTHER_TILES, DIGIT_TILES, HYPHEN_TILES, OTHER_TILES_COUNT } OtherTiles;

// NULL when memory runs out.
Inquiry *open_inquiry(Arena *arena, const WordRequest *request, OtherTiles others);

// The samples stay in the arena. False when memory runs out.
bool shortlist_readings(Arena *arena, const WordRequest *request, Shortlist *shortlist);

// How many grids in the file have a list of their own.
uint32_t count_puzzles(Trials *trials, const Inquiry *inquiry);
