#include "base/arena.h"

#include <string.h>

#include "support/testing.h"

TEST(blocks_are_aligned_and_apart) {
  TestArena *memory = test_arena_open(MIB);
  uint8_t *first = ARENA_TAKE(&memory->arena, uint8_t, 3);
  uint32_t *second = ARENA_ZEROED(&memory->arena, uint32_t, 5);
  assert_ptr_equal(second, first + ARENA_ALIGNMENT);
  assert_memory_equal(second, ((uint32_t[5]){0}), 5 * sizeof *second);
  test_arena_close(memory);
}

TEST(sizes_that_overflow_or_do_not_fit_are_refused) {
  TestArena *memory = test_arena_open(MIB);
  Arena *arena = &memory->arena;
  assert_non_null(arena_take(arena, 1, 1));
  assert_null(arena_take(arena, SIZE_MAX / 2 + 1, 2));
  assert_null(arena_take(arena, SIZE_MAX - 8, 1));
  assert_null(arena_take_zeroed(arena, MIB, 1));
  assert_int_equal(arena->used, 1);
  test_arena_close(memory);
}

TEST(only_the_last_block_grows_in_place) {
  TestArena *memory = test_arena_open(MIB);
  Arena *arena = &memory->arena;
  char *block = ARENA_TAKE(arena, char, 4);
  memcpy(block, "abc", 4);
  assert_ptr_equal(arena_enlarge(arena, block, 4, 100), block);
  assert_non_null(arena_take(arena, 1, 1));
  char *moved = arena_enlarge(arena, block, 100, 200);
  assert_ptr_not_equal(moved, block);
  assert_string_equal(moved, "abc");
  assert_null(arena_enlarge(arena, block, 100, 2 * MIB));
  test_arena_close(memory);
}

TEST(released_memory_is_used_again) {
  TestArena *memory = test_arena_open(MIB);
  void *first = arena_take(&memory->arena, MIB, 1);
  arena_release(&memory->arena, 0);
  assert_non_null(first);
  assert_ptr_equal(arena_take(&memory->arena, MIB, 1), first);
  test_arena_close(memory);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(blocks_are_aligned_and_apart),
      cmocka_unit_test(sizes_that_overflow_or_do_not_fit_are_refused),
      cmocka_unit_test(only_the_last_block_grows_in_place),
      cmocka_unit_test(released_memory_is_used_again),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
