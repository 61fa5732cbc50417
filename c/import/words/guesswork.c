#include "import/words/guesswork.h"

#include "import/file_kind.h"
#include "import/words/exact.h"
#include "import/words/margins.h"
#include "import/words/parting.h"
#include "import/words/word_list.h"

typedef struct {
  Trials trials;
  const WordRequest *request;
  Reading reading;
  GamesFile file;
  Report games_report; // Kept apart until the reading is settled.
  Parting parting;
  Margins margins;
  Account *account;
  Report *report;
} Importer;

static bool is_in_doubt(const Importer *importer, bool is_read) {
  if (importer->request->is_grids_only) return false;
  ProblemCode error = importer->games_report.error.code;
  if (!is_read) return error != PROBLEM_OUT_OF_MEMORY && error != PROBLEM_TOO_MANY_GAMES;
  return !importer->request->inputs[SOURCE_WORDS].text && may_hide_a_list(&importer->file);
}

static bool read_games_again(Importer *importer, size_t mark) {
  arena_release(importer->trials.arena, mark);
  importer->games_report = (Report){0};
  return games_file_read(importer->trials.arena, &importer->reading.games, &importer->file,
                         &importer->games_report);
}

// Under a given size, a title that fits is a row if the rows then come out even.
static bool read_games_as_asked(Importer *importer, size_t mark) {
  GamesReading *games = &importer->reading.games;
  TitleVerdict usual = games->least_title;
  if (games->size.width > 0) {
    games->least_title = TITLE_SURE + 1;
    if (read_games_again(importer, mark)) return true;
    if (importer->games_report.error.code == PROBLEM_OUT_OF_MEMORY) return false;
    usual = TITLE_PERHAPS;
  }
  games->least_title = usual;
  return read_games_again(importer, mark);
}

static bool refuse_games(Importer *importer) {
  Problem error = importer->games_report.error;
  if (error.code == PROBLEM_OUT_OF_MEMORY) return report_out_of_memory(importer->report);
  if (importer->parting.slip.code != PROBLEM_NONE)
    return report_error(importer->report, importer->parting.slip);
  KindGuess guess = guess_kind_by_looks(importer->reading.games.lines.text);
  if (guess.is_clear && guess.kind != FILE_GAMES)
    return report_error(importer->report, problem_wrong_kind(guess.kind, FILE_GAMES));
  bool has_two_files = importer->request->inputs[SOURCE_WORDS].text != NULL;
  if (has_two_files && guess.kind == FILE_WORDS && error.code == PROBLEM_ROW_LENGTH)
    problem_quote(&error, span_of("; or are the games and the words the wrong way round?"));
  return report_error(importer->report, error);
}

// Reads the games file as grids alone or, failing that or where its words say so, as a grid and a
// list.
static bool find_grids(Importer *importer, size_t mark) {
  bool is_read = read_games_as_asked(importer, mark);
  if (!is_in_doubt(importer, is_read)) return is_read || refuse_games(importer);
  Parting *parting = &importer->parting;
  *parting = find_parting(&importer->trials, &importer->reading, is_read);
  if (importer->trials.is_out_of_memory) return report_out_of_memory(importer->report);
  // With a list given, a file that only might be a puzzle is likelier that list, or has a slip.
  Evidence evidence = parting->reading.evidence;
  bool is_sure =
      finds_most(evidence) || (parting->confidence == PARTING_PLAIN && evidence.found > 0);
  if (importer->request->inputs[SOURCE_WORDS].text && !is_sure) parting->confidence = PARTING_NONE;
  if (parting->confidence == PARTING_NONE) return is_read || refuse_games(importer);
  if (parting->slip.code != PROBLEM_NONE) return refuse_games(importer);
  if (!is_read) parting->confidence = PARTING_PLAIN;
  importer->reading.games = parting->reading.games;
  return read_games_again(importer, mark) || refuse_games(importer);
}

static void warn_of_skipped_lines(Lines lines, Report *report) {
  Problem problem = {0};
  for (Line line; line_take_data(&lines, &line);) {
    if (look_at_line(lines.text, &line).words == 0) continue;
    if (problem.numbers[0] == 0) problem = problem_on_line(PROBLEM_TITLE_SKIPPED, &line);
    if (++problem.numbers[0] > 1) problem.code = PROBLEM_LINES_SKIPPED;
  }
  if (problem.code != PROBLEM_NONE) report_warning(report, problem);
}

