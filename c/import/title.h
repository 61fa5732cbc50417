// The one judge of whether a line can be a title, a heading or a remark, in any kind of file.
#pragma once

#include "import/line.h"

// Evidence is counted in bits: each doubles the odds.
typedef float Bits;

enum {
  BITS_OF_A_HEADING_WORD = 3, // Such as "deck" or "words", in several languages.
  BITS_OF_A_SURE_TITLE = 20,  // "Words:", "Game 2", "Name ______" or "Title: Pets".
};

// What a line's own wording says for its being a title. The lines round it are the caller's to
// weigh. A lone word with nothing to mark it has 0, and prose has more the longer it is.
Bits title_signs(const Text *text, Span data);

// The part of those that comes only from its having several words in a row, which a list parted by
// spaces has too.
Bits prose_signs(const Text *text, Span data);

// What a skipped line would call its puzzle: "Pets" for "Title: Pets", and nothing for "Words:".
Span title_in(const Text *text, Span data);

// Whether it has the label "Title:".
bool is_labelled_as_title(const Text *text, Span data);

// What a cell says that its column holds: "Theme", "Word 2" or "Clue".
typedef enum { HOLDS_ANYTHING, HOLDS_TITLES, HOLDS_ENTRIES, HOLDS_DEFINITIONS } Holding;
Holding holding_of(const Text *text, Span cell);

// Whether it heads a table's columns, as "Word,Clue" does, of which only the first has entries.
bool heads_definitions(const Text *text, Span data);

// `words` are in capitals with no accents, and each has a space on both sides.
bool is_among(const Text *text, Span word, const char *words);
