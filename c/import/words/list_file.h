// Reads some lines of text as a word list, in one way.
#pragma once

#include "import/words/trial.h"

// The list has been weighed, so that its split is settled and its titles are marked. An entry with
// a symbol is skipped, unless it `is_to_hide`; then it is an error.
bool list_file_read(Arena *arena, const ListReading *list, bool is_to_hide, Entries *entries,
                    Report *report);

// Of the lines that are marked as titles, the first that can name a puzzle becomes `title`, if that
// is empty. It warns of the rest.
void note_titles(const Sample *sample, Stretch stretch, Span *title, Report *report);

// Refuses a file that is plainly something other than a list of words.
bool check_list(Arena *arena, const Sample *sample, Form form, bool has_found_words,
                Report *report);
