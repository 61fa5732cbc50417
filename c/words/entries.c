#include "words/entries.h"

#include "base/numbers.h"

bool entries_begin(EntriesBuilder *builder, Arena *arena, const Text *text, size_t most,
                   Report *report) {
  uint32_t capacity = most <= ENTRIES_MAX_COUNT ? (uint32_t)most : ENTRIES_MAX_COUNT + 1;
  *builder = (EntriesBuilder){.list = {text, ARENA_TAKE(arena, Entry, capacity), 0, true},
                              .report = report};
  builder->mark = arena->used;
  return (builder->list.entries && word_set_open(&builder->seen, arena, capacity)) ||
         report_out_of_memory(report);
}

static bool is_apostrophe(Character character) {
  return character.code == '\'' || character.code == U'’';
}

// Writes the capitals and apostrophes, and returns a hash of where anything else is.
static uint32_t write_name(Entries *list, Span typed, Writer *out) {
  uint32_t gaps = 0;
  for (uint32_t count = 1; typed.length > 0; count++) {
    Character character = text_take(list->text, &typed);
    if (is_upper(character.capital) && character.marks.length == 0) {
      write_char(out, (char)character.capital);
    } else if (character.kind == CHARACTER_LETTER || is_apostrophe(character)) {
      write_capital(out, is_apostrophe(character) ? plain_letter('\'') : character);
      list->is_plain = false;
    } else if (character.kind != CHARACTER_INVISIBLE) {
      gaps = (gaps + count + character.kind) * GOLDEN_32;
    }
  }
  return gaps;
}

bool entries_add(EntriesBuilder *builder, Span typed, uint32_t line) {
  Entries *list = &builder->list;
  WordSet *seen = &builder->seen;
  uint32_t gaps = write_name(list, typed, &seen->bytes);
  uint32_t number = word_set_settle(seen);
  bool is_respaced =
      number < list->count && gaps != write_name(list, list->entries[number].typed, &(Writer){0});
  if (is_respaced) {
    write_number(&seen->bytes, (uint64_t)gaps << 32 | number);
    write_char(&seen->bytes, ' ');
    number = word_set_settle(seen);
  }
  if (seen->bytes.failed) return report_out_of_memory(builder->report);
  if (number < list->count) return true;
  if (list->count == ENTRIES_MAX_COUNT)
    return report_error(builder->report,
                        (Problem){PROBLEM_TOO_MANY_WORDS, line, .numbers = {ENTRIES_MAX_COUNT}});
  list->entries[list->count++] = (Entry){typed, line, is_respaced};
  return true;
}

Entries entries_finish(EntriesBuilder *builder) {
  arena_release(builder->seen.bytes.arena, builder->mark);
  return builder->list;
}
