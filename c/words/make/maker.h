// Makes a word search. The same commission always gives the same grid, on any machine.
#pragma once

#include "words/make/placer.h"
#include "words/make/proof.h"

typedef struct {
  Entries entries;
  GridSize size; // 0 by 0 for the smallest square that is comfortable.
  Level level;
  Directions directions; // None for the level's own.
  uint64_t seed;
  uint32_t puzzle_count; // In the book that this is one of.
  const Text *message;   // For the leftover letters to spell, or NULL.
  Span offensive;        // See stock_open.
} Commission;

typedef struct {
  Stock stock;
  bool fits;

  // If the words fit.
  Proof proof;            // The grid, solved with Q as Q.
  const uint32_t *places; // Where each word of the stock was put.
  uint32_t message_step;  // See write_message.

  // If they do not: those that the best arrangement left out, by their numbers in the stock. There
  // may be none, if only the message lacked room.
  bool *is_left_out;
  GridSize size_that_fits; // With the same seed.
} WordSearch;

bool make_word_search(Arena *arena, const Commission *commission, WordSearch *made, Report *report);

// The same for a commission that has a size, but it looks for no other that would fit.
bool make_at_its_size(Arena *arena, const Commission *commission, WordSearch *made, Report *report);
