// Writes the message into the tiles that the words leave over, so that it cannot be read until they
// are found.
#pragma once

#include "words/make/draft.h"

// The taboo keeps three of its letters from standing in a row, but WE LL DO NE can be read too.
static inline bool are_few_pairs(uint32_t pairs, uint32_t letters) {
  enum { LETTERS_A_PAIR = 3 };
  return LETTERS_A_PAIR * pairs <= letters;
}

// It takes the first leftover tile in reading order, and then one in every `step`. There must be
// room for it. It fails if that would spell something or leave too many of its letters side by
// side, and `clash` is then a tile to blame.
bool write_message(Draft *draft, uint32_t step, uint32_t *clash);

// The message as it was typed, with an underscore for each letter.
void write_blanks(const Text *message, Writer *out);
