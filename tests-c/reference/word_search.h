// The word rules by brute force, a word and a tile at a time. It shares no logic with the searches,
// and works on the letters as written, where they work on the numbers of an alphabet.
#pragma once

#include "words/puzzle.h"

enum { REFERENCE_MAX_TILES = 128 }; // In a line or a path.

// Tiles in the order that they are read.
typedef struct {
  uint32_t count;
  uint32_t tiles[REFERENCE_MAX_TILES];
} Route;

typedef struct {
  const Face *faces;
  const Grid *grid;
  QRule q;
  Span word; // In capitals, as UTF-8. No accent is folded.
} Question;

// Whether the word occurs along a straight line from this place, and if so over which tiles.
bool reference_line(const Question *question, uint32_t tile, Direction direction, Route *route);

// Whether the word can be traced from this tile under the classic rule.
bool reference_has_path(const Question *question, uint32_t tile);

// The same, and gives the path whose steps come first, clockwise from north.
bool reference_first_path(const Question *question, uint32_t tile, Route *route);

// Whether the route is a path that spells the word under the classic rule.
bool reference_is_path(const Question *question, const Route *route);
