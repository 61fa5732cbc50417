// Reads the print round a grid.
#pragma once

#include "picture/phrases.h"
#include "picture/recogniser.h"

typedef struct {
  Grey picture; // Evenly lit.
  Frame frame;
  TileGrid tiles;    // The judge between readings.
  Box grid;          // On the sheet; NO_BOX if there is none.
  uint8_t threshold; // Of its ink.
  // Print that is less tall is passed over.
  float least_height;
} Margins;

// Adds the phrases that are legible and not yet there. False when memory runs out.
bool read_margins(Arena *arena, const Recogniser *recogniser, const Margins *margins,
                  Phrases *phrases);
