#include "deck/search/mapping.h"

enum { STEP_BYTES = 1 << 20 };

static size_t bytes_in_use(const Shelf *shelf) {
  return shelf->arena->used - shelf->floor;
}

void mapping_update(const Shelf *shelf, size_t *mapped) {
  if (bytes_in_use(shelf) > *mapped) *mapped = bytes_in_use(shelf);
}

bool mapping_step(const Shelf *shelf, size_t mapped, double wanted) {
  size_t in_use = bytes_in_use(shelf);
  if ((double)in_use >= wanted) return false;
  bool is_fresh = in_use + STEP_BYTES > mapped;
  return (is_fresh ? arena_take_zeroed : arena_take)(shelf->arena, 1, STEP_BYTES) != NULL;
}
