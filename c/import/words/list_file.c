#include "import/words/list_file.h"

#include "import/file_kind.h"

enum { SKIPPED_LINES_SHOWN = 5 };

typedef struct {
  const ListReading *list;
  bool is_to_hide;
  EntriesBuilder builder;
  Problem first_skipped; // For its digits or symbols.
  uint32_t skipped;
  uint32_t skipped_lines[SKIPPED_LINES_SHOWN];
  Problem asides;
} Reader;

static bool skip_unspellable(Reader *reader, const Line *line, Span part) {
  if (reader->is_to_hide)
    return report_error(reader->builder.report,
                        problem_in_line(PROBLEM_CANNOT_BE_HIDDEN, line, part));
  if (reader->skipped == 0) reader->first_skipped = problem_in_line(PROBLEM_NO_WORDS, line, part);
  if (reader->skipped < SKIPPED_LINES_SHOWN) reader->skipped_lines[reader->skipped] = line->number;
  reader->skipped++;
  return true;
}

static bool read_line(Reader *reader, const Line *line) {
  Span rest = line->data;
  if (take_while(reader->list->sample->text, &rest, is_letter, true).length > 0 && rest.length == 0)
    return entries_add(&reader->builder, line->data, line->number);
  Items items = items_of(reader->list->sample->text, line, reader->list->split);
  for (Item item; item_take(&items, &item);)
    if (!(item.is_clean ? entries_add(&reader->builder, item.typed, line->number)
                        : skip_unspellable(reader, line, item.typed)))
      return false;
  if (items.tokens.aside.data) count_problem(&reader->asides, line->number, items.tokens.aside);
  return true;
}

static void warn_of_skipped(const Reader *reader) {
  const Problem *first = &reader->first_skipped;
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
  report_warning(reader->builder.report, problem);
}

static Problem why_no_entries(const Reader *reader) {
  Stretch side = reader->list->lines;
  if (reader->skipped > 0) return reader->first_skipped;
  if (side.first == side.end) return (Problem){.code = PROBLEM_NO_ENTRIES};
  const Line *first = &side.first->line;
  return problem_in_line(side.first->row.look.letters > 0 ? PROBLEM_ONLY_HEADINGS
                                                          : PROBLEM_NO_WORDS,
                         first, first->data);
}

// Entries have something between them that is not a letter from A to Z.
static size_t most_entries_in(Span text) {
  size_t most = 1;
  for (size_t at = 0; at < text.length; at++)
    most += !is_ascii_letter(text.data[at]) && !continues_character(text.data[at]);
  return most;
}

bool list_file_read(Arena *arena, const ListReading *list, bool is_to_hide, Entries *entries,
                    Report *report) {
  Lines rest = lines_past(list->sample, list->lines);
  if (list->grids.end == list->lines.end) rest.rest.length = 0;
  size_t most = most_entries_in(rest.rest);
  for (const SampleLine *line = list->lines.first; line < list->lines.end; line++)
    most += line->role == ROLE_ENTRIES ? most_entries_in(line->line.data) : 0;
  Reader reader = {list, is_to_hide, .asides = {.code = PROBLEM_ASIDES_SKIPPED}};
  if (!entries_begin(&reader.builder, arena, list->sample->text, most, report)) return false;
  for (const SampleLine *line = list->lines.first; line < list->lines.end; line++)
    if (line->role == ROLE_ENTRIES && !read_line(&reader, &line->line)) return false;
  for (Line line; line_take_data(&rest, &line);)
    if (!read_line(&reader, &line)) return false;
  *entries = entries_finish(&reader.builder);
  if (entries->count == 0) return report_error(report, why_no_entries(&reader));
  if (reader.skipped > 0) warn_of_skipped(&reader);
  if (reader.asides.line > 0) report_warning(report, reader.asides);
  return true;
}

static bool is_skipped_text(const SampleLine *line) {
  return line->role == ROLE_TITLE && line->row.look.letters > 0;
}

void note_titles(const Sample *sample, Stretch stretch, Span *title, Report *report) {
  enum { MOST_NAMED_IN_A_ROW = 4 };
  bool is_at_top = stretch.first == sample->all.first;
  for (const SampleLine *line = stretch.first; line < stretch.end; line++) {
    is_at_top &= line->role == ROLE_TITLE;
    if (!is_skipped_text(line)) continue;
    if (title->length == 0 && !line->row.is_in_cells &&
        (is_at_top || is_labelled_as_title(sample->text, line->line.data))) {
      *title = title_in(sample->text, line->line.data);
      if (title->length > 0) continue;
    }
    uint32_t count = 1;
    while (line + count < stretch.end && is_skipped_text(line + count))
      count++;
    bool are_many = count > MOST_NAMED_IN_A_ROW;
    Problem problem =
        problem_on_line(are_many ? PROBLEM_LINES_SKIPPED : PROBLEM_TITLE_SKIPPED, &line->line);
    problem.numbers[0] = count;
    report_warning(report, problem);
    if (are_many) line += count - 1;
  }
}

// As in "owl/MS". Neither "owl/emu" nor "AC/DC" is so.
static bool has_hunspell_flags(const SampleLine *line) {
  Span flags = line->line.data;
  Span stem = take_until(&flags, "/");
  if (!take_choice(&flags, "/") || line->row.look.has_space || has_only(stem, is_upper))
    return false;
  return has_trait(line, CASING_CAPITALISED) ? flags.length == 1
                                             : has_any(flags, is_upper) || has_any(flags, is_digit);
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

bool check_list(Arena *arena, const Sample *sample, Form form, bool has_found_words,
                Report *report) {
  if (!check_for_data(sample->text, report) || !check_for_stems(sample->all, report)) return false;
  if (form != FORM_FILE) return true;
  // Any text can be read as words, so only a file that is far from text is looked at further.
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
