// Sequences of cuts and shuffles are spelt in chunks: one byte for up to nine moves. So sequences
// are joined by copying, and what one does takes a table lookup a byte. Chunk 0 is no moves.
#pragma once

#include "deck/perm.h"

enum { CHUNK_MOVES = 9, CHUNK_COUNT = 256, PHRASE_MOVES = 16 };

// A short sequence as bits: a 1 to mark its start, then 1 for a cut and 0 for a shuffle.
typedef uint64_t MoveBits;

enum { NO_MOVES = 1 };

typedef struct {
  Perm forward[CHUNK_COUNT];
  Perm backward[CHUNK_COUNT];
  uint16_t moves[CHUNK_COUNT];
  uint8_t length[CHUNK_COUNT];
  uint8_t chunk_of[2 << CHUNK_MOVES];
  // Of the phrases that do the same thing, only the first of the shortest is standard. Some
  // shortest answer is made of standard phrases throughout, so no others need be tried.
  uint8_t standard[(2 << PHRASE_MOVES) / 8];
  unsigned pairs;

  // For an in-faro, and then an out.
  Perm faros[2];
  Perm undone_faros[2];
  unsigned idle_faros[2]; // So many in a row do nothing, flips aside.
} Alphabet;

void alphabet_build(Alphabet *alphabet, unsigned pairs);

// The chunk for up to CHUNK_MOVES letters, which must be a standard phrase.
uint8_t alphabet_chunk(const Alphabet *alphabet, const char *moves);

// Fills all `stride` chunks, the first ones with no moves if need be.
void sequence_spell(const Alphabet *alphabet, MoveBits moves, uint8_t *chunks, size_t stride);

unsigned sequence_length(const Alphabet *alphabet, Span sequence);

static inline unsigned count_moves(MoveBits moves) {
  return 63 - (unsigned)__builtin_clzll(moves);
}

// The last `count` of `length` moves.
static inline MoveBits last_moves(MoveBits moves, unsigned length, unsigned count) {
  MoveBits start = UINT64_C(1) << (length < count ? length : count);
  return start | (moves & (start - 1));
}

static inline bool is_standard(const Alphabet *alphabet, MoveBits phrase) {
  return alphabet->standard[phrase / 8] >> phrase % 8 & 1;
}

// Where the cards at `places` go when the sequence is made or, with `undo`, taken back.
static inline Bytes sequence_move_cards(const Alphabet *alphabet, Span sequence, bool undo,
                                        Bytes places) {
  if (undo) {
    for (size_t i = sequence.length; i-- > 0;)
      places = perm_move_cards(&alphabet->backward[sequence.data[i]], places);
  } else {
    for (size_t i = 0; i < sequence.length; i++)
      places = perm_move_cards(&alphabet->forward[sequence.data[i]], places);
  }
  return places;
}

static inline Perm sequence_after(const Alphabet *alphabet, const Perm *start, Span sequence,
                                  bool undo) {
  return (Perm){.halves = {sequence_move_cards(alphabet, sequence, undo, start->halves[0]),
                           sequence_move_cards(alphabet, sequence, undo, start->halves[1])}};
}

// What the sequence does, flips aside.
static inline Perm sequence_effect(const Alphabet *alphabet, Span sequence) {
  Perm identity = perm_identity();
  Perm effect = sequence_after(alphabet, &identity, sequence, false);
  return perm_upright(&effect);
}
