// The words of a word file: no repeats, in the order of their first appearance.
#pragma once

#include "base/problem.h"

enum { WORD_LIST_MAX_COUNT = 2000000 };

typedef struct {
  uint32_t start;  // In WordList.letters.
  uint32_t length; // At least 1.
  uint32_t line;
} Word;

// Zero bytes after the last word's letters, so that a wide load may run past the end.
enum { WORD_LIST_PADDING = 16 };

typedef struct {
  const Word *words;
  uint32_t count;         // At least 1.
  const uint8_t *letters; // 0 is A.
} WordList;

bool word_list_read(Arena *arena, Span bytes, WordList *list, Report *report);
