// Text for native hosts, which stand in for the platform's knowledge of characters with a few rows.
#pragma once

#include "base/problem.h"
#include "base/text.h"

// Opens a copy of `bytes` as the wasm's host would. What is not UTF-8 becomes a question mark.
// NULL if it is refused.
const Text *test_text_open(Arena *arena, Span bytes, Report *report);

bool is_well_formed_utf8(Span bytes);
