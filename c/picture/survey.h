// Looks for a grid in a picture, taking ink in each way that print may call for.
#pragma once

#include "picture/lattice.h"
#include "picture/lighting.h"

enum { USUAL_THRESHOLD = 190 };

typedef struct {
  Grey pictures[PRINT_TONES]; // Evenly lit.
  Lattice lattice;
  // Of the ink in which the lattice was found.
  PrintTone tone;
  uint8_t threshold;
} Survey;

// Both return false when memory runs out.

bool survey_picture(Arena *arena, Grey picture, Survey *survey);

// The way that an evenly lit picture's lines of text run, give or take quarter turns, of length 1.
bool find_slant(Arena *arena, Grey picture, Point *slant);
