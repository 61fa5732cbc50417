// The entries in one line of a list.
#pragma once

#include "import/words/token.h"

typedef enum {
  SPLIT_PHRASES,     // Commas and the like part entries, and spaces do not.
  SPLIT_FIELDS,      // The same, but not between double quotes.
  SPLIT_COLUMNS,     // So do two spaces or more.
  SPLIT_SENTENCE,    // So does a last "and", and words such as "Find" lead in.
  SPLIT_SPACES,      // So does any space.
  SPLIT_HEADS,       // A line has one entry, and then a definition or some such.
  SPLIT_FIRST_WORDS, // The same, but the entry is one word, and nothing marks its end.
  SPLIT_AUTO,
} Split;

typedef struct {
  Span typed;
  uint32_t letters;
  bool is_clean;
} Item;

typedef struct {
  Tokens tokens;
  Token next;
  bool has_next;
  Split split;
  bool is_sentence;
  bool joins_colons; // As in "Alien: Covenant".
} Items;

Items items_of(const Text *text, const Line *line, Split split);
bool item_take(Items *items, Item *item);

// What a line says of how its list is parted.
typedef struct {
  uint32_t words;
  uint32_t phrases; // Runs of words with only spaces between them.
  bool has_wide_gap;
  bool has_gloss;        // One entry, and then what looks like its definition.
  bool is_sentence;      // Such as "Find cat, dog and emu."
  bool has_quoted_comma; // In a field of a spreadsheet.
} Partings;

Partings partings_of(const Text *text, const Line *line);
