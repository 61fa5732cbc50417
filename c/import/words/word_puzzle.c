#include "import/words/word_puzzle.h"

#include "import/file_kind.h"
#include "import/words/exact.h"
#include "import/words/list_file.h"
#include "import/words/priors.h"

void write_reading(Writer *out, const Reading *reading) {
  bool is_one = reading->grid_count <= 1;
  if (!is_one) write_grouped_number(out, reading->grid_count);
  write_text(out, is_one ? "one grid of " : " grids of ");
  if (reading->is_one_size) {
    write_number(out, reading->size.width);
    write_char(out, 'x');
    write_number(out, reading->size.height);
  } else {
    write_text(out, "several sizes");
  }
  write_text(out, " (lines ");
  write_number(out, reading->games.rows.first->line.number);
  write_text(out, " to ");
  write_number(out, reading->games.rows.end[-1].line.number);
  write_char(out, ')');
}

static bool refuse_doubt(const Shortlist *shortlist, Account *account, Report *report) {
  account->doubted[0] = shortlist->best;
  account->doubted[1] = shortlist->rival;
  Problem problem = {.code = PROBLEM_TWO_READINGS};
  Writer text = problem_text_writer(&problem);
  write_reading(&text, &shortlist->best);
  write_text(&text, " or ");
  write_reading(&text, &shortlist->rival);
  return report_error(report, problem);
}

static bool is_in_doubt(const WordRequest *request, const Shortlist *shortlist) {
  const Reading *rival = &shortlist->rival;
  return request->games.form == FORM_FILE && request->grid_lines.first == 0 && rival->inquiry &&
         rival->grid_count > 0 && !shortlist->best.is_faulty &&
         cost_of(rival) < cost_of(&shortlist->best) + CLEAR_MARGIN;
}

// A file that looks like something else is refused, unless all of it makes sound grids.
static bool check_kind(const WordRequest *request, const Shortlist *shortlist, Report *report) {
  const Reading *best = &shortlist->best;
  KindGuess guess = guess_kind_by_looks(request->games.text);
  bool is_list = best->inquiry && shortlist->as_list + WORD_LIST_MARGIN < cost_of(best);
  if (is_list && !guess.is_clear) guess = (KindGuess){FILE_WORDS, true, FILE_WORDS};
  Problem problem = problem_wrong_kind(guess.kind, FILE_GAMES);
  if (!best->inquiry)
    return report_error(report, guess.is_clear ? problem : (Problem){.code = PROBLEM_NO_GRID});
  if (!guess.is_clear || (best->has_found_words && !is_list && guess.kind != FILE_RESULTS))
    return true;
  if (best->is_faulty || count_lines_in(best->games.rows) < count_lines_in(best->inquiry->file.all))
    return report_error(report, problem);
  report_warning(report, problem);
  return true;
}

static bool check_one_puzzle(Trials *trials, const Reading *best, Report *report) {
  if (best->inquiry->request->grid_lines.first > 0 || best->inquiry->request->is_grids_only)
    return true;
  uint32_t puzzles = count_puzzles(trials, best->inquiry);
  return puzzles <= 1 ||
         report_error(report, (Problem){PROBLEM_SEVERAL_PUZZLES, .numbers = {puzzles}});
}

static bool read_grids(Arena *arena, const Reading *reading, Games *games, Account *account,
                       Report *report) {
  const Sample *sample = &reading->inquiry->file;
  GamesReading whole = reading->games;
  whole.rest = lines_past(sample, reading->games.rows);
  account->grids = reading->games.rows;
  note_titles(sample, sample->all, &account->title, report);
  GamesFile file;
  if (!games_file_read(arena, &whole, &file, report)) return false;
  if (file.faults > 0) return report_error(report, file.first_fault);
  warn_of_mixed_alphabets(&file.games, report);
  *games = file.games;
  account->grid_lines = (LineRange){games->grids[0].line, file.last_line};
  return true;
}

