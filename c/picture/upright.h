// Which way up a grid is.
#pragma once

#include "picture/lattice.h"
#include "picture/recogniser.h"

// Turns the lattice to where a sample of its letters reads best. False when memory runs out.
bool set_upright(Arena *arena, const Recogniser *recogniser, Grey picture, Lattice *lattice);
