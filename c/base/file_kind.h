// Tells decks, games and word lists apart by their first lines.
#pragma once

#include "base/lines.h"

typedef enum { FILE_DECKS, FILE_GAMES, FILE_WORDS } FileKind;

typedef struct {
  FileKind kind;
  bool is_clear; // Five lines of five letters, say, could be a grid or a list.
} KindGuess;

KindGuess file_kind_guess(Lines lines);

// The content decides where it is clear, and otherwise the file's name if that says anything.
FileKind file_kind_identify(Lines lines, Span name);

// "This looks like a word list, not games", with a hint where two files may have been swapped.
Problem problem_wrong_kind(FileKind found, FileKind wanted);