static bool read_separate_list(Trials *trials, const Inquiry *inquiry, Puzzle *puzzle,
                               Account *account, Report *report) {
  const WordRequest *request = inquiry->request;
  if (!request->words.text || (request->is_spare && asks_for_a_board(request->rules))) return true;
  const Sample *sample = &inquiry->list;
  ListReading list = separate_list_of(inquiry);
  Games sampled = puzzle->games;
  sampled.count = smaller(sampled.count, LINES_SAMPLED);
  bool has_finds = weigh_list(trials, is_cut(sample) ? NULL : &sampled, &list).evidence.found > 0;
  report->file = sample->text->name;
  account->list_source = LIST_FROM_WORDS;
  account->split = list.split;
  if (list.form == FORM_EXACT)
    return exact_list_read(trials->arena, sample->text, &puzzle->entries, report);
  if (!check_list(trials->arena, sample, list.form, has_finds, report)) return false;
  note_titles(sample, sample->all, &account->title, report);
  return list_file_read(trials->arena, &list, false, &puzzle->entries, report);
}

static void warn_of_unused_list(const ListReading *list, Report *report) {
  Problem problem = {.code = PROBLEM_LIST_UNUSED};
  for (const SampleLine *line = list->lines.first; line < list->lines.end; line++) {
    if (line->role != ROLE_ENTRIES) continue;
    if (problem.line == 0) problem.numbers[0] = problem.line = line->line.number;
    problem.numbers[1] = line->line.number;
  }
  report_warning(report, problem);
}

static bool read_lists(Trials *trials, Reading *reading, Puzzle *puzzle, Account *account,
                       Report *report) {
  const WordRequest *request = reading->inquiry->request;
  if (has_own_list(reading) && (!request->words.text || request->is_spare)) {
    account->list_source = LIST_FROM_GAMES;
    account->split = reading->own_list.split;
    return list_file_read(trials->arena, &reading->own_list, false, &puzzle->entries, report);
  }
  if (has_own_list(reading)) warn_of_unused_list(&reading->own_list, report);
  return read_separate_list(trials, reading->inquiry, puzzle, account, report);
}

static bool read_likeliest(Trials *trials, const WordRequest *request, Puzzle *puzzle,
                           Account *account, Report *report) {
  Shortlist shortlist;
  if (!check_for_data(request->games.text, report)) return false;
  if (!shortlist_readings(trials->arena, request, &shortlist)) return report_out_of_memory(report);
  if ((shortlist.best.inquiry && !check_one_puzzle(trials, &shortlist.best, report)) ||
      !check_kind(request, &shortlist, report))
    return false;
  if (is_in_doubt(request, &shortlist)) {
    if (!shortlist.rival.is_faulty) return refuse_doubt(&shortlist, account, report);
    shortlist.best = shortlist.rival; // Its error names the line that is in doubt.
  }
  trials->effort_left = EFFORT_OF_READING;
  weigh_reading(trials, &shortlist.best); // Again, since other readings have marked the titles.
  return read_grids(trials->arena, &shortlist.best, &puzzle->games, account, report) &&
         read_lists(trials, &shortlist.best, puzzle, account, report);
}

// The list may still be as people write it.
static bool read_exact_grids(Trials *trials, const WordRequest *request, Puzzle *puzzle,
                             Account *account, Report *report) {
  const Text *games = request->games.text;
  bool has_digits = has_any(games->utf8, is_digit);
  Inquiry *inquiry =
      open_inquiry(trials->arena, request, has_digits ? DIGIT_TILES : NO_OTHER_TILES);
  if (!inquiry) return report_out_of_memory(report);
  account->grids = inquiry->file.all;
  return exact_games_read(trials->arena, inquiry->file.text, request->size, &puzzle->games,
                          report) &&
         read_separate_list(trials, inquiry, puzzle, account, report);
}

bool word_puzzle_read(Arena *arena, const WordRequest *request, Puzzle *puzzle, Account *account,
                      Report *report) {
  *account = (Account){.list_source = LIST_WANTED};
  Trials trials = {arena, request->rules, .effort_left = EFFORT_OF_READING};
  report->file = request->games.text->name;
  if (request->size.width > 0 && !check_grid_size(request->size, 0, report)) return false;
  bool is_read = (request->games.form == FORM_EXACT ? read_exact_grids : read_likeliest)(
      &trials, request, puzzle, account, report);
  if (trials.is_out_of_memory) return report_out_of_memory(report);
  if (!is_read) return false;
  report->file = request->games.text->name;
  puzzle->rules =
      rules_for(request->rules, &puzzle->games, account->list_source == LIST_FROM_GAMES);
  return account->list_source == LIST_WANTED || puzzle_spell(puzzle, arena, report);
}

bool word_puzzle_give_list(Arena *arena, const Text *list, Puzzle *puzzle, Report *report) {
  return exact_list_read(arena, list, &puzzle->entries, report) &&
         puzzle_spell(puzzle, arena, report);
}
