#include "words/make/filler.h"

// How often the tiles round a dead end are drawn again, before a spare letter is used.
enum { MOST_REDRAWS = 12 };

static bool try_letter(Draft *draft, uint32_t tile, Tile letter) {
  draft->tiles[tile] = letter;
  if (!draft_spells_taboo(draft, tile)) return true;
  draft->tiles[tile] = HOLE;
  return false;
}

static bool draw_own_letter(Draft *draft, uint32_t tile, Random *random) {
  const Stock *stock = draft->stock;
  uint32_t *counts = draft->lots;
  memcpy(counts, stock->tile_counts, stock->puzzle.games.face_count * sizeof *counts);
  for (uint32_t left = stock->letter_count; left > 0;) {
    Tile letter = 0;
    for (uint32_t lot = random_below(random, left); lot >= counts[letter]; letter++)
      lot -= counts[letter];
    if (try_letter(draft, tile, letter)) return true;
    left -= counts[letter];
    counts[letter] = 0;
  }
  return false;
}

static bool draw_spare_letter(Draft *draft, uint32_t tile, Random *random) {
  const Stock *stock = draft->stock;
  uint32_t first = random_below(random, MAX_SPARE_TILES);
  for (uint32_t i = 0; i < stock->spare_count; i++)
    if (try_letter(draft, tile, stock->spare_tiles[(first + i) % stock->spare_count])) return true;
  return false;
}

static bool is_filler_tile(const Draft *draft, uint32_t tile) {
  return draft->tiles[tile] != HOLE && draft_word_at(draft, tile, NOBODY) == NOBODY &&
         !draft->is_meant[tile];
}

static void redraw_neighbours(Draft *draft, uint32_t tile, Random *random) {
  GridSize size = draft->size;
  for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
    uint32_t x = tile % size.width + (uint32_t)STEP_X[direction];
    uint32_t y = tile / size.width + (uint32_t)STEP_Y[direction];
    uint32_t neighbour = y * size.width + x;
    if (x >= size.width || y >= size.height || !is_filler_tile(draft, neighbour)) continue;
    Tile old = draft->tiles[neighbour];
    if (!draw_own_letter(draft, neighbour, random)) draft->tiles[neighbour] = old;
  }
}

static bool fill_tile(Draft *draft, uint32_t tile, Random *random) {
  for (uint32_t redraws = 0; redraws < MOST_REDRAWS; redraws++) {
    if (draw_own_letter(draft, tile, random)) return true;
    redraw_neighbours(draft, tile, random);
  }
  return draw_spare_letter(draft, tile, random);
}

bool fill_leftovers(Draft *draft, Random *random) {
  for (uint32_t tile = 0; tile < draft_area(draft); tile++)
    if (draft->tiles[tile] == HOLE && !fill_tile(draft, tile, random)) return false;
  return true;
}
