// The words in a line of a list, without the bullets, numbers and brackets round them.
#pragma once

#include "import/line.h"

// What stands before a word, from the weakest to the strongest.
typedef enum {
  GAP_SPACE,
  GAP_WIDE,      // Two spaces or more.
  GAP_SEPARATOR, // A comma, a tab, a bullet, a number, a slash and the like; or the line's start.
  GAP_DASH,      // A dash or = between spaces.
  GAP_COLON,
} Gap;

typedef struct {
  Span text; // Without what stands round it, if it is clean.
  Gap gap;
  uint32_t letters;
  uint32_t small_letters;
  bool is_clean; // It has no digit or symbol stuck to it.
} Token;

// A place in a line. Copy it to look ahead.
typedef struct {
  const Text *text;
  Span rest;
  uint32_t taken;
  Span aside; // The first thing of substance that was passed over, such as a count or a label.
  bool keeps_fields; // Between double quotes, a comma is no more than a space.
  bool is_in_quotes;
} Tokens;

Tokens tokens_of(const Text *text, const Line *line, bool keeps_fields);

static inline void note_aside(Tokens *tokens, Span aside) {
  if (!tokens->aside.data) tokens->aside = aside;
}

// False at the end of the line, where `token->gap` still says what was passed over.
bool token_take(Tokens *tokens, Token *token);

// Whether the part is nothing but letters, and what may stand between the letters of an entry.
bool is_spellable(const Text *text, Span part);
