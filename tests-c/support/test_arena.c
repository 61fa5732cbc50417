#include "support/test_arena.h"

#include <stdlib.h>
#include <string.h>

#if defined(PARLOUR_ASAN)
#include <sanitizer/asan_interface.h>
#endif

// Fresh memory is filled with rubbish and marked unusable until the arena hands it out.
static void guard_up_to(TestArena *memory, size_t bytes) {
#if defined(PARLOUR_ASAN)
  size_t end =
      bytes + ARENA_ALIGNMENT < memory->capacity ? bytes + ARENA_ALIGNMENT : memory->capacity;
  if (end <= memory->guarded) return;
  end -= end < memory->capacity ? end % 8 : 0; // The sanitizer's unit.
  uint8_t *fresh = memory->arena.base + memory->guarded;
  memset(fresh, 0xA5, end - memory->guarded);
  ASAN_POISON_MEMORY_REGION(fresh, end - memory->guarded);
  memory->guarded = end;
#else
  memory->guarded = bytes;
#endif
}

static bool provide(void *host, size_t bytes) {
  TestArena *memory = host;
  size_t index = memory->allocations++;
  if (index == memory->refuse_after || (memory->keep_refusing && index > memory->refuse_after))
    return false;
  if (bytes > memory->capacity) return false;
  guard_up_to(memory, bytes);
  return true;
}

TestArena *test_arena_open(size_t capacity) {
  capacity -= capacity % ARENA_ALIGNMENT;
  TestArena *memory = malloc(sizeof *memory);
  uint8_t *base = aligned_alloc(ARENA_ALIGNMENT, capacity);
  if (!memory || !base) abort();
  *memory = (TestArena){
      .arena = {.base = base, .provide = provide, .host = memory},
      .capacity = capacity,
      .refuse_after = SIZE_MAX,
  };
  return memory;
}

void test_arena_close(TestArena *memory) {
  free(memory->arena.base);
  free(memory);
}

size_t refuse_each_allocation(size_t capacity, void (*job)(Arena *arena, void *context),
                              void *context) {
  TestArena *memory = test_arena_open(capacity);
  job(&memory->arena, context);
  size_t allocations = memory->allocations;
  for (size_t run = 0; run < 2 * allocations; run++) {
    arena_release(&memory->arena, 0);
    memory->allocations = 0;
    memory->refuse_after = run / 2;
    memory->keep_refusing = run % 2 == 1;
    job(&memory->arena, context);
  }
  test_arena_close(memory);
  return allocations;
}
