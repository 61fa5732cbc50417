// Makes a word search. The same order always gives the same grid, on any machine.
#pragma once

#include "words/make/placer.h"
#include "words/make/proof.h"

typedef struct {
  Entries entries;
  GridSize size; // 0 by 0 for the smallest square that is comfortable.
  Directions directions;
  uint64_t seed;
  const Text *message; // For the leftover letters to spell, or NULL.
  Span offensive;      // See stock_open.
} Commission;

typedef struct {
  Stock stock;
  bool fits;
  Proof proof; // If the words fit: the grid, solved with Q as Q.

  // If they do not: those that the best arrangement left out, by their numbers in the stock. There
  // may be none, if only the message lacked room.
  bool *is_left_out;
  GridSize size_that_fits; // With the same seed.
} WordSearch;

bool make_word_search(Arena *arena, const Commission *commission, WordSearch *made, Report *report);

// Any title, the grid with spaces between its tiles, and the entries, with blank lines between.
void write_word_search(const WordSearch *made, Span title, Writer *out);
