#include "import/words/word_list.h"

#include "import/file_kind.h"
#include "import/words/exact.h"
#include "import/words/list_cost.h"

// As in "owl/MS". Neither "owl/emu" nor "AC/DC" is so.
static bool has_hunspell_flags(const SampleLine *line) {
  Span data = line->line.data;
  const uint8_t *slash = memchr(data.data, '/', data.length);
  if (!slash || line->row.look.has_space) return false;
  Span flags = span_between(slash + 1, span_end(data));
  return !has_only(span_between(data.data, slash), is_upper) &&
                 casing_of(&line->row.look) != CASING_CAPITALISED
             ? has_any(flags, is_upper) || has_any(flags, is_digit)
             : flags.length == 1 && !has_only(span_between(data.data, slash), is_upper);
}

static bool check_for_stems(Stretch all, Report *report) {
  const SampleLine *first = NULL;
  uint32_t count = 0;
  for (const SampleLine *line = all.first; line < all.end; line++)
    if (has_hunspell_flags(line) && count++ == 0) first = line;
  bool is_counted = count > 0 && has_only(all.first->line.data, is_digit);
  return !(is_counted || (count > 1 && 5 * count > count_lines_in(all))) ||
         report_error(report, problem_on_line(PROBLEM_HUNSPELL, &first->line));
}

// Any text can be read as words, so only a file that is far from text is looked at further.
static bool check_kind(Arena *arena, const Sample *sample, bool has_found_words, Report *report) {
  uint32_t like_rows = 0;
  for (const SampleLine *line = sample->all.first + 1; line < sample->all.end; line++)
    like_rows += line->text_cost > 3 * BITS_OF_A_LINE && are_rows_alike(line, line - 1);
  KindGuess guess = guess_kind_by_looks(sample->text);
  bool may_be_games = !has_found_words && 2 * like_rows >= count_lines_in(sample->all);
  if (!guess.is_clear && may_be_games && !guess_kind(arena, sample->text, (Span){0}, &guess))
    return report_out_of_memory(report);
  if (!guess.is_clear || guess.kind == FILE_WORDS) return true;
  Problem problem = problem_wrong_kind(guess.kind, FILE_WORDS);
  if (guess.kind != FILE_DECK && guess.kind != FILE_ANSWERS) return report_error(report, problem);
  report_warning(report, problem);
  return true;
}

bool check_list(Arena *arena, const Sample *sample, Form form, bool has_found_words,
                Report *report) {
  return check_for_data(sample->text, report) && check_for_stems(sample->all, report) &&
         (form != FORM_FILE || check_kind(arena, sample, has_found_words, report));
}

bool read_titled(Arena *arena, const ListReading *list, WordListFile *file, ListFile *read,
                 Report *report) {
  Sample from_here = *list->sample;
  from_here.all.first = list->sides[0].first;
  file->title = note_titles(&from_here, list->sides[0], report);
  if (!list_file_read(arena, list, read, report)) return false;
  file->entries = read->entries;
  return true;
}

bool word_list_read(Arena *arena, const ListReading *list, bool has_found_words, WordListFile *file,
                    Report *report) {
  const Sample *sample = list->sample;
  *file = (WordListFile){0};
  report->file = sample->text->name;
  if (list->form == FORM_EXACT) return exact_list_read(arena, sample->text, &file->entries, report);
  return check_list(arena, sample, list->form, has_found_words, report) &&
         read_titled(arena, list, file, &(ListFile){0}, report);
}
