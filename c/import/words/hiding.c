#include "import/words/hiding.h"

#include "import/words/exact.h"
#include "import/words/hiding_guess.h"
#include "import/words/list_cost.h"

// As in "1 cat", "2 dog", or "cat,12", "dog,7": the numbers are then no part of the entries.
static bool is_numbered(Stretch all) {
  uint32_t lines = 0;
  uint32_t numbered = 0;
  uint32_t last = 0;
  for (const SampleLine *line = all.first; line < all.end; line++) {
    Span data = line->line.data;
    uint32_t number = digits_value(line->row.number);
    bool has_count = take_trailing(&data, is_digit).length > 0 && data.length > 0 &&
                     strchr(",;\t\"", span_end(data)[-1]);
    lines += line->row.look.letters > 0 && line->title_signs < BITS_OF_A_HEADING_WORD;
    numbered +=
        line->row.look.letters > 0 &&
        (has_count || (number == last + 1 && line->row.cells.data == span_end(line->row.number)));
    last = number;
  }
  return numbered > 1 && numbered + 1 >= lines;
}

// What marks a line as a heading, from the surest.
typedef enum { BY_LABEL, BY_COMMENT, BY_LOOKS, BY_PLACE } Marking;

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

// As in "Pets:", "[Pets]" or "**Pets**".
static bool is_decorated(Span data) {
  uint8_t last = span_end(data)[-1];
  return last == ':' || (*data.data == '[' && last == ']') || (*data.data == '*' && last == '*');
}

static bool is_above_a_row_of_words(const SampleLine *line, const SampleLine *end) {
  return !line->row.look.has_separator && line + 1 < end &&
         count_items(line[1].line.data) >= FEWEST_LISTED_WORDS;
}

static bool is_heading(const Sample *sample, const SampleLine *line, Marking marking) {
  Span data = line->line.data;
  if (is_labelled_as_title(sample->text, data)) return true;
  bool starts_block = line->gap > 0 || line == sample->all.first;
  if (marking < BY_LOOKS) return false;
  return is_decorated(data) || is_above_a_row_of_words(line, sample->all.end) ||
         (starts_block && (marking == BY_PLACE || stands_out(line, sample->all.end)));
}

static bool is_decoration(uint32_t code) {
  return code == ':' || code == '*' || code == '[' || code == ']';
}

static Span title_of_heading(const Text *text, Span data) {
  if (is_labelled_as_title(text, data)) return title_in(text, data);
  take_leading(&data, is_decoration);
  take_trailing(&data, is_decoration);
  return data;
}

static bool is_hash(uint32_t code) {
  return code == '#';
}

// A word that has been left out, or a remark, is less likely to have a capital than a title is.
static bool starts_small(const Text *text, Span data) {
  return text_take(text, &data).is_small;
}

// Goes on to `line`, and gives the last heading on the way that is written as in Markdown.
static Span take_comment_heading(Lines *lines, const SampleLine *line) {
  Span title = {0};
  for (Line above; lines->number < line->line.number && line_take(lines, &above);) {
    if (take_leading(&above.whole, is_hash).length == 0 || !span_starts_with(above.whole, " "))
      continue;
    Span data = text_trim(lines->text, above.whole);
    if (data.length > 0 && !starts_small(lines->text, data)) title = data;
  }
  return title;
}

// Of several headings in a row, the last is the list's. The others stay with the list before, whose
// reader says that it skipped them. Returns whether each list has a title and a few words.
static bool part_at_headings(HidingFile *file, Marking marking) {
  Stretch all = file->sample.all;
  HeadedList *list = file->headed;
  *list = (HeadedList){.lines = all};
  Lines lines = lines_of(&file->text);
  HeadedList next = {0};
  SampleLine *end = NULL; // Of `list`, once a heading has come.
  uint32_t words = 0;
  bool is_convincing = true;
  for (SampleLine *line = all.first; line < all.end; line++) {
    if (line->line.data.length == 0) continue;
    if (is_heading(&file->sample, line, marking)) {
      next = (HeadedList){title_of_heading(&file->text, line->line.data), {line + 1, all.end}};
      end = line;
      continue;
    }
    Span comment = marking == BY_COMMENT ? take_comment_heading(&lines, line) : (Span){0};
    if (comment.length > 0) {
      next = (HeadedList){title_of_heading(&file->text, comment), {line, all.end}};
      end = line;
    }
    if (line->title_signs >= BITS_OF_A_SURE_TITLE) continue;
    if (end && words > 0) {
      is_convincing &= list->title.length > 0 && words >= FEWEST_LISTED_WORDS;
      list++->lines.end = end;
      words = 0;
    }
    if (end) *list = next;
    end = NULL;
    words += larger(line->row.look.cells, 1);
  }
  file->count = (uint32_t)(list - file->headed) + 1;
  return is_convincing && words >= FEWEST_LISTED_WORDS && file->count > 1;
}

