#include "words/near.h"

#include "support/puzzles.h"
#include "support/reading.h"
#include "support/testing.h"

#define BELOW "\nH E R O N K\nV W X Y J K~"

// An input is a grid, a ~ and a list. Each is written as entry@place, and then tile=letter.
static bool describe(Arena *arena, Span input, Writer *out, Report *report) {
  const uint8_t *tilde = memchr(input.data, '~', input.length);
  Puzzle puzzle;
  GridSearch search;
  GameView view;
  NearMisses near;
  if (!read_test_puzzle(arena, span_between(input.data, tilde),
                        span_between(tilde + 1, span_end(input)),
                        (WordRequest){.rules = USUAL_RULES}, &puzzle, report) ||
      !grid_search_run(&search, arena, &puzzle, report) ||
      !game_view_open(&view, arena, &search, report))
    return false;
  if (!find_near_misses(arena, &view, &near)) return report_out_of_memory(report);
  for (uint32_t i = 0; i < near.count; i++) {
    const NearMiss *miss = &near.misses[i];
    write_span(out, puzzle.entries.entries[miss->entry].typed);
    write_char(out, '@');
    write_number(out, miss->place / DIRECTION_COUNT);
    for (const Mend *mend = miss->mends; mend < miss->mends + miss->mend_count; mend++) {
      write_char(out, ' ');
      write_number(out, mend->tile);
      write_char(out, '=');
      write_capital(out, mend->letter);
    }
  }
  return true;
}

TEST(one_tile_or_some_accents_may_be_wrong) {
  ASSERT_READINGS(describe, {"O T T F R X" BELOW "otter\nheron", "otter@0 3=E"},
                  {"R E T T Z X" BELOW "otter\nheron", "otter@4 4=O"},
                  {"O Th F R X X" BELOW "other", "other@0 2=E"},
                  {"A Ñ O Z Z Z" BELOW "ano", "ano@0 1=N"},
                  {"È T È Z Z Z" BELOW "été", "été@0 0=É 2=É"}, {"O T Z F R X" BELOW "otter", ""},
                  {"O T T . R X" BELOW "otter", ""});
}

TEST(chance_and_other_words_make_no_near_miss) {
  ASSERT_READINGS(describe, {"O X Z Z Z Z" BELOW "of", ""},
                  {"O T T E R X" BELOW "otter\nutter", ""});
}

TEST(finding_them_survives_running_out_of_memory) {
  assert_reading_survives_refusals(describe, "O T T F R X" BELOW "otter", "otter@0 3=E");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(one_tile_or_some_accents_may_be_wrong),
      cmocka_unit_test(chance_and_other_words_make_no_near_miss),
      cmocka_unit_test(finding_them_survives_running_out_of_memory),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
