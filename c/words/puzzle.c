#include "words/puzzle.h"

_Static_assert(2 * ENTRIES_MAX_COUNT <= WORD_SET_MAX_COUNT, "Two spellings of each entry must fit");

typedef struct {
  Puzzle *puzzle;
  Word *words;
  Spelling next; // It points past the letters of the words so far.

  // Only for a list in which two entries may come to be spelt alike.
  WordSet spellings;
  uint32_t as_typed; // How many of those, which come first, are some entry's own.
  bool *is_taken;    // By spelling.
} Speller;

static bool spell_next(Speller *speller, uint32_t entry, bool spells_out) {
  const Puzzle *puzzle = speller->puzzle;
  word_alphabet_spell(&puzzle->alphabet, puzzle->entries.text, puzzle->entries.entries[entry].typed,
                      spells_out, &speller->next);
  return speller->next.length > 0 && speller->next.characters >= puzzle->rules.min_length;
}

static bool is_as_typed(const Spelling *spelling) {
  return !spelling->has_stand_in && (spelling->accents || !spelling->has_accent);
}

static uint32_t number_next(Speller *speller) {
  const Spelling *next = &speller->next;
  write_span(&speller->spellings.bytes, (Span){next->letters, next->length});
  if (next->accents)
    write_span(&speller->spellings.bytes,
               (Span){(const uint8_t *)next->accents, next->length * sizeof(Accent)});
  return word_set_settle(&speller->spellings);
}

static bool list_own_spellings(Speller *speller, Arena *arena) {
  uint32_t count = speller->puzzle->entries.count;
  speller->is_taken = ARENA_ZEROED(arena, bool, 2 * count);
  if (!speller->is_taken || !word_set_open(&speller->spellings, arena, 2 * count)) return false;
  for (uint32_t entry = 0; entry < count; entry++)
    if (spell_next(speller, entry, false) && is_as_typed(&speller->next)) number_next(speller);
  speller->as_typed = speller->spellings.count;
  return true;
}

// LEN does not stand for lên in a list that has len too.
static bool may_take_next(Speller *speller, bool *is_repeat) {
  uint32_t number = number_next(speller);
  if (number < speller->as_typed && !is_as_typed(&speller->next)) return false;
  *is_repeat = speller->is_taken[number] && !expects_every_word(speller->puzzle);
  speller->is_taken[number] = true;
  return !*is_repeat;
}

static void add_next(Speller *speller, uint32_t entry) {
  WordList *list = &speller->puzzle->list;
  Spelling *next = &speller->next;
  speller->words[list->count++] =
      (Word){(uint32_t)(next->letters - list->letters), next->length, next->characters, entry};
  next->letters += next->length;
  if (next->accents) next->accents += next->length;
}

static void add_words(Speller *speller) {
  Puzzle *puzzle = speller->puzzle;
  for (uint32_t entry = 0; entry < puzzle->entries.count; entry++) {
    bool *is_repeat = &puzzle->is_repeat[entry];
    *is_repeat = puzzle->entries.entries[entry].is_respaced;
    if (!*is_repeat && spell_next(speller, entry, false) &&
        (!speller->is_taken || may_take_next(speller, is_repeat)))
      add_next(speller, entry);
    puzzle->repeats += *is_repeat;
    if (*is_repeat || !speller->next.can_spell_out || !spell_next(speller, entry, true) ||
        !may_take_next(speller, &(bool){false}))
      continue;
    add_next(speller, entry);
    puzzle->has_spelt_out_words = true;
  }
}

static bool link_alike_words(WordList *list, Arena *arena) {
  uint32_t *next = ARENA_TAKE(arena, uint32_t, list->count);
  size_t mark = arena->used;
  uint32_t *last = ARENA_TAKE(arena, uint32_t, list->count); // By its letters' number.
  WordSet seen;
  if (!next || !last || !word_set_open(&seen, arena, list->count)) return false;
  for (uint32_t word = 0; word < list->count; word++) {
    uint32_t known = seen.count;
    write_span(&seen.bytes, word_letters(list, word));
    uint32_t number = word_set_settle(&seen);
    if (seen.bytes.failed) return false;
    if (number == known) last[number] = next[word] = word;
    next[word] = next[last[number]];
    next[last[number]] = word;
    last[number] = word;
  }
  if (seen.count < list->count) list->next_alike = next;
  arena_release(arena, mark);
  return true;
}

