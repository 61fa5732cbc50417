// A list's own letters, as tiles. A list that is spelt for all of them can be sought on any board.
#pragma once

#include "words/folding.h"

typedef struct {
  Games games;    // One grid, which starts with the tiles.
  uint32_t *uses; // For each of those, how often the list has its letter.
  uint32_t count;
} Palette;

// The letters are as `folding` reads them in an entry, less any accent that it forgives. The faces
// of `others` keep their numbers in the palette's games.
bool palette_gather(Palette *palette, Arena *arena, const Entries *entries, const Folding *folding,
                    const Games *others, Report *report);
