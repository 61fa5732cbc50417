#include "picture/lattice.h"

#include "base/random.h"
#include "support/testing.h"

enum { MAX_SIDE = 24, PITCH = 40, STRAYS = 30 };

static float between(Random *random, float low, float high) {
  return low + (high - low) * (float)random_below(random, 1000) / 1000;
}

static Frame any_camera(Random *random) {
  float angle = between(random, -0.5F, 0.5F);
  Frame camera = frame_along((Point){cosf(angle), sinf(angle)});
  camera.rows[2][0] = between(random, -2e-4F, 2e-4F);
  camera.rows[2][1] = between(random, -2e-4F, 2e-4F);
  return camera;
}

static Mark letter_at(Random *random, const Frame *camera, float x, float y) {
  Point place = {PITCH * x + between(random, -2, 2), PITCH * y + between(random, -2, 2)};
  Box box = box_around(frame_apply(camera, place), between(random, 5, 22), 20);
  return (Mark){box, between(random, 60, 200)};
}

TEST(a_lattice_is_found_through_tilt_perspective_gaps_and_strays) {
  TestArena *memory = test_arena_open(16 * MIB);
  Random random = {1};
  for (int trial = 0; trial < 60; trial++) {
    uint32_t width = 8 + random_below(&random, MAX_SIDE - 7);
    uint32_t height = 8 + random_below(&random, MAX_SIDE - 7);
    Frame camera = any_camera(&random);
    Mark all[MAX_SIDE * MAX_SIDE + STRAYS];
    const Mark *expected[MAX_SIDE * MAX_SIDE] = {0};
    Marks marks = {all, 0};
    for (uint32_t cell = 0; cell < width * height; cell++) {
      uint32_t x = cell % width, y = cell / width;
      if (cell % 37 == 20) continue;
      expected[cell] = &all[marks.count];
      all[marks.count++] = letter_at(&random, &camera, (float)x, (float)y);
    }
    for (int i = 0; i < STRAYS; i++)
      all[marks.count++] = letter_at(&random, &camera, between(&random, 0, MAX_SIDE), -2.5F);

    Lattice lattice;
    assert_true(find_lattice(&memory->arena, marks, VARIED_MARKS, &lattice));
    assert_int_equal(lattice.width, width);
    assert_int_equal(lattice.height, height);
    for (uint32_t cell = 0; cell < width * height; cell++) {
      uint32_t x = cell % width, y = cell / width;
      Point truth = frame_apply(&camera, (Point){(float)x * PITCH, (float)y * PITCH});
      Point found = frame_apply(&lattice.frame, cell_place(&lattice, cell));
      assert_ptr_equal(lattice.marks[cell], expected[cell]);
      assert_true(length_of(minus(found, truth)) < PITCH / 10.0F);
    }
    arena_release(&memory->arena, 0);
  }
  test_arena_close(memory);
}

TEST(a_pattern_of_like_dots_is_no_grid) {
  TestArena *memory = test_arena_open(16 * MIB);
  Mark dots[100];
  for (uint32_t i = 0; i < 100; i++) {
    uint32_t x = i % 10, y = i / 10;
    dots[i] = (Mark){box_around((Point){(float)x * PITCH, (float)y * PITCH}, 12, 12), 110};
  }
  Lattice lattice;
  assert_true(find_lattice(&memory->arena, (Marks){dots, 100}, VARIED_MARKS, &lattice));
  assert_int_equal(lattice.mark_count, 0);
  assert_true(find_lattice(&memory->arena, (Marks){dots, 100}, ANY_MARKS, &lattice));
  assert_int_equal(lattice.mark_count, 100);
  test_arena_close(memory);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_lattice_is_found_through_tilt_perspective_gaps_and_strays),
      cmocka_unit_test(a_pattern_of_like_dots_is_no_grid),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
