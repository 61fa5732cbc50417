#include "picture/furniture.h"

#include "picture/survey.h"
#include "support/pages.h"
#include "support/testing.h"

enum { SIDE = 6, PITCH = 40 };

// Blots of several widths, each perhaps in a box whose sides are 16 pixels from its middle.
static Grey sheet_of_blots(Arena *arena, bool has_boxes) {
  Grey picture = blank_picture(arena, (SIDE + 1) * PITCH, (SIDE + 1) * PITCH, WHITE);
  for (uint32_t cell = 0; cell < SIDE * SIDE; cell++) {
    uint32_t x = cell % SIDE + 1, y = cell / SIDE + 1;
    Point centre = {(float)(x * PITCH), (float)(y * PITCH)};
    if (has_boxes) paint_box(picture, box_around(centre, 34, 34), 150);
    paint_box(picture, box_around(centre, 30, 30), WHITE);
    paint_box(picture, box_around(centre, 6 + 2 * (float)(cell * 7 % 8), 20), 0);
  }
  return picture;
}

TEST(boxes_are_furniture_and_letters_are_not) {
  static const Point SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}};
  for (int has_boxes = 0; has_boxes <= 1; has_boxes++) {
    TestArena *memory = test_arena_open(32 * MIB);
    Grey picture = sheet_of_blots(&memory->arena, has_boxes);
    Survey survey;
    assert_true(survey_picture(&memory->arena, picture, &survey));
    assert_int_equal(survey.lattice.mark_count, SIDE * SIDE);
    Furniture furniture;
    find_furniture(picture, &survey.lattice, &furniture);
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
      assert_false(is_furniture(&furniture, scaled(SIDES[i], 10)));
      assert_int_equal(is_furniture(&furniture, scaled(SIDES[i], 16)), has_boxes);
    }
    test_arena_close(memory);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(boxes_are_furniture_and_letters_are_not)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
