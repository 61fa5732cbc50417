// A word search in play: which words the lines that a player has drawn have found.
#pragma once

#include "words/game_view.h"

// A word may be drawn from either end.
typedef struct {
  uint32_t from;
  uint32_t to;
} Stroke;

typedef enum { STROKE_MISSES, STROKE_REPEATS, STROKE_FINDS } StrokeVerdict;

typedef struct {
  GameView *view;
  Stroke *ends;    // Of each of the chosen game's hits.
  bool *is_found;  // By entry. One that is there twice is found in either place.
  uint32_t *finds; // The hits that were drawn, in that order.
  uint32_t find_count;
  uint32_t word_count; // The entries that are there to find.
} Hunt;

// For the view's chosen game. False when memory runs out.
bool hunt_open(Hunt *hunt, Arena *arena, GameView *view);

StrokeVerdict hunt_draw(Hunt *hunt, Stroke stroke);

// The hit to help with: that of the longest word left, the easiest to see once it is begun. It is
// the game's `hit_count` if none is left.
uint32_t hunt_hint(const Hunt *hunt);
