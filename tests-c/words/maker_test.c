#include "words/make/copies.h"

#include "import/words/exact.h"
#include "reference/word_search.h"
#include "support/reading.h"
#include "support/test_text.h"
#include "support/testing.h"

enum { MOST_TILES = 625 };

// Harmless stand-ins, which the tests' few letters would spell all the time.
static const char *const AVOIDED[] = {"TEA", "SEAT"};

static bool make(Arena *arena, Span list, const char *message, Commission commission,
                 WordSearch *made, Report *report) {
  const Text *text = test_text_open(arena, list, report);
  commission.offensive = span_of("tea seat ");
  if (message) commission.message = test_text_open(arena, span_of(message), report);
  return text && (!message || commission.message) &&
         exact_list_read(arena, text, &commission.entries, report) &&
         make_word_search(arena, &commission, made, report);
}

typedef struct {
  uint32_t count;
  bool is_in_a_chosen_direction;
  bool covered[MOST_TILES];
} Finds;

static void find(const WordSearch *made, Span word, QRule q, Directions chosen, Finds *finds) {
  Question question = {made->proof.puzzle.games.faces, &made->proof.grid, q, word};
  finds->count = 0;
  finds->is_in_a_chosen_direction = false;
  for (uint32_t place = 0; place < count_tiles(question.grid) * DIRECTION_COUNT; place++) {
    Route route;
    if (!reference_line(&question, place / DIRECTION_COUNT, place % DIRECTION_COUNT, &route))
      continue;
    finds->count++;
    finds->is_in_a_chosen_direction |= chosen >> place % DIRECTION_COUNT & 1;
    for (uint32_t i = 0; i < route.count; i++)
      finds->covered[route.tiles[i]] = true;
  }
}

// How often a word can be read within the listed words, itself included.
static uint32_t count_within_list(const WordSearch *made, Span word, QRule q) {
  uint32_t count = 0;
  for (uint32_t host = 0; host < made->stock.word_count; host++) {
    Tiles tiles = made->stock.words[host];
    Grid row = {{tiles.length, 1}, 0, tiles.data};
    Question question = {made->proof.puzzle.games.faces, &row, q, word};
    for (uint32_t tile = 0; tile < tiles.length; tile++) {
      count += reference_line(&question, tile, EAST, &(Route){0});
      count += reference_line(&question, tile, WEST, &(Route){0});
    }
  }
  return count;
}

// The list is in capitals. Returns the leftover letters.
static Span assert_sound(Arena *arena, const WordSearch *made, Directions chosen,
                         const Report *report) {
  const Puzzle *puzzle = &made->proof.puzzle;
  const Grid *grid = &made->proof.grid;
  Finds finds = {0};
  for (size_t i = 0; i < COUNT_OF(AVOIDED); i++) {
    find(made, span_of(AVOIDED[i]), Q_PLAIN, chosen, &finds);
    assert_int_equal(finds.count, count_within_list(made, span_of(AVOIDED[i]), Q_PLAIN));
  }
  for (const Entry *entry = puzzle->entries.entries;
       entry < puzzle->entries.entries + puzzle->entries.count; entry++) {
    find(made, entry->typed, Q_PLAIN, chosen, &finds);
    assert_int_equal(finds.count, count_within_list(made, entry->typed, Q_PLAIN));
    assert_true(finds.is_in_a_chosen_direction);
    Finds lenient = {0};
    find(made, entry->typed, Q_EITHER, chosen, &lenient);
    bool is_warned_of = false;
    for (uint32_t i = 0; i < report->warning_count; i++)
      is_warned_of |= report->warnings[i].line == entry->line;
    assert_int_equal(lenient.count > 1, is_warned_of);
  }
  Writer leftover = {.arena = arena};
  for (uint32_t tile = 0; tile < count_tiles(grid); tile++) {
    assert_int_not_equal(grid->tiles[tile], HOLE);
    if (!finds.covered[tile]) games_write_tile(&puzzle->games, grid->tiles[tile], &leftover);
  }
  return writer_span(&leftover);
}

static uint32_t count_strays(const WordSearch *made, Span word) {
  Finds finds = {0};
  find(made, word, Q_PLAIN, ALL_DIRECTIONS, &finds);
  return finds.count - count_within_list(made, word, Q_PLAIN);
}

