#include "import/deck/move_edit.h"

#include "base/random.h"
#include "support/goals.h"
#include "support/reading.h"
#include "support/test_text.h"
#include "support/testing.h"

static bool describe_moves(Arena *arena, Span bytes, Writer *out, Report *report) {
  const Text *text = test_text_open(arena, bytes, report);
  DeckPuzzle puzzle = typed_puzzle("new-deck", "", "CSF");
  Routine routine;
  if (!text || !routine_read(arena, text, &puzzle, &routine, report)) return false;
  routine_write(routine, out);
  return true;
}

static bool describe_count(Arena *arena, Span bytes, Writer *out, Report *report) {
  DeckPuzzle puzzle = typed_puzzle("new-deck", "", "CSF");
  Routine routine;
  if (!routine_read(arena, &(Text){.utf8 = bytes}, &puzzle, &routine, report)) return false;
  write_number(out, routine.count);
  return true;
}

TEST(moves_read_the_same_however_saved) {
  assert_reads_however_saved(describe_moves, "OOOO\nreverse 26\nout 18 cut 9\n",
                             "OOOO reverse 26 out 18 cut 9");
}

TEST(moves_may_be_letters_or_words) {
  ASSERT_READINGS(describe_moves, {"", ""}, {"c s, f;i o", "CSFIO"}, {"cut shuffle flip", "CSF"},
                  {"In Out REVERSE", "IOF"}, {"out-faro, in faro", "OI"},
                  {"in shuffle, out-shuffle", "IO"}, {"in, shuffle", "IS"},
                  {"OOOcut9", "OOO cut 9"}, {"in-faro 18 cut 52", "in 18 cut 52"});
}

TEST(a_magicians_words_are_moves) {
  ASSERT_READINGS(
      describe_moves,
      {"4 out-faros, reverse top 26, out 18, then cut 9.", "OOOO reverse 26 out 18 cut 9"},
      {"Two perfect in faro shuffles and one outfaro", "IIO"}, {"2 outs, 1 in", "OOI"},
      {"2 out 1 in", "OOI"}, {"an in-faro, a cut at 9", "I cut 9"}, {"faro out, 2 faros in", "OII"},
      {"reverse the top 26 cards", "reverse 26"}, {"cut 9 cards to the bottom", "cut 9"},
      {"cut the deck", "C"}, {"cut, 2 in-faros", "CII"}, {"cut 2 in-faros", "CII"},
      {"cut 2 in-faro", "cut 2 I"}, {"cut, 1 in-faro", "CI"},
      {"out-faro 3 times, I twice", "OOOII"}, {"2x cut 9", "cut 9 cut 9"}, {"OI 2 flips", "OIFF"},
      {"antifaro, in-antifaro, 2 anti-faros", "O'I'O'O'"}, {"out-faros", "error not-a-move@0"});
}

TEST(a_faro_of_no_kind_asks_which) {
  ASSERT_READINGS(describe_moves, {"faro", "error which-faro@0"},
                  {"4 faros", "error which-faro@0"});
  assert_reading_says(describe_moves, "O faro 18",
                      "\"faro 18\" could be either kind; write out-faro, which keeps the top card "
                      "on top, or in-faro");
}

TEST(a_cut_to_a_card_follows_the_deck) {
  ASSERT_READINGS(
      describe_moves, {"cut 3H to the top", "cut 2"}, {"O cut the 3♥ to top", "O cut 4"},
      {"cut 9c to the face", "cut 22"}, {"(I cut AH to the top)x2", "I cut 1 I cut 1"},
      {"cut 1H to the top", "error not-in-deck@0"}, {"(cut 3H to the top)'", "error not-a-move@0"});
}

TEST(a_move_or_a_group_can_be_undone) {
  ASSERT_READINGS(describe_moves, {"O' I’ cut 9′", "O'I' cut 9'"}, {"O''", "O"}, {"O^-1", "O'"},
                  {"I^-2", "I'I'"}, {"(I O' cut 3)'", "cut 3' OI'"}, {"(C(SF)')'", "SFC'"},
                  {"'O", "error not-a-move@0"});
}