static void warn_of_games(const Importer *importer, GridSize first_size) {
  Report *report = importer->report;
  const Games *games = &importer->file.games;
  report->file = importer->request->inputs[SOURCE_GAMES].text->name;
  warn_of_skipped_lines(importer->parting.skipped, report);
  warn_of_skipped_lines(importer->margins.above, report);
  warn_of_skipped_lines(importer->margins.below, report);
  report_pass_on_warnings(report, &importer->games_report);
  warn_of_mixed_alphabets(games, report);
  if (importer->request->size.width > 0) return;
  OtherSize other = games_other_size(&importer->file);
  if (importer->reading.games.size.width > 0)
    other = (OtherSize){first_size, false, first_size.height > 1};
  if (other.is_worth_a_warning) {
    importer->account->other_size = other.size;
    warn_of_other_size(games, other.size, report);
  } else {
    warn_of_single_rows(games, report);
  }
  if (importer->parting.confidence != PARTING_NONE || games->has_holes) return;
  KindGuess guess = guess_kind_by_looks(importer->reading.games.lines.text);
  if (guess.is_clear && guess.kind != FILE_GAMES)
    report_warning(report, problem_wrong_kind(guess.kind, FILE_GAMES));
}

static void warn_of_own_list(const Importer *importer) {
  const Parting *parting = &importer->parting;
  bool is_unused = importer->account->list_source != SOURCE_GAMES;
  if (parting->confidence == PARTING_NONE || (parting->confidence == PARTING_PLAIN && !is_unused))
    return;
  Problem problem = {.code = is_unused ? PROBLEM_LIST_UNUSED : PROBLEM_LIST_GUESSED};
  Lines lines = parting->reading.list.parts[0];
  for (Line line; line_take_data(&lines, &line); problem.numbers[1] = line.number)
    if (problem.line == 0) problem.numbers[0] = problem.line = line.number;
  report_warning(importer->report, problem);
}

// Returns whether the games must be read again.
static bool settle_own_list(Importer *importer) {
  Reading *reading = &importer->reading;
  *reading = importer->parting.reading;
  importer->margins = take_margins(&importer->trials, &importer->file.games, reading);
  if (importer->margins.above.rest.length == 0 && importer->margins.below.rest.length == 0)
    return false;
  reading->list.split = importer->request->split;
  reading->list.keeps_titles_from = 0;
  return choose_reading(&importer->trials, &importer->file, reading, true);
}

// Settles where the list is, and how it and the games are read.
static bool settle_reading(Importer *importer, size_t mark) {
  const WordRequest *request = importer->request;
  Source source = request->inputs[SOURCE_WORDS].text             ? SOURCE_WORDS
                  : importer->parting.confidence == PARTING_NONE ? SOURCE_SPARE
                                                                 : SOURCE_GAMES;
  Input list = request->inputs[source];
  if (!list.text) return report_error(importer->report, (Problem){.code = PROBLEM_NO_LIST});
  importer->account->list_source = source;
  importer->report->file = list.text->name;
  if (!check_for_data(list.text, importer->report)) return false;
  importer->reading.list = list_reading_of(list, request->split);
  bool have_games_changed =
      source == SOURCE_GAMES
          ? settle_own_list(importer)
          : choose_reading(&importer->trials, &importer->file, &importer->reading, false);
  return (!importer->trials.is_out_of_memory &&
          (!have_games_changed || read_games_again(importer, mark))) ||
         report_out_of_memory(importer->report);
}

static bool read_games(Importer *importer, size_t mark) {
  const WordRequest *request = importer->request;
  Input input = request->inputs[SOURCE_GAMES];
  Report *report = importer->report;
  report->file = input.text->name;
  importer->reading.games =
      (GamesReading){lines_of(input.text), request->size,
                     input.form == FORM_FILE ? TITLE_PERHAPS : TITLE_LIKELY, false};
  if (input.form == FORM_EXACT)
    return exact_games_read(importer->trials.arena, input.text, request->size,
                            &importer->file.games, report);
  if (!is_size(request->size, 0, 0) && !check_grid_size(request->size, 0, report)) return false;
  return check_for_data(input.text, report) && find_grids(importer, mark);
}

bool read_by_guessing(Arena *arena, const WordRequest *request, Puzzle *puzzle, Account *account,
                      Report *report) {
  Importer importer = {{arena, false}, request, .account = account, .report = report};
  importer.reading.rules = request->rules;
  importer.reading.list.split = request->split;
  size_t mark = arena->used;
  if (!read_games(&importer, mark)) return false;
  GridSize first_size = importer.file.games.grids[0].size;
  if (importer.parting.confidence != PARTING_NONE) first_size = (GridSize){0};
  if (!settle_reading(&importer, mark)) return false;
  warn_of_games(&importer, first_size);
  warn_of_own_list(&importer);

  ListFile list;
  report->file = request->inputs[account->list_source].text->name;
  Form form =
      account->list_source == SOURCE_GAMES ? FORM_FILE : request->inputs[account->list_source].form;
  if (!word_list_read_as(arena, &importer.reading.list, form, &list, report)) return false;
  *puzzle = (Puzzle){importer.file.games, list.entries, importer.reading.rules, .repeats = 0};
  account->grid_lines[0] = importer.file.survey.first_line;
  account->grid_lines[1] = importer.file.survey.last_line;
  account->list_lines[0] = list.first_line;
  account->list_lines[1] = list.last_line;
  account->split = importer.reading.list.split;
  return true;
}
