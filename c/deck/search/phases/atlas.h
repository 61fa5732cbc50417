// The patterns that each head and one link lead to, filed by their spots.
#pragma once

#include "deck/search/phases/batch.h"

enum { ATLAS_MAX_ENTRIES = 1 << 24 };

// A pattern at half a byte a place: the first 16 places in the low halves, and the rest in the
// high. The six high halves left over hold the entry's index.
typedef Bytes AtlasEntry;

static inline Pattern entry_pattern(AtlasEntry entry) {
  return (Pattern){.halves = {(Bytes)((Shorts)entry << LABEL_SHIFT) & LABEL_NAME,
                              (Bytes)((Shorts)entry >> (4 - LABEL_SHIFT)) & LABEL_NAME}};
}

// Its head's index times LINK_COUNT, plus its link's.
uint32_t entry_index(AtlasEntry entry);

typedef enum { ATLAS_COUNTING, ATLAS_FILING, ATLAS_BUILT } AtlasPhase;

typedef struct {
  Way way;
  Batch *batch;
  List heads;
  List links;
  Perm links_undone[LINK_COUNT];

  uint32_t *starts; // The entries with spots number n run from starts[n] up to starts[n + 1].
  AtlasEntry *entries;

  // For building it.
  AtlasPhase phase;
  LinkSpots links_on;
  uint32_t first_head; // Of the batch.
  uint8_t fetched; // Of no use but to keep the compiler from dropping reads that fill the cache.
} Atlas;

// The batch may be shared, if atlases are built one at a time. Returns false if there is no memory.
bool atlas_open(Atlas *atlas, Arena *arena, const Way *way, Batch *batch, uint32_t heads);
double atlas_bytes(double heads);

// Counts or files a batch of entries, and returns how many.
uint32_t atlas_build(Atlas *atlas);
