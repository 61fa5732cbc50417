#include "picture/transcript.h"

#include "base/random.h"
#include "support/pages.h"
#include "support/testing.h"

#define ROWS "O T T E R X\nH E R O N Q\nB A D G E R\nZ S T O A T\nV O L E J K\n"
#define ROWS_READ "OTTERX/HERONQ/BADGER/ZSTOAT/VOLEJK/"

static void write_transcript(Writer *out, const Transcript *transcript) {
  TileGrid grid = transcript->grid;
  for (uint32_t i = 0; i < grid.width * grid.height; i++) {
    write_span(out, grid.tiles[i].key ? grid.tiles[i].text : span_of("."));
    if ((i + 1) % grid.width == 0) write_char(out, '/');
  }
  for (uint32_t i = 0; i < transcript->listed.count; i++) {
    Wording entry = transcript->listed.all[i].wording;
    write_char(out, ' ');
    for (uint32_t at = 0; at < entry.length; at++)
      write_span(out, entry.letters[at].text);
  }
  write_char(out, '\0');
}

static void assert_typed(const char *text, const char *expected) {
  static const float ANGLES[] = {0, 0.2F, 1.5708F, 3.1416F};
  for (size_t i = 0; i < COUNT_OF(ANGLES); i++) {
    TestArena *memory = test_arena_open(16 * MIB);
    Page page = typed_page(&memory->arena, text, ANGLES[i]);
    Transcript transcript = {0};
    assert_true(transcribe_text(&memory->arena, &page, &transcript));
    Writer out = {.arena = &memory->arena};
    write_transcript(&out, &transcript);
    assert_string_equal(out.data, expected);
    test_arena_close(memory);
  }
}

TEST(a_list_is_found_wherever_it_stands) {
  assert_typed(ROWS "\notter   stoat\nheron   vole", ROWS_READ " otter heron stoat vole");
  assert_typed("1. otter\n2. weasel\n3. badger\n\n" ROWS, ROWS_READ " otter weasel badger");
  assert_typed("Name: ______\n\n" ROWS "\nWords: otter, vole\n\n\n\n\nPage 7 of 12",
               ROWS_READ " otter vole");
}

TEST(numbers_round_a_grid_are_not_its_tiles) {
  assert_typed("  1 2 3 4\n1 A B C D\n2 E F G H\n3 I J K L\n4 M N O P", "ABCD/EFGH/IJKL/MNOP/");
}

TEST(a_grid_may_have_a_shape) {
  assert_typed("      A\n    B C D\n  E F G H I\nJ K L M N O P\n  Q R S T U\n    V W X\n      Y",
               "...A.../..BCD../.EFGHI./JKLMNOP/.QRSTU./..VWX../...Y.../");
}

TEST(running_text_is_no_grid) {
  assert_typed("Find all of the words that\nare hidden in the grid on\nthe next page, and put a\n"
               "ring round each of them as\nyou go. Some run up, and\nsome run from the right.",
               "");
}

// Gives anything at all, half of it letters.
static uint32_t read_at_random(void *host, Grey strip, Symbol *symbols) {
  assert_in_range(strip.width, 1, STRIP_MAX_WIDTH);
  assert_in_range(strip.height, 1, STRIP_MAX_HEIGHT);
  bool is_wild = random_below(host, 8) == 0;
  uint32_t count = is_wild ? random_below(host, STRIP_MAX_SYMBOLS + 1) : 7;
  for (uint32_t i = 0; i < count; i++)
    symbols[i] = (Symbol){is_wild ? random_below(host, 300) : 'E', 0.99F};
  return count;
}

static void check_progress(void *host, float fraction) {
  (void)host;
  assert_true(fraction >= 0 && fraction <= 1);
}

// Five rows of six blots, and a line of smaller ones.
static Page page_of_blots(Arena *arena, uint8_t paper, uint8_t ink) {
  Page page = typed_page(arena, "", 0);
  page.picture = blank_picture(arena, 240, 240, paper);
  for (uint32_t cell = 0; cell < 30; cell++) {
    uint32_t x = cell % 6 + 1, y = cell / 6 + 1;
    Box blot = box_around((Point){32 * (float)x, 32 * (float)y}, 4 + (float)(cell * 7 % 5), 16);
    paint_box(page.picture, blot, ink);
    if (y == 1) paint_box(page.picture, box_around((Point){9 * (float)x, 210}, 4, 10), ink);
  }
  return page;
}

typedef struct {
  Page picture, text;
  uint32_t successes;
} Job;

static void read_in_each_way(Arena *arena, void *context) {
  Job *job = context;
  Recogniser recogniser = {read_at_random, check_progress, &(Random){1}};
  Transcript transcript = {0};
  Survey survey;
  if (!survey_picture(arena, job->picture.picture, &survey) ||
      !transcribe_picture(arena, &recogniser, &job->picture, survey, &transcript))
    return;
  assert_int_equal(transcript.grid.width * transcript.grid.height, 30);
  if (!transcribe_text(arena, &job->text, &transcript)) return;
  assert_int_equal(transcript.listed.count, 1);
  job->successes++;
}

TEST(reading_survives_a_wild_recogniser_and_running_out_of_memory) {
  TestArena *memory = test_arena_open(MIB);
  Job job = {page_of_blots(&memory->arena, 230, 40), typed_page(&memory->arena, ROWS "\notter", 0),
             0};
  assert_true(refuse_each_allocation(32 * MIB, read_in_each_way, &job) > 0);
  assert_int_equal(job.successes, 1);
  test_arena_close(memory);
}

TEST(print_may_be_faint_or_light) {
  static const uint8_t SHADES[][2] = {{255, 0}, {255, 205}, {110, 40}, {20, 240}};
  for (size_t i = 0; i < COUNT_OF(SHADES); i++) {
    TestArena *memory = test_arena_open(32 * MIB);
    Page page = page_of_blots(&memory->arena, SHADES[i][0], SHADES[i][1]);
    Survey survey;
    assert_true(survey_picture(&memory->arena, page.picture, &survey));
    assert_int_equal(survey.lattice.mark_count, 30);
    assert_int_equal(survey.tone, SHADES[i][0] > SHADES[i][1] ? DARK_PRINT : LIGHT_PRINT);
    test_arena_close(memory);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_list_is_found_wherever_it_stands),
      cmocka_unit_test(numbers_round_a_grid_are_not_its_tiles),
      cmocka_unit_test(a_grid_may_have_a_shape),
      cmocka_unit_test(running_text_is_no_grid),
      cmocka_unit_test(reading_survives_a_wild_recogniser_and_running_out_of_memory),
      cmocka_unit_test(print_may_be_faint_or_light),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
