// Builds the tries of what a grid must not spell by chance.
#pragma once

#include "words/make/stock.h"

// Both need the stock's puzzle and words, and are false when memory runs out.
bool forbid_listed(Stock *stock, Arena *arena);
bool forbid_offensive(Stock *stock, Arena *arena, Span words);
