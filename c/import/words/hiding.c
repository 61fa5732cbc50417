#include "import/words/hiding.h"

#include <math.h>

#include "import/words/exact.h"
#include "import/words/list_cost.h"
#include "import/words/list_file.h"

// What may mark a heading: "Title:", Markdown's #, its style, or its being the first of a block.
enum { BY_LABEL = 1, BY_COMMENT = 2, BY_LOOKS = 4, BY_PLACE = 8 };

// The ways to part a file. Of those that do not fit it, the first is used if it is asked for.
static const struct {
  Lists lists;
  unsigned markings;
  float prior; // Beside one list, which has 0.
} PARTINGS[] = {
    {LISTS_ONE, 0, 0},
    {LISTS_HEADINGS, BY_LABEL | BY_LOOKS | BY_PLACE, 0},
    {LISTS_HEADINGS, BY_LABEL | BY_LOOKS, 20},
    {LISTS_HEADINGS, BY_LABEL | BY_COMMENT, 30},
    {LISTS_HEADINGS, BY_LABEL, 40},
    {LISTS_ROWS, 0, 0},
    {LISTS_COLUMNS, 0, 0},
};

// As in "cat,12" and "dog,7". Digits are then no letters.
static bool has_counts(Lines lines) {
  uint32_t with = 0, without = 0;
  for (Line line; without < 3 && line_take_data(&lines, &line);) {
    bool has_count =
        take_trailing(&line.data, is_digit).length > 0 && is_one_of(span_last(line.data), ",;\t\"");
    with += has_count;
    without += !has_count;
  }
  return with > 1 && without < smaller(with, 3);
}

// The number before a line's words, or 0.
static uint32_t number_before(Span data) {
  uint32_t number = digits_value(take_leading(&data, is_digit));
  return take_any(&data, " \t,;\"").length > 0 ? number : 0;
}

// Takes the numbers off "1 cat" and "2 dog", but not off "101 Dalmatians" and "102 Dalmatians".
static void drop_numbering(Stretch rest) {
  for (Stretch run; rest.first < rest.end; rest.first = run.end) {
    uint32_t first = number_before(rest.first->line.data);
    run = (Stretch){rest.first, rest.first + 1};
    while (first > 0 && run.end < rest.end &&
           number_before(run.end->line.data) == first + count_lines_in(run))
      run.end++;
    if (count_lines_in(run) < (first == 1 ? 2 : 3)) continue;
    for (SampleLine *line = run.first; line < run.end; line++) {
      take_leading(&line->line.data, is_digit);
      take_filler(line->row.text, &line->line.data);
    }
  }
}

static unsigned marking_of(const Sample *sample, const SampleLine *line) {
  Span data = line->line.data;
  if (is_labelled_as_title(sample->text, data)) return BY_LABEL;
  if (data.length == 0) return 0;
  bool is_decorated = span_last(data) == ':' ||
                      (is_one_of(*data.data, "[*=-") && is_one_of(span_last(data), "]*=-"));
  if (is_decorated) return BY_LOOKS;
  if (line->row.look.has_separator) return 0;
  bool starts_block = line->gap > 0 || line == sample->all.first;
  const SampleLine *next = line + (line + 1 < sample->all.end);
  bool stands_out = (next > line && next->gap > 0) || line->title_signs >= BITS_OF_A_SURE_TITLE;
  if ((starts_block && stands_out) || count_fields(next->line.data) >= FEWEST_LISTED_WORDS)
    return BY_LOOKS;
  return starts_block ? BY_PLACE : 0;
}

// Goes on to `line`, and gives the last heading on the way that is written as in Markdown. A word
// that has been left out, or a remark, is less likely to have a capital than a title is.
static Span take_comment_heading(Lines *lines, const SampleLine *line) {
  Span title = {0};
  for (Line above; lines->number < line->line.number && line_take(lines, &above);) {
    if (take_any(&above.whole, "#").length == 0 || !span_starts_with(above.whole, " ")) continue;
    Span data = text_trim(lines->text, above.whole);
    if (data.length > 0 && !text_peek(lines->text, data).is_small) title = data;
  }
  return title;
}

// A heading with no words is left to the list before it, whose reader skips it.
static HeadedList *start_list(HidingFile *file, Span title, SampleLine *top, SampleLine *first) {
  if (file->count > 0 && file->headed[file->count - 1].size == 0) file->count--;
  if (file->count > 0) file->headed[file->count - 1].words.end = top;
  file->headed[file->count] =
      (HeadedList){trim_any(title, ":*[]=- "), top, .words = {first, file->sample.all.end}};
  return &file->headed[file->count++];
}

// It fits if there are several lists, each with a title and a few words. "Title:" needs no such
// proof. Blank lines only group words that are in alphabetical order throughout.
static float part_at_headings(HidingFile *file, unsigned markings) {
  const Sample *sample = &file->sample;
  Census titles = {0}, words = {0};
  Lines lines = lines_of(sample->text);
  bool is_sorted = true;
  file->count = 0;
  HeadedList *list = start_list(file, (Span){0}, sample->all.first, sample->all.first);
  for (SampleLine *line = sample->all.first; line < sample->all.end; line++) {
    Span comment = take_comment_heading(&lines, line);
    if (comment.length > 0 && markings & BY_COMMENT) list = start_list(file, comment, line, line);
    unsigned marking = marking_of(sample, line) & markings;
    census_add(marking ? &titles : &words, line);
    is_sorted &= line == sample->all.first || sorts_before(line - 1, line);
    Span title = marking == BY_LABEL ? title_in(sample->text, line->line.data) : line->line.data;
    if (marking) list = start_list(file, title, line, line + 1);
    if (!marking && line->title_signs < BITS_OF_A_SURE_TITLE)
      list->size += larger(line->row.look.cells, 1);
  }
  if (file->count > 1 && list->size == 0)
    file->headed[--file->count - 1].words.end = sample->all.end;
  bool fits = file->count > 1;
  for (list = file->headed; list < file->headed + file->count && markings != BY_LABEL; list++)
    fits &= list->title.length > 0 && list->size >= FEWEST_LISTED_WORDS;
  if (markings & BY_PLACE) fits &= file->table.size[COLUMN] <= 1 && !is_sorted;
  return fits ? contrast_of(&titles, &words) : -INFINITY;
}