// The leftover letters have the message, and no line has three letters of it.
static void assert_hides(Arena *arena, const WordSearch *made, Span leftover, const char *message) {
  Writer read = {.arena = arena};
  for (uint32_t at = 0; read.length < strlen(message); at++) {
    assert_true(leftover.length > 0);
    uint32_t letter = utf8_take(&leftover);
    if (at % made->message_step == 0) write_code_point(&read, letter);
  }
  assert_memory_equal(read.data, message, strlen(message));
  for (size_t at = 0; at + 3 <= read.length; at++)
    assert_int_equal(count_strays(made, (Span){read.data + at, 3}), 0);
}

static Span random_list(Arena *arena, Random *random, const char *alphabet, uint32_t count,
                        uint32_t shortest, uint32_t longest) {
  Writer list = {.arena = arena};
  uint32_t letters = (uint32_t)utf8_count(span_of(alphabet));
  for (; count > 0; count--) {
    for (uint32_t left = shortest + random_below(random, longest - shortest + 1); left > 0;
         left--) {
      Span rest = span_of(alphabet);
      for (uint32_t skipped = random_below(random, letters); skipped > 0; skipped--)
        utf8_take(&rest);
      write_code_point(&list, utf8_take(&rest));
    }
    write_char(&list, '\n');
  }
  return writer_span(&list);
}

TEST(each_word_is_found_once_by_the_reference) {
  static const char *const ALPHABETS[] = {"TEASR", "QUITAE", "AÑONES", "КОТЙИЁЕ", "ABCDEFGHIJKLMN"};
  Random random = {14};
  TestArena *memory = test_arena_open(16 * MIB);
  Arena *arena = &memory->arena;
  for (uint32_t round = 0; round < 100; round++) {
    Span list = random_list(arena, &random, ALPHABETS[round % COUNT_OF(ALPHABETS)],
                            1 + random_below(&random, 12), 3, 8);
    Directions chosen = (Directions)(round % 2 ? ALL_DIRECTIONS : 1 + random_below(&random, 255));
    Commission commission = {.directions = chosen, .seed = round};
    if (round % 3 == 0) commission.size = (GridSize){25, 8};
    const char *message = round % 3 == 0 ? "Why, my wry yo-yo!" : NULL;
    WordSearch made = {0};
    Report report = {0};
    assert_true(make(arena, list, message, commission, &made, &report) && made.fits);
    Span leftover = assert_sound(arena, &made, chosen, &report);
    if (message) assert_hides(arena, &made, leftover, "WHYMYWRYYOYO");
    arena_release(arena, 0);
  }
  test_arena_close(memory);
}

static const char ANIMALS[] = "TIGER\nELEPHANT\nZEBRA\nGIRAFFE\nMONKEY\nWALRUS\nRABBIT\nPARROT\nOTT"
                              "ER\nBADGER\nHERON\nPENGUIN";

TEST(a_message_comes_first_unless_the_words_are_too_few_to_part_it) {
  TestArena *memory = test_arena_open(16 * MIB);
  Arena *arena = &memory->arena;
  for (uint32_t seed = 0; seed < 12; seed++) {
    bool are_few = seed % 4 == 0;
    uint32_t side = seed % 2 * 12;
    Commission commission = {.size = {side, side}, .level = 1 + seed % 3, .seed = seed};
    WordSearch made = {0};
    Report report = {0};
    assert_true(
        make(arena, span_of(are_few ? "OX" : ANIMALS), "Well done", commission, &made, &report) &&
        made.fits);
    assert_int_equal(made.message_step, are_few ? 3 : 1);
    assert_hides(arena, &made, assert_sound(arena, &made, directions_at(commission.level), &report),
                 "WELLDONE");
    arena_release(arena, 0);
  }
  test_arena_close(memory);
}

TEST(a_message_does_not_draw_the_words_to_the_top) {
  enum { SIDE = 13, GRIDS = 10 };
  TestArena *memory = test_arena_open(16 * MIB);
  uint32_t low_starts = 0;
  for (uint32_t seed = 0; seed < GRIDS; seed++) {
    Commission commission = {.size = {SIDE, SIDE}, .seed = seed};
    WordSearch made = {0};
    assert_true(
        make(&memory->arena, span_of(ANIMALS), "Well done", commission, &made, &(Report){0}));
    for (uint32_t word = 0; word < made.stock.word_count; word++)
      low_starts += made.places[word] / DIRECTION_COUNT / SIDE >= 2 * SIDE / 3;
  }
  assert_in_range(low_starts, 3 * GRIDS, 6 * GRIDS);
  test_arena_close(memory);
}

