// Sequences of cuts and shuffles are spelt in chunks: one byte for up to nine moves. So sequences
// are joined by copying, and what one does takes a table lookup a byte. Chunk 0 is no moves.
#pragma once

#include "deck/perm.h"

enum { CHUNK_MOVES = 9, CHUNK_COUNT = 256 };

// Moves as bits: 1 is a cut, 0 a shuffle, and the latest move is the lowest bit.
typedef uint64_t MoveBits;

// What precedes a sequence. No detour holds two cuts in a row, so none reaches back into this.
#define BEFORE_ANY_MOVE UINT64_MAX

// Moves that fewer can always replace, such as eight out-shuffles of 52 cards.
typedef struct {
  MoveBits mask;
  MoveBits moves;
} Detour;

typedef struct {
  Perm forward[CHUNK_COUNT];
  Perm backward[CHUNK_COUNT];
  uint16_t moves[CHUNK_COUNT];
  uint8_t length[CHUNK_COUNT];
  uint8_t chunk_of[2 << CHUNK_MOVES]; // By MoveBits, with a 1 above the first move.
  Detour detours[2];
  unsigned pairs;
} Alphabet;

void alphabet_build(Alphabet *alphabet, unsigned pairs);

unsigned sequence_length(const Alphabet *alphabet, Span sequence);
void sequence_write(const Alphabet *alphabet, Span sequence, Writer *out);

static inline bool ends_in_detour(const Alphabet *alphabet, MoveBits moves) {
  const Detour *detours = alphabet->detours;
  return ((moves & detours[0].mask) == detours[0].moves) +
         ((moves & detours[1].mask) == detours[1].moves);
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
