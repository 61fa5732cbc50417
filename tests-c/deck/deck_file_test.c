#include "deck/deck_file.h"

#include "support/reading.h"
#include "support/testing.h"

// Each entry as its deck or as CODE@LINE.
static bool describe_file(Arena *arena, Span bytes, Writer *out, Report *report) {
  DeckFile file;
  if (!deck_file_read(arena, bytes, &file, report)) return false;
  for (uint32_t i = 0; i < file.count; i++) {
    const DeckEntry *entry = &file.entries[i];
    write_text(out, i > 0 ? " " : "");
    if (entry->problem.code == PROBLEM_NONE) {
      deck_write(&entry->deck, out);
    } else {
      write_code_and_line(&entry->problem, out);
    }
  }
  return true;
}

static bool describe_deck(Arena *arena, Span bytes, Writer *out, Report *report) {
  Deck deck;
  if (!deck_read(arena, bytes, &deck, report)) return false;
  deck_write(&deck, out);
  return true;
}

static bool describe_moves(Arena *arena, Span bytes, Writer *out, Report *report) {
  Span moves;
  if (!moves_read(arena, bytes, &moves, report)) return false;
  write_span(out, moves);
  return true;
}

TEST(decks_read_the_same_however_saved) {
  assert_reads_however_saved(describe_file, "CAcaDBdb\n", "CAcaDBdb");
  assert_reads_however_saved(describe_file, "CAcaDBdb\n\naA\nbABa\n", "CAcaDBdb aA bABa");
  assert_reads_however_saved(describe_file, "b\nA\nB\na\n", "bABa");
}

TEST(cards_may_be_parted_in_any_way) {
  ASSERT_READINGS(describe_file, {"b A B a", "bABa"}, {"b, A;B\ta", "bABa"},
                  {"\"b\",\"A\",\"B\",\"a\"", "bABa"}, {"'b', 'A', 'B', 'a'", "bABa"},
                  {"bABa # the second", "bABa"});
}

TEST(lines_that_make_one_deck_together_are_one) {
  ASSERT_READINGS(describe_file, {"A\na\n\nB\nb", "AaBb"}, {"b\n\nA\n\nB\n\na", "bABa"},
                  {"CAca\nDBdb", "CAcaDBdb +deck-joined@1"}, {"Aa\nAa", "Aa Aa"},
                  {"a\nA\n\nb\nA\nB\na", "aA bABa"}, {"b\nA\nB\nb", "wrong-cards@1"},
                  {"a\nA\nb\nA\nB\na", "wrong-cards@1"});
}

TEST(a_title_is_skipped_with_a_warning) {
  ASSERT_READINGS(
      describe_file, {"Deck\nbABa", "bABa +title-skipped@1"},
      {"DECKS\nbABa\naA", "bABa aA +title-skipped@1"},
      {"card\nb\nA\nB\na", "bABa +title-skipped@1"}, {"Mnemonica\nbABa", "bABa +title-skipped@1"},
      {"Test 1\nbABa", "bABa +title-skipped@1"}, {"sep=;\nb;A;B;a", "bABa +title-skipped@1"},
      {"Deck 1\nbABa\nDeck 2:\naA", "bABa aA +title-skipped@1 +title-skipped@3"},
      {"Deck 1\na\nA\nDeck 2\nA\na", "aA Aa +title-skipped@1 +title-skipped@4"},
      {"Deck 1", "error no-cards@0"}, {"SATURDAY NIGHT 2003\nbABa", "bABa +title-skipped@1"},
      {"Export of 2003-06-01\n======\n\nbABa", "bABa +title-skipped@1 +title-skipped@2"});
}

TEST(a_wrong_deck_on_the_first_line_is_no_title) {
  ASSERT_READINGS(describe_file, {"AbbB\naA", "wrong-cards@1 aA"}, {"ABCD\naA", "wrong-cards@1 aA"},
                  {"Abc\naA", "odd-cards@1 aA"}, {"Abcd\naA", "wrong-cards@1 aA"},
                  {"Cacadbdb\naA", "wrong-cards@1 aA"}, {"XYZxyz\naA", "wrong-cards@1 aA"},
                  {"CAcaDBd8\naA", "not-a-card@1 aA"}, {"CAc aDB db b\naA", "odd-cards@1 aA"},
                  {"My decks", "odd-cards@1"},
                  {"Deck 1: aA\nDeck 2: Aa", "not-a-card@1 not-a-card@2"},
                  {"aA\nMy decks\nAa", "aA odd-cards@2 Aa"});
}

