#include "picture/marks.h"

#include "base/random.h"
#include "support/pages.h"
#include "support/testing.h"

enum { WIDTH = 90, HEIGHT = 70, THRESHOLD = 128, LEAST_SIZE = 5 };

// The plain way: rubs out all the ink that is joined to one pixel.
static Mark flood(Grey picture, uint32_t first) {
  uint32_t pixels[WIDTH * HEIGHT] = {first}, count = 1;
  Box box = NO_BOX;
  picture.shades[first] = WHITE;
  for (uint32_t next = 0; next < count; next++) {
    uint32_t x = pixels[next] % WIDTH, y = pixels[next] / WIDTH;
    box = box_union(box, (Box){(float)x, (float)y, (float)x + 1, (float)y + 1});
    for (uint32_t side = 0; side < 9; side++) {
      uint32_t column = x + side % 3 - 1, row = y + side / 3 - 1, at = row * WIDTH + column;
      if (column >= WIDTH || row >= HEIGHT || picture.shades[at] >= THRESHOLD) continue;
      picture.shades[at] = WHITE;
      pixels[count++] = at;
    }
  }
  return (Mark){box, (float)count};
}

static bool has_mark(Marks marks, Mark sought) {
  for (const Mark *mark = marks.marks; mark < marks.marks + marks.count; mark++) {
    Point offset = minus(box_centre(mark->box), box_centre(sought.box));
    if (mark->area == sought.area && box_size(mark->box) == box_size(sought.box) &&
        length_of(offset) == 0)
      return true;
  }
  return false;
}

TEST(marks_are_those_that_a_flood_finds) {
  TestArena *memory = test_arena_open(8 * MIB);
  Random random = {1};
  uint32_t total = 0;
  for (uint32_t percent = 10; percent < 60; percent++) {
    Grey picture = blank_picture(&memory->arena, WIDTH, HEIGHT, WHITE);
    for (uint32_t at = 0; at < WIDTH * HEIGHT; at++)
      if (random_below(&random, 100) < percent) picture.shades[at] = 0;
    Marks marks;
    assert_true(find_marks(&memory->arena, picture, THRESHOLD, &marks));
    uint32_t count = 0;
    for (uint32_t at = 0; at < WIDTH * HEIGHT; at++) {
      if (picture.shades[at] >= THRESHOLD) continue;
      Mark mark = flood(picture, at);
      if (box_size(mark.box) < LEAST_SIZE || 4 * box_size(mark.box) > WIDTH) continue;
      assert_true(has_mark(marks, mark));
      count++;
    }
    assert_int_equal(marks.count, count);
    total += count;
    arena_release(&memory->arena, 0);
  }
  assert_true(total > 1000);
  test_arena_close(memory);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(marks_are_those_that_a_flood_finds)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
