// Decides each glyph's letter by a vote. A reading of one glyph counts for all that look like it,
// so a few of each look are read, and then those that are still in doubt, in other company.
#pragma once

#include "picture/ballot.h"
#include "picture/glyph.h"

// Fills in a verdict for each glyph that is not blank. False when memory runs out.
bool poll_glyphs(Arena *arena, const Recogniser *recogniser, const Glyph *glyphs, uint32_t count,
                 Verdict *verdicts);

// The share of a picture's reading that this takes.
#define POLL_SHARE 0.6F
