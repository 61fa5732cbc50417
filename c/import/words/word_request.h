// What the word importer is asked, and the account that it gives of its reading.
#pragma once

#include "import/words/list_line.h"
#include "words/puzzle.h"

typedef enum {
  FORM_FILE,
  FORM_LINES, // From a program, so that whatever can be data is data.
  FORM_EXACT, // See exact.h.
} Form;

typedef struct {
  const Text *text; // NULL if it was not given.
  Form form;
} Input;

typedef enum { SOURCE_GAMES, SOURCE_WORDS, SOURCE_SPARE } Source;

typedef struct {
  Input inputs[SOURCE_SPARE + 1]; // The spare list is for when there is no other.
  Rules rules;
  GridSize size; // 0 by 0 to work it out.
  Split split;
  bool is_grids_only; // The games file holds no list, whatever it looks like.
} WordRequest;

// How the files were read.
typedef struct {
  Source list_source;
  uint32_t grid_lines[2]; // The first and the last.
  uint32_t list_lines[2];
  Split split;
  GridSize other_size; // That may have been meant, or 0 by 0.
  bool is_contest;     // Straight lines in 5 by 5 games, with a list of their own.
  bool is_word_search; // Straight lines in one grid, whose words should all be in it.
} Account;
