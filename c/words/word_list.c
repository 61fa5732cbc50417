#include "words/word_list.h"

#include "base/character.h"
#include "base/file_kind.h"
#include "base/numbers.h"
#include "base/sample.h"
#include "words/games.h"

enum { SKIPPED_LINES_SHOWN = 5, LONGEST_COMMON_PHRASE = 3, INDEX_BITS = 21 };

_Static_assert(WORD_LIST_MAX_COUNT < 1 << INDEX_BITS, "A slot must hold any index");

typedef struct {
  Word *words;
  uint32_t count;
  uint8_t *letters;
  uint32_t letter_count;
  // A hash table. Each slot has an index into `words`, plus one, under some bits of the word's
  // hash, which spare most looks at the word itself.
  uint32_t *slots;
  unsigned slot_bits;
  uint32_t skipped;
  uint32_t skipped_lines[SKIPPED_LINES_SHOWN];
  Problem first_skipped;
  uint32_t phrases;    // Entries of several parts.
  uint32_t most_parts; // Of any entry, and which that is.
  Span most_parted;
  Line most_parted_line;
  Report *report;
} Reader;

// What stands between two separators. Its letters are stored after those of the words so far.
typedef struct {
  Span text;
  uint32_t length;
  uint32_t parts; // Spaces part them.
  uint32_t hash;
  bool is_unspellable;
} Entry;

static bool is_one_entry(Span text) {
  while (text.length > 0) {
    CharacterKind kind = character_take(&text).kind;
    if (kind == CHARACTER_SEPARATOR || kind == CHARACTER_OTHER) return false;
  }
  return true;
}

// Keeping a title costs little, as it is seldom in a grid, but dropping a word changes the result.
// So a line that could be a word is dropped only on two counts.
static TitleVerdict judge_title(const Sample *sample) {
  const Look *top = &sample->looks[0];
  unsigned odd = sample_odd_styles(sample) & ~(unsigned)STYLE_CELLS;
  bool is_apart = sample_first_stands_apart(sample) ||
                  (sample_is_sorted(sample, 1) && !sample_is_sorted(sample, 0));
  bool heads_columns =
      (top->style & STYLE_CELLS) && (sample->looks[1].style & ~top->style & STYLE_SYMBOLS);
  if (top->is_list_heading) return odd || is_apart || heads_columns ? TITLE_YES : TITLE_PERHAPS;
  if (!(odd & STYLE_CAPITALISED)) {
    bool stands_out = (odd & STYLE_PHRASE) || ((odd & STYLE_CAPITALS) && sample->count > 3);
    return stands_out && is_one_entry(top->line.text) ? TITLE_PERHAPS : TITLE_NO;
  }
  if (is_apart || ((odd & STYLE_PHRASE) && (odd & STYLE_SYMBOLS))) return TITLE_YES;
  bool is_plain = top->symbols == 0 && (sample->count > 3 || (odd & STYLE_PHRASE));
  return is_plain ? TITLE_PERHAPS : TITLE_NO;
}

static void add_letter(Entry *entry, uint8_t *letters, uint8_t ascii) {
  letters[entry->length++] = letter_index(ascii);
  entry->hash = (entry->hash + letter_index(ascii) + 1) * GOLDEN_32;
  entry->hash ^= entry->hash >> 15;
}

static Entry take_entry(Span *rest, uint8_t *letters) {
  Entry entry = {.text = {rest->data, 0}};
  bool after_space = true;
  while (rest->length > 0) {
    Character character = character_take(rest);
    if (character.kind == CHARACTER_SEPARATOR) break;
    if (character.kind == CHARACTER_LETTER) {
      add_letter(&entry, letters, character.letter);
      if (character.second) add_letter(&entry, letters, character.second);
      entry.parts += after_space;
    }
    entry.is_unspellable |= character.kind == CHARACTER_OTHER;
    after_space = character.kind == CHARACTER_SPACE;
    if (!is_filler(character)) {
      entry.text.length = (size_t)(rest->data - entry.text.data);
    } else if (entry.text.length == 0) {
      entry.text.data = rest->data;
    }
  }
  entry.is_unspellable |= entry.length == 0;
  return entry;
}

static bool add_unless_repeated(Reader *reader, const Entry *entry, uint32_t line) {
  const uint8_t *letters = reader->letters + reader->letter_count;
  uint32_t mask = (1U << reader->slot_bits) - 1;
  uint32_t slot = entry->hash * 0x85EBCA6BU >> (32 - reader->slot_bits);
  uint32_t tag = entry->hash << INDEX_BITS;
  for (; reader->slots[slot]; slot = (slot + 1) & mask) {
    uint32_t number = reader->slots[slot] ^ tag;
    if (number >> INDEX_BITS) continue;
    const Word *word = &reader->words[number - 1];
    if (word->length != entry->length) continue;
    if (memcmp(reader->letters + word->start, letters, word->length) == 0) return true;
  }
  if (reader->count == WORD_LIST_MAX_COUNT) {
    Problem problem = {PROBLEM_TOO_MANY_WORDS, line, .numbers = {WORD_LIST_MAX_COUNT}};
    return report_error(reader->report, problem);
  }
  reader->words[reader->count++] = (Word){reader->letter_count, entry->length, line};
  reader->slots[slot] = tag | reader->count;
  reader->letter_count += entry->length;
  return true;
}

static void skip_entry(Reader *reader, const Entry *entry, const Line *line) {
  if (reader->skipped == 0)
    reader->first_skipped = problem_within_line(PROBLEM_NO_WORDS, line, entry->text);
  if (reader->skipped < SKIPPED_LINES_SHOWN) reader->skipped_lines[reader->skipped] = line->number;
  reader->skipped++;
}

