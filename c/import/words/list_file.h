// Reads some lines of text as a word list, in one way.
#pragma once

#include "import/words/trial.h"

typedef struct {
  Entries entries;
  Problem first_skipped; // For its digits or symbols. Its line is 0 if none was.
} ListFile;

// The list has been weighed, so that its split is settled and its titles are marked.
bool list_file_read(Arena *arena, const ListReading *list, ListFile *file, Report *report);

// Warns of the lines that are marked as titles, and gives the first name for a puzzle among them.
Span note_titles(const Sample *sample, Stretch stretch, Report *report);
