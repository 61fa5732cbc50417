#include "fuzz/harness.h"
#include "words/games.h"
#include "words/word_list.h"

bool fuzz(Arena *arena, Span input, Report *report) {
  WordList list;
  if (!word_list_read(arena, input, &list, report)) return false;
  REQUIRE(list.count > 0);
  const uint8_t *letter = list.letters;
  for (uint32_t i = 0; i < list.count; i++) {
    const Word *word = &list.words[i];
    REQUIRE(word->length > 0 && list.letters + word->start == letter);
    REQUIRE(word->line >= (i > 0 ? word[-1].line : 1));
    for (const Word *earlier = list.words; earlier < word; earlier++) {
      REQUIRE(earlier->length != word->length ||
              memcmp(list.letters + earlier->start, letter, word->length) != 0);
    }
    for (uint32_t at = 0; at < word->length; at++)
      REQUIRE(*letter++ < LETTER_COUNT);
  }
  REQUIRE(memcmp(letter, (uint8_t[WORD_LIST_PADDING]){0}, WORD_LIST_PADDING) == 0);
  return true;
}