static bool list_words(Puzzle *puzzle, Arena *arena) {
  const Entries *entries = &puzzle->entries;
  size_t spellings = entries->is_plain ? 1 : 2;
  size_t letters = 0;
  for (uint32_t entry = 0; entry < entries->count; entry++)
    letters += spellings * most_letters_in(&puzzle->alphabet, entries->entries[entry].typed.length);
  Speller speller = {puzzle, .words = ARENA_TAKE(arena, Word, spellings * entries->count)};
  speller.next.letters = ARENA_TAKE(arena, uint8_t, letters);
  bool has_accents = puzzle->alphabet.has_accents;
  if (has_accents) speller.next.accents = ARENA_TAKE(arena, Accent, letters);
  puzzle->is_repeat = ARENA_ZEROED(arena, bool, entries->count);
  puzzle->list = (WordList){speller.words, 0, speller.next.letters, speller.next.accents, NULL};
  size_t mark = arena->used;
  if (!speller.words || !speller.next.letters || (has_accents && !speller.next.accents) ||
      !puzzle->is_repeat || (!entries->is_plain && !list_own_spellings(&speller, arena)))
    return false;
  add_words(&speller);
  if (speller.spellings.bytes.failed) return false;
  arena_release(arena, mark);
  bool may_be_alike = !entries->is_plain && (has_accents || expects_every_word(puzzle));
  return !may_be_alike || link_alike_words(&puzzle->list, arena);
}

bool puzzle_spell_folded(Puzzle *puzzle, Arena *arena, Folding folding, Report *report) {
  *puzzle = (Puzzle){.games = puzzle->games, .entries = puzzle->entries, .rules = puzzle->rules};
  return word_alphabet_build(&puzzle->alphabet, arena, &puzzle->games, folding, puzzle->rules.q,
                             report) &&
         (list_words(puzzle, arena) || report_out_of_memory(report));
}

Folding puzzle_folding(const Puzzle *puzzle) {
  bool allows_bare = puzzle->rules.kind == KIND_WORD_SEARCH && is_short_list(&puzzle->entries);
  return folding_for(&puzzle->games, &puzzle->entries, puzzle->rules.accents, allows_bare);
}

bool puzzle_spell(Puzzle *puzzle, Arena *arena, Report *report) {
  return puzzle_spell_folded(puzzle, arena, puzzle_folding(puzzle), report);
}

bool puzzle_spell_typed(const Puzzle *puzzle, Arena *arena, const Text *typed, Spelling *spelling) {
  size_t most = most_letters_in(&puzzle->alphabet, typed->utf8.length);
  *spelling = (Spelling){.letters = ARENA_TAKE(arena, uint8_t, most)};
  if (spelling->letters)
    word_alphabet_spell(&puzzle->alphabet, typed, typed->utf8, false, spelling);
  return spelling->letters;
}

void puzzle_write_entry(const Puzzle *puzzle, uint32_t entry, Writer *out) {
  write_capitals(&puzzle->alphabet.folding, puzzle->entries.text,
                 puzzle->entries.entries[entry].typed, out);
}

// By their first bytes, this rules out most entries with no need to write them.
static bool are_other_letters(uint8_t one, uint8_t other) {
  return is_ascii_letter(one) && is_ascii_letter(other) && ((one ^ other) & ~('a' ^ 'A'));
}

static uint32_t find_as_typed(const Puzzle *puzzle, const Text *typed, Writer *scratch) {
  write_capitals(&puzzle->alphabet.folding, typed, typed->utf8, scratch);
  size_t length = scratch->length;
  uint32_t entry = 0;
  for (; entry < puzzle->entries.count && !scratch->failed; entry++) {
    if (length > 0 &&
        are_other_letters(scratch->data[0], puzzle->entries.entries[entry].typed.data[0]))
      continue;
    scratch->length = length;
    puzzle_write_entry(puzzle, entry, scratch);
    Span letters = span_after(writer_span(scratch), length);
    if (!puzzle->is_repeat[entry] && spans_are_equal((Span){scratch->data, length}, letters)) break;
  }
  return entry;
}

bool puzzle_find_entry(const Puzzle *puzzle, Arena *arena, const Text *typed, uint32_t *entry) {
  Spelling spelling;
  Writer scratch = {.arena = arena};
  *entry = find_as_typed(puzzle, typed, &scratch);
  if (scratch.failed || !puzzle_spell_typed(puzzle, arena, typed, &spelling)) return false;
  for (uint32_t word = 0; *entry == puzzle->entries.count && word < puzzle->list.count; word++) {
    if (spans_are_equal(word_letters(&puzzle->list, word),
                        (Span){spelling.letters, spelling.length}))
      *entry = puzzle->list.words[word].entry;
  }
  return true;
}
