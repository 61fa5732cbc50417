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

// As in "1 cat", "2 dog", or "cat,12", "dog,7": the numbers are then no part of the entries.
static bool is_numbered(Stretch all) {
  uint32_t lines = 0;
  uint32_t numbered = 0;
  uint32_t last = 0;
  for (const SampleLine *line = all.first; line < all.end; line++) {
    Span data = line->line.data;
    uint32_t number = digits_value(line->row.number);
    bool has_count =
        take_trailing(&data, is_digit).length > 0 && is_one_of(span_last(data), ",;\t\"");
    lines += line->row.look.letters > 0 && line->title_signs < BITS_OF_A_HEADING_WORD;
    numbered += line->row.look.letters > 0 &&
                (has_count || (number > last && number - last == 1 &&
                               line->row.cells.data == span_end(line->row.number)));
    last = number;
  }
  return numbered > 1 && numbered + 1 >= lines;
}

// From the lines between it and the next blank one, if there are any.
static bool stands_out(const SampleLine *line, const SampleLine *end) {
  uint32_t others = 0;
  uint32_t alike = 0;
  for (const SampleLine *other = line + 1; other < end && other->gap == 0; other++) {
    others++;
    alike += other->casing == line->casing && other->has_bullet == line->has_bullet &&
             !other->row.look.has_separator;
  }
  return !line->row.look.has_separator &&
         (5 * alike <= others || line->title_signs >= BITS_OF_A_HEADING_WORD);
}

static unsigned markings_of(const Sample *sample, const SampleLine *line) {
  Span data = line->line.data;
  if (is_labelled_as_title(sample->text, data)) return BY_LABEL;
  if (data.length == 0) return 0;
  bool starts_block = line->gap > 0 || line == sample->all.first;
  bool is_decorated =
      span_last(data) == ':' || (is_one_of(*data.data, "[*") && is_one_of(span_last(data), "]*"));
  bool is_above_a_row = !line->row.look.has_separator && line + 1 < sample->all.end &&
                        count_fields(line[1].line.data) >= FEWEST_LISTED_WORDS;
  if (is_decorated || is_above_a_row || (starts_block && stands_out(line, sample->all.end)))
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
    if (data.length > 0 && !text_take(lines->text, &(Span){data.data, data.length}).is_small)
      title = data;
  }
  return title;
}

static void find_headings(const Sample *sample, Heading *next) {
  Lines lines = lines_of(sample->text);
  for (SampleLine *line = sample->all.first; line < sample->all.end; line++) {
    Span comment = trim_any(take_comment_heading(&lines, line), ":*[]");
    if (comment.length > 0) *next++ = (Heading){BY_COMMENT, comment, .own = {line, line}};
    unsigned markings = markings_of(sample, line);
    Span title = markings == BY_LABEL ? title_in(sample->text, line->line.data)
                                      : trim_any(line->line.data, ":*[]");
    if (markings) *next++ = (Heading){markings, title, .own = {line, line + 1}};
  }
  *next = (Heading){.own = {sample->all.end, sample->all.end}};
}

// Returns whether there are several lists, each with a title and a few words. "Title:" needs no
// such proof. A heading with no words is left to the list before it, whose reader skips it.
static bool part_at_headings(HidingFile *file, unsigned markings) {
  Stretch all = file->sample.all;
  Heading list = {.own = {all.first, all.first}};
  bool is_convincing = true;
  file->count = 0;
  for (const Heading *next = file->headings; list.own.first < all.end; next++) {
    if (next->markings && !(next->markings & markings)) continue;
    list.words = (Stretch){list.own.end, next->own.first};
    uint32_t words = 0;
    for (const SampleLine *line = list.words.first; line < list.words.end; line++)
      if (line->line.data.length > 0 && line->title_signs < BITS_OF_A_SURE_TITLE)
        words += larger(line->row.look.cells, 1);
    if (words > 0) file->headed[file->count++] = list;
    if (file->count > 0) file->headed[file->count - 1].words.end = list.words.end;
    is_convincing &= words == 0 || (list.title.length > 0 && words >= FEWEST_LISTED_WORDS);
    list = *next;
  }
  return file->count > 1 && (is_convincing || markings == BY_LABEL);
}

