// Holds each method of search to the reference, on seeded random puzzles.
#include "base/random.h"
#include "reference/word_search.h"
#include "support/testing.h"
#include "words/game_view.h"

// Few letters make many words, and most of these are thick with Q's and U's.
static const char *const ALPHABETS[] = {"QU", "QQU",     "QUA",     "QQUUAZ",
                                        "AB", "AEQUSTZ", "AAAAAAQ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"};

typedef struct {
  Method method;
  uint32_t puzzles;
  uint32_t most_games;
  uint32_t least_side;
  uint32_t most_side;
  uint32_t most_words;
  uint32_t most_letters;
} Recipe;

typedef struct {
  const Recipe *recipe;
  Arena *arena;
  Random random;
  Span alphabet;
} Maker;

static uint32_t between(Maker *maker, uint32_t least, uint32_t most) {
  return least + random_below(&maker->random, most - least + 1);
}

static uint8_t random_letter(Maker *maker) {
  return maker->alphabet.data[between(maker, 1, (uint32_t)maker->alphabet.length) - 1] - 'A';
}

static Games make_games(Maker *maker) {
  const Recipe *recipe = maker->recipe;
  Games games = {.count = between(maker, 1, recipe->most_games)};
  games.grids = ARENA_TAKE(maker->arena, Grid, games.count);
  for (Grid *grid = games.grids; grid < games.grids + games.count; grid++) {
    grid->size.width = between(maker, recipe->least_side, recipe->most_side);
    grid->size.height = between(maker, recipe->least_side, recipe->most_side);
    uint8_t *tiles = ARENA_ZEROED(maker->arena, uint8_t, count_tiles(grid) + GAMES_PADDING);
    for (uint32_t tile = 0; tile < count_tiles(grid); tile++)
      tiles[tile] = random_letter(maker);
    grid->tiles = tiles;
  }
  return games;
}

// Half the words are copied from a grid, with a U slipped in after some Q's, so that long ones
// occur.
static uint32_t make_word(Maker *maker, const Games *games, uint8_t *letters) {
  const Grid *grid = &games->grids[between(maker, 0, games->count - 1)];
  uint32_t tile = between(maker, 0, count_tiles(grid) - 1);
  uint32_t stride = stride_of(between(maker, NORTH, NORTH_WEST), grid->size.width);
  uint32_t length = between(maker, 1, maker->recipe->most_letters);
  bool copies = between(maker, 0, 1);
  for (uint32_t i = 0; i < length; i++, tile += stride) {
    letters[i] = copies && tile < count_tiles(grid) ? grid->tiles[tile] : random_letter(maker);
    if (letters[i] == LETTER_Q && i + 1 < length && between(maker, 0, 1)) letters[++i] = LETTER_U;
  }
  return length;
}

static bool is_listed(const WordList *list, const uint8_t *letters, uint32_t length) {
  for (uint32_t word = 0; word < list->count; word++) {
    Span listed = word_letters(list, word);
    if (listed.length == length && memcmp(listed.data, letters, length) == 0) return true;
  }
  return false;
}

static WordList make_list(Maker *maker, const Games *games) {
  uint32_t tries = between(maker, 1, maker->recipe->most_words);
  Word *words = ARENA_TAKE(maker->arena, Word, tries);
  uint8_t *letters =
      ARENA_ZEROED(maker->arena, uint8_t, tries * maker->recipe->most_letters + WORD_LIST_PADDING);
  WordList list = {.words = words, .letters = letters};
  for (uint32_t line = 1, start = 0; line <= tries; line++) {
    uint32_t length = make_word(maker, games, letters + start);
    if (is_listed(&list, letters + start, length)) continue;
    words[list.count++] = (Word){start, length, line};
    start += length;
  }
  return list;
}

static Route traced_route(GameView *view, Hit hit) {
  Route route = {.count = game_view_trace(view, hit)};
  uint32_t letters = 0;
  for (uint32_t i = 0; i < route.count; i++) {
    route.tiles[i] = view->trace[i].tile;
    letters += view->trace[i].reads_qu ? 2 : 1;
  }
  assert_int_equal(letters, view->puzzle->list.words[hit.word].length);
  return route;
}

// The view must have the reference's occurrences in the order that this tries them.
static void check_lines(GameView *view) {
  const Puzzle *puzzle = view->puzzle;
  uint32_t count = 0;
  uint64_t points = 0;
  for (Hit hit = {0}; hit_tile(hit) < count_tiles(view->grid); hit.place++) {
    for (hit.word = 0; hit.word < puzzle->list.count; hit.word++) {
      Span word = word_letters(&puzzle->list, hit.word);
      Route expected;
      if (!reference_line(view->grid, puzzle->q, word, hit_tile(hit), hit_direction(hit),
                          &expected))
        continue;
      assert_true(count < view->tally->hit_count);
      assert_memory_equal(&view->hits[count++], &hit, sizeof hit);
      Route route = traced_route(view, hit);
      assert_memory_equal(&route, &expected, (1 + expected.count) * sizeof(uint32_t));
      points += word.length;
    }
  }
  assert_int_equal(view->tally->hit_count, count);
  assert_int_equal(view->tally->points, points);
}

