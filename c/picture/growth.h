// Grows rows and columns of marks outwards from one. Each mark corrects the steps a little, so the
// growth follows tilt, perspective and creases.
#pragma once

#include "picture/mark_map.h"

enum { LATTICE_MAX_SIDE = 100 };

// The seed is in the middle, with room for a lattice that is too large, and a margin.
enum { GROWTH_SIDE = 2 * LATTICE_MAX_SIDE + 3 };

typedef struct {
  const Mark *mark; // NULL where there is none.
  bool is_tried;
  Point centre;
  Point across, down; // The steps to the next cells.
  float size;         // Of the marks hereabouts.
  bool is_crowded;
} Sprout;

typedef struct {
  const MarkMap *map;
  Sprout *sprouts; // GROWTH_SIDE by GROWTH_SIDE.
  uint32_t *tried; // Indexes of `sprouts`, in order.
  uint32_t tried_count;
  uint32_t crowded_count; // Of the places that had running text, not one mark by itself.
} Growth;

// False when memory runs out.
bool growth_open(Arena *arena, const MarkMap *map, Growth *growth);

// Replaces any earlier growth. False if the seed is not among rows and columns. `across` is
// whichever step is nearest to the picture's own x axis.
bool grow_from(Growth *growth, const Mark *seed);
