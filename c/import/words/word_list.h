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

// A list of words to hide, of which a file may hold several, each under a "Title:". This reads the
// one at `index`, if there is one. Digits are letters, and an entry that cannot be hidden is an
// error.
bool word_list_read_to_hide(Arena *arena, Input input, uint32_t index, WordListFile *file,
                            uint32_t *list_count, Report *report);