// Returns how much speaks for that way, or -INFINITY if it does not fit.
static float part(HidingFile *file, size_t way) {
  file->lists = PARTINGS[way].lists;
  if (file->lists < LISTS_ROWS) {
    float contrast = part_at_headings(file, PARTINGS[way].markings);
    return file->lists == LISTS_ONE ? 0 : contrast + PARTINGS[way].prior;
  }
  float evidence = table_part(&file->table, file->lists == LISTS_ROWS ? ROW : COLUMN);
  file->count = file->table.count;
  return evidence;
}

// False, with the question, if another way that gives other lists is about as likely.
static bool choose_parting(HidingFile *file, Lists asked, Report *report) {
  float scores[COUNT_OF(PARTINGS)];
  size_t best = SIZE_MAX;
  for (size_t way = 0; way < COUNT_OF(PARTINGS); way++) {
    scores[way] = -INFINITY;
    if (asked != LISTS_AUTO && asked != PARTINGS[way].lists) continue;
    scores[way] = part(file, way);
    if (best == SIZE_MAX || scores[way] > scores[best]) best = way;
  }
  part(file, best);
  bool is_likely[LISTS_COLUMNS + 1] = {0};
  unsigned likely = 0;
  for (size_t way = 0; asked == LISTS_AUTO && way < COUNT_OF(PARTINGS); way++) {
    is_likely[PARTINGS[way].lists] |= scores[way] + TELLING_LEAD >= scores[best];
    likely += scores[way] + TELLING_LEAD >= scores[best];
  }
  if (likely <= 1) return true;
  ProblemCode code = is_likely[LISTS_HEADINGS]   ? PROBLEM_ONE_OR_HEADINGS
                     : !is_likely[LISTS_COLUMNS] ? PROBLEM_ONE_OR_ROWS
                     : !is_likely[LISTS_ROWS]    ? PROBLEM_ONE_OR_COLUMNS
                                                 : PROBLEM_TWO_TABLES;
  return report_error(report, (Problem){.code = code});
}

// What stands above the first list, and beside a table's words.
static void warn_of_skipped(const HidingFile *file, Report *report) {
  bool is_table = file->lists >= LISTS_ROWS;
  const SampleLine *top = is_table ? file->table.lines.first : file->headed->top;
  for (const SampleLine *line = file->sample.all.first; line < top; line++)
    report_warning(report, problem_on_line(PROBLEM_TITLE_SKIPPED, &line->line));
  if (is_table && file->table.asides.line > 0) report_warning(report, file->table.asides);
}

bool hiding_open(HidingFile *file, Arena *arena, Input input, Lists lists, Report *report) {
  enum { MOST_LINES = 1 << 16 };
  *file = (HidingFile){*input.text, input.form, .lists = LISTS_ONE, .count = 1};
  Sample *sample = &file->sample;
  report->file = input.text->name;
  file->text.digits_are_letters = input.form == FORM_EXACT || !has_counts(lines_of(input.text));
  if (input.form == FORM_EXACT) return true;
  if (!sample_take(sample, arena, &file->text, MOST_LINES) ||
      !table_read(&file->table, arena, sample) ||
      !(file->headed = ARENA_TAKE(arena, HeadedList, count_lines_in(sample->all) + 2)))
    return report_out_of_memory(report);
  if (!check_list(arena, sample, input.form, false, report)) return false;
  drop_numbering(sample->all);
  // The rest of a file that is too long to sample goes to one list, which is then too long to hide.
  if (is_cut(sample) || (input.form == FORM_LINES && lists == LISTS_AUTO)) lists = LISTS_ONE;
  if (!choose_parting(file, lists, report)) return false;
  if (file->count == 0) return report_error(report, (Problem){.code = PROBLEM_NO_ENTRIES});
  warn_of_skipped(file, report);
  file->is_divisible =
      file->lists != LISTS_ONE || (file->table.size[ROW] > 1 && file->table.size[COLUMN] > 1);
  for (const SampleLine *line = sample->all.first + 1; line < sample->all.end; line++)
    file->is_divisible |= line->gap > 0;
  return true;
}

bool hiding_read(const HidingFile *file, uint32_t index, Arena *arena, ListToHide *list,
                 Report *report) {
  *list = (ListToHide){0};
  report->file = file->text.name;
  if (file->form == FORM_EXACT) return exact_list_read(arena, &file->text, &list->entries, report);
  bool is_table = file->lists >= LISTS_ROWS;
  list->title = is_table ? file->table.titles[index].data : file->headed[index].title;
  if (is_table) return table_read_list(&file->table, index, arena, &list->entries, report);
  Trials trials = {arena, USUAL_RULES, .effort_left = INT64_MAX};
  ListReading reading = {&file->sample, file->headed[index].words, file->form, .split = SPLIT_AUTO};
  weigh_list(&trials, NULL, &reading);
  if (trials.is_out_of_memory) return report_out_of_memory(report);
  note_titles(&file->sample, reading.lines, &list->title, report);
  return list_file_read(arena, &reading, true, &list->entries, report);
}
