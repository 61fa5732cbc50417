// How often letters would come together by chance.
#pragma once

#include "words/rules.h"

// Roughly how many ways there are to lay so many tiles in a grid.
static inline double count_places_in(GridSize size, Rule rule, uint32_t length) {
  double width = size.width;
  double height = size.height;
  double across = width >= length ? width - length + 1 : 0;
  double down = height >= length ? height - length + 1 : 0;
  double places = 1 + 2 * (across * height + down * width) + 4 * across * down;
  if (rule == RULE_BOGGLE) {
    places = width * height;
    for (uint32_t step = 1; step < length && step < width * height; step++)
      places *= 4;
  }
  return places;
}

// The first few games stand for the rest.
static inline double count_places(const Games *games, Rule rule, uint32_t length) {
  uint32_t few = smaller(games->count, 8);
  double places = 0;
  for (uint32_t game = 0; game < few; game++)
    places += count_places_in(games->grids[game].size, rule, length);
  return places * games->count / few;
}

// Of `all` the tiles that are not holes. A few say little of how common a letter is, so each letter
// starts with half a tile.
static inline double share_of(uint32_t count, size_t all) {
  return (count + 0.5) / ((double)all + LATIN_LETTERS / 2.0);
}
