// Has glyphs read. The recogniser knows words, not letters that stand alone, so a few at a time are
// set close together as one.
#pragma once

#include "picture/glyph.h"
#include "picture/recogniser.h"

enum { GLYPHS_A_WORD = 7, MAX_LETTER_GAP = 6 };

// It has no spaces. The recogniser may have lost a glyph, or made two symbols of one.
typedef struct {
  Symbol symbols[STRIP_MAX_SYMBOLS];
  uint32_t length;
} Spelling;

void spell_glyphs(const Recogniser *recogniser, const Glyph *const glyphs[GLYPHS_A_WORD],
                  uint32_t gap, Spelling *spelling);

// Gives each glyph the symbol that stands for it, or one with no confidence. `known` has the
// choices of the glyphs that are settled, which anchor the rest, and CHOICE_COUNT for those.
void align_spelling(const Spelling *spelling, const uint32_t known[GLYPHS_A_WORD],
                    Symbol aligned[GLYPHS_A_WORD]);
