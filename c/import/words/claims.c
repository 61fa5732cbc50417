#include "import/words/claims.h"

#include "import/words/token.h"

// Takes all up to the next gap, and gives it less what stands before and after its letters.
static Span take_word(const Text *text, Span *rest) {
  const uint8_t *start = NULL;
  const uint8_t *end = NULL;
  while (rest->length > 0) {
    const uint8_t *at = rest->data;
    Character character = text_take(text, rest);
    if (is_filler(character)) break;
    if (character.kind != CHARACTER_LETTER) continue;
    if (!start) start = at;
    end = rest->data;
  }
  return start ? span_between(start, end) : (Span){0};
}

bool claims_read(Arena *arena, const Text *lists, Round *round) {
  *round = (Round){.claims = ARENA_TAKE(arena, Claim, lists->utf8.length / 2 + 1)};
  if (!round->claims) return false;
  for (Span rest = lists->utf8; rest.length > 0; round->player_count++) {
    const uint8_t *line_end = memchr(rest.data, '\n', rest.length);
    Span line = line_end ? span_between(rest.data, line_end) : rest;
    rest = span_after(rest, line.length + (line_end != NULL));
    while (line.length > 0) {
      Span word = take_word(lists, &line);
      if (word.length == 0) continue;
      ClaimVerdict verdict = is_spellable(lists, word) ? CLAIM_GOOD : CLAIM_NOT_A_WORD;
      round->claims[round->claim_count++] = (Claim){round->player_count, word, .verdict = verdict};
    }
  }
  return true;
}
