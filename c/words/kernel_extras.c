#include "words/kernel_extras.h"

// The letter `steps` tiles along a ray, or OFF_GRID.
static uint32_t letter_on(const uint8_t *tiles, Ray ray, int steps) {
  uint32_t x = (uint32_t)(ray.tile % KERNEL_SIDE + steps * STEP_X[ray.direction]);
  uint32_t y = (uint32_t)(ray.tile / KERNEL_SIDE + steps * STEP_Y[ray.direction]);
  return x < KERNEL_SIDE && y < KERNEL_SIDE ? tiles[y * KERNEL_SIDE + x] : OFF_GRID;
}

static bool extra_counts(Extra extra, const uint8_t *tiles, Ray ray) {
  if (extra.tiles == KERNEL_SIDE) return letter_on(tiles, ray, KERNEL_SIDE - 1) == extra.wanted;
  uint32_t next = letter_on(tiles, ray, extra.backwards ? -1 : extra.tiles);
  return extra.wanted == ANY_BUT_U ? next != LETTER_U
                                   : extra.wanted == ANY_TILE || extra.wanted == next;
}

void log_extras(const KernelIndex *index, uint32_t chain, const uint8_t *tiles, Ray ray,
                Score *score) {
  for (; chain != 0; chain = index->extras[chain].next) {
    Extra extra = index->extras[chain];
    if (!extra_counts(extra, tiles, ray)) continue;
    uint32_t place = place_on(ray, extra.backwards ? extra.tiles - 1 : 0, extra.backwards);
    LongRecord record = (uint32_t)extra.word * LONG_RECORD_WORD + place * RECORD_REST;
    memcpy(score->end, &record, sizeof record);
    score->end += sizeof record;
    score->points += index->list->words[extra.word].length;
  }
}

void log_entry_extras(const KernelIndex *index, const uint8_t *tiles, Score *score) {
  for (uint32_t tile = 0; tile < KERNEL_TILES; tile++) {
    uint32_t tile_key = extend_key(0, tiles[tile]);
    log_extras(index, index->entry_chains[tile_key], tiles, (Ray){(uint8_t)tile, NORTH}, score);
    for (Ray ray = {(uint8_t)tile, EAST}; ray.direction <= SOUTH_WEST; ray.direction++) {
      uint32_t key = tile_key;
      for (int steps = 1; steps < 3 && letter_on(tiles, ray, steps) != OFF_GRID; steps++) {
        key = extend_key(key, letter_on(tiles, ray, steps));
        log_extras(index, index->entry_chains[key], tiles, ray, score);
      }
    }
  }
}
