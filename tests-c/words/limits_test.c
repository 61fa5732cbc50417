// Grids of one letter, where a careless search would run out of memory or never end.
#include "support/puzzles.h"
#include "support/testing.h"
#include "words/search.h"

enum { SIDE = 40, GRID_LINE = 3, LIMIT = 100000 };

typedef struct {
  TestArena *memory;
  Puzzle puzzle;
  GridSearch search;
  Report report;
} Trial;

static void read_exactly(Arena *arena, const Writer *games, const Writer *words, uint32_t side,
                         Rules rules, Puzzle *puzzle) {
  WordRequest request = {
      {.form = FORM_EXACT}, {.form = FORM_EXACT}, .rules = rules, .size = {side, side}};
  assert_true(read_test_puzzle(arena, writer_span(games), writer_span(words), request, puzzle,
                               &(Report){0}));
}

// The words are `length` letters that repeat `pattern`, and each ending of that down to `shortest`
// letters.
static Trial *open_trial(Rule rule, char tile, const char *pattern, uint32_t shortest,
                         uint32_t length) {
  TestArena *memory = test_arena_open(64 * MIB);
  Trial *trial = ARENA_ZEROED(&memory->arena, Trial, 1);
  trial->memory = memory;
  Writer games = {.arena = &memory->arena};
  write_repeated(&games, '\n', GRID_LINE - 1);
  write_repeated(&games, (uint8_t)tile, (size_t)SIDE * SIDE);
  Writer words = {.arena = &memory->arena};
  for (uint32_t first = 0; first <= length - shortest; first++) {
    for (uint32_t i = first; i < length; i++)
      write_char(&words, pattern[i % strlen(pattern)]);
    write_char(&words, '\n');
  }
  read_exactly(&memory->arena, &games, &words, SIDE, (Rules){.rule = rule, .q = Q_EITHER},
               &trial->puzzle);
  assert_true(grid_search_open(&trial->search, &memory->arena, &trial->puzzle,
                               fastest_scanner(&trial->puzzle), &trial->report));
  trial->search.findings.most_hits = LIMIT;
  trial->search.findings.most_steps = LIMIT;
  return trial;
}

// Steps until the search ends, which must be with `expected`. Returns how often it paused.
static uint32_t finish(Trial *trial, ProblemCode expected) {
  uint32_t pauses = 0;
  SearchStatus status = SEARCH_PAUSED;
  while ((status = grid_search_step(&trial->search, LIMIT / 100)) == SEARCH_PAUSED)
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
  finish(trial, PROBLEM_TOO_MUCH_WORK);
  test_arena_close(trial->memory);
}

TEST(a_path_that_fails_at_its_last_letter_can_be_paused_and_ends_in_an_error) {
  Trial *trial = open_trial(RULE_BOGGLE, 'A', "AAAAAAAAAAAAAAAAAAAB", 20, 20);
  assert_in_range(finish(trial, PROBLEM_TOO_MUCH_WORK), 2, 10); // A hundred would reach the limit.
  test_arena_close(trial->memory);
}

TEST(the_limit_holds_for_a_search_that_never_pauses) {
  Trial *trial = open_trial(RULE_BOGGLE, 'A', "AAAAAAAAAAAAAAAAAAAB", 20, 20);
  assert_int_equal(grid_search_step(&trial->search, INT64_MAX), SEARCH_FAILED);
  assert_int_equal(trial->report.error.code, PROBLEM_TOO_MUCH_WORK);
  test_arena_close(trial->memory);
}

TEST(paths_are_not_tried_for_words_already_found) {
  Trial *trial = open_trial(RULE_BOGGLE, 'A', "A", 1, 300);
  trial->search.findings.most_steps = 8 * LIMIT;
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

// Lists every word of `length` from the first `letters`, so that each such stretch of tiles is a
// hit.
static void check_every_word(uint32_t length, uint32_t letters, uint32_t stretches) {
  TestArena *memory = test_arena_open(16 * MIB);
  Writer games = {.arena = &memory->arena};
  for (uint32_t tile = 0; tile < CONTEST_SIDE * CONTEST_SIDE; tile++)
    write_char(&games, (char)('A' + tile % letters));
  uint32_t count = 1;
  for (uint32_t at = 0; at < length; at++)
    count *= letters;
  Writer words = {.arena = &memory->arena};
  for (uint32_t word = 0; word < count; word++) {
    for (uint32_t at = 0, rest = word; at < length; at++, rest /= letters)
      write_char(&words, (char)('A' + rest % letters));
    write_char(&words, '\n');
  }
  Puzzle puzzle;
  read_exactly(&memory->arena, &games, &words, CONTEST_SIDE, (Rules){.q = Q_PLAIN}, &puzzle);
  GridSearch search;
  Report report = {0};
  assert_true(grid_search_open(&search, &memory->arena, &puzzle, SCANNER_KERNEL, &report));
  assert_int_equal(grid_search_step(&search, 1), SEARCH_DONE);
  assert_int_equal(search.findings.tallies[0].hit_count, stretches);
  assert_int_equal(search.findings.points, stretches * length);
  Hit *hits = ARENA_TAKE(&memory->arena, Hit, stretches);
  grid_search_read_hits(&search, 0, hits, NULL);
  for (const Hit *hit = hits; hit < hits + stretches; hit++)
    for (uint32_t at = 0; at < length; at++)
      assert_int_equal(word_letters(&puzzle.list, hit->word).data[at],
                       (hit_tile(*hit) + at * stride_of(hit_direction(*hit), 5)) % letters);
  test_arena_close(memory);
}

// Either list has more words than the kernel's short records can number.
TEST(the_kernel_takes_any_number_of_short_words) {
  check_every_word(3, LATIN_LETTERS, 96);
  check_every_word(4, 11, 56);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(too_many_occurrences_end_in_an_error),
      cmocka_unit_test(too_many_false_readings_of_q_end_in_an_error),
      cmocka_unit_test(a_path_that_fails_at_its_last_letter_can_be_paused_and_ends_in_an_error),
      cmocka_unit_test(the_limit_holds_for_a_search_that_never_pauses),
      cmocka_unit_test(paths_are_not_tried_for_words_already_found),
      cmocka_unit_test(a_word_as_long_as_a_line_is_found_and_longer_ones_are_not),
      cmocka_unit_test(the_kernel_takes_any_number_of_short_words),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