TEST(greek_is_hidden_without_its_accents) {
  TestArena *memory = test_arena_open(16 * MIB);
  Arena *arena = &memory->arena;
  WordSearch made = {0};
  assert_true(make(arena, span_of("γάτα\nλύκος"), "Μπράβο", (Commission){0}, &made, &(Report){0}));
  assert_int_equal(count_within_list(&made, span_of("ΓΑΤΑ"), Q_PLAIN), 1);
  for (uint32_t tile = 0; tile < count_tiles(&made.proof.grid); tile++)
    assert_int_equal(made.proof.puzzle.games.faces[made.proof.grid.tiles[tile]].letters[0].accent,
                     0);
  test_arena_close(memory);
}

// How many words' first four letters can be read somewhere else too.
static uint32_t count_false_starts(Arena *arena, Level level, uint32_t seed) {
  WordSearch made = {0};
  Report report = {0};
  Commission commission = {.size = {13, 13}, .level = level, .seed = seed};
  assert_true(make(arena, span_of(ANIMALS), NULL, commission, &made, &report) && made.fits);
  assert_sound(arena, &made, ALL_DIRECTIONS, &report);
  uint32_t count = 0;
  for (uint32_t word = 0; word < made.stock.word_count; word++)
    count += count_strays(&made, (Span){entry_of(&made.stock.puzzle, word)->typed.data, 4}) > 0;
  return count;
}

TEST(only_a_hard_puzzle_has_decoys) {
  TestArena *memory = test_arena_open(16 * MIB);
  for (uint32_t seed = 0; seed < 5; seed++) {
    assert_in_range(count_false_starts(&memory->arena, LEVEL_HARD, seed), 9, 12);
    assert_in_range(count_false_starts(&memory->arena, LEVEL_USUAL, seed), 0, 2);
  }
  test_arena_close(memory);
}

TEST(copies_differ_until_there_are_no_more) {
  TestArena *memory = test_arena_open(16 * MIB);
  Arena *arena = &memory->arena;
  Report report = {0};
  Commission commission = {.size = {3, 1}, .seed = 1};
  assert_true(exact_list_read(arena, test_text_open(arena, span_of("CAT"), &report),
                              &commission.entries, &report));
  static Copies copies;
  copies_begin(&copies, &commission);
  WordSearch made[3];
  assert_true(copies_make_next(&copies, arena, &made[0], &report));
  assert_true(copies_make_next(&copies, arena, &made[1], &report));
  assert_int_equal(made[0].proof.grid.tiles[0], made[1].proof.grid.tiles[2]);
  assert_false(copies_make_next(&copies, arena, &made[2], &report));
  assert_int_equal(report.error.code, PROBLEM_TOO_FEW_GRIDS);
  test_arena_close(memory);
}

TEST(thirty_words_cross_to_fit_15_by_15) {
  Random random = {15};
  TestArena *memory = test_arena_open(16 * MIB);
  for (uint32_t round = 0; round < 5; round++) {
    Span list = random_list(&memory->arena, &random, "EEEAAIIOOUNNRRSSTTLCDGHMP", 30, 5, 9);
    WordSearch made = {0};
    Report report = {0};
    Commission commission = {.size = {15, 15}, .directions = ALL_DIRECTIONS, .seed = round};
    assert_true(make(&memory->arena, list, NULL, commission, &made, &report) && made.fits);
    size_t leftover = assert_sound(&memory->arena, &made, ALL_DIRECTIONS, &report).length;
    assert_true(made.stock.letter_count + leftover >= 15 * 15 + 15);
  }
  test_arena_close(memory);
}

