// A file's first lines, each looked at once. A reading is chosen from these alone, so that choosing
// takes no longer for a large file than for a small one.
#pragma once

#include "import/title.h"
#include "import/words/row.h"

// Ways in which a title may differ from entries. The first are the casings.
typedef enum {
  TRAIT_DIGITS = CASINGS,
  TRAIT_NO_DIGITS,
  TRAIT_BULLET,
  TRAIT_NO_BULLET,
  TRAIT_SERIAL, // As in "Week 2".
  TRAIT_PLURAL,
  TRAIT_HEADING_WORD,
  TRAIT_NO_SHORT_WORDS, // Which prose has. The last trial sets it.

  TRAITS
} Trait;

typedef enum { ROLE_ENTRIES, ROLE_TITLE, ROLE_GRID } Role;

typedef struct {
  Line line;
  Row row;
  bool is_row;     // It could be one, as a label or a line of numbers could not.
  uint32_t gap;    // The blank lines and rules above it.
  unsigned traits; // As bits.
  Bits title_signs;
  Bits prose_signs;

  // How much likelier a language is to give its letters than a draw from A to Z is, and to give
  // their order than a shuffle is.
  Bits letter_bits;
  Bits order_bits;
  Bits text_cost; // What it costs to take it for anything but a row.

  // What the last trial made of it, as a line of a list.
  Bits signs; // Of a title, less those that the list's split explains.
  uint32_t items;
  uint32_t long_items; // Of three letters or more.
  uint32_t misses;
  Bits found_bits;
  Role role; // By the last reading that was weighed.
} SampleLine;

// Some lines of a sample, which follow one another.
typedef struct {
  SampleLine *first;
  SampleLine *end;
} Stretch;

typedef struct {
  const Text *text;
  Stretch all; // Without blank lines, rules and comments.
  Lines rest;  // Empty, unless the file goes on.
} Sample;

enum { BITS_OF_A_LINE = 3 }; // A line of text may have any length, where a row has its grid's.
enum { LINES_SAMPLED = 3 * 1024 }; // For the largest grid, and the longest list on each side of it.

// False when memory runs out.
bool sample_take(Sample *sample, Arena *arena, const Text *text, uint32_t most_lines);

// Fills in what can be told of a line that has been measured as a row.
void look_at_line(SampleLine *line);

// Adds more of the file's lines, measured only as rows.
void sample_extend(Sample *sample, const SampleLine *limit);

static inline bool is_cut(const Sample *sample) {
  return sample->rest.rest.length > 0;
}

static inline bool has_trait(const SampleLine *line, unsigned trait) {
  return line->traits >> trait & 1;
}

// Whether the line parts the rows above it from any more.
static inline bool is_break(const SampleLine *line) {
  return line->gap > 0 || !line->is_row;
}

static inline uint32_t count_lines_in(Stretch stretch) {
  return (uint32_t)(stretch.end - stretch.first);
}

static inline Span text_of(Stretch stretch) { // Which is not empty.
  return span_between(stretch.first->line.whole.data, span_end(stretch.end[-1].line.whole));
}

static inline void give_role(Stretch stretch, Role role) {
  for (SampleLine *line = stretch.first; line < stretch.end; line++)
    line->role = role;
}

// The rest of the file, if the stretch ends the sample; or else no lines.
Lines lines_past(const Sample *sample, Stretch stretch);

// Whether two lines could be rows of one grid.
bool are_rows_alike(const SampleLine *one, const SampleLine *other);

// At their starts, and in alphabetical order; both in any case.
uint32_t count_shared_letters(const SampleLine *one, const SampleLine *other);
bool sorts_before(const SampleLine *one, const SampleLine *other);
