#include "words/make/decoys.h"

// A longer decoy would fool nobody more, and would take the room of another.
enum { LONGEST_DECOY = 5, SHORTEST_DECOY = 3, MOST_PLACES_TRIED = 4096 };

// It may cross what is there, but most of it must be new, or it would only be the word itself.
static bool has_room(Draft *draft, Tiles decoy, uint32_t first, Direction direction) {
  uint32_t x = first % draft->size.width;
  uint32_t y = first / draft->size.width;
  uint32_t holes = 0;
  for (uint32_t i = 0; i < decoy.length; i++) {
    if (x >= draft->size.width || y >= draft->size.height) return false;
    Tile there = draft->tiles[y * draft->size.width + x];
    if (there != HOLE && there != decoy.data[i]) return false;
    holes += there == HOLE;
    x += (uint32_t)STEP_X[direction];
    y += (uint32_t)STEP_Y[direction];
  }
  return 2 * holes > decoy.length;
}

static bool try_place(Draft *draft, Tiles decoy, uint32_t first, Direction direction) {
  uint32_t stride = stride_of(direction, draft->size.width);
  Tile former[LONGEST_DECOY];
  bool is_taboo = false;
  for (uint32_t i = 0, tile = first; i < decoy.length; i++, tile += stride) {
    former[i] = draft->tiles[tile];
    draft->tiles[tile] = decoy.data[i];
    is_taboo = is_taboo || draft_spells_taboo(draft, tile);
  }
  for (uint32_t i = 0, tile = first; i < decoy.length; i++, tile += stride) {
    if (is_taboo) draft->tiles[tile] = former[i];
    draft->is_meant[tile] |= !is_taboo;
  }
  return !is_taboo;
}

static bool lay_decoy(Draft *draft, Tiles decoy, Directions directions, Random *random) {
  uint32_t places = draft_area(draft) * DIRECTION_COUNT;
  for (uint32_t tries = smaller(places, MOST_PLACES_TRIED); tries > 0; tries--) {
    uint32_t place = random_below(random, places);
    Direction direction = place % DIRECTION_COUNT;
    draft->work += decoy.length;
    if (has_direction(directions, direction) &&
        has_room(draft, decoy, place / DIRECTION_COUNT, direction) &&
        try_place(draft, decoy, place / DIRECTION_COUNT, direction))
      return true;
  }
  return false;
}

void lay_decoys(Draft *draft, Directions directions, Random *random) {
  const Stock *stock = draft->stock;
  uint32_t first = random_below(random, stock->word_count);
  for (uint32_t turn = 0; turn < stock->word_count; turn++) {
    Tiles word = stock->words[(first + turn) % stock->word_count];
    Tiles decoy = {word.data, smaller(word.length - 1, LONGEST_DECOY)};
    uint32_t shortest = word.length == SHORTEST_DECOY ? SHORTEST_DECOY - 1 : SHORTEST_DECOY;
    while (decoy.length >= shortest && !lay_decoy(draft, decoy, directions, random))
      decoy.length--;
  }
}
