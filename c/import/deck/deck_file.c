#include "import/deck/deck_file.h"

#include "import/deck/deck_look.h"
#include "import/file_kind.h"

static void skip_titles(Lines *lines, Report *report) {
  enum { MAX_TITLES = 4 };
  Line line;
  for (unsigned skipped = 0; skipped < MAX_TITLES && is_deck_title(*lines, skipped > 0);
       skipped++) {
    line_take_data(lines, &line);
    report_warning(report, problem_on_line(PROBLEM_TITLE_SKIPPED, &line));
  }
}

// Takes one deck's lines: a single line, or all up to the next blank one or label. With a
// `report`, it warns of the labels that it skips.
static bool take_deck_lines(Lines *lines, bool in_blocks, Lines *taken, Report *report) {
  uint32_t count = 0;
  Line line;
  *taken = *lines;
  for (Lines ahead = *lines; line_take_data(&ahead, &line); *lines = ahead) {
    bool is_label = is_deck_label(lines->text, &line);
    if (count > 0 && (!in_blocks || line.after_blank || is_label)) break;
    count += !is_label;
    if (is_label) *taken = ahead;
    if (is_label && report) report_warning(report, problem_on_line(PROBLEM_TITLE_SKIPPED, &line));
  }
  taken->rest.length -= lines->rest.length;
  return count > 0;
}

// Counts no further than one past the limit, and leaves `last` at the last that it counted.
static uint32_t count_decks(Lines lines, bool in_blocks, Lines *last) {
  uint32_t count = 0;
  for (Lines taken;
       count <= DECK_FILE_MAX_COUNT && take_deck_lines(&lines, in_blocks, &taken, NULL); count++)
    *last = taken;
  return count;
}

static bool report_count(uint32_t count, Lines last, Report *report) {
  if (count == 0) return report_error(report, (Problem){.code = PROBLEM_NO_CARDS});
  if (count <= DECK_FILE_MAX_COUNT) return true;
  return report_error(report, (Problem){PROBLEM_TOO_MANY_DECKS, deck_record_read(last).line,
                                        .numbers = {DECK_FILE_MAX_COUNT}});
}

static bool read_records(Arena *arena, Lines lines, DeckFile *file, Report *report) {
  bool in_blocks = has_decks_in_blocks(lines);
  Lines taken = lines;
  uint32_t count = count_decks(lines, in_blocks, &taken);
  if (!report_count(count, taken, report)) return false;
  *file = (DeckFile){ARENA_TAKE(arena, DeckRecord, count), count};
  if (!file->records) return report_out_of_memory(report);

  // Lines that make one deck together have no card in common, so they are hardly several decks.
  DeckRecord whole = deck_record_read(lines);
  if (is_deck(&whole)) {
    if (whole.lines > 1 && whole.lines < whole.deck.size) {
      report_warning(report, (Problem){PROBLEM_DECK_JOINED, whole.line,
                                       .numbers = {whole.lines, whole.deck.size}});
    }
    file->records[0] = whole;
    file->count = 1;
    return true;
  }
  for (uint32_t i = 0; take_deck_lines(&lines, in_blocks, &taken, report); i++) {
    file->records[i] = deck_record_read(taken);
    file->records[i].problem.file = report->file;
  }
  return true;
}

static bool has_a_deck(const DeckFile *file) {
  for (uint32_t i = 0; i < file->count; i++) {
    if (is_deck(&file->records[i])) return true;
  }
  return false;
}

bool deck_file_read(Arena *arena, const Text *text, DeckFile *file, Report *report) {
  if (!check_for_data(text, report)) return false;
  Lines lines = lines_of(text);
  skip_titles(&lines, report);
  bool is_read = read_records(arena, lines, file, report);
  if (is_read && (has_a_deck(file) || (file->count == 1 && lines.number == 0))) return true;
  if (!is_read && report->error.code == PROBLEM_OUT_OF_MEMORY) return false;
  KindGuess guess = guess_kind_by_looks(text);
  if (!guess.is_clear || guess.kind == FILE_DECK) return is_read;
  return report_error(report, problem_wrong_kind(guess.kind, FILE_DECK));
}

bool report_in_argument(const Text *text, Problem problem, Report *report) {
  Lines lines = lines_of(text);
  Line first;
  line_take(&lines, &first);
  if (lines.rest.length == 0) problem.line = 0;
  return report_error(report, problem);
}

bool deck_read(const Text *text, DeckRecord *record, Report *report) {
  Lines lines = lines_of(text);
  *record = deck_record_read(lines);
  if (is_deck(record)) return true;
  Lines last = lines;
  uint32_t count = count_decks(lines, has_decks_in_blocks(lines), &last);
  if (!report_count(count, last, report)) return false;
  if (count > 1) return report_error(report, (Problem){PROBLEM_SEVERAL_DECKS, .numbers = {count}});
  *record = deck_record_read(last);
  return is_deck(record) || report_in_argument(text, record->problem, report);
}
