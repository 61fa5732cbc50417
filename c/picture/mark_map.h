// Marks sorted by place, to find those near a point.
#pragma once

#include "picture/marks.h"

enum { MAP_SIDE = 128, MAX_NEARBY = 256 };

typedef struct {
  Marks marks;
  Box bounds;
  uint32_t *firsts; // For each of MAP_SIDE by MAP_SIDE squares, a mark in it, from 1.
  uint32_t *nexts;  // For each mark, another in its square, likewise.
} MarkMap;

typedef struct {
  const Mark *marks[MAX_NEARBY];
  uint32_t count;
} Nearby;

// False when memory runs out.
bool mark_map_build(Arena *arena, Marks marks, MarkMap *map);

// The marks with their centres in `box` that could be in the same print as one of `size`.
void find_nearby(const MarkMap *map, Box box, float size, Nearby *nearby);
