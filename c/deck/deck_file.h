// Reads decks and moves as people write them.
#pragma once

#include "base/problem.h"
#include "deck/deck.h"

enum { DECK_FILE_MAX_COUNT = 10000 };

typedef struct {
  uint32_t line;
  Deck deck;       // Meaningful only when there is no problem.
  Problem problem; // Why this entry is not a deck, or PROBLEM_NONE.
} DeckEntry;

typedef struct {
  DeckEntry *entries;
  uint32_t count; // At least 1.
} DeckFile;

// One wrong deck spoils only its own entry; the call fails when the file as a whole is wrong.
bool deck_file_read(Arena *arena, Span bytes, DeckFile *file, Report *report);

// Reads text that must be exactly one deck, such as an argument. It gives no warnings.
bool deck_read(Arena *arena, Span bytes, Deck *deck, Report *report);

// Reads `SCF`, `SCF3` or `0` into bare letters: C, S and F. A count must be the right one.
bool moves_read(Arena *arena, Span bytes, Span *moves, Report *report);
