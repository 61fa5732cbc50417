#include "import/deck/deck_file.h"

#include "import/deck/card_orders.h"
#include "import/deck/deck_look.h"
#include "support/reading.h"
#include "support/test_text.h"
#include "support/testing.h"

// Each entry as its deck or as CODE@LINE.
static bool describe_file(Arena *arena, Span bytes, Writer *out, Report *report) {
  const Text *text = test_text_open(arena, bytes, report);
  DeckFile file;
  if (!text || !deck_file_read(arena, text, false, &file, report)) return false;
  for (uint32_t i = 0; i < file.count; i++) {
    const DeckRecord *record = &file.records[i];
    if (i > 0) write_text(out, record->names.notation == NOTATION_LETTERS ? " " : " / ");
    if (is_deck(record)) {
      cards_write(&record->names, &record->deck, out);
    } else {
      write_code_and_line(&record->problem, out);
    }
  }
  return true;
}

static bool describe_deck(Arena *arena, Span bytes, Writer *out, Report *report) {
  const Text *text = test_text_open(arena, bytes, report);
  DeckRecord record;
  if (!text || !deck_read(text, &record, report)) return false;
  cards_write(&record.names, &record.deck, out);
  return true;
}

static bool describe_look(Arena *arena, Span bytes, Writer *out, Report *report) {
  const Text *text = test_text_open(arena, bytes, report);
  if (text && looks_like_decks(text)) write_text(out, "decks");
  if (text && looks_like_answers(text)) write_text(out, "answers");
  return text;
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
      {"Deck 1\nbABa\nDeck 2:\naA", "bABa aA"}, {"Deck 1\na\nA\nDeck 2\nA\na", "aA Aa"},
      {"Deck 1", "error no-cards@0"}, {"SATURDAY NIGHT 2003\nbABa", "bABa +title-skipped@1"},
      {"Export of 2003-06-01\n======\n\nbABa", "bABa +title-skipped@1"});
}

TEST(labels_bullets_and_markdown_are_no_cards) {
  ASSERT_READINGS(
      describe_file, {"Deck 1: aA\nDeck 2 - Aa", "aA Aa"}, {"1. aA\n2) Aa.", "aA Aa"},
      {"Mine: bABa", "bABa"}, {"1. 3 1 2\n2. 2 1", "3 1 2 / 2 1"}, {"AS, 2H, 3C.", "AS 2H 3C"},
      {"Deck 1: AS 2S\nDeck 2: AH 2H", "AS 2S / AH 2H"}, {"- AS\n- 2H", "AS 2H"},
      {"• AS\n• 2H", "AS 2H"},
      {"| Place | Card |\n|---|---|\n| 1 | AS |\n| 2 | 2H |", "AS 2H +title-skipped@1"},
      {"---\ntitle: Mine\nid: 3\n---\n\nAS, 2H,\n\n3C, 4D", "AS 2H 3C 4D +deck-joined@6"});
}

TEST(numbered_cards_must_be_in_turn) {
  ASSERT_READINGS(describe_file, {"1. AS\n2. 2H\n3. 3C", "AS 2H 3C"}, {"1,AS\n2\t2H", "AS 2H"},
                  {"1. 2\n2. 1", "2 1"}, {"1. **AS** 2. **2H** and (3C)", "AS 2H 3C"},
                  {"1. AS 2H\n3. 3C 4D", "AS 2H 3C 4D +deck-joined@1"},
                  {"1. AS\n3. 3C\n2. 2H", "out-of-turn@2"}, {"2. AS\n1. 2H", "out-of-turn@2"},
                  {"1. AS 3. 3C\n2. 2H 4. 4D", "not-a-card@1"});
}

static bool describe_exact(Arena *arena, Span bytes, Writer *out, Report *report) {
  DeckFile file;
  if (!deck_file_read(arena, &(Text){.utf8 = bytes}, true, &file, report)) return false;
  for (uint32_t i = 0; i < file.count; i++)
    write_char(out, is_deck(&file.records[i]) ? 'y' : 'n');
  return true;
}