TEST(a_wrong_deck_says_what_is_wrong) {
  assert_reading_says(describe_deck, "ABCabb",
                      "not a deck of 6 cards: b appears twice, c is missing");
  assert_reading_says(describe_deck, "AaZz",
                      "not a deck of 4 cards: Z does not belong, z does not belong, "
                      "B is missing, b is missing");
  assert_reading_says(
      describe_deck, "AAAAAA",
      "not a deck of 6 cards: A appears 6 times, B is missing, C is missing, and more");
  assert_reading_says(describe_deck, "ABCab",
                      "an odd number of cards (5), where a deck has an even number: c is missing");
  assert_reading_says(
      describe_deck, "ABabb",
      "an odd number of cards (5), where a deck has an even number: b appears twice");
  assert_reading_says(describe_deck, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzAa",
                      "too many cards: 54, where a deck has at most 52");
  assert_reading_says(describe_deck, "Aá",
                      "\"á\" is not a card; cards are the letters A to Z and a to z");
}

TEST(other_kinds_of_file_are_named) {
  ASSERT_READINGS(describe_file, {"cat\nhorse\nbird\nelephant\nox", "error wrong-kind@0"},
                  {"NKGERUHMYJZOERSHSWAJFTEAE\nAMSRNNTLLTEGNAXAHFDIHARTA", "error wrong-kind@0"},
                  {"\n", "error empty@0"});
}

TEST(an_argument_is_exactly_one_deck) {
  ASSERT_READINGS(describe_deck, {" b A B a\n", "bABa"}, {"", "error no-cards@0"},
                  {"Aab", "error odd-cards@0"}, {"Aa\naA", "error several-decks@0"},
                  {"A\na\n?", "error not-a-card@3"}, {"CAca\nDBdb", "CAcaDBdb"});
}

TEST(moves_may_carry_their_count) {
  ASSERT_READINGS(describe_moves, {"SCF", "SCF"}, {"SCF3\r\n", "SCF"}, {"s, c f 3", "SCF"},
                  {"0", ""}, {"", ""}, {"SSSSSSSSSSSS12", "SSSSSSSSSSSS"},
                  {"SCF4", "error wrong-move-count@0"},
                  {"S18446744073709551617", "error wrong-move-count@0"},
                  {"SXF", "error not-a-move@0"}, {"S1C", "error not-a-move@0"},
                  {"SSSSSSSSSSSS1 2", "error not-a-move@0"}, {"S\n2C", "error not-a-move@2"});
}

TEST(the_number_of_decks_is_limited) {
  TestArena *memory = test_arena_open(8 * MIB);
  Span text = repeated(&memory->arena, "aA\n", DECK_FILE_MAX_COUNT + 1);
  DeckFile file;
  Report report = {0};
  assert_false(deck_file_read(&memory->arena, text, &file, &report));
  assert_int_equal(report.error.code, PROBLEM_TOO_MANY_DECKS);
  assert_true(deck_file_read(&memory->arena, span_after(text, 3), &file, &report));
  assert_int_equal(file.count, DECK_FILE_MAX_COUNT);
  test_arena_close(memory);
}

TEST(reading_survives_running_out_of_memory) {
  assert_reading_survives_refusals(describe_file, "aA\xA0\nbABa", "aA bABa");
  assert_reading_survives_refusals(describe_deck, "aA\xA0", "aA");
  assert_reading_survives_refusals(describe_moves, "SC\xA0", "SC");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(decks_read_the_same_however_saved),
      cmocka_unit_test(cards_may_be_parted_in_any_way),
      cmocka_unit_test(lines_that_make_one_deck_together_are_one),

      cmocka_unit_test(a_title_is_skipped_with_a_warning),
      cmocka_unit_test(a_wrong_deck_on_the_first_line_is_no_title),
      cmocka_unit_test(a_wrong_deck_says_what_is_wrong),
      cmocka_unit_test(other_kinds_of_file_are_named),
      cmocka_unit_test(an_argument_is_exactly_one_deck),
      cmocka_unit_test(moves_may_carry_their_count),
      cmocka_unit_test(the_number_of_decks_is_limited),
      cmocka_unit_test(reading_survives_running_out_of_memory),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
