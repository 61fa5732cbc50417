// A grid in the making, which knows whose each tile is.
#pragma once

#include "words/make/stock.h"

// An owner is a word's number, or this.
enum { NOBODY = UINT16_MAX };

#define NO_PLACE UINT32_MAX

// Who goes on from a tile in each direction. Two words may share a tile, but never a step.
typedef struct {
  uint16_t towards[DIRECTION_COUNT];
} Owners;

typedef struct {
  const Stock *stock;
  GridSize size;
  Tile *tiles; // HOLE where there is nothing yet.
  Owners *owners;
  bool *is_meant;   // By tile: it is the message's or a decoy's, and so no filler.
  uint32_t *places; // By word.
  uint32_t *lots;   // By face: room for the filler to draw in.
  uint32_t covered; // Tiles that are in a word.
  uint64_t work;    // Done so far, in steps of a few nanoseconds.
} Draft;

static inline uint32_t draft_area(const Draft *draft) {
  return draft->size.width * draft->size.height;
}

// False when memory runs out.
bool draft_open(Draft *draft, Arena *arena, const Stock *stock, GridSize size);

void draft_lay(Draft *draft, uint32_t word, uint32_t place);
void draft_lift(Draft *draft, uint32_t word);

// Takes out the message, the decoys and the filler.
void draft_clear_leftovers(Draft *draft);

// A word that has the tile, other than `except`, or NOBODY.
uint32_t draft_word_at(const Draft *draft, uint32_t tile, uint32_t except);

// Who has the whole of a line of two tiles or more.
uint32_t draft_owner_of_run(const Draft *draft, uint32_t first, Direction direction,
                            uint32_t length);

// Whether a line through the tile spells something of either taboo. What lies within one listed
// word cannot be helped.
bool draft_spells_taboo(Draft *draft, uint32_t tile);
