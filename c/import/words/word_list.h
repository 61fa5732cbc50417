// A word list that is a file of its own.
#pragma once

#include "import/words/list_file.h"

typedef struct {
  Entries entries;
  Span title;
} WordListFile;

// It refuses what is plainly another kind of file. The list has been weighed, unless it is exact.
bool word_list_read(Arena *arena, const ListReading *list, bool has_found_words, WordListFile *file,
                    Report *report);

// Its two halves.
bool check_list(Arena *arena, const Sample *sample, Form form, bool has_found_words,
                Report *report);
bool read_titled(Arena *arena, const ListReading *list, WordListFile *file, ListFile *read,
                 Report *report);
