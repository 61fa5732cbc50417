// A file of words to hide, which may hold several lists. Digits are letters here.
#pragma once

#include "import/words/hiding_table.h"
#include "import/words/word_request.h"

typedef enum { LISTS_AUTO, LISTS_ONE, LISTS_HEADINGS, LISTS_ROWS, LISTS_COLUMNS } Lists;

typedef struct {
  Span title;
  SampleLine *top; // Its heading, if that is a line, or else its first words.
  Stretch words;
  uint32_t size; // Roughly, in words.
} HeadedList;

// It points into itself, and so cannot be copied.
typedef struct {
  Text text;
  Form form;
  Sample sample;
  Table table;

  Lists lists; // As they were taken to be.
  uint32_t count;
  HeadedList *headed; // The lists, unless they are the table's.
  bool is_divisible;  // It has blank lines or columns, so `lists` makes a difference.
} HidingFile;

typedef struct {
  Span title;
  Entries entries;
} ListToHide;

// A doubt about how it parts into lists is an error.
bool hiding_open(HidingFile *file, Arena *arena, Input input, Lists lists, Report *report);

// An entry that cannot be hidden is an error. The title is set even so.
bool hiding_read(const HidingFile *file, uint32_t index, Arena *arena, ListToHide *list,
                 Report *report);