TEST(exact_text_has_a_deck_to_each_line) {
  ASSERT_READINGS(describe_exact, {"AS 2S\nAH 2H", "yy"}, {"My decks\naA", "ny"},
                  {"Mnemonica\naA", "yy"});
}

TEST(a_wrong_deck_on_the_first_line_is_no_title) {
  ASSERT_READINGS(describe_file, {"AbbB\naA", "wrong-cards@1 aA"}, {"ABCD\naA", "wrong-cards@1 aA"},
                  {"Abc\naA", "odd-cards@1 aA"}, {"Abcd\naA", "wrong-cards@1 aA"},
                  {"Cacadbdb\naA", "wrong-cards@1 aA"}, {"XYZxyz\naA", "wrong-cards@1 aA"},
                  {"CAcaDBd8\naA", "not-a-card@1 aA"}, {"CAc aDB db b\naA", "odd-cards@1 aA"},
                  {"My decks", "odd-cards@1"},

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

TEST(numbers_and_playing_cards_read_as_people_type_them) {
  assert_reads_however_saved(describe_file, "3 1 2\nAS 10H 4C\n", "3 1 2 / AS 10H 4C");
  ASSERT_READINGS(describe_deck, {"as th 4c", "AS 10H 4C"}, {"A♠,10♥;4♧ K♢", "AS 10H 4C KD"},
                  {"AS2S10S", "AS 2S 10S"}, {"[\"AS\", 'KD']", "AS KD"}, {"AS KS", "AS KS"},
                  {"JS-KS 3H..AH", "JS QS KS 3H 2H AH"}, {"A-3C", "AC 2C 3C"}, {"[3,1,2]", "3 1 2"},
                  {"31425", "3 1 4 2 5"}, {"5–3 1-2", "5 4 3 1 2"}, {"1-2-3", "1 2 3"},
                  {"02 01", "2 1"}, {"2\n1\n3", "2 1 3"});
}

TEST(a_valid_contest_deck_stays_one) {
  ASSERT_READINGS(describe_deck, {"AC ac Bb", "ACacBb"}, {"AD ad Ac", "error wrong-cards@0"},
                  {"Ad aD Bb Cc", "AdaDBbCc"}, {"ADac", "error wrong-cards@0"},
                  {"AC", "error wrong-cards@0"});
}

TEST(playing_cards_are_in_order_by_spades_hearts_diamonds_and_clubs) {
  DeckRecord record = deck_record_read(lines_of(&(Text){.utf8 = span_of("AC KS 2D AD 10H 9H")}));
  assert_memory_equal(record.deck.cards, ((uint8_t[]){5, 0, 4, 3, 2, 1}), 6);
}

TEST(wrong_numbers_and_playing_cards_say_what_is_wrong) {
  assert_reading_says(describe_deck, "1 2 2 5",
                      "not a deck of 4 cards: 2 appears twice, 5 does not belong, 3 is missing, "
                      "4 is missing");
  assert_reading_says(describe_deck, "AS TH 10H", "not a deck of 3 cards: 10H appears twice");
  assert_reading_says(describe_deck, "AS-KS AH-KH AD-KD AC-QC 4H",
                      "not a deck of 52 cards: 4H appears twice, KC is missing");
  assert_reading_says(describe_deck, "52",
                      "only one card, where a deck has at least 2; for that many numbered cards, "
                      "write 1-52");
  ASSERT_READINGS(describe_deck, {"AH 2H 1H", "error not-a-card@0"}, {"1-55", "error not-a-card@0"},
                  {"0 1 2", "error not-a-card@0"}, {"AS-KH 2D", "error not-a-card@0"},
                  {"-1 2", "error not-a-card@0"}, {"1-54 1", "error too-many-cards@0"},
                  {"AS ?", "error not-a-card@0"}, {"4C", "error one-card@0"},
                  {"mnemonika", "error wrong-cards@0"});
}

TEST(playing_cards_in_another_form_are_told_how_to_be_written) {
  static const char *const FORMS[][2] = {{"ace of spades, two of Hearts", "ace"}, {"SA H10", "SA"}};
  for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
    DeckRecord record = deck_record_read(lines_of(&(Text){.utf8 = span_of(FORMS[i][0])}));
    assert_int_equal(record.problem.code, PROBLEM_NOT_A_PLAYING_CARD);
    assert_string_equal(record.problem.text, FORMS[i][1]);
  }
}

static Deck named_order(const char *name) {
  DeckRecord record = deck_record_read(lines_of(&(Text){.utf8 = span_of(name)}));
  assert_int_equal(record.deck.size, CONTEST_MAX_CARDS);
  return record.deck;
}

TEST(each_named_order_is_a_whole_pack_however_its_name_is_typed) {
  for (const NamedOrder *order = NAMED_ORDERS; order < NAMED_ORDERS + NAMED_ORDER_COUNT; order++)
    assert_memory_equal(named_order(order->name).cards, named_order(order->title).cards,
                        CONTEST_MAX_CARDS);
}

// Both go round clubs, hearts, spades and diamonds, with the same thirteen ranks over and over.
TEST(the_cyclic_stacks_follow_their_rules) {
  static const char *const STACKS[][2] = {{"si-stebbins", "A47TK369Q258J"},
                                          {"eight-kings", "8K3T2795Q4A6J"}};
  for (size_t i = 0; i < COUNT_OF(STACKS); i++) {
    Deck deck = named_order(STACKS[i][0]);
    for (unsigned place = 0; place < deck.size; place++) {
      assert_int_equal(RANK_LETTERS[deck.cards[place] % RANKS], STACKS[i][1][place % RANKS]);
      assert_int_equal(SUIT_LETTERS[deck.cards[place] / RANKS], "CHSD"[place % 4]);
    }
  }
}

TEST(another_kind_of_file_is_refused_as_that) {
  ASSERT_READINGS(describe_file,
                  {"NKGERUHMYJZOERSHSWAJFTEAE\nHMYJZOERSHSWAJFTEAENKGERU", "error wrong-kind@0"},
                  {"SCF3\nCS2", "error wrong-kind@0"});
}

TEST(playing_cards_may_be_set_in_rows) {
  ASSERT_READINGS(describe_file, {"AS 2S\nAH 2H", "AS 2S AH 2H +deck-joined@1"},
                  {"AS 2S\n2S AS", "AS 2S / 2S AS"}, {"AS\n2S\n\n2S\nAS", "AS 2S / 2S AS"},
                  {"AS 2S\nAH 2H\n\nAH 2S\nAS 2H", "AS 2S AH 2H / AH 2S AS 2H"},
                  {"AS-4S\nAH 2H 3H AS", "wrong-cards@1"},
                  {"Cards\n3\n1\n2", "3 1 2 +title-skipped@1"},
                  {"Mnemonica\n4C 2H", "4C 2H +title-skipped@1"},
                  {"Decks\n2 2\n2 1", "wrong-cards@2 / 2 1 +title-skipped@1"},
                  {"JS QS XX\nJS QS", "not-a-card@1 / JS QS"});
}

TEST(decks_and_answers_are_told_from_other_files) {
  ASSERT_READINGS(describe_look, {"CAcaDBdb", "decks"}, {"My decks\nAbbB\naA", "decks"},
                  {"b\nA\nB\na", "decks"}, {"AS 2S 3S 3S", "decks"}, {"3 1 2", "decks"},
                  {"new-deck", "decks"}, {"SCF3\n\n0", "answers"}, {"SSCS", "answers"},
                  {"OIO3", "answers"}, {"cat\nhorse\nas\nah", ""}, {"C A T\nD O G", ""},
                  {"A\nB\nC", ""}, {"NKGERUHMYJZOERSHSWAJFTEAE", ""}, {"12 15\n7 9", ""},
                  {"SIS\nOFF", ""}, {"Deck 1: SCF3", "answers"}, {"scf3", "answers"},
                  {"Team Blue\nSCF3", "answers"}, {"1. AS\n2. 2H", "decks"},
                  {"1. as\n2. cat\n3. dog", ""});
}

TEST(an_argument_is_exactly_one_deck) {
  ASSERT_READINGS(describe_deck, {" b A B a\n", "bABa"}, {"", "error no-cards@0"},
                  {"Aab", "error odd-cards@0"}, {"Aa\naA", "error several-decks@0"},
                  {"A\na\n?", "error not-a-card@3"}, {"CAca\nDBdb", "CAcaDBdb"},
                  {"---\ntitle: Mine\n---\nbABa", "bABa"});
}

TEST(the_number_of_decks_is_limited) {
  TestArena *memory = test_arena_open(8 * MIB);
  Text text = {.utf8 = repeated(&memory->arena, "aA\n", DECK_FILE_MAX_COUNT + 1)};
  DeckFile file;
  Report report = {0};
  assert_false(deck_file_read(&memory->arena, &text, false, &file, &report));
  assert_int_equal(report.error.code, PROBLEM_TOO_MANY_DECKS);
  text.utf8 = span_after(text.utf8, 3);
  assert_true(deck_file_read(&memory->arena, &text, false, &file, &report));
  assert_int_equal(file.count, DECK_FILE_MAX_COUNT);
  test_arena_close(memory);
}

TEST(reading_survives_running_out_of_memory) {
  assert_reading_survives_refusals(describe_file, "aA\u00A0\nbABa", "aA bABa");
  assert_reading_survives_refusals(describe_deck, "aA\u00A0", "aA");
}

TEST(a_pack_may_have_two_jokers) {
  ASSERT_READINGS(describe_deck, {"Joker, AS, joker", "JK1 AS JK2"}, {"JK2 JS JK1", "JK2 JS JK1"},
                  {"joker joker joker", "error wrong-cards@0"});
  assert_int_equal(
      deck_record_read(lines_of(&(Text){.utf8 = span_of("joker new-deck joker")})).deck.size,
      DECK_MAX_CARDS);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(decks_read_the_same_however_saved),
      cmocka_unit_test(cards_may_be_parted_in_any_way),
      cmocka_unit_test(lines_that_make_one_deck_together_are_one),
      cmocka_unit_test(a_title_is_skipped_with_a_warning),
      cmocka_unit_test(labels_bullets_and_markdown_are_no_cards),
      cmocka_unit_test(numbered_cards_must_be_in_turn),
      cmocka_unit_test(exact_text_has_a_deck_to_each_line),
      cmocka_unit_test(a_wrong_deck_on_the_first_line_is_no_title),
      cmocka_unit_test(a_wrong_deck_says_what_is_wrong),
      cmocka_unit_test(numbers_and_playing_cards_read_as_people_type_them),
      cmocka_unit_test(a_valid_contest_deck_stays_one),
      cmocka_unit_test(playing_cards_are_in_order_by_spades_hearts_diamonds_and_clubs),
      cmocka_unit_test(wrong_numbers_and_playing_cards_say_what_is_wrong),
      cmocka_unit_test(playing_cards_in_another_form_are_told_how_to_be_written),
      cmocka_unit_test(each_named_order_is_a_whole_pack_however_its_name_is_typed),
      cmocka_unit_test(the_cyclic_stacks_follow_their_rules),
      cmocka_unit_test(another_kind_of_file_is_refused_as_that),
      cmocka_unit_test(playing_cards_may_be_set_in_rows),
      cmocka_unit_test(decks_and_answers_are_told_from_other_files),
      cmocka_unit_test(an_argument_is_exactly_one_deck),
      cmocka_unit_test(the_number_of_decks_is_limited),
      cmocka_unit_test(reading_survives_running_out_of_memory),
      cmocka_unit_test(a_pack_may_have_two_jokers),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
