// Cycles, and the answers that they stand for.
#include "deck/search/cycle.h"

#include "deck/search/join/list.h"
#include "support/decks.h"
#include "support/testing.h"

static Alphabet alphabet;

static void use_deck(const Deck *deck) {
  Deck target = deck_in_order(deck->size);
  Perm start = perm_of_deck(deck, &target);
  alphabet_build(&alphabet, deck->size / 2U);
  cycle_extend_alphabet(&alphabet, &start);
}

static Span unrolled(Span cycle) {
  static uint8_t text[400];
  Writer moves = {.data = text, .capacity = sizeof text};
  Faros faros;
  cycle_unroll(&alphabet, cycle, &faros);
  faros_write(&faros, &moves);
  return writer_span(&moves);
}

static uint8_t random_chunk(Random *random) {
  static const char *const MOVES[] = {"S", "C", "CS", "SSSSS", "CSCSCS", "CSCSCSCS"};
  uint32_t choice = random_below(random, COUNT_OF(MOVES) + 1);
  if (choice < COUNT_OF(MOVES)) return alphabet_chunk(&alphabet, MOVES[choice]);
  return (uint8_t)(SWITCH_CHUNK + random_below(random, 1U << switch_reach(alphabet.pairs)));
}

TEST(the_moves_of_a_cycle_do_what_its_chunks_do_from_past_the_deck) {
  enum { LENGTH = 30 };
  Random random = {4};
  for (unsigned size = 2; size <= CONTEST_MAX_CARDS; size += 2) {
    Deck in_order = deck_in_order(size);
    use_deck(&in_order);
    for (size_t trial = 0; trial < 200; trial++) {
      uint8_t chunks[LENGTH] = {DECK_CHUNK};
      for (size_t i = 1; i < LENGTH; i++)
        chunks[i] = i + LONGEST_SWITCH < LENGTH ? random_chunk(&random)
                                                : alphabet_chunk(&alphabet, size > 2 ? "S" : "C");
      uint8_t cycle[LENGTH];
      for (size_t i = 0; i < LENGTH; i++)
        cycle[(i + trial) % LENGTH] = chunks[i];

      Deck moved = deck_after_moves(&in_order, unrolled((Span){cycle, LENGTH}));
      Perm expected = sequence_effect(&alphabet, (Span){chunks, LENGTH});
      Perm effect = perm_of_deck(&moved, &in_order);
      effect = perm_upright(&effect);
      assert_true(perm_equal(&effect, &expected, size / 2));
    }
  }
}

TEST(phrases_that_undo_each_other_are_left_out) {
  Deck in_order = deck_in_order(52);
  use_deck(&in_order);
  uint8_t first = alphabet_chunk(&alphabet, "SSCSCS");
  uint8_t second = alphabet_chunk(&alphabet, "SCSCSCS");
  uint8_t cycle[] = {DECK_CHUNK, first, second, SWITCH_CHUNK + 3, first, second, second, first};
  Span moves = unrolled((Span){cycle, sizeof cycle});
  assert_int_equal(moves.length, 13);
  assert_memory_equal(moves.data,
                      "CSSCSCS"
                      "SSCSCS",
                      13);
}

TEST(shuffles_that_undo_each_other_are_left_out) {
  Deck in_order = deck_in_order(50);
  use_deck(&in_order);
  uint8_t three = alphabet_chunk(&alphabet, "CSSS");
  uint8_t five = alphabet_chunk(&alphabet, "SSSSSC");
  uint8_t last = alphabet_chunk(&alphabet, "SCS");
  uint8_t cycle[] = {DECK_CHUNK, last, three, three, five, five, last};
  assert_true(spans_are_equal(unrolled((Span){cycle, sizeof cycle}), span_of("SCSSCS")));
}

TEST(a_quarter_comes_with_the_deck_at_each_place_and_with_each_switch) {
  enum { MOVES = 11, PLACES = MOVES + 1, SWITCHES = 8 };
  Deck deck = solvable_deck(40, &(Random){5});
  use_deck(&deck);
  TestArena *memory = test_arena_open(MIB);
  List plain;
  List loose;
  assert_true(list_of_quarters(&plain, &memory->arena, &alphabet, (Quarter){.length = MOVES}));
  assert_true(list_of_quarters(&loose, &memory->arena, &alphabet,
                               (Quarter){MOVES, .deck = DECK_ANYWHERE, .switched = 3}));
  assert_int_equal(loose.count, plain.count * PLACES * SWITCHES);
  for (uint32_t i = 0; i < loose.count; i++) {
    Span entry = list_at(&loose, i);
    const uint8_t *deck_chunk = memchr(entry.data, DECK_CHUNK, entry.length);
    Span before = {entry.data, (size_t)(deck_chunk - entry.data)};
    assert_int_equal(sequence_length(&alphabet, before), i / SWITCHES % PLACES);
    assert_int_equal(entry.data[entry.length - 1], SWITCH_CHUNK + i % SWITCHES);

    char texts[2][2 * MOVES] = {0};
    Span both[2] = {entry, list_at(&plain, i / SWITCHES / PLACES)};
    for (int which = 0; which < 2; which++)
      sequence_write(&alphabet, both[which],
                     &(Writer){.data = (uint8_t *)texts[which], .capacity = sizeof texts[0]});
    assert_string_equal(texts[0], texts[1]);
  }
  test_arena_close(memory);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_moves_of_a_cycle_do_what_its_chunks_do_from_past_the_deck),
      cmocka_unit_test(phrases_that_undo_each_other_are_left_out),
      cmocka_unit_test(shuffles_that_undo_each_other_are_left_out),
      cmocka_unit_test(a_quarter_comes_with_the_deck_at_each_place_and_with_each_switch),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