static bool is_sorted(Stretch all) {
  for (const SampleLine *line = all.first + 1; line < all.end; line++)
    if (!sorts_before(line - 1, line)) return false;
  return true;
}

// Returns how much speaks for that way, or -INFINITY if it does not fit.
static float part(HidingFile *file, size_t way) {
  file->lists = PARTINGS[way].lists;
  if (file->lists >= LISTS_ROWS)
    return table_part(&file->table, file->lists == LISTS_COLUMNS, &file->count);
  file->count = 1;
  *file->headed = (Heading){.own = file->sample.all, .words = file->sample.all};
  bool fits = file->lists == LISTS_ONE || part_at_headings(file, PARTINGS[way].markings);
  // Blank lines only group the rows of a table, or words that are in alphabetical order throughout.
  if (PARTINGS[way].markings & BY_PLACE)
    fits &= file->table.columns <= 1 && !is_sorted(file->sample.all);
  return fits ? PARTINGS[way].prior : -INFINITY;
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
  const SampleLine *end =
      file->lists >= LISTS_ROWS ? file->table.lines.first : file->headed->own.first;
  for (const SampleLine *line = file->sample.all.first; line < end; line++)
    report_warning(report, problem_on_line(PROBLEM_TITLE_SKIPPED, &line->line));
  if (file->lists == LISTS_ROWS && file->table.asides.line > 0)
    report_warning(report, file->table.asides);
}

bool hiding_open(HidingFile *file, Arena *arena, Input input, Lists lists, Report *report) {
  enum { MOST_LINES = 1 << 16 };
  *file = (HidingFile){*input.text, input.form, .lists = LISTS_ONE, .count = 1};
  Sample *sample = &file->sample;
  report->file = input.text->name;
  if (!sample_take(sample, arena, input.text, MOST_LINES)) return report_out_of_memory(report);
  file->text.digits_are_letters = input.form == FORM_EXACT || !is_numbered(sample->all);
  if (input.form == FORM_EXACT) return true;
  if (!check_list(arena, sample, input.form, false, report)) return false;
  if (!sample_take(sample, arena, &file->text, MOST_LINES) ||
      !table_read(&file->table, arena, sample) ||
      !(file->headings = ARENA_TAKE(arena, Heading, 2 * count_lines_in(sample->all) + 1)) ||
      !(file->headed = ARENA_TAKE(arena, Heading, count_lines_in(sample->all) + 1)))
    return report_out_of_memory(report);
  find_headings(sample, file->headings);
  // The rest of a file that is too long to sample goes to one list, which is then too long to hide.
  if (is_cut(sample) || (input.form == FORM_LINES && lists == LISTS_AUTO)) lists = LISTS_ONE;
  if (!choose_parting(file, lists, report)) return false;
  if (file->count == 0) return report_error(report, (Problem){.code = PROBLEM_NO_ENTRIES});
  warn_of_skipped(file, report);
  file->is_divisible =
      file->lists != LISTS_ONE || (file->table.rows > 1 && file->table.columns > 1);
  for (const SampleLine *line = sample->all.first + 1; line < sample->all.end; line++)
    file->is_divisible |= line->gap > 0;
  return true;
}

bool hiding_read(const HidingFile *file, uint32_t index, Arena *arena, ListToHide *list,
                 Report *report) {
  *list = (ListToHide){0};
  report->file = file->text.name;
  if (file->form == FORM_EXACT) return exact_list_read(arena, &file->text, &list->entries, report);
  if (file->lists >= LISTS_ROWS)
    return table_read_list(&file->table, index, arena, &list->title, &list->entries, report);
  Trials trials = {arena, USUAL_RULES, INT64_MAX, false};
  ListReading reading = {&file->sample, file->headed[index].words, file->form, .split = SPLIT_AUTO};
  weigh_list(&trials, NULL, &reading);
  if (trials.is_out_of_memory) return report_out_of_memory(report);
  list->title = file->headed[index].title;
  note_titles(&file->sample, reading.lines, &list->title, report);
  return list_file_read(arena, &reading, true, &list->entries, report);
}
