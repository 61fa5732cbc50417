// Marks: patches of ink that might each be a letter.
#pragma once

#include "picture/grey.h"

typedef struct {
  Box box;
  float area; // Of its ink.
} Mark;

typedef struct {
  Mark *marks;
  uint32_t count;
} Marks;

// Ink is what is darker than `threshold`. Specks are left out, and so is anything too large for a
// letter. False when memory runs out.
bool find_marks(Arena *arena, Grey picture, uint8_t threshold, Marks *marks);
