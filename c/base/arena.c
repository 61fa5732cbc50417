#include "base/arena.h"

#include <string.h>

// AddressSanitizer sees one big block, so it has to be told which parts are in use.
#if defined(PARLOUR_ASAN)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, bytes) ((void)(start), (void)(bytes))
#define ASAN_UNPOISON_MEMORY_REGION(start, bytes) ((void)(start), (void)(bytes))
#endif

static void *claim(Arena *arena, size_t start, size_t bytes) {
  size_t end = 0;
  if (__builtin_add_overflow(start, bytes, &end)) return NULL;
  if (end > SIZE_MAX - ARENA_ALIGNMENT || !arena->provide(arena->host, end)) return NULL;
  arena->used = end;
  ASAN_UNPOISON_MEMORY_REGION(arena->base + start, bytes);
  return arena->base + start;
}

void *arena_take(Arena *arena, size_t count, size_t size) {
  size_t bytes = 0;
  if (__builtin_mul_overflow(count, size, &bytes)) return NULL;
  size_t start = (arena->used + ARENA_ALIGNMENT - 1) / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
  return claim(arena, start, bytes);
}

void *arena_take_zeroed(Arena *arena, size_t count, size_t size) {
  void *block = arena_take(arena, count, size);
  if (block) memset(block, 0, count * size);
  return block;
}

void *arena_enlarge(Arena *arena, void *block, size_t old_bytes, size_t new_bytes) {
  bool is_last = block && (uint8_t *)block + old_bytes == arena->base + arena->used;
  if (is_last) return claim(arena, arena->used - old_bytes, new_bytes);
  void *moved = arena_take(arena, new_bytes, 1);
  if (moved && block) memcpy(moved, block, old_bytes);
  return moved;
}

void arena_release(Arena *arena, size_t mark) {
  ASAN_POISON_MEMORY_REGION(arena->base + mark, arena->used - mark);
  arena->used = mark;
}