// Takes off the "12. ", "12) ", "* " or bullet that starts an item of a list.
static Span without_marker(Span line) {
  static const char *const BULLETS[] = {"* ", "\u2022"};
  size_t digits = 0;
  while (digits < line.length && is_digit(line.data[digits]))
    digits++;
  if (digits > 0 && digits + 1 < line.length && strchr(".)", line.data[digits]))
    return is_digit(line.data[digits + 1]) ? line : span_after(line, digits + 1);
  for (size_t i = 0; i < COUNT_OF(BULLETS); i++) {
    Span bullet = span_of(BULLETS[i]);
    if (line.length > bullet.length && memcmp(line.data, bullet.data, bullet.length) == 0)
      return span_after(line, bullet.length);
  }
  return line;
}

static bool read_line(Reader *reader, const Line *line) {
  for (Span rest = without_marker(line->text); rest.length > 0;) {
    Entry entry = take_entry(&rest, reader->letters + reader->letter_count);
    if (entry.text.length == 0) continue;
    if (entry.is_unspellable) {
      skip_entry(reader, &entry, line);
      continue;
    }
    reader->phrases += entry.parts > 1;
    if (entry.parts > reader->most_parts) {
      reader->most_parts = entry.parts;
      reader->most_parted = entry.text;
      reader->most_parted_line = *line;
    }
    if (!add_unless_repeated(reader, &entry, line->number)) return false;
  }
  return true;
}

static void warn_of_skipped(const Reader *reader) {
  const Problem *first = &reader->first_skipped;
  Problem problem = {PROBLEM_UNSPELLABLE, first->line, first->column, .numbers = {reader->skipped}};
  uint8_t buffer[2 * PROBLEM_TEXT_CAPACITY];
  Writer text = {.data = buffer, .capacity = sizeof buffer};
  write_text(&text, reader->skipped == 1 ? "entry" : "entries");
  write_text(&text, " that cannot be spelt in A to Z: \"");
  write_text(&text, first->text);
  write_char(&text, '"');
  for (uint32_t i = 1; i < reader->skipped && i < SKIPPED_LINES_SHOWN; i++) {
    write_text(&text, i == 1 ? " here, then on line " : ", ");
    write_number(&text, reader->skipped_lines[i]);
  }
  if (reader->skipped > SKIPPED_LINES_SHOWN) write_text(&text, " and later");
  problem_quote(&problem, writer_span(&text));
  report_warning(reader->report, problem);
}

// Spaces do not part entries, which may surprise whoever typed a list along one line or
// copied one that was printed in columns.
static void warn_of_joining(const Reader *reader) {
  uint32_t parts = reader->most_parts + (reader->count == 1);
  bool is_in_columns = reader->phrases > 1 && reader->phrases > reader->count / 2;
  if (parts <= LONGEST_COMMON_PHRASE && !is_in_columns) return;
  report_warning(
      reader->report,
      problem_within_line(PROBLEM_WORDS_JOINED, &reader->most_parted_line, reader->most_parted));
}

// Counts every byte that may start a separator or a line end.
static size_t most_words(Span text) {
  size_t runs = 1;
  for (size_t at = 0; at < text.length; at++)
    runs += text.data[at] < ' ' || text.data[at] == ',' || text.data[at] == ';' ||
            text.data[at] == 0xC2 || text.data[at] == 0xE2;
  return runs < WORD_LIST_MAX_COUNT ? runs : WORD_LIST_MAX_COUNT;
}

static bool read_words(Arena *arena, Lines lines, WordList *list, Report *report) {
  size_t capacity = most_words(lines.rest);
  Reader reader = {.slot_bits = 1, .report = report};
  while ((size_t)1 << reader.slot_bits < 2 * capacity)
    reader.slot_bits++;
  reader.words = ARENA_TAKE(arena, Word, capacity);
  reader.letters = ARENA_TAKE(arena, uint8_t, lines.rest.length + WORD_LIST_PADDING);
  size_t mark = arena->used;
  reader.slots = ARENA_ZEROED(arena, uint32_t, (size_t)1 << reader.slot_bits);
  if (!reader.words || !reader.letters || !reader.slots) return report_out_of_memory(report);

  for (Line line; lines_next(&lines, &line);) {
    if (!read_line(&reader, &line)) return false;
  }
  arena_release(arena, mark);
  if (reader.count == 0) return report_error(report, reader.first_skipped);
  if (reader.skipped > 0) warn_of_skipped(&reader);
  warn_of_joining(&reader);
  memset(reader.letters + reader.letter_count, 0, WORD_LIST_PADDING);
  *list = (WordList){reader.words, reader.count, reader.letters};
  return true;
}

// Any text can be read as words, so another kind of file is refused only when no list would look
// like it: a few entries, of which most have a game's 25 letters.
static bool is_all_games(const WordList *list) {
  enum { FEW = 3 };
  uint32_t games = 0;
  for (uint32_t i = 0; i < list->count; i++)
    games += list->words[i].length == CONTEST_TILES;
  return games >= FEW && 2 * games > list->count;
}

bool word_list_read(Arena *arena, Span bytes, WordList *list, Report *report) {
  Lines lines;
  if (!lines_open(arena, bytes, &lines, report)) return false;
  KindGuess guess = file_kind_guess(lines);
  skip_titles(&lines, judge_title, report);
  if (!read_words(arena, lines, list, report)) return false;
  if (!guess.is_clear || guess.kind == FILE_WORDS) return true;
  Problem problem = problem_wrong_kind(guess.kind, FILE_WORDS);
  if (is_all_games(list)) return report_error(report, problem);
  report_warning(report, problem);
  return true;
}
