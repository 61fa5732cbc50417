// How the first lines of a text look, for telling a title from data and one kind of file from
// another. It gathers evidence; each reader weighs it.
#pragma once

#include "base/lines.h"

enum { SAMPLE_LINES = 64 };

typedef enum {
  STYLE_PHRASE = 1,      // Spaces part what look like words.
  STYLE_CELLS = 2,       // Separators or spaces part the letters in some other way.
  STYLE_SYMBOLS = 4,     // Digits or punctuation.
  STYLE_CAPITALISED = 8, // Starts with a capital, and goes on mostly in small letters.
  STYLE_SMALL = 16,      // Mostly small letters.
  STYLE_CAPITALS = 32,   // Mostly capitals.
} Style;

typedef struct {
  Line line; // Only its start, if it is very long.
  uint32_t letters;
  uint32_t symbols; // Digits and punctuation.
  uint32_t runs;    // Of letters and symbols.
  uint32_t longest_run;
  uint8_t last_letter; // The furthest in the alphabet; 0 is A.
  unsigned style;
  bool is_list_heading;  // Has a word such as "words" or "list".
  bool is_heading;       // Has one of those, or one such as "deck" or "games".
  bool is_pronounceable; // As most words are, and most rows of random letters are not.
  bool is_deck_like;     // Most of its characters could be the cards of one deck.
} Look;

typedef struct {
  Look looks[SAMPLE_LINES];
  uint32_t count;
} Sample;

Look look_at(Line line);
void sample_take(Lines lines, Sample *sample);

// The styles of the first line that hardly any of the others have.
unsigned sample_odd_styles(const Sample *sample);

// Whether a blank line follows the first line, and not the second.
bool sample_first_stands_apart(const Sample *sample);

// Whether there are too many lines from `first` on to be in alphabetical order by chance, and they
// are.
bool sample_is_sorted(const Sample *sample, uint32_t first);

typedef enum { TITLE_NO, TITLE_PERHAPS, TITLE_YES } TitleVerdict;

// Moves past the titles at the top of `lines`, with a warning for each and for a doubtful line that
// is kept. `judge` rules on the first line of a sample of two or more.
void skip_titles(Lines *lines, TitleVerdict (*judge)(const Sample *sample), Report *report);
