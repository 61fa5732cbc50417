// The 5 by 5 kernel's tables. They map tiles in a line to the words that those tiles spell,
// forwards and backwards, as records that are ready to be copied into the log.
#pragma once

#include "words/puzzle.h"

enum { KERNEL_SIDE = 5, KERNEL_TILES = KERNEL_SIDE * KERNEL_SIDE };

// An occurrence in 32 bits: the word, a place, how many steps on from that place the word starts,
// and whether it reads backwards. In the tables the place is 0, for the kernel to add.
typedef uint32_t Record;

enum { RECORD_BACKWARDS = 1, RECORD_STEP = 1 << 1, RECORD_PLACE = 1 << 3, RECORD_WORD = 1 << 11 };

_Static_assert(WORD_LIST_MAX_COUNT <= UINT32_MAX / RECORD_WORD, "A record has room for any word");

// Three counts that one addition keeps: bytes of records, points, and entries that have extras.
typedef uint64_t Sums;

#define SUMS_POINT ((Sums)1 << 32)
#define SUMS_EXTRAS ((Sums)1 << 48)

// The words that cover one, two or three tiles. A triple also has those of its first two tiles: the
// entry for ABC has ABC, CBA, AB and BA.
typedef struct {
  uint32_t ending_fourths; // The next letters that complete a word of four tiles.
  uint32_t fourths;        // Those and the ones that lead to a word of five. Each has a Quad.
  Sums sums;
  Record records[4];
} Entry;

// The words that cover exactly four tiles.
typedef struct {
  Record records[2];
  uint16_t record_bytes;
  uint16_t points;
  uint32_t fifths; // The next letters with which one of its extras may count.
} Quad;

// Besides a letter, what an Extra may ask of a tile. OFF_GRID is also what a missing tile reads as.
enum { ANY_TILE = LETTER_COUNT, ANY_BUT_U, OFF_GRID = 31 };

// A word that has no record. It covers five tiles; or it ends at a Q, which the next tile lets be
// read as it needs or not; or other readings of a Q have filled the records.
typedef struct {
  uint32_t next; // In the same chain, which 0 ends.
  uint32_t word : 21;
  uint32_t tiles : 3;
  uint32_t backwards : 1;
  uint32_t wanted : 5; // Of the line's last tile if it covers five, or else of the tile after it.
} Extra;

// Entries are numbered as a spreadsheet's columns are: A is 1, AA is 27, AAA is 703.
enum {
  FIRST_PAIR = 1 + LETTER_COUNT,
  FIRST_TRIPLE = 1 + LETTER_COUNT * FIRST_PAIR,
  ENTRY_COUNT = 1 + LETTER_COUNT * FIRST_TRIPLE,
};

static inline uint32_t extend_key(uint32_t key, uint32_t letter) {
  return key * LETTER_COUNT + letter + 1;
}

typedef struct {
  Entry *entries;
  uint32_t *first_quads; // By entry.
  Quad *quads;
  uint32_t *entry_chains; // The first extra of each entry, and of each quad.
  uint32_t *quad_chains;
  Extra *extras;
  bool has_one_tile_words;
} KernelIndex;

// False when memory runs out.
bool kernel_index_build(Arena *arena, const WordList *list, QRule q, KernelIndex *index);

// An entry's quads are side by side, from its last fourth letter to its first.
static inline uint32_t quad_of(uint32_t first_quad, const Entry *entry, uint32_t fourth) {
  return first_quad + (uint32_t)__builtin_popcount(entry->fourths >> fourth) - 1;
}
