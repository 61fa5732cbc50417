// What the word reader is asked.
#pragma once

#include "import/words/list_line.h"
#include "words/puzzle.h"

typedef enum {
  FORM_FILE,
  FORM_LIST,  // A file that the user says is a word list, whatever it looks like.
  FORM_LINES, // From a program, so that whatever can be data is data, and nothing is in doubt.
  FORM_EXACT, // See exact.h.
} Form;

static inline bool is_from_a_person(Form form) {
  return form == FORM_FILE || form == FORM_LIST;
}

typedef struct {
  const Text *text; // NULL if it was not given.
  Form form;
} Input;

typedef struct {
  uint32_t first;
  uint32_t last;
} LineRange;

typedef struct {
  Input games;
  Input words;
  bool is_spare; // Those words give way to a list in the games file.
  Rules rules;

  // Where these are 0, or SPLIT_AUTO, the reader works them out.
  GridSize size;
  LineRange grid_lines;
  Split split;
  bool is_grids_only; // The games file holds no list, whatever it looks like.
} WordRequest;
