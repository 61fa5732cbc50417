// Takes pieces off the ends of a span. A `set` is a string of ASCII characters.
#pragma once

#include "base/text.h"

bool is_one_of(uint32_t code, const char *set);
Span take_any(Span *rest, const char *set);
Span take_until(Span *rest, const char *set);
Span trim_any(Span part, const char *set);

// Takes the first of `choices` that is next, in either case, and returns its number from 1, or 0.
// They are in small letters, with | between them.
unsigned take_choice(Span *rest, const char *choices);
bool mentions(Span part, const char *choices); // Anywhere in it.

// Takes characters for as long as `test` gives `wanted`.
Span take_while(const Text *text, Span *rest, bool (*test)(Character), bool wanted);

Span take_to_last_letter(const Text *text, Span *rest);

static inline Span take_filler(const Text *text, Span *rest) {
  return take_while(text, rest, is_filler, true);
}

static inline bool is_letter(Character character) {
  return character.kind == CHARACTER_LETTER;
}
