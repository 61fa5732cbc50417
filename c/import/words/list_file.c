#include "import/words/list_file.h"

enum { SKIPPED_LINES_SHOWN = 5 };

typedef struct {
  const ListReading *list;
  ListFile *file;
  EntriesBuilder builder;
  uint32_t skipped;
  uint32_t skipped_lines[SKIPPED_LINES_SHOWN];
  Problem asides;
  Report *report;
} Reader;

static void skip_unspellable(Reader *reader, const Line *line, Span part) {
  if (reader->skipped == 0)
    reader->file->first_skipped = problem_in_line(PROBLEM_NO_WORDS, line, part);
  if (reader->skipped < SKIPPED_LINES_SHOWN) reader->skipped_lines[reader->skipped] = line->number;
  reader->skipped++;
}

static bool read_line(Reader *reader, const Line *line) {
  if (has_only(line->data, is_ascii_letter))
    return entries_add(&reader->builder, line->data, line->number);
  Items items = items_of(reader->list->sample->text, line, reader->list->split);
  for (Item item; item_take(&items, &item);) {
    if (!item.is_clean) {
      skip_unspellable(reader, line, item.typed);
    } else if (!entries_add(&reader->builder, item.typed, line->number)) {
      return false;
    }
  }
  if (items.aside.data && reader->asides.numbers[0]++ == 0) {
    reader->asides.line = line->number;
    problem_quote(&reader->asides, items.aside);
  }
  return true;
}

static bool read_side(Reader *reader, Stretch side) {
  const Sample *sample = reader->list->sample;
  Lines lines = lines_in_stretch(sample, side, true);
  const SampleLine *sampled = side.first;
  for (Line line; line_take_data(&lines, &line);) {
    while (sampled < side.end && sampled->line.number < line.number)
      sampled++;
    bool is_title = sampled < side.end && sampled->line.number == line.number && sampled->is_title;
    if (!is_title && !read_line(reader, &line)) return false;
  }
  return true;
}

static void warn_of_skipped(const Reader *reader) {
  const Problem *first = &reader->file->first_skipped;
  Problem problem = {PROBLEM_UNSPELLABLE, first->line, first->column, .numbers = {reader->skipped}};
  uint8_t buffer[2 * PROBLEM_TEXT_CAPACITY];
  Writer text = {.data = buffer, .capacity = sizeof buffer};
  write_text(&text, reader->skipped == 1 ? "entry" : "entries");
  write_text(&text, " with digits or symbols: \"");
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

static Problem why_no_entries(const Reader *reader) {
  Stretch side = reader->list->sides[0];
  if (reader->skipped > 0) return reader->file->first_skipped;
  if (side.first == side.end) return (Problem){.code = PROBLEM_NO_ENTRIES};
  const Line *first = &side.first->line;
  return problem_in_line(side.first->row.look.letters > 0 ? PROBLEM_ONLY_HEADINGS
                                                          : PROBLEM_NO_WORDS,
                         first, first->data);
}

// Entries have something between them that is not a letter from A to Z.
static size_t most_entries(const ListReading *list) {
  size_t most = COUNT_OF(list->sides);
  for (size_t side = 0; side < COUNT_OF(list->sides); side++) {
    Span text = lines_in_stretch(list->sample, list->sides[side], true).rest;
    for (size_t at = 0; at < text.length; at++)
      most += !is_ascii_letter(text.data[at]) && !continues_character(text.data[at]);
  }
  return most;
}

bool list_file_read(Arena *arena, const ListReading *list, ListFile *file, Report *report) {
  *file = (ListFile){0};
  Reader reader = {list, file, .asides = {.code = PROBLEM_ASIDES_SKIPPED}, .report = report};
  if (!entries_begin(&reader.builder, arena, list->sample->text, most_entries(list), report) ||
      !read_side(&reader, list->sides[0]) || !read_side(&reader, list->sides[1]))
    return false;
  file->entries = entries_finish(&reader.builder);
  if (file->entries.count == 0) return report_error(report, why_no_entries(&reader));
  if (reader.skipped > 0) warn_of_skipped(&reader);
  if (reader.asides.line > 0) report_warning(report, reader.asides);
  return true;
}

static bool is_skipped_text(const SampleLine *line) {
  return line->is_title && line->row.look.letters > 0;
}

Span note_titles(const Sample *sample, Stretch stretch, Report *report) {
  enum { MOST_NAMED_IN_A_ROW = 3 };
  Span title = {0};
  bool is_at_top = stretch.first == sample->all.first;
  for (const SampleLine *line = stretch.first; line < stretch.end; line++) {
    is_at_top &= line->is_title;
    if (!is_skipped_text(line)) continue;
    bool is_labelled = is_labelled_as_title(sample->text, line->line.data);
    if ((is_at_top || is_labelled) && title.length == 0 && !line->row.is_in_cells)
      title = title_in(sample->text, line->line.data);
    if (is_labelled) continue;
    uint32_t count = 1;
    while (line + count < stretch.end && is_skipped_text(line + count))
      count++;
    bool are_many = count > MOST_NAMED_IN_A_ROW + 1;
    Problem problem =
        problem_on_line(are_many ? PROBLEM_LINES_SKIPPED : PROBLEM_TITLE_SKIPPED, &line->line);
    problem.numbers[0] = count;
    report_warning(report, problem);
    if (are_many) line += count - 1;
  }
  return title;
}
