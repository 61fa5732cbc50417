#include "words/forgiveness.h"

typedef enum { SPELT_ALIKE, FORGIVABLE, CLASHING } Agreement;

Forgiveness *forgiveness_open(Arena *arena, const Puzzle *puzzle) {
  uint32_t longest = 0;
  for (uint32_t word = 0; word < puzzle->list.count; word++)
    longest = larger(longest, puzzle->list.words[word].length);
  Forgiveness *forgiveness = ARENA_TAKE(arena, Forgiveness, 1);
  uint32_t *spelt_in = ARENA_ZEROED(arena, uint32_t, puzzle->entries.count);
  Accent *seen = ARENA_TAKE(arena, Accent, longest);
  if (!forgiveness || !spelt_in || !seen) return NULL;
  *forgiveness = (Forgiveness){puzzle, false, 1, spelt_in, seen};
  return forgiveness;
}

void forgiveness_start_afresh(Forgiveness *forgiveness) {
  forgiveness->serial++;
  forgiveness->is_forgiving = false;
}

bool forgiveness_end_round(Forgiveness *forgiveness) {
  forgiveness->serial += forgiveness->is_forgiving;
  return forgiveness->is_forgiving = !forgiveness->is_forgiving;
}

static Agreement agreement_of(const Forgiveness *forgiveness, uint32_t word) {
  const WordList *list = &forgiveness->puzzle->list;
  const Accent *accents = list->accents + list->words[word].start;
  Agreement agreement = SPELT_ALIKE;
  for (uint32_t i = 0; i < list->words[word].length; i++) {
    if (accents[i] == forgiveness->seen[i]) continue;
    if (accents[i] && forgiveness->seen[i]) return CLASHING;
    agreement = FORGIVABLE;
  }
  return agreement;
}

static uint32_t *spelt_in(const Forgiveness *forgiveness, uint32_t word) {
  return &forgiveness->spelt_in[forgiveness->puzzle->list.words[word].entry];
}

static bool needs_forgiving(const Forgiveness *forgiveness, uint32_t word) {
  return *spelt_in(forgiveness, word) != forgiveness->serial &&
         agreement_of(forgiveness, word) == FORGIVABLE;
}

bool forgiveness_allows(Forgiveness *forgiveness, uint32_t word) {
  const Puzzle *puzzle = forgiveness->puzzle;
  if (!forgiveness->is_forgiving) {
    if (agreement_of(forgiveness, word) != SPELT_ALIKE) return false;
    *spelt_in(forgiveness, word) = forgiveness->serial;
    return true;
  }
  if (!needs_forgiving(forgiveness, word)) return false;
  // The tiles belong to an entry that is spelt as they are, and in a dictionary they count once.
  for (uint32_t other = word; (other = word_alike(&puzzle->list, other)) != word;) {
    if (agreement_of(forgiveness, other) == SPELT_ALIKE ||
        (other < word && !expects_every_word(puzzle) && needs_forgiving(forgiveness, other)))
      return false;
  }
  return true;
}
