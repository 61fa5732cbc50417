// A word puzzle as the searches take it: grids and words in the numbers of one alphabet.
#pragma once

#include "base/direction.h"
#include "words/rules.h"

// One spelling of an entry. Möwe has two where the grid has no Ö: MOWE and MOEWE.
typedef struct {
  uint32_t start; // In WordList.letters.
  uint32_t length;
  uint32_t characters; // As a reader counts them, which is fewer in a wide alphabet.
  uint32_t entry;
} Word;

// The words are in the order of their entries.
typedef struct {
  const Word *words;
  uint32_t count;
  const uint8_t *letters;
  const Accent *accents; // Of each of those. NULL unless the grids have accents to forgive.
  // By word, a ring through those with the same letters. NULL if no two are alike.
  const uint32_t *next_alike;
} WordList;

typedef struct {
  Games games;
  Entries entries;
  Rules rules; // With nothing left to a default.

  WordAlphabet alphabet;
  WordList list;   // Only the words that could score.
  bool *is_repeat; // By entry: it has the letters of an earlier one, which stands for it.
  uint32_t repeats;
  bool has_spelt_out_words;
} Puzzle;

// One grid, straight lines and a short list, so that each entry is looked for in its own right.
static inline bool expects_every_word(const Puzzle *puzzle) {
  return puzzle->games.count == 1 && puzzle->rules.rule == RULE_LINES &&
         is_short_list(&puzzle->entries);
}

// As its games, entries and rules have it.
Folding puzzle_folding(const Puzzle *puzzle);

// Works out the rest of a puzzle from its games, entries and rules.
bool puzzle_spell(Puzzle *puzzle, Arena *arena, Report *report);
bool puzzle_spell_folded(Puzzle *puzzle, Arena *arena, Folding folding, Report *report);

// Spells a whole text as one word, with no accents. False when memory runs out.
bool puzzle_spell_typed(const Puzzle *puzzle, Arena *arena, const Text *typed, Spelling *spelling);

// Writes an entry's letters, in capitals.
void puzzle_write_entry(const Puzzle *puzzle, uint32_t entry, Writer *out);

// Sets `entry` to the one that `typed` means, or to `entries.count`. False when memory runs out.
bool puzzle_find_entry(const Puzzle *puzzle, Arena *arena, const Text *typed, uint32_t *entry);

// One occurrence of a word.
typedef struct {
  uint32_t word; // In WordList.words.
  uint32_t place;
} Hit;

static inline uint32_t hit_tile(Hit hit) {
  return hit.place / DIRECTION_COUNT;
}

static inline Direction hit_direction(Hit hit) {
  return hit.place % DIRECTION_COUNT;
}

// Sorts as results.txt does, since words are numbered in the order of their lines.
static inline uint64_t hit_sort_key(Hit hit) {
  return (uint64_t)hit.place << 32 | hit.word;
}

static inline Span word_letters(const WordList *list, uint32_t word) {
  return (Span){list->letters + list->words[word].start, list->words[word].length};
}

static inline uint32_t word_alike(const WordList *list, uint32_t word) {
  return list->next_alike ? list->next_alike[word] : word;
}

static inline const Entry *entry_of(const Puzzle *puzzle, uint32_t word) {
  return &puzzle->entries.entries[puzzle->list.words[word].entry];
}

static inline uint32_t points_of(const Puzzle *puzzle, uint32_t word) {
  return word_score(puzzle->rules.rule, puzzle->list.words[word].characters);
}

static inline const TileLetters *letters_at(const Puzzle *puzzle, const Grid *grid, uint32_t tile) {
  return &puzzle->alphabet.tiles[grid->tiles[tile]];
}

static inline bool has_u_at(Span letters, size_t index) {
  return index < letters.length && letters.data[index] == LETTER_U;
}
