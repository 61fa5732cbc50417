#include "picture/entries.h"

#include "base/writer.h"
#include "support/pages.h"
#include "support/testing.h"

#define GRID "ICECREAMX/PELICANZQ/SEAGULLVW/OTTeRCATJ/HERQnDOGK"

// Each entry is written as it was read, and then as the grid has it if that differs.
static void assert_entries(const char *phrase, const char *expected) {
  TestArena *memory = test_arena_open(MIB);
  Arena *arena = &memory->arena;
  TileGrid grid = tile_grid_of(arena, GRID);
  ListedWords listed = {0};
  add_entries(grid, recognised(arena, phrase), &listed);
  Writer out = {.arena = arena};
  for (const Listed *entry = listed.all; entry < listed.all + listed.count; entry++) {
    Ray ray = entry->respelling;
    if (entry > listed.all) write_char(&out, '|');
    for (uint32_t i = 0; i < entry->wording.length; i++)
      write_span(&out, entry->wording.letters[i].text);
    if (ray.length > 0) write_char(&out, '=');
    for (uint32_t i = 0; i < ray.length; i++)
      write_span(&out, grid.tiles[ray.first + i * ray.stride].text);
  }
  write_char(&out, '\0');
  assert_string_equal(out.data, expected);
  test_arena_close(memory);
}

TEST(the_grid_says_where_an_entry_ends) {
  assert_entries("cat dog", "cat|dog");
  assert_entries("ice cream cat", "ice cream|cat");
  assert_entries("Find: pelican, sea gull; dog", "pelican|sea gull|dog");
  assert_entries("12. pelican", "pelican");
}

TEST(a_misread_word_is_matched_to_the_grid) {
  assert_entries("pe1ican", "pe1ican=PELICAN");
  assert_entries("seagul1 cat", "seagul1=SEAGULL|cat");
  assert_entries("peliccan", "peliccan=PELICAN");
  assert_entries("llugoes", "llugoes=LLUGAES");
}

TEST(a_word_that_is_not_there_stays_as_it_was_read) {
  assert_entries("cut", "cut");
  assert_entries("polar bear", "polar bear");
  assert_entries("penguin", "penguin");
}

TEST(a_doubtful_tile_is_blamed_before_the_word) {
  assert_entries("ottar", "ottar");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_grid_says_where_an_entry_ends),
      cmocka_unit_test(a_misread_word_is_matched_to_the_grid),
      cmocka_unit_test(a_word_that_is_not_there_stays_as_it_was_read),
      cmocka_unit_test(a_doubtful_tile_is_blamed_before_the_word),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
