// What can be told of a line by looking at it. Every reader goes by these facts.
#pragma once

#include "import/line.h"

// A cell is a run of characters with nothing to part them: no space, comma, hyphen, bar or slash.
typedef struct {
  uint32_t letters;
  uint32_t small_letters;
  uint32_t digits;
  uint32_t marks;  // Such as . and #, which stand for holes in a grid.
  uint32_t strays; // Digits, and whatever else is neither a letter nor a mark.
  Span first_stray;

  uint32_t cells;
  uint32_t single_cells; // Of one character.
  uint32_t shortest_cell;
  uint32_t longest_cell;

  // Two letters side by side, which may share a tile.
  uint32_t qus; // In any case.
  uint32_t capital_q_small_us;
  uint32_t capital_and_smalls;

  bool has_space;     // Between two cells.
  bool has_separator; // Likewise.
  bool starts_with_bar;
  bool starts_with_capital;
} Look;

Look look_at(const Text *text, Span part);

typedef enum { CASING_CAPITALS, CASING_SMALL, CASING_CAPITALISED, CASING_MIXED, CASINGS } Casing;

// "Birds" and "Birds of Prey" are capitalised. A script with no case is in capitals.
Casing casing_of(const Look *look);

static inline bool is_hole_mark(uint32_t code) {
  return code == '.' || code == '#' || code == '_' || code == U'·' || code == U'■' || code == U'█';
}

static inline bool parts_cells(Character character) {
  return is_filler(character) || character.kind == CHARACTER_JOINER ||
         character.kind == CHARACTER_BAR || character.code == '/';
}
