// What a line, or a file, looks like to someone who wants decks.
#pragma once

#include "import/deck/label.h"

// Whether a line is no deck's, nor a deck with a slip in it, and so may be skipped. Above the first
// deck that takes little; further down, the line must be a sure title.
bool is_aside(const Text *text, const Labelled *row, bool is_at_top);

void skip_front_matter(Lines *lines); // Markdown's.

// Skips that and the asides above the first deck, but not that deck's label.
void skip_titles(Lines *lines, Report *report);

// Whether blank lines part the decks, because a deck takes several lines.
bool has_decks_in_blocks(Lines lines);

// True only when the first lines make it clear.
bool looks_like_decks(const Text *text);
bool looks_like_answers(const Text *text);
