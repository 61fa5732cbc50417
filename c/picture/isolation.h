// Tells a letter from the rules, rings, specks and neighbours that were cut out with it.
#pragma once

#include "picture/glyph.h"

// Rubs those out, and sets the glyph's box and whether it is blank. The parts of the letter have
// their middles in `core`.
void isolate_letter(Glyph *glyph, Box core);
