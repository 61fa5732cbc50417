#include "deck/search/cuts/chart.h"

#include "base/numbers.h"

#include <math.h>

enum {
  INDEX_BITS = 26,
  INDEX_MASK = (1 << INDEX_BITS) - 1,
  SLOTS_A_SIGHTING = 2,
  FIRST_ROOM = 512,
  GROWTH = 3
};

static bool make_room(Chart *chart, uint32_t room) {
  Arena *arena = chart->arena;
  arena_release(arena, chart->floor);
  chart->sightings = arena_enlarge(arena, chart->sightings, chart->room * chart->sighting_bytes,
                                   room * chart->sighting_bytes);
  chart->floor = arena->used;
  uint32_t *slots = ARENA_ZEROED(arena, uint32_t, (size_t)SLOTS_A_SIGHTING * room);
  if (!chart->sightings || !slots) return false;
  chart->room = room;
  chart->slots = slots;
  chart->slot_count = SLOTS_A_SIGHTING * room;
  return true;
}

bool chart_open(Chart *chart, const Ring *ring, Arena *arena, double bytes) {
  *chart =
      (Chart){ring, arena, .sighting_bytes = sizeof(Sighting) + ring->words * sizeof(uint64_t)};
  double each = (double)(chart->sighting_bytes + SLOTS_A_SIGHTING * sizeof(uint32_t));
  chart->most_room = (uint32_t)fmin(fmax(bytes - 2 * ARENA_ALIGNMENT, 0) / each, INDEX_MASK);
  chart->floor = arena->used;
  return chart->most_room >= FIRST_ROOM && make_room(chart, FIRST_ROOM);
}

static uint64_t hash_of(const Chart *chart, const uint64_t *necklace) {
  uint64_t hash = 0;
  for (unsigned word = 0; word < chart->ring->words; word++) {
    hash = (hash ^ necklace[word]) * GOLDEN_64;
    hash ^= hash >> 29;
  }
  return hash * GOLDEN_64;
}

static uint32_t *first_slot(const Chart *chart, uint64_t hash) {
  return chart->slots + ((hash >> 32) * chart->slot_count >> 32);
}

static uint32_t *next_slot(const Chart *chart, uint32_t *slot) {
  return slot + 1 < chart->slots + chart->slot_count ? slot + 1 : chart->slots;
}

static uint32_t tag_of(uint64_t hash) {
  return (uint32_t)hash & ~(uint32_t)INDEX_MASK;
}

Lookup chart_look_up(const Chart *chart, const uint64_t *necklace) {
  uint64_t hash = hash_of(chart, necklace);
  Lookup lookup = {.tag = tag_of(hash)};
  uint32_t *slot = first_slot(chart, hash);
  for (; *slot != 0; slot = next_slot(chart, slot)) {
    if ((*slot ^ lookup.tag) > INDEX_MASK) continue;
    Sighting *sighting = chart_sighting(chart, (*slot & INDEX_MASK) - 1);
    if (beads_are_equal(chart->ring, sighting->words, necklace))
      lookup.by_side[sighting->side] = sighting;
  }
  lookup.free_slot = slot;
  return lookup;
}

void chart_fetch(Chart *chart, const Beads *necklaces, unsigned count) {
  uint32_t fetched = 0;
  for (unsigned i = 0; i < count; i++)
    fetched ^= *first_slot(chart, hash_of(chart, necklaces[i].words));
  chart->fetched ^= fetched;
}

Sighting *chart_add(Chart *chart, const Lookup *lookup, const Beads *necklace) {
  Sighting *sighting = chart_sighting(chart, chart->count++);
  *lookup->free_slot = lookup->tag | chart->count;
  for (unsigned word = 0; word < chart->ring->words; word++)
    sighting->words[word] = necklace->words[word];
  return sighting;
}

bool chart_grow(Chart *chart) {
  if (!make_room(chart, smaller(GROWTH * chart->room, chart->most_room))) return false;
  for (uint32_t index = 0; index < chart->count; index++) {
    uint64_t hash = hash_of(chart, chart_sighting(chart, index)->words);
    uint32_t *slot = first_slot(chart, hash);
    while (*slot != 0)
      slot = next_slot(chart, slot);
    *slot = tag_of(hash) | (index + 1);
  }
  return true;
}
