// Grids of one letter, where a careless search would run out of memory or never end.
#include "support/testing.h"
#include "words/search.h"

enum { SIDE = 40, GRID_LINE = 7, LIMIT = 100000 };

typedef struct {
  TestArena *memory;
  uint8_t tiles[SIDE * SIDE + GAMES_PADDING];
  uint8_t letters[SIDE * SIDE + WORD_LIST_PADDING];
  Word words[SIDE * SIDE];
  Grid grid;
  Puzzle puzzle;
  Search search;
  Report report;
} Trial;

// The words are `length` letters that repeat `pattern`, and each ending of that down to `shortest`
// letters.
static Trial *open_trial(Rule rule, char tile, const char *pattern, uint32_t shortest,
                         uint32_t length) {
  TestArena *memory = test_arena_open(64 * MIB);
  Trial *trial = ARENA_ZEROED(&memory->arena, Trial, 1);
  trial->memory = memory;
  memset(trial->tiles, tile - 'A', (size_t)SIDE * SIDE);
  for (uint32_t i = 0; i < length; i++)
    trial->letters[i] = (uint8_t)(pattern[i % strlen(pattern)] - 'A');
  WordList list = {trial->words, length - shortest + 1, trial->letters};
  for (uint32_t i = 0; i < list.count; i++)
    trial->words[i] = (Word){i, length - i, i + 1};
  trial->grid = (Grid){{SIDE, SIDE}, GRID_LINE, trial->tiles};
  trial->puzzle = (Puzzle){{&trial->grid, 1}, list, rule, default_q_rule(rule)};
  assert_true(search_open(&trial->search, &memory->arena, &trial->puzzle,
                          fastest_method(&trial->puzzle), &trial->report));
  trial->search.findings.most_hits = LIMIT;
  trial->search.findings.most_steps = LIMIT;
  return trial;
}

// Steps until the search ends, which must be with `expected`. Returns how often it paused.
static uint32_t finish(Trial *trial, ProblemCode expected) {
  uint32_t pauses = 0;
  SearchStatus status = SEARCH_PAUSED;
  while ((status = search_step(&trial->search, LIMIT / 100)) == SEARCH_PAUSED)
    pauses++;
  assert_int_equal(status, expected == PROBLEM_NONE ? SEARCH_DONE : SEARCH_FAILED);
  assert_int_equal(trial->report.error.code, expected);
  assert_int_equal(trial->report.error.line, expected == PROBLEM_NONE ? 0 : GRID_LINE);
  return pauses;
}

TEST(too_many_occurrences_end_in_an_error) {
  Trial *trial = open_trial(RULE_LINES, 'A', "A", 1, SIDE);
  assert_true(finish(trial, PROBLEM_TOO_MANY_OCCURRENCES) > 1);
  test_arena_close(trial->memory);
}

// In a grid of Q's, half of these words match everywhere, but only from an added U.
TEST(too_many_false_readings_of_q_end_in_an_error) {
  Trial *trial = open_trial(RULE_LINES, 'Q', "UQ", 2, SIDE);
  trial->search.findings.most_hits = UINT32_MAX;
  assert_true(finish(trial, PROBLEM_TOO_MUCH_WORK) > 1);
  test_arena_close(trial->memory);
}

TEST(a_path_that_fails_at_its_last_letter_can_be_paused_and_ends_in_an_error) {
  Trial *trial = open_trial(RULE_CLASSIC, 'A', "AAAAAAAAAAAAAAAAAAAB", 20, 20);
  assert_true(finish(trial, PROBLEM_TOO_MUCH_WORK) > 1);
  test_arena_close(trial->memory);
}

TEST(paths_are_not_tried_for_words_already_found) {
  Trial *trial = open_trial(RULE_CLASSIC, 'A', "A", 1, 300);
  finish(trial, PROBLEM_NONE);
  assert_int_equal(trial->search.findings.tallies[0].hit_count, 298);
  test_arena_close(trial->memory);
}

TEST(a_word_as_long_as_a_line_is_found_and_longer_ones_are_not) {
  Trial *trial = open_trial(RULE_LINES, 'A', "A", SIDE, SIDE * SIDE);
  finish(trial, PROBLEM_NONE);
  assert_int_equal(trial->search.findings.tallies[0].hit_count, 2 * (2 * SIDE + 2));
  test_arena_close(trial->memory);
}

// Every word of three letters is more than the kernel's short records can number.
TEST(the_kernel_takes_any_number_of_short_words) {
  enum { COUNT = LETTER_COUNT * LETTER_COUNT * LETTER_COUNT };
  static uint8_t letters[3 * COUNT];
  static Word words[COUNT];
  for (uint32_t i = 0; i < COUNT; i++) {
    words[i] = (Word){3 * i, 3, i + 1};
    for (uint32_t at = 0, rest = i; at < 3; at++, rest /= LETTER_COUNT)
      letters[3 * i + at] = (uint8_t)(rest % LETTER_COUNT);
  }
  uint8_t tiles[25 + GAMES_PADDING] = {0};
  for (uint8_t tile = 0; tile < 25; tile++)
    tiles[tile] = tile;
  Puzzle puzzle = {{&(Grid){{5, 5}, 1, tiles}, 1}, {words, COUNT, letters}, RULE_LINES, Q_PLAIN};
  TestArena *memory = test_arena_open(16 * MIB);
  Search search;
  Report report = {0};
  assert_true(search_open(&search, &memory->arena, &puzzle, METHOD_KERNEL, &report));
  assert_int_equal(search_step(&search, 1), SEARCH_DONE);
  Hit hits[96];
  assert_int_equal(search.findings.tallies[0].hit_count, COUNT_OF(hits));
  search_read_hits(&search, 0, hits, NULL);
  for (const Hit *hit = hits; hit < hits + COUNT_OF(hits); hit++)
    for (uint32_t at = 0; at < 3; at++)
      assert_int_equal(letters[3 * hit->word + at],
                       hit_tile(*hit) + at * stride_of(hit_direction(*hit), 5));
  test_arena_close(memory);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(too_many_occurrences_end_in_an_error),
      cmocka_unit_test(too_many_false_readings_of_q_end_in_an_error),
      cmocka_unit_test(a_path_that_fails_at_its_last_letter_can_be_paused_and_ends_in_an_error),
      cmocka_unit_test(paths_are_not_tried_for_words_already_found),
      cmocka_unit_test(a_word_as_long_as_a_line_is_found_and_longer_ones_are_not),
      cmocka_unit_test(the_kernel_takes_any_number_of_short_words),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
