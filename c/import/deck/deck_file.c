#include "import/deck/deck_file.h"

#include "base/numbers.h"
#include "import/deck/deck_look.h"
#include "import/file_kind.h"

typedef struct {
  Lines lines;
  uint32_t number; // Its label's, or 0.
} DeckLines;

// Takes one deck's lines: a single one, or all up to the next blank one or label. With a `report`,
// it warns of the asides that it skips.
static bool take_deck_lines(Lines *lines, bool in_blocks, DeckLines *taken, Report *report) {
  uint32_t count = 0;
  *taken = (DeckLines){*lines, 0};
  Labelled row;
  for (Lines ahead = *lines; labelled_take(&ahead, &row); *lines = ahead) {
    bool is_skipped = is_aside(lines->text, &row, false);
    if (count > 0 && (!in_blocks || row.line.after_blank || is_skipped || row.names_a_deck)) break;
    if (row.names_a_deck || (row.number > 0 && !in_blocks)) taken->number = row.number;
    count += !is_skipped;
    if (is_skipped) taken->lines = ahead;
    if (is_skipped && report && !row.names_a_deck)
      report_warning(report, problem_on_line(PROBLEM_TITLE_SKIPPED, &row.line));
  }
  taken->lines.rest.length -= lines->rest.length;
  return count > 0;
}

// Leaves `last` at the last of them. 0, with an error, if there are none or too many.
static uint32_t count_decks(Lines lines, bool in_blocks, Lines *last, Report *report) {
  uint32_t count = 0;
  for (DeckLines taken; take_deck_lines(&lines, in_blocks, &taken, NULL);) {
    *last = taken.lines;
    if (++count > DECK_FILE_MAX_COUNT)
      return report_error(report, (Problem){PROBLEM_TOO_MANY_DECKS, deck_record_read(*last).line,
                                            .numbers = {DECK_FILE_MAX_COUNT}});
  }
  return count > 0 ? count : report_error(report, (Problem){.code = PROBLEM_NO_CARDS});
}

// Lines that make one deck together have no card in common, so they are hardly several decks.
static void join_records(Lines lines, DeckFile *file, Report *report) {
  DeckRecord whole = deck_record_read(lines);
  if (!is_deck(&whole)) return;
  if (whole.lines > 1 && whole.lines < whole.deck.size) {
    report_warning(report, (Problem){PROBLEM_DECK_JOINED, whole.line,
                                     .numbers = {whole.lines, whole.deck.size}});
  }
  whole.number = file->records[0].number;
  file->records[0] = whole;
  file->count = 1;
}

static bool read_records(Arena *arena, Lines lines, bool in_blocks, DeckFile *file,
                         Report *report) {
  uint32_t count = count_decks(lines, in_blocks, &(Lines){0}, report);
  if (count == 0) return false;
  *file = (DeckFile){ARENA_TAKE(arena, DeckRecord, count), count};
  if (!file->records) return report_out_of_memory(report);
  DeckLines taken;
  for (uint32_t i = 0, number = 0; take_deck_lines(&lines, in_blocks, &taken, report); i++) {
    file->records[i] = deck_record_read(taken.lines);
    file->records[i].number = number = larger(taken.number, number + 1);
    file->records[i].problem.file = report->file;
  }
  return true;
}

static bool has_a_deck(const DeckFile *file) {
  for (uint32_t i = 0; i < file->count; i++)
    if (is_deck(&file->records[i])) return true;
  return false;
}

bool deck_file_read(Arena *arena, const Text *text, bool is_exact, DeckFile *file, Report *report) {
  if (!check_for_data(text, report)) return false;
  Lines lines = lines_of(text);
  if (is_exact) return read_records(arena, lines, false, file, report);
  skip_titles(&lines, report);
  bool is_read = read_records(arena, lines, has_decks_in_blocks(lines), file, report);
  if (is_read) join_records(lines, file, report);
  if (is_read && (has_a_deck(file) || (file->count == 1 && lines.number == 0))) return true;
  if (!is_read && report->error.code == PROBLEM_OUT_OF_MEMORY) return false;
  return check_file_kind(arena, text, FILE_DECK, report) && is_read;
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
  skip_front_matter(&lines);
  *record = deck_record_read(lines);
  if (is_deck(record)) return true;
  Lines last = lines;
  uint32_t count = count_decks(lines, has_decks_in_blocks(lines), &last, report);
  if (count == 0) return false;
  if (count > 1) return report_error(report, (Problem){PROBLEM_SEVERAL_DECKS, .numbers = {count}});
  *record = deck_record_read(last);
  return is_deck(record) || report_in_argument(text, record->problem, report);
}
