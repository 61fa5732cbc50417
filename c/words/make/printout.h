// A word search as text, which the reader takes back like any other file.
#pragma once

#include "words/make/maker.h"

// Any title, the grid with spaces between its tiles, and the entries, with blank lines between.
void write_word_search(const WordSearch *made, Span title, Writer *out);