TEST(a_move_or_a_group_can_be_repeated) {
  ASSERT_READINGS(describe_moves, {"O3", "OOO"}, {"Sx3", "SSS"}, {"I^2 O*2 C × 2", "IIOOCC"},
                  {"O2 I3", "OOIII"}, {"(IO)2", "IOIO"}, {"((IO)x2 F)x2", "IOIOFIOIOF"},
                  {"cut 9 x2", "cut 9 cut 9"}, {"flipx2", "FF"}, {"I Ox0", "I"},
                  {"x2", "error not-a-move@0"}, {"Ox", "error not-a-move@0"});
}

TEST(a_number_that_ends_an_answer_is_its_count) {
  ASSERT_READINGS(describe_moves, {"SCF3", "SCF"}, {"OOI3", "OOI"}, {"S C F 3", "SCF"}, {"0", ""},
                  {"O1", "O"}, {"SCF4", "error wrong-move-count@0"}, {"SC2F", "error not-a-move@0"},
                  {"cut 1 OOI3", "cut 1 OOI"}, {"OOI3 cut 1", "OOI cut 1"},
                  {"O2 SCF3\nOI2", "OOSCFOI"}, {"cut 1 OOI5", "error wrong-move-count@0"});
  assert_reading_says(
      describe_moves, "S3",
      "the count says 3, but the number of moves is 1; to repeat a move, write x3 after it");
}

static void assert_stray(const char *moves, const char *quoted, uint32_t column) {
  TestArena *memory = test_arena_open(MIB);
  Report report = {0};
  assert_false(describe_moves(&memory->arena, span_of(moves), &(Writer){0}, &report));
  assert_int_equal(report.error.code, PROBLEM_NOT_A_MOVE);
  assert_string_equal(report.error.text, quoted);
  assert_int_equal(report.error.column, column);
  test_arena_close(memory);
}

TEST(what_is_no_move_is_quoted_as_it_was_meant) {
  assert_stray("SCZF", "Z", 3);
  assert_stray("cut 2 twist F", "twist", 7);
  assert_stray("O cutter", "cutter", 3);
  assert_stray("Shuffled", "Shuffled", 1);
  assert_stray("scscscscscscscscscscscz", "z", 23);
  ASSERT_READINGS(describe_moves, {"O\nriffle", "error not-a-move@2"});
}

TEST(packets_brackets_and_repeats_have_limits) {
  ASSERT_READINGS(describe_count, {"Ox100000", "100000"}, {"I Ox100000", "error too-many-moves@0"},
                  {"(Ox1000)x99999999999", "error too-many-moves@0"},
                  {"cut 53", "error packet-too-large@0"},
                  {"cut 4294967297", "error packet-too-large@0"},
                  {"(IO", "error unmatched-bracket@0"}, {"IO)", "error unmatched-bracket@0"},
                  {"(((((((((((((((((O)))))))))))))))))", "error unmatched-bracket@0"});
}

static void write_edited(Arena *arena, Span typed, MoveEdit edit, Writer *out) {
  DeckPuzzle puzzle = typed_puzzle("new-deck", "", "CSF");
  Script script;
  assert_true(script_read(arena, &(Text){.utf8 = typed}, &puzzle, &script));
  Writer edited = {.arena = arena};
  script_write_edited(&script, typed, edit, &edited);
  write_span(out, writer_span(&edited));
}

static bool describe_one_more(Arena *arena, Span typed, Writer *out, Report *report) {
  Handling faro = handling_of(MOVE_OUT, 52);
  write_edited(arena, typed, (MoveEdit){UINT32_MAX, 0, {&faro, 1}}, out);
  return !report->error.code;
}

