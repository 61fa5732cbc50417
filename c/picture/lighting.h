// Takes shadows and the paper's own tone out of a picture.
#pragma once

#include "picture/grey.h"

typedef enum { DARK_PRINT, LIGHT_PRINT, PRINT_TONES } PrintTone;

// A copy in which paper is white everywhere, and print of that tone is dark. Its shades are NULL
// when memory runs out.
Grey evenly_lit(Arena *arena, Grey picture, PrintTone tone);