TEST(a_list_may_have_hundreds_of_letters) {
  Random random = {16};
  TestArena *memory = test_arena_open(16 * MIB);
  Writer alphabet = {.arena = &memory->arena};
  for (uint32_t letter = 0; letter < 300; letter++)
    write_code_point(&alphabet, U'一' + letter);
  write_char(&alphabet, 0);
  Span list = random_list(&memory->arena, &random, (const char *)alphabet.data, 60, 2, 5);
  WordSearch made = {0};
  Report report = {0};
  Commission commission = {.directions = ALL_DIRECTIONS};
  assert_true(make(&memory->arena, list, NULL, commission, &made, &report) && made.fits);
  assert_true(made.stock.puzzle.alphabet.is_wide);
  assert_sound(&memory->arena, &made, ALL_DIRECTIONS, &report);
  test_arena_close(memory);
}

TEST(filler_is_as_frequent_as_the_lists_letters) {
  TestArena *memory = test_arena_open(16 * MIB);
  WordSearch made = {0};
  Commission commission = {.size = {100, 100}, .directions = ALL_DIRECTIONS};
  assert_true(make(&memory->arena, span_of("ÑÑÑÑÑÑЖЖЖK"), NULL, commission, &made, &(Report){0}));
  uint32_t counts[128] = {0};
  for (uint32_t tile = 0; tile < count_tiles(&made.proof.grid); tile++)
    counts[made.proof.grid.tiles[tile]]++;
  assert_in_range(counts[USUAL_FACES], 5800, 6200);
  assert_in_range(counts[USUAL_FACES + 1], 2800, 3200);
  assert_int_equal(counts[USUAL_FACES] + counts[USUAL_FACES + 1] + counts['K' - 'A'], 10000);
  test_arena_close(memory);
}

static void write_size(Writer *out, GridSize size) {
  write_number(out, size.width);
  write_char(out, 'x');
  write_number(out, size.height);
}

// The input is a digit for the side, or 0, and then the list.
static bool describe_outcome(Arena *arena, Span input, Writer *out, Report *report) {
  uint32_t side = input.data[0] - '0';
  WordSearch made = {0};
  Commission commission = {.size = {side, side}, .directions = ALL_DIRECTIONS};
  if (!make(arena, span_after(input, 1), NULL, commission, &made, report)) return false;
  for (uint32_t word = 0; !made.fits && word < made.stock.word_count; word++) {
    if (made.is_left_out[word]) write_span(out, entry_of(&made.stock.puzzle, word)->typed);
    if (made.is_left_out[word]) write_text(out, " needs ");
  }
  write_size(out, made.fits ? made.proof.grid.size : made.size_that_fits);
  return true;
}

TEST(the_smallest_lists_make_a_grid) {
  ASSERT_READINGS(describe_outcome, {"0A", "6x6"}, {"1A", "1x1"}, {"0AB", "6x6"}, {"0ЯД", "6x6"},
                  {"0AA", "6x6 +palindrome@1"}, {"0I\nIT", "6x6 +word-inside@1"},
                  {"0STAR\nRATS", "6x6 +word-inside@1 +word-inside@2"},
                  {"0ANTIDISESTABLISHMENT", "20x20"}, {"0İZMİR\nIZMIR\nß", "6x6"},
                  {"0kır\nkir", "6x6"}, {"0were\nwe're", "6x6 +same-letters@2"});
}

TEST(what_does_not_fit_is_named_with_a_size_that_does) {
  assert_reading_survives_refusals(describe_outcome, "4CAT\nGIRAFFE", "GIRAFFE needs 7x7");
  assert_reading_survives_refusals(describe_outcome, "0LEVEL\nAÑO", "6x6 +palindrome@1");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_word_is_found_once_by_the_reference),
      cmocka_unit_test(a_message_comes_first_unless_the_words_are_too_few_to_part_it),
      cmocka_unit_test(a_message_does_not_draw_the_words_to_the_top),
      cmocka_unit_test(greek_is_hidden_without_its_accents),
      cmocka_unit_test(only_a_hard_puzzle_has_decoys),
      cmocka_unit_test(copies_differ_until_there_are_no_more),
      cmocka_unit_test(thirty_words_cross_to_fit_15_by_15),
      cmocka_unit_test(a_list_may_have_hundreds_of_letters),
      cmocka_unit_test(filler_is_as_frequent_as_the_lists_letters),
      cmocka_unit_test(the_smallest_lists_make_a_grid),
      cmocka_unit_test(what_does_not_fit_is_named_with_a_size_that_does),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