static bool describe_second_removed(Arena *arena, Span typed, Writer *out, Report *report) {
  write_edited(arena, typed, (MoveEdit){1, .removed = 1}, out);
  return !report->error.code;
}

TEST(an_edit_keeps_what_else_was_typed) {
  ASSERT_READINGS(describe_one_more, {"", "O"}, {"SCF3", "SCFO"}, {"4 out-faros", "4 out-faros O"},
                  {"I cut 9 # mine", "I cut 9 O # mine"}, {"I twist F", "IO twist F"},
                  {"I (OF", "IO (OF"});
  ASSERT_READINGS(describe_second_removed, {"cut 3H to the top, flip", "cut 3H to the top"},
                  {"Ox3, in-faro", "OO, in-faro"}, {"I", "I"}, {"OI2", "O"},
                  {"O I twist", "O twist"});
}

TEST(an_edit_changes_just_the_moves_asked_for) {
  static const char *const TERMS[] = {"O",          "I2",      "SCF3", "cut 9",
                                      "2 in-faros", "(IO')x2", "flip", "OOI3"};
  TestArena *memory = test_arena_open(4 * MIB);
  Arena *arena = &memory->arena;
  DeckPuzzle puzzle = typed_puzzle("new-deck", "", "CSF");
  Random random = {20};
  for (unsigned round = 0; round < 500; round++) {
    Writer typed = {.arena = arena};
    for (uint32_t terms = 1 + random_below(&random, 5); terms > 0; terms--) {
      write_text(&typed, TERMS[random_below(&random, COUNT_OF(TERMS))]);
      write_text(&typed, random_below(&random, 2) ? " " : ", ");
    }
    Routine before;
    assert_true(
        routine_read(arena, &(Text){.utf8 = writer_span(&typed)}, &puzzle, &before, &(Report){0}));
    Handling added = handling_of(MOVE_IN, puzzle.deck.size);
    MoveEdit edit = {random_below(&random, before.count),
                     random_below(&random, 2),
                     {&added, random_below(&random, 2)}};
    Writer edited = {.arena = arena};
    write_edited(arena, writer_span(&typed), edit, &edited);
    Routine after;
    assert_true(
        routine_read(arena, &(Text){.utf8 = writer_span(&edited)}, &puzzle, &after, &(Report){0}));
    assert_int_equal(after.count, before.count - edit.removed + edit.inserted.count);
    for (uint32_t i = 0; i < after.count; i++) {
      const Handling *wanted = i < edit.at ? &before.steps[i]
                               : i < edit.at + edit.inserted.count
                                   ? &added
                                   : &before.steps[i + edit.removed - edit.inserted.count];
      assert_memory_equal(&after.steps[i], wanted, sizeof *wanted);
    }
    arena_release(arena, 0);
  }
  test_arena_close(memory);
}

TEST(reading_survives_running_out_of_memory) {
  assert_reading_survives_refusals(describe_moves, "O’ (cut 9)×2", "O' cut 9 cut 9");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(moves_read_the_same_however_saved),
      cmocka_unit_test(moves_may_be_letters_or_words),
      cmocka_unit_test(a_move_or_a_group_can_be_undone),
      cmocka_unit_test(a_move_or_a_group_can_be_repeated),
      cmocka_unit_test(a_number_that_ends_an_answer_is_its_count),
      cmocka_unit_test(what_is_no_move_is_quoted_as_it_was_meant),
      cmocka_unit_test(packets_brackets_and_repeats_have_limits),
      cmocka_unit_test(a_magicians_words_are_moves),
      cmocka_unit_test(a_faro_of_no_kind_asks_which),
      cmocka_unit_test(a_cut_to_a_card_follows_the_deck),
      cmocka_unit_test(an_edit_keeps_what_else_was_typed),
      cmocka_unit_test(an_edit_changes_just_the_moves_asked_for),
      cmocka_unit_test(reading_survives_running_out_of_memory),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
