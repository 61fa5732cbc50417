// All memory comes from an arena: one stretch of addresses, owned by the host, used as a stack.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ARENA_ALIGNMENT = 64 }; // A cache line, so that buckets never straddle two.

typedef struct {
  uint8_t *base; // Aligned to ARENA_ALIGNMENT.
  size_t used;
  // Asked at every allocation whether the first `bytes` bytes at `base` may be used. WebAssembly
  // grows its memory here; tests refuse on purpose.
  bool (*provide)(void *host, size_t bytes);
  void *host;
} Arena;

// Both return NULL when the memory cannot be had. A write through NULL does not trap in
// WebAssembly, so every caller checks.
void *arena_take(Arena *arena, size_t count, size_t size);
void *arena_take_zeroed(Arena *arena, size_t count, size_t size);

// Enlarges `block` from `old_bytes` to `new_bytes`, in place if nothing was taken after it.
void *arena_enlarge(Arena *arena, void *block, size_t old_bytes, size_t new_bytes);

// Gives back everything taken since `arena->used` was `mark`.
void arena_release(Arena *arena, size_t mark);

#define ARENA_TAKE(arena, Type, count) ((Type *)arena_take(arena, count, sizeof(Type)))
#define ARENA_ZEROED(arena, Type, count) ((Type *)arena_take_zeroed(arena, count, sizeof(Type)))
