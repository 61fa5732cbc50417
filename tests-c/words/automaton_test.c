#include "words/automaton.h"

#include "base/random.h"
#include "support/testing.h"

enum { WORD_COUNT = 3000, LONGEST = 80, TEXT_LENGTH = 3000 };

// The words are pieces of one text of two letters, so that they overlap in every way, and there are
// enough of them for most states to have no row.
TEST(every_word_that_ends_at_a_letter_is_listed_once) {
  TestArena *memory = test_arena_open(32 * MIB);
  Random random = {1};
  static uint8_t text[TEXT_LENGTH];
  static Word words[WORD_COUNT];
  for (uint32_t i = 0; i < TEXT_LENGTH; i++)
    text[i] = (uint8_t)((MAX_LETTERS - 1) * random_below(&random, 2));
  for (uint32_t i = 0; i < WORD_COUNT; i++)
    words[i] = (Word){random_below(&random, TEXT_LENGTH - LONGEST), random_below(&random, LONGEST),
                      .entry = i};
  Automaton automaton;
  assert_true(automaton_build(&memory->arena, &(WordList){words, WORD_COUNT, .letters = text},
                              MAX_LETTERS, &automaton));
  assert_true(automaton.trie.node_count > 2 * automaton.row_count);

  for (uint32_t end = 1, current = TRIE_ROOT; end <= TEXT_LENGTH; end++) {
    current = automaton_next(&automaton, current, text[end - 1]);
    uint8_t listed[WORD_COUNT] = {0};
    for (uint32_t word = automaton.trie.nodes[current].word; word != NO_WORD;
         word = automaton.trie.twins[word])
      listed[word]++;
    for (uint32_t i = 0; i < WORD_COUNT; i++) {
      uint32_t length = words[i].length;
      bool ends_here = length > 0 && length <= end &&
                       text[end - 1] == text[words[i].start + length - 1] &&
                       memcmp(text + end - length, text + words[i].start, length) == 0;
      if (listed[i] != ends_here) fail_msg("word %u at letter %u", i, end);
    }
  }
  test_arena_close(memory);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_word_that_ends_at_a_letter_is_listed_once),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
