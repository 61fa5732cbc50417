// Reads decks as people write them.
#pragma once

#include "import/deck/deck_record.h"

enum { DECK_FILE_MAX_COUNT = 10000 };

typedef struct {
  DeckRecord *records;
  uint32_t count; // At least 1.
} DeckFile;

// One wrong deck spoils only its own record; the call fails when the file as a whole is wrong.
// Exact text, such as a link's, has a deck to each line.
bool deck_file_read(Arena *arena, const Text *text, bool is_exact, DeckFile *file, Report *report);

// Reads text that must be exactly one deck, such as an argument. It gives no warnings.
bool deck_read(const Text *text, DeckRecord *record, Report *report);

// Reports a problem with an argument, which needs no line number if it has but one line.
bool report_in_argument(const Text *text, Problem problem, Report *report);
