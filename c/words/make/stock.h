// What a word search is made from: the words and the message as tiles, and what the grid must not
// spell by chance.
#pragma once

#include "words/trie.h"

typedef struct {
  const Tile *data;
  uint32_t length;
} Tiles;

// Strings of letters, each kept forwards and backwards.
typedef struct {
  Trie trie;
  uint32_t longest;         // In tiles.
  const TileLetters *tiles; // By face. NO_LETTER for one that is in none of the strings.
} Taboo;

enum { MAX_SPARE_TILES = 32 };

typedef struct {
  // Its one grid holds a sample of each tile, so its words are spelt as the made grid's will be. No
  // two of them are alike, since entries that have the same letters share a place.
  Puzzle puzzle;
  Tiles *words; // The same words, in tiles.
  uint32_t word_count;
  uint32_t letter_count;
  Tiles message;

  uint32_t *tile_counts; // By face, in the words.
  // Other letters of the words' script, for a place where each of their own would spell something.
  Tile spare_tiles[MAX_SPARE_TILES];
  uint32_t spare_count;

  Taboo listed; // The words, and the pieces of the message.
  Taboo offensive;
} Stock;

// `message` may be NULL. `offensive` is words in small ASCII letters, with a space after each.
bool stock_open(Stock *stock, Arena *arena, const Entries *entries, const Text *message,
                Span offensive, Report *report);
