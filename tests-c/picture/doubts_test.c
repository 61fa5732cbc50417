#include "picture/doubts.h"

#include "support/testing.h"

// Of four tiles, all but the first are doubtful.
static void assert_believed(const Proposal *proposals, uint32_t count, const char *expected) {
  bool is_doubtful[] = {false, true, true, true};
  uint8_t written[32] = {0};
  Writer out = {.data = written, .capacity = sizeof written};
  settle_doubts(&(Json){.out = &out}, proposals, count, is_doubtful);
  assert_string_equal(written, expected);
}

TEST(a_word_mends_only_a_doubtful_tile) {
  assert_believed((Proposal[]){{1, 0}, {1, 3}, {1, 1}}, 3, "[1,2]");
}

TEST(a_word_that_needs_two_tiles_mends_neither) {
  assert_believed((Proposal[]){{2, 1}}, 1, "[]");
}

TEST(the_first_word_to_want_a_tile_has_it) {
  assert_believed((Proposal[]){{2, 2}, {1, 2}, {1, 2}}, 3, "[1]");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_word_mends_only_a_doubtful_tile),
      cmocka_unit_test(a_word_that_needs_two_tiles_mends_neither),
      cmocka_unit_test(the_first_word_to_want_a_tile_has_it),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
