// Tells a list's titles, headings and remarks from its entries, by what each would cost.
#pragma once

#include "import/words/trial.h"

// Takes each line of one side for whichever costs less, and marks it so. The list has just been
// tried. INFINITY if that leaves no entry.
Bits weigh_lines(const ListReading *list, Stretch side, const Evidence *evidence);

// What it costs to take every line for a title.
Bits weigh_titles(const ListReading *list, Stretch side);

void mark_as_titles(Stretch side);
