// What stands before a line's cards or answer: "Deck 2:", "2.", a name and a colon, or a bullet.
#pragma once

#include "import/line.h"

typedef struct {
  Line line;
  Span rest;       // Without the label, or a full stop at its end. Empty for a label alone.
  uint32_t number; // The label's, or 0.
  bool names_a_deck;
} Labelled;

Labelled labelled(const Text *text, Line line); // A rule such as --- is left with no data.

// As line_take_data. A rule counts as a blank line.
bool labelled_take(Lines *lines, Labelled *taken);
