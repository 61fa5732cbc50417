// How far each necklace is from the start, and from the goal. One entry tells the distance of all
// its turns: a few are reached first, and one cut more reaches the rest.
#pragma once

#include "base/arena.h"
#include "deck/search/cuts/necklace.h"

typedef enum { FROM_START, FROM_GOAL, SIDES } Side;

enum { CHART_MAX_DEPTH = 127 };

#define TURN_BITS ((UINT64_C(1) << 56) - 1)

typedef struct {
  uint64_t turns : 56; // Those that are `depth` moves away.
  uint64_t depth : 7;
  uint64_t side : 1;
  uint64_t words[]; // Of the necklace.
} Sighting;

// It owns the top of its arena, and grows there.
typedef struct {
  const Ring *ring;
  Arena *arena;
  size_t floor; // The arena's level below the slots.
  size_t sighting_bytes;
  uint8_t *sightings; // In the order that they were made.
  uint32_t count;
  uint32_t room;
  uint32_t most_room;
  uint32_t *slots; // Each is 0, or some bits of a hash above an index plus 1.
  uint32_t slot_count;
  uint32_t fetched; // Of no use, but it keeps the compiler from dropping the reads.
} Chart;

bool chart_open(Chart *chart, const Ring *ring, Arena *arena, double bytes);

static inline Sighting *chart_sighting(const Chart *chart, uint32_t index) {
  return (Sighting *)(chart->sightings + index * chart->sighting_bytes);
}

// What the chart has of one necklace.
typedef struct {
  Sighting *by_side[SIDES]; // Or NULL.
  uint32_t *free_slot;
  uint32_t tag;
} Lookup;

Lookup chart_look_up(const Chart *chart, const uint64_t *necklace);

// Reads where each look-up will start. The waits for memory then overlap, where one at a time they
// would take most of the search.
void chart_fetch(Chart *chart, const Beads *necklaces, unsigned count);

// Adds the necklace that was just looked up. There must be room.
Sighting *chart_add(Chart *chart, const Lookup *lookup, const Beads *necklace);

// For a chart with less than its most room. If the memory is refused, the chart is lost.
bool chart_grow(Chart *chart);

static inline unsigned distance_of_turn(const Sighting *sighting, unsigned turn) {
  return sighting->depth + !((uint64_t)sighting->turns >> turn & 1);
}
