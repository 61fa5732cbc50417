// Tells the kinds of file apart.
#pragma once

#include "import/line.h"

typedef enum {
  FILE_DECK,
  FILE_GAMES,
  FILE_WORDS,
  FILE_PUZZLE,  // A grid and its word list.
  FILE_RESULTS, // An entry in the word contest.
  FILE_ANSWERS, // An entry in the deck contest.
} FileKind;

typedef struct {
  FileKind kind;
  bool is_clear;  // Five lines of five letters, say, could be a grid or a list.
  FileKind other; // What it is otherwise, if that is not clear.
} KindGuess;

// From the first lines alone, which make only decks, results and answers clear.
KindGuess guess_kind_by_looks(const Text *text);

// The content decides where it is clear, and otherwise the file's name if that says anything.
// False when memory runs out.
bool guess_kind(Arena *arena, const Text *text, Span name, KindGuess *guess);

// For a file that has failed to be what was `wanted`. False, with an error, if it is plainly of
// another kind or memory runs out.
bool check_file_kind(Arena *arena, const Text *text, FileKind wanted, Report *report);

// "This looks like a word list, not games", with a hint where two files may have been swapped.
Problem problem_wrong_kind(FileKind found, FileKind wanted);
