// Has a phrase read. Its print is cut out as a strip, and again in other ways if the reading is
// doubtful. The grid says which reading is best.
#pragma once

#include "picture/margins.h"

// Writes the letters that are in `box` on the sheet, and returns how many there are: 0 if it is not
// legible.
uint32_t read_phrase(const Recogniser *recogniser, const Margins *margins, Box box,
                     PlacedLetter letters[STRIP_MAX_SYMBOLS]);
