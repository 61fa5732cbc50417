// The 5 by 5 kernel's tables. They map tiles in a line to the words that those tiles spell,
// forwards and backwards, as records that are ready to be copied into the log.
#pragma once

#include "words/kernel_rays.h"

// A record's three low bits say how its word lies on a ray: how many steps along it the word
// starts, and whether it reads backwards from there.
enum { RECORD_BACKWARDS = 1, RECORD_STEP = 1 << 1, RECORD_REST = 1 << 3 };

// The rest is the word's number in KernelIndex.short_words.
typedef uint16_t ShortRecord;

enum { MOST_SHORT_WORDS = (UINT16_MAX + 1) / RECORD_REST };

// The rest is the ray's place, which the kernel adds, and above that the word.
typedef uint32_t LongRecord;

enum { LONG_RECORD_WORD = 256 * RECORD_REST };

_Static_assert(WORD_LIST_MAX_COUNT <= UINT32_MAX / LONG_RECORD_WORD, "There is room for any word");

// Set in an entry's points when it has extras. It is more than the points of a game's inner runs,
// or of its end runs, can add up to.
enum { HAS_EXTRAS = 1 << 10 };

// The words in one, two or three tiles. Those of ABC are ABC, CBA, AB and BA, and then BC and CB,
// which are wanted only at the end of a line. A run is what the kernel copies to the log: a header
// that says how long the run is, and then its records.
typedef struct {
  uint32_t ending_fourths; // The next letters that complete a word of four tiles.
  uint32_t fourths;        // Those, and the ones that lead to a word of five. Each has a Quad.
  uint32_t first_quad;
  uint16_t inner_points; // The run for the inside of a line starts here.
  uint8_t end_bytes;     // The run for the end of a line starts here.
  uint8_t inner_bytes;
  ShortRecord records[6];
  uint16_t end_points;
} Entry;

// In an entry: where a kind of run starts, and where its length and its points are.
typedef struct {
  uint8_t start;
  uint8_t bytes;
  uint8_t points;
} RunKind;

static const RunKind INNER_RUN = {offsetof(Entry, inner_points), offsetof(Entry, inner_bytes),
                                  offsetof(Entry, inner_points)};
static const RunKind END_RUN = {offsetof(Entry, end_bytes), offsetof(Entry, end_bytes),
                                offsetof(Entry, end_points)};

static inline uint8_t header_bytes(RunKind kind) {
  return offsetof(Entry, records) - kind.start;
}

// The words that cover exactly four tiles.
typedef struct {
  LongRecord records[2];
  uint16_t record_bytes;
  uint16_t points;
  uint32_t fifths; // The next letters with which one of its extras may count.
} Quad;

// Besides a letter, what an Extra may ask of a tile.
enum { ANY_TILE = LETTER_COUNT, ANY_BUT_U };

// A word that has no record: it covers five tiles, or it ends at a Q whose reading depends on the
// next tile, or there was no room for it.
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
  const WordList *list;
  Entry *entries;
  uint32_t *short_words;
  Quad *quads;
  uint32_t *entry_chains; // The first extra of each entry, and of each quad.
  uint32_t *quad_chains;
  Extra *extras;
  bool has_one_tile_words;
} KernelIndex;

// False when memory runs out.
bool kernel_index_build(Arena *arena, const WordList *list, QRule q, KernelIndex *index);

// An entry's quads are side by side, from its last fourth letter to its first.
static inline uint32_t quad_of(const Entry *entry, uint32_t fourth) {
  return entry->first_quad + (uint32_t)__builtin_popcount(entry->fourths >> fourth) - 1;
}
