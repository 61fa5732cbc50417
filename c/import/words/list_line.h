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
  bool is_led; // By a label, or by words such as "Find".
  bool is_sentence;
  bool joins_colons; // As in "Alien: Covenant".
} Items;

Items items_of(const Text *text, const Line *line, Split split);
bool item_take(Items *items, Item *item);

uint32_t count_items(const Text *text, const Line *line, Split split);

// Such as "Find cat, dog and emu."
bool is_list_in_a_sentence(const Text *text, const Line *line);

// Whether it has one entry, and then what looks like its definition.
bool has_gloss(const Text *text, const Line *line);
