// A lasting index must give each board what it would get as a puzzle of its own.
#include "base/random.h"
#include "import/words/exact.h"
#include "support/test_text.h"
#include "support/testing.h"
#include "words/game_view.h"
#include "words/output.h"
#include "words/word_index.h"

typedef struct {
  const char *of_words[8];
  const char *of_tiles[12];
} Letters;

// Some tiles are in no word, and some letters are on few boards.
static const Letters ALPHABETS[] = {
    {{"A", "B", "Q", "U", "T", "H"}, {"A", "B", "Q", "U", "T", "TH", "QU", "Z", "."}},
    {{"A", "B", "Q", "U"}, {"A", "B", "Q", "U", "Z"}},
    {{"O", "E", "Ö", "Ü", "U", "ß", "S", "Ä"},
     {"O", "E", "U", "S", "O", "E", "A", "Ö", "Ä", "ß", "Å"}},
    {{"E", "É", "È", "N", "Ñ", "'E"}, {"E", "N", "E", "N", "E", "N", "É", "Ñ", "Ê"}},
    {{"Д", "О", "М", "Й", "Ё", "U"}, {"Д", "О", "М", "Е", "И", "Й", "Я", "Q", "ДЯ"}},
};

static const char *pick(Random *random, const char *const *choices, uint32_t most) {
  const char *choice = NULL;
  while (!choice)
    choice = choices[random_below(random, most)];
  return choice;
}

static Entries make_list(Arena *arena, Random *random, const Letters *letters) {
  Writer list = {.arena = arena};
  for (uint32_t word = 0; word < 80; word++) {
    for (uint32_t left = 1 + random_below(random, 5); left > 0; left--)
      write_text(&list, pick(random, letters->of_words, COUNT_OF(letters->of_words)));
    write_char(&list, '\n');
  }
  Report report = {0};
  Entries entries;
  assert_true(exact_list_read(arena, test_text_open(arena, writer_span(&list), &report), &entries,
                              &report));
  return entries;
}

static Games make_board(Arena *arena, Random *random, const Letters *letters) {
  static const GridSize SIZES[] = {{2, 2}, {3, 2}, {5, 5}};
  GridSize size = SIZES[random_below(random, COUNT_OF(SIZES))];
  Writer tiles = {.arena = arena};
  for (uint32_t left = size.width * size.height; left > 0; left--) {
    write_text(&tiles, pick(random, letters->of_tiles, COUNT_OF(letters->of_tiles)));
    write_char(&tiles, ' ');
  }
  Report report = {0};
  Games board;
  assert_true(exact_games_read(arena, test_text_open(arena, writer_span(&tiles), &report), size,
                               &board, &report));
  return board;
}

static Span results_of(Arena *arena, const GridSearch *search) {
  GameView view;
  assert_true(game_view_open(&view, arena, search, &(Report){0}));
  Writer out = {.arena = arena};
  output_write_more(&(Output){.format = FORMAT_RESULTS}, &view, &out, SIZE_MAX);
  write_char(&out, '\0');
  return writer_span(&out);
}

TEST(an_index_agrees_with_a_puzzle_for_each_board) {
  TestArena *memory = test_arena_open(64 * MIB);
  Arena *arena = &memory->arena;
  Report report = {0};
  uint64_t points = 0;
  for (uint32_t seed = 0; seed < 100; seed++) {
    Random random = {seed};
    const Letters *letters = &ALPHABETS[seed % COUNT_OF(ALPHABETS)];
    Rules asked = {KIND_USUAL, random_below(&random, 2), random_below(&random, Q_USUAL + 1), 0,
                   random_below(&random, 3)};
    arena_release(arena, 0);
    Entries list = make_list(arena, &random, letters);
    WordIndex index = word_index_open(arena, list);
    for (uint32_t turn = 0; turn < 16; turn++) {
      word_index_tidy(&index, arena);
      Puzzle own = {make_board(arena, &random, letters), .entries = list};
      own.rules = rules_for(asked, &own.games, false);
      GridSearch *lasting = word_index_aim(&index, arena, &own.games, own.rules, &report);
      assert_true(lasting && grid_search_step(lasting, INT64_MAX) == SEARCH_DONE);
      GridSearch fresh;
      assert_true(puzzle_spell(&own, arena, &report) &&
                  grid_search_run(&fresh, arena, &own, &report));
      assert_string_equal(results_of(arena, lasting).data, results_of(arena, &fresh).data);
      points += fresh.findings.points;
    }
  }
  assert_true(points > 10000);
  test_arena_close(memory);
}

TEST(later_boards_leave_nothing_in_the_arena) {
  TestArena *memory = test_arena_open(16 * MIB);
  Arena *arena = &memory->arena;
  Random random = {1};
  Entries list = make_list(arena, &random, ALPHABETS);
  WordIndex index = word_index_open(arena, list);
  Rules rules = {KIND_BOARD, RULE_BOGGLE, Q_ALWAYS_QU, 3, ACCENTS_AUTO};
  size_t used = 0;
  for (uint32_t turn = 0; turn < 20; turn++) {
    Games board = make_board(arena, &random, ALPHABETS);
    assert_non_null(word_index_aim(&index, arena, &board, rules, &(Report){0}));
    word_index_tidy(&index, arena);
    if (turn == 0) used = arena->used;
    assert_int_equal(arena->used, used);
  }
  test_arena_close(memory);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(an_index_agrees_with_a_puzzle_for_each_board),
      cmocka_unit_test(later_boards_leave_nothing_in_the_arena),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
