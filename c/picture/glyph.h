// The letter in each cell, cut out upright, at one size and clear of whatever is round it.
#pragma once

#include "picture/lattice.h"

// In a glyph's own pixels. Tall letters come to GLYPH_HEIGHT.
enum { GLYPH_SIDE = 48, GLYPH_HEIGHT = 24, GLYPH_PIXELS = GLYPH_SIDE * GLYPH_SIDE };

typedef struct {
  uint8_t ink[GLYPH_PIXELS]; // 0 for paper.
  Box box;                   // Of the ink.
  bool is_blank;
} Glyph;

// The height of the tall letters, on the sheet.
float measure_letters(Grey picture, const Lattice *lattice);

void cut_glyph(Grey picture, const Lattice *lattice, uint32_t cell, float height, Glyph *glyph);
