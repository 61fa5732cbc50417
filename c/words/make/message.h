// Writes the message into the tiles that the words leave over, so that it cannot be read until they
// are found.
#pragma once

#include "words/make/draft.h"

// It takes the first leftover tile in reading order, and then one in every `step`. There must be
// room for it. It fails if that would spell something or leave too many of its letters side by
// side, and `clash` is then a tile to blame.
bool write_message(Draft *draft, uint32_t step, uint32_t *clash);

// The message as it was typed, with an underscore for each letter.
void write_blanks(const Text *message, Writer *out);
