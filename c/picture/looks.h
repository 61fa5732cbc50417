// How alike two glyphs look. A puzzle has one font, so those that look alike are the same letter.
#pragma once

#include "picture/glyph.h"

enum { LOOK_SIDE = 20 };

// A glyph, small, blurred and centred on its ink.
typedef struct {
  float ink[LOOK_SIDE * LOOK_SIDE];
} Look;

typedef struct {
  Look *looks;
  uint32_t count;
  float tolerance; // The difference at which two glyphs are as likely the same letter as not.
} Looks;

// False when memory runs out.
bool find_looks(Arena *arena, const Glyph *glyphs, uint32_t count, Looks *looks);

// From 0, for plainly different, to 1.
float likeness(const Looks *looks, uint32_t one, uint32_t other);
