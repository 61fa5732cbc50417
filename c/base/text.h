// Turns a file's bytes into text, however it was saved.
#pragma once

#include "base/problem.h"

enum { TEXT_MAX_MIB = 64 };

// Gives valid UTF-8 with no byte order mark, no final Ctrl-Z, and no bytes below a space but white
// space. Text that is UTF-8 already is not copied. Anything that is not text is refused.
bool text_decode(Arena *arena, Span bytes, Span *text, Report *report);
