// Phrases: the runs of print on a sheet, each on one line and with no wide gap in it.
#pragma once

#include "picture/placed.h"

enum { MAX_PHRASES = 1024 };

typedef struct {
  Wording all[MAX_PHRASES];
  uint32_t count;
} Phrases;

// A phrase that is yet to be read.
typedef struct {
  Box box;
  uint32_t mark_count;
  Box first, rest;  // Of its marks.
  float later_gaps; // Between those of the rest, in all.
} Huddle;

// Sorts `marks` from the left, and says which of up to MAX_PHRASES huddles each is in. A mark for
// which there was no room is in huddle MAX_PHRASES. Returns how many there are.
uint32_t find_huddles(PlacedLetter *marks, uint32_t count, Huddle *huddles, uint16_t *owners);

// Adds the phrases of a page's text, apart from what is in `grid` on the sheet. False when memory
// runs out.
bool gather_phrases(Arena *arena, const Page *page, const Frame *frame, Box grid, Phrases *phrases);
