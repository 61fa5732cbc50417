// An arena for native hosts, which can be made to run out.
#pragma once

#include "base/arena.h"

typedef struct {
  Arena arena;
  size_t capacity;
  size_t guarded;      // How far AddressSanitizer has been told about the memory.
  size_t allocations;  // How many have been asked for.
  size_t refuse_after; // The allocation with this index is refused.
  bool keep_refusing;  // So is every later one.
} TestArena;

TestArena *test_arena_open(size_t capacity);
void test_arena_close(TestArena *memory);

// Runs `job` once for each allocation it makes, refusing that one alone, and again refusing all
// from that one on. The job asserts that it either succeeded or reported the lack of memory.
// Returns the number of allocations in an undisturbed run.
size_t refuse_each_allocation(size_t capacity, void (*job)(Arena *arena, void *context),
                              void *context);