static void warn_of_doubt(ProblemCode code, uint32_t count, Span title, Report *report) {
  Problem problem = {code, .numbers = {count}};
  problem_quote(&problem, title);
  report_warning(report, problem);
}

// Where titles look just like their words, only the shape of the file is left to tell.
static Lists lists_by_shape(HidingFile *file, Report *report) {
  Table *table = &file->table;
  Lists lists = table_likeliest_lists(table);
  if (lists == LISTS_AUTO && !starts_small(&file->text, table->cells->data)) {
    lists = table_only_possible_lists(table);
    if (lists != LISTS_AUTO)
      warn_of_doubt(PROBLEM_LISTS_GUESSED, table_part(table, lists), table->cells->data, report);
  }
  if (lists != LISTS_ONE || table->columns > 1 || !part_at_headings(file, BY_PLACE)) return lists;
  Span title = file->headed->title;
  bool is_one = starts_small(&file->text, title);
  warn_of_doubt(is_one ? PROBLEM_LISTS_MERGED : PROBLEM_LISTS_GUESSED, file->count, title, report);
  return is_one ? LISTS_ONE : LISTS_HEADINGS;
}

static Lists choose_lists(HidingFile *file, Lists asked, Report *report) {
  if (asked != LISTS_AUTO && asked != LISTS_HEADINGS) return asked;
  part_at_headings(file, BY_LABEL);
  if (file->count > 1 || part_at_headings(file, BY_COMMENT) || part_at_headings(file, BY_LOOKS))
    return LISTS_HEADINGS;
  if (asked == LISTS_AUTO) return lists_by_shape(file, report);
  part_at_headings(file, BY_PLACE);
  return asked;
}

static void warn_of_skipped(const SampleLine *line, Report *report) {
  report_warning(report, problem_on_line(PROBLEM_TITLE_SKIPPED, &line->line));
}

// Those above the first list's, and any "Title:" with no words under it.
static void warn_of_spare_headings(const HidingFile *file, Report *report) {
  const HeadedList *list = file->headed;
  for (const SampleLine *line = file->sample.all.first; line + 1 < list->lines.first; line++)
    warn_of_skipped(line, report);
  for (; list < file->headed + file->count; list++) {
    for (const SampleLine *line = list->lines.first; line < list->lines.end; line++)
      if (is_labelled_as_title(&file->text, line->line.data)) warn_of_skipped(line, report);
  }
}

static bool part(HidingFile *file, Lists asked, Report *report) {
  Stretch all = file->sample.all;
  file->is_divisible = file->table.rows > 1 && file->table.columns > 1;
  for (const SampleLine *line = all.first + 1; line < all.end; line++)
    file->is_divisible |= line->gap > 0;
  file->lists = choose_lists(file, asked, report);
  file->is_divisible |= file->lists != LISTS_ONE;
  if (file->lists == LISTS_AUTO) return report_error(report, (Problem){.code = PROBLEM_TWO_TABLES});
  if (file->lists == LISTS_ONE) {
    file->count = 1;
    *file->headed = (HeadedList){.lines = all};
  } else if (file->lists == LISTS_HEADINGS) {
    warn_of_spare_headings(file, report);
  } else {
    if (file->table.caption) warn_of_skipped(file->table.caption, report);
    file->count = table_part(&file->table, file->lists);
  }
  return file->count > 0 || report_error(report, (Problem){.code = PROBLEM_NO_ENTRIES});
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
  file->headed = ARENA_TAKE(arena, HeadedList, count_lines_in(sample->all) + 1);
  if (!file->headed || !sample_take(sample, arena, &file->text, MOST_LINES) ||
      !table_read(&file->table, arena, sample))
    return report_out_of_memory(report);
  // The rest of a file that is too long to sample goes to one list, which is then too long to hide.
  bool is_one = sample->is_cut || (input.form == FORM_LINES && lists == LISTS_AUTO);
  return part(file, is_one ? LISTS_ONE : lists, report);
}

bool hiding_read(const HidingFile *file, uint32_t index, Arena *arena, WordListFile *list,
                 Report *report) {
  *list = (WordListFile){0};
  report->file = file->text.name;
  if (file->form == FORM_EXACT) return exact_list_read(arena, &file->text, &list->entries, report);
  if (file->lists >= LISTS_ROWS)
    return table_read_list(&file->table, index, arena, &list->title, &list->entries, report);

  HeadedList headed = file->headed[index];
  Trials trials = {arena, USUAL_RULES, INT64_MAX, false};
  ListReading reading = {&file->sample, {headed.lines}, file->form, SPLIT_AUTO};
  weigh_list(&trials, NULL, &reading);
  if (trials.is_out_of_memory) return report_out_of_memory(report);
  ListFile read;
  bool is_read = read_titled(arena, &reading, list, &read, report);
  if (headed.title.length > 0) list->title = headed.title;
  if (!is_read) return false;
  read.first_skipped.code = PROBLEM_CANNOT_BE_HIDDEN;
  return read.first_skipped.line == 0 || report_error(report, read.first_skipped);
}
