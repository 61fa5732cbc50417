// A grid's tiles, from a picture or from a page's text.
#pragma once

#include "picture/lattice.h"
#include "picture/placed.h"
#include "picture/recogniser.h"

// Both turn the lattice upright, and place the tiles on its sheet. They leave the grid empty if the
// lattice is not of letters, and return false when memory runs out.

bool read_tiles(Arena *arena, const Recogniser *recogniser, Grey picture, Lattice *lattice,
                TileGrid *grid);

// This one finds the lattice too.
bool gather_tiles(Arena *arena, const Page *page, Lattice *lattice, TileGrid *grid);
