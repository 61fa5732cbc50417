// What stands round every letter of a grid: rules, boxes or rings. In the mean of many cells, a
// moat of paper parts that from the letters, even where blur has joined them in each cell.
#pragma once

#include "picture/lattice.h"

enum { FURNITURE_SIDE = 49 };

typedef struct {
  bool covers[FURNITURE_SIDE * FURNITURE_SIDE]; // A cell and a little more, row by row.
  Point pixel;                                  // The size of each of those, on the sheet.
} Furniture;

void find_furniture(Grey picture, const Lattice *lattice, Furniture *furniture);

// `offset` is from the middle of a cell, on the sheet.
bool is_furniture(const Furniture *furniture, Point offset);
