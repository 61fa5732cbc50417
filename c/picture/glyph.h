// The letter in each cell, cut out upright, at one size and clear of whatever is round it.
#pragma once

#include "picture/furniture.h"

// In a glyph's own pixels. Tall letters come to GLYPH_HEIGHT.
enum { GLYPH_SIDE = 48, GLYPH_HEIGHT = 24, GLYPH_PIXELS = GLYPH_SIDE * GLYPH_SIDE };

typedef struct {
  uint8_t ink[GLYPH_PIXELS]; // 0 for paper.
  Box box;                   // Of the ink.
  bool is_blank;
} Glyph;

// How a grid is printed.
typedef struct {
  float height; // Of its tall letters, on the sheet.
  Furniture furniture;
} Print;

void measure_print(Grey picture, const Lattice *lattice, Print *print);

void cut_glyph(Grey picture, const Lattice *lattice, uint32_t cell, const Print *print,
               Glyph *glyph);