// Each word must be found once, from the first tile that it can be, along a true path.
static void check_paths(GameView *view) {
  static const uint8_t SCORES[] = {[3] = 1, 1, 2, 3, 5};
  const Puzzle *puzzle = view->puzzle;
  const Hit *end = view->hits + view->tally->hit_count;
  uint32_t count = 0;
  uint64_t points = 0;
  for (uint32_t index = 0; index < puzzle->list.count; index++) {
    Span word = word_letters(&puzzle->list, index);
    uint32_t tile = 0;
    while (tile < count_tiles(view->grid) && !reference_has_path(view->grid, puzzle->q, word, tile))
      tile++;
    if (tile == count_tiles(view->grid)) continue;
    const Hit *hit = view->hits;
    while (hit < end && hit->word != index)
      hit++;
    assert_true(hit < end);
    Route route = traced_route(view, *hit);
    assert_true(reference_is_path(view->grid, puzzle->q, word, &route));
    assert_int_equal(route.tiles[0], tile);
    assert_int_equal(route.tiles[1], tile + stride_of(hit_direction(*hit), view->grid->size.width));
    count++;
    points += word.length < COUNT_OF(SCORES) ? SCORES[word.length] : 11;
  }
  assert_int_equal(view->tally->hit_count, count);
  assert_int_equal(view->tally->points, points);
}

static void check_games(GameView *view) {
  uint64_t points = 0;
  for (uint32_t game = 0; game < view->puzzle->games.count; game++) {
    game_view_choose(view, game);
    (view->puzzle->rule == RULE_LINES ? check_lines : check_paths)(view);
    points += view->tally->points;
  }
  assert_int_equal(view->search->findings.points, points);
}

// The first pass is made in small steps, and half the time a second one is checked in its place.
static uint64_t check_puzzle(Maker *maker, const Puzzle *puzzle) {
  Report report = {0};
  Search search;
  assert_true(search_open(&search, maker->arena, puzzle, maker->recipe->method, &report));
  SearchStatus status = SEARCH_PAUSED;
  for (double done = 0; status == SEARCH_PAUSED; done = search_fraction_done(&search)) {
    status = search_step(&search, between(maker, 1, 120));
    assert_true(search_fraction_done(&search) >= done);
  }
  assert_int_equal(status, SEARCH_DONE);
  GameView view;
  assert_true(game_view_open(&view, maker->arena, &search, &report));
  if (between(maker, 0, 1)) {
    size_t used = maker->arena->used;
    memset(search.findings.tallies, 0xFF, puzzle->games.count * sizeof(Tally));
    memset(search.findings.log, 0xFF, search.findings.log_length * sizeof(uint32_t));
    assert_int_equal(search_again(&search), SEARCH_DONE);
    assert_int_equal(maker->arena->used, used);
  }
  check_games(&view);
  return search.findings.points;
}

static void check_recipe(Recipe recipe) {
  TestArena *memory = test_arena_open(64 * MIB);
  bool is_classic = recipe.method == METHOD_PATHS;
  uint64_t points = 0;
  for (uint32_t seed = 0; seed < recipe.puzzles; seed++) {
    Maker maker = {&recipe, &memory->arena, {seed}, span_of(ALPHABETS[seed % COUNT_OF(ALPHABETS)])};
    Puzzle puzzle = {.games = make_games(&maker), .rule = is_classic ? RULE_CLASSIC : RULE_LINES};
    puzzle.list = make_list(&maker, &puzzle.games);
    puzzle.q = seed / COUNT_OF(ALPHABETS) % (is_classic ? 4 : 3);
    points += check_puzzle(&maker, &puzzle);
    arena_release(&memory->arena, 0);
  }
  assert_true(points > recipe.puzzles);
  test_arena_close(memory);
}

TEST(the_kernel_agrees_with_the_reference) {
  check_recipe((Recipe){METHOD_KERNEL, .puzzles = 360, .most_games = 10, .least_side = 5,
                        .most_side = 5, .most_words = 150, .most_letters = 11});
}

TEST(the_kernel_agrees_on_lists_that_fill_its_entries) {
  check_recipe((Recipe){METHOD_KERNEL, .puzzles = 48, .most_games = 5, .least_side = 5,
                        .most_side = 5, .most_words = 1500, .most_letters = 7});
}

TEST(the_line_scan_agrees_on_small_grids) {
  check_recipe((Recipe){METHOD_LINES, .puzzles = 480, .most_games = 4, .least_side = 1,
                        .most_side = 7, .most_words = 150, .most_letters = 9});
}

TEST(the_line_scan_agrees_on_long_words) {
  check_recipe((Recipe){METHOD_LINES, .puzzles = 24, .most_games = 1, .least_side = 8,
                        .most_side = 24, .most_words = 60, .most_letters = 24});
}

TEST(the_path_search_agrees_with_the_reference) {
  check_recipe((Recipe){METHOD_PATHS, .puzzles = 320, .most_games = 3, .least_side = 1,
                        .most_side = 4, .most_words = 40, .most_letters = 7});
}

TEST(the_path_search_agrees_on_long_paths) {
  check_recipe((Recipe){METHOD_PATHS, .puzzles = 320, .most_games = 2, .least_side = 2,
                        .most_side = 3, .most_words = 60, .most_letters = 14});
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_kernel_agrees_with_the_reference),
      cmocka_unit_test(the_kernel_agrees_on_lists_that_fill_its_entries),
      cmocka_unit_test(the_line_scan_agrees_on_small_grids),
      cmocka_unit_test(the_line_scan_agrees_on_long_words),
      cmocka_unit_test(the_path_search_agrees_with_the_reference),
      cmocka_unit_test(the_path_search_agrees_on_long_paths),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
