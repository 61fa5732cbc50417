#include "import/words/claims.h"

#include "import/words/token.h"

// Takes all up to the next gap, and gives it less what stands before and after its letters.
static Span take_word(const Text *text, Span *rest) {
  take_while(text, rest, is_letter, false);
  Span word = take_while(text, rest, is_filler, false);
  return take_to_last_letter(text, &word);
}

bool claims_read(Arena *arena, const Text *lists, Round *round) {
  *round = (Round){.claims = ARENA_TAKE(arena, Claim, lists->utf8.length / 2 + 1)};
  if (!round->claims) return false;
  for (Span rest = lists->utf8; rest.length > 0; round->player_count++) {
    Span line = take_until(&rest, "\n");
    take_choice(&rest, "\n");
    for (Span word; (word = take_word(lists, &line)).length > 0;) {
      ClaimVerdict verdict = is_spellable(lists, word) ? CLAIM_GOOD : CLAIM_NOT_A_WORD;
      round->claims[round->claim_count++] = (Claim){round->player_count, word, .verdict = verdict};
    }
  }
  return true;
}
