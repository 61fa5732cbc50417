// Lists of sequences, each padded with empty chunks to the same number of bytes.
#pragma once

#include "deck/search/cycle.h"

enum { LIST_MAX_COUNT = 1 << 24, LIST_MAX_STRIDE = 64, QUARTER_MAX_MOVES = 35 };

typedef struct {
  uint8_t *chunks;
  uint32_t stride;
  uint32_t count;
  uint32_t capacity;
} List;

typedef enum { DECK_NOWHERE, DECK_IN_FRONT, DECK_ANYWHERE } DeckPlace;

// A long sequence splits in exactly one way into three leading quarters and one that may be
// shorter.
typedef struct {
  unsigned length;
  // A leading quarter ends at the first shuffle that makes it `length` moves or more, so that no
  // cut meets a cut where quarters join. The other kind is any `length` moves or fewer.
  bool may_be_shorter;
  DeckPlace deck;
  unsigned faros_before_deck; // At least, for a switch just before the quarter to reach.
  unsigned switched; // It is followed by each switch that reaches this many faros, and by no cut.
} Quarter;

unsigned quarter_stride(Quarter quarter);

// Both take only the quarters that are made of standard phrases throughout.
uint32_t quarter_count(const Alphabet *alphabet, Quarter quarter);
bool list_of_quarters(List *list, Arena *arena, const Alphabet *alphabet, Quarter quarter);

bool list_reserve(List *list, Arena *arena, uint32_t capacity, uint32_t stride);

// Appends as many of the sequences as there is room for.
void list_append(List *list, const uint8_t *chunks, uint32_t count);

// Moves the `count` shortest sequences to the front, and returns them as a list.
List list_shortest(List *list, const Alphabet *alphabet, uint32_t count);

static inline Span list_at(const List *list, uint32_t index) {
  return (Span){list->chunks + (size_t)index * list->stride, list->stride};
}
