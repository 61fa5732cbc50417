#include "deck/search/phases/atlas.h"

#include "deck/search/join/runs.h"

enum { INDEX_LANE = DECK_MAX_PAIRS - SIMD_BYTES };

static AtlasEntry entry_of(const Pattern *pattern, uint32_t index) {
  const Bytes is_pattern = {15, 15, 15, 15, 15, 15, 15, 15, 15, 15};
  uint64_t digits = index % 0x1000 | (uint64_t)(index / 0x1000) << 24;
  digits = (digits & 0x00F00000F) | (digits & 0x0F00000F0) << 4 | (digits & 0xF00000F00) << 8;
  Bytes low = pattern->halves[0] >> LABEL_SHIFT & 0xF;
  Bytes high = (pattern->halves[1] >> LABEL_SHIFT & is_pattern) | (Bytes)(Longs){0, digits << 16};
  return low | high << 4;
}

uint32_t entry_index(AtlasEntry entry) {
  uint32_t index = 0;
  for (unsigned lane = SIMD_BYTES; lane-- > INDEX_LANE;)
    index = index << 4 | entry[lane] >> 4;
  return index;
}

bool atlas_open(Atlas *atlas, Arena *arena, const Way *way, Batch *batch, uint32_t heads) {
  *atlas = (Atlas){*way, .batch = batch};
  if (!list_of_heads(&atlas->heads, arena, way, heads) ||
      !list_of_links(&atlas->links, arena, way)) {
    return false;
  }
  for (uint32_t link = 0; link < LINK_COUNT; link++) {
    atlas->links_undone[link] = way_undone(way, list_at(&atlas->links, link));
    Perm effect = perm_inverse(&atlas->links_undone[link], DECK_MAX_PAIRS);
    link_spots_set(&atlas->links_on, link, &effect);
  }
  atlas->starts = ARENA_ZEROED(arena, uint32_t, SPOTS_COUNT + 2);
  // Zeroed because filing reads ahead, and a fresh page that is read first is mapped twice.
  atlas->entries = ARENA_ZEROED(arena, AtlasEntry, heads * LINK_COUNT);
  return atlas->starts && atlas->entries;
}

double atlas_bytes(double heads) {
  return SPOTS_COUNT * sizeof(uint32_t) + heads * (HEAD_STRIDE + LINK_COUNT * sizeof(AtlasEntry));
}

static void count_entries(const Atlas *atlas, Visits visits) {
  uint32_t *counts = &atlas->starts[visits.first_number + 2];
  for (uint32_t i = 0; i < visits.count; i++)
    counts[visit_number(visits.list[i])]++;
}

// Writes that miss the cache wait nearly in single file, where a tight loop of reads overlaps them.
static void file_entries(Atlas *atlas, Visits visits) {
  uint32_t *ends = &atlas->starts[visits.first_number + 1];
  AtlasEntry *entries = atlas->entries;
  uint32_t slots[MOST_VISITS];
  uint8_t fetched = 0;
  for (uint32_t i = 0; i < visits.count; i++)
    slots[i] = ends[visit_number(visits.list[i])]++;
  for (uint32_t i = 0; i < visits.count; i++)
    fetched ^= entries[slots[i]][0];
  atlas->fetched = fetched;
  const Pattern *heads = atlas->batch->sources;
  const uint32_t first_head = atlas->first_head;
  for (uint32_t i = 0; i < visits.count; i++) {
    uint32_t source = visit_source(visits.list[i]);
    uint32_t link = visit_link(visits.list[i]);
    Pattern pattern = pattern_after(&heads[source], &atlas->links_undone[link]);
    entries[slots[i]] = entry_of(&pattern, (first_head + source) * LINK_COUNT + link);
  }
}

uint32_t atlas_build(Atlas *atlas) {
  Batch *batch = atlas->batch;
  uint32_t count = smaller(BATCH_SOURCES, atlas->heads.count - atlas->first_head);
  batch_clear(batch);
  for (uint32_t i = 0; i < count; i++) {
    Perm undone = way_undone(&atlas->way, list_at(&atlas->heads, atlas->first_head + i));
    Pattern pattern = pattern_after(&atlas->way.phrases->home, &undone);
    batch_add(batch, &pattern, pattern_spots(&pattern), &atlas->links_on);
  }
  batch_sort(batch);
  while (!batch_is_taken(batch)) {
    if (atlas->phase == ATLAS_COUNTING) {
      count_entries(atlas, batch_take(batch));
    } else {
      file_entries(atlas, batch_take(batch));
    }
  }
  atlas->first_head += count;
  if (atlas->first_head == atlas->heads.count) {
    if (atlas->phase++ == ATLAS_COUNTING) runs_from_counts(atlas->starts, SPOTS_COUNT);
    atlas->first_head = 0;
  }
  return count * LINK_COUNT;
}
