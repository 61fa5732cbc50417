// The search for the best board, on boards small enough to try them all.
#include "import/words/exact.h"
#include "support/test_text.h"
#include "support/testing.h"
#include "words/best/best_board.h"

enum { BUDGET = 100000 };

static const Rules CLASSIC = {KIND_BOARD, RULE_BOGGLE, Q_ALWAYS_QU, 3, ACCENTS_AUTO};
static const Rules LINES = {KIND_CONTEST, RULE_LINES, Q_EITHER, 1, ACCENTS_AUTO};

static bool read_puzzle(Arena *arena, Span tiles, GridSize size, Span words, Rules rules,
                        Puzzle *puzzle, Report *report) {
  const Text *games = test_text_open(arena, tiles, report);
  const Text *list = games ? test_text_open(arena, words, report) : NULL;
  puzzle->rules = rules;
  return list && exact_games_read(arena, games, size, &puzzle->games, report) &&
         exact_list_read(arena, list, &puzzle->entries, report) &&
         puzzle_spell(puzzle, arena, report);
}

static uint64_t points_of_text(Arena *arena, Span tiles, GridSize size, Span words, Rules rules) {
  size_t mark = arena->used;
  Puzzle puzzle;
  GridSearch search;
  Report report = {0};
  assert_true(read_puzzle(arena, tiles, size, words, rules, &puzzle, &report));
  assert_true(grid_search_run(&search, arena, &puzzle, &report));
  arena_release(arena, mark);
  return search.findings.points;
}

// Searches, and checks that the board which it writes has the points that it claims.
static BestBoard *improve(Arena *arena, const char *tiles, GridSize size, Span words, Rules rules,
                          BoardWish wish) {
  Puzzle *puzzle = ARENA_TAKE(arena, Puzzle, 1);
  BestBoard *best = ARENA_TAKE(arena, BestBoard, 1);
  Report report = {0};
  wish.puzzle = puzzle;
  assert_true(read_puzzle(arena, span_of(tiles), size, words, rules, puzzle, &report));
  assert_true(best_board_open(best, arena, &wish, &report));
  assert_int_not_equal(best_board_step(best, arena, BUDGET, &report), SEARCH_FAILED);
  Writer text = {.arena = arena};
  best_board_write(best, &text);
  assert_int_equal(points_of_text(arena, writer_span(&text), size, words, rules), best->points);
  assert_true(best->points >= best->start_points);
  return best;
}

TEST(it_finds_what_trying_every_board_does) {
  enum { LETTERS = 3, TILES = 6, BOARDS = 729 };
  TestArena *memory = test_arena_open(64 * MIB);
  Arena *arena = &memory->arena;
  GridSize size = {3, 2};
  for (uint32_t seed = 0; seed < 4; seed++) {
    Random random = {seed};
    Writer words = {.arena = arena};
    for (uint32_t word = 0; word < 40; word++) {
      for (uint32_t left = 2 + random_below(&random, 4); left > 0; left--)
        write_char(&words, "AQU"[random_below(&random, LETTERS)]);
      write_char(&words, '\n');
    }
    Rules rules = seed % 2 ? CLASSIC : LINES;
    uint64_t most = 0;
    for (uint32_t board = 0; board < BOARDS; board++) {
      uint8_t tiles[TILES];
      for (uint32_t at = 0, rest = board; at < TILES; at++, rest /= LETTERS)
        tiles[at] = (uint8_t) "AQU"[rest % LETTERS];
      uint64_t points =
          points_of_text(arena, (Span){tiles, TILES}, size, writer_span(&words), rules);
      if (points > most) most = points;
    }
    assert_int_equal(
        improve(arena, "......", size, writer_span(&words), rules, (BoardWish){.seed = seed})
            ->points,
        most);
    arena_release(arena, 0);
  }
  test_arena_close(memory);
}

TEST(locked_tiles_and_holes_stay) {
  TestArena *memory = test_arena_open(64 * MIB);
  BoardWish wish = {.locked = (uint32_t[]){0, 0, 2, 1}, .locked_count = 2};
  const BestBoard *best = improve(&memory->arena, "TH X .\nX X Z\n", (GridSize){3, 2},
                                  span_of("the\nthat\nhat\ntea\neat"), CLASSIC, wish);
  assert_int_equal(best->games.faces[best->tiles[0]].length, 2);
  assert_int_equal(best->tiles[2], HOLE);
  assert_int_equal(best->tiles[5], 'Z' - 'A');
  assert_int_equal(best->start_points, 0);
  assert_int_equal(best->points, 4);
  test_arena_close(memory);
}

TEST(a_board_is_in_the_alphabet_of_its_list) {
  TestArena *memory = test_arena_open(64 * MIB);
  Arena *arena = &memory->arena;
  GridSize size = {2, 2};
  assert_int_equal(
      improve(arena, "....", size, span_of("кот\nток\nрот\nкрот\nёж"), CLASSIC, (BoardWish){0})
          ->points,
      4);
  assert_int_equal(
      improve(arena, "....", size, span_of("año\nñoa\nété"), CLASSIC, (BoardWish){0})->points, 2);
  // With no Ö on the board, Öl is there too.
  assert_int_equal(
      improve(arena, "....", size, span_of("leo\nlose\nsole\nÖl"), CLASSIC, (BoardWish){0})->points,
      4);
  test_arena_close(memory);
}

TEST(the_kernel_scores_the_contests_boards) {
  TestArena *memory = test_arena_open(64 * MIB);
  const BestBoard *best = improve(&memory->arena, ".........................", (GridSize){5, 5},
                                  span_of("aa\nab"), LINES, (BoardWish){0});
  assert_int_equal(best->points, 2 * 2 * 72); // All A's: AA both ways between each two neighbours.
  test_arena_close(memory);
}

static void search_briefly(Arena *arena, void *context) {
  (void)context;
  Puzzle puzzle;
  Report report = {0};
  BestBoard *best = ARENA_TAKE(arena, BestBoard, 1);
  if (best && (!read_puzzle(arena, span_of("ÖXXX"), (GridSize){2, 2}, span_of("tea\nÖle"), CLASSIC,
                            &puzzle, &report) ||
               !best_board_open(best, arena, &(BoardWish){.puzzle = &puzzle}, &report) ||
               best_board_step(best, arena, 20, &report) == SEARCH_FAILED))
    assert_int_equal(report.error.code, PROBLEM_OUT_OF_MEMORY);
}

TEST(a_lack_of_memory_is_reported) {
  assert_true(refuse_each_allocation(16 * MIB, search_briefly, NULL) > 20);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(it_finds_what_trying_every_board_does),
      cmocka_unit_test(locked_tiles_and_holes_stay),
      cmocka_unit_test(a_board_is_in_the_alphabet_of_its_list),
      cmocka_unit_test(the_kernel_scores_the_contests_boards),
      cmocka_unit_test(a_lack_of_memory_is_reported),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
