// A file of words to hide, which may hold several lists. Digits are letters here.
#pragma once

#include "import/words/hiding_table.h"
#include "import/words/word_list.h"

typedef struct {
  Span title;
  Stretch lines;
} HeadedList;

// It points into itself, and so cannot be copied.
typedef struct {
  Text text;
  Form form;
  Sample sample;
  Lists lists; // As they were taken to be.
  uint32_t count;
  bool is_divisible; // It has blank lines or columns, so `lists` makes a difference.
  HeadedList *headed;
  Table table;
} HidingFile;

bool hiding_open(HidingFile *file, Arena *arena, Input input, Lists lists, Report *report);

// An entry that cannot be hidden is an error. The title is set even so.
bool hiding_read(const HidingFile *file, uint32_t index, Arena *arena, WordListFile *list,
                 Report *report);
