// What the fuzz targets share. Each defines `fuzz`, and checks what its reader promises.
#pragma once

#include "base/problem.h"

// Returns whether the input was read. If not, the harness checks that the report says why.
bool fuzz(Arena *arena, Span input, Report *report);

void require_at(bool holds, const char *condition, const char *file, int line);

#define REQUIRE(condition) require_at(condition, #condition, __FILE__, __LINE__)

// Requires a code, and a sentence that is well-formed text.
void require_sound_problem(Arena *arena, const Problem *problem);
