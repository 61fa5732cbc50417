// Changes typed moves as a button does, and keeps the rest of the text as it was typed.
#pragma once

#include "import/deck/moves.h"

typedef struct {
  uint32_t at; // How many moves come before the change. More than there are is their end.
  uint32_t removed;
  Routine inserted;
} MoveEdit;

// A repeat or a bracket that is cut into is written out. Counts go, as they would now be wrong.
// Whatever follows a slip stays at the end.
void script_write_edited(const Script *script, Span typed, MoveEdit edit, Writer *out);
