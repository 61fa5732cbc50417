#include "words/games.h"

#include "base/file_kind.h"
#include "base/numbers.h"
#include "words/games_guess.h"
#include "words/row.h"

typedef struct {
  Lines lines;
  Games games;
  uint8_t *next_tile;
  Problem qu_joined;
  Report *report;
} Reader;

static bool survey_rows(Lines lines, Survey *survey, Report *report) {
  *survey = (Survey){0};
  for (Row row; row_next_reporting(&lines, &row, report);) {
    if (!row.stray.data && row.tiles == 0) row.stray = row.line.text;
    if (row.stray.data)
      return report_error(report, problem_within_line(PROBLEM_NOT_A_TILE, &row.line, row.stray));
    survey->blocks += survey->rows == 0 || row.line.after_blank;
    survey->rows++;
    survey->spaced_rows += row.is_spaced;
    survey->contest_rows += row.tiles == CONTEST_TILES;
    survey->fitting_contest_rows += row_fits(&row, CONTEST_TILES);
    survey->tiles += row.tiles;
  }
  return survey->rows > 0 || report_error(report, (Problem){.code = PROBLEM_EMPTY});
}

static bool is_allowed(GridSize size) {
  return size.width - 1 < GRID_MAX_SIDE && size.height - 1 < GRID_MAX_SIDE;
}

static bool refuse_size(uint32_t line, Report *report) {
  return report_error(report, (Problem){PROBLEM_GRID_TOO_LARGE, line, .numbers = {GRID_MAX_SIDE}});
}

static bool start_grid(Reader *reader, GridSize size, uint32_t line) {
  Games *games = &reader->games;
  if (!is_allowed(size)) return refuse_size(line, reader->report);
  if (games->count == GAMES_MAX_COUNT) {
    Problem problem = {PROBLEM_TOO_MANY_GAMES, line, .numbers = {GAMES_MAX_COUNT}};
    return report_error(reader->report, problem);
  }
  games->grids[games->count++] = (Grid){size, line, reader->next_tile};
  return true;
}

static void add_row(Reader *reader, const Row *row, uint32_t tiles) {
  row_store(row, tiles, reader->next_tile);
  reader->next_tile += tiles;
  if (tiles < row->tiles && reader->qu_joined.numbers[0]++ == 0)
    reader->qu_joined.line = row->line.number;
}

static bool refuse_row(Reader *reader, ProblemCode code, const Row *row, GridSize size) {
  uint64_t all = (uint64_t)size.width * size.height;
  Problem problem = {code, row->line.number, .numbers = {row->tiles, size.width, all}};
  return report_error(reader->report, problem);
}

static bool read_contest_games(Reader *reader) {
  for (Row row; row_next(&reader->lines, &row);) {
    if (!row_fits(&row, CONTEST_TILES))
      return refuse_row(reader, PROBLEM_GAME_LENGTH, &row, (GridSize){CONTEST_TILES, 1});
    if (!start_grid(reader, (GridSize){CONTEST_SIDE, CONTEST_SIDE}, row.line.number)) return false;
    add_row(reader, &row, CONTEST_TILES);
  }
  return true;
}

// Each grid is one line, or as many lines as it has rows. A blank line inside a grid may mean that
// a row is missing, unless the file is double-spaced or has just enough rows for one grid.
static bool read_grids_of_size(Reader *reader, GridSize size, const Survey *survey) {
  bool ignores_blanks = survey->blocks == survey->rows || survey->rows == size.height;
  for (Row row; row_next(&reader->lines, &row);) {
    uint32_t first_line = row.line.number;
    if (!start_grid(reader, size, first_line)) return false;
    if (row.tiles != size.width && row_fits(&row, size.width * size.height)) {
      add_row(reader, &row, size.width * size.height);
      continue;
    }
    for (uint32_t rows = 1;; rows++) {
      if (!row_fits(&row, size.width)) return refuse_row(reader, PROBLEM_SIZE_MISMATCH, &row, size);
      add_row(reader, &row, size.width);
      if (rows == size.height) break;
      if (row_next(&reader->lines, &row) && (ignores_blanks || !row.line.after_blank)) continue;
      Problem problem = {PROBLEM_ROWS_MISSING, first_line, .numbers = {rows, size.height}};
      return report_error(reader->report, problem);
    }
  }
  return true;
}

// The block of lines that starts with `first`: its height, and the width that all its rows fit or,
// failing that, the one that most have (by Boyer and Moore's majority vote).
static GridSize measure_block(const Row *first, Lines rest) {
  uint32_t narrow = first->tiles - first->loose_qus;
  bool all_wide = true;
  bool all_narrow = true;
  GridSize size = {first->tiles, 1};
  uint32_t lead = 1;
  for (Row row; row_next(&rest, &row) && !row.line.after_blank; size.height++) {
    all_wide &= row_fits(&row, first->tiles);
    all_narrow &= row_fits(&row, narrow);
    if (lead == 0) size.width = row.tiles;
    lead = row.tiles == size.width ? lead + 1 : lead - 1;
  }
  if (all_wide || all_narrow) size.width = all_wide ? first->tiles : narrow;
  return size;
}

static uint32_t lone_square_side(const Row *row) {
  for (uint32_t side = 6; side >= 3; side--) {
    if (row_fits(row, side * side)) return side;
  }
  return 0;
}

static bool read_block(Reader *reader, Row row) {
  GridSize written = measure_block(&row, reader->lines);
  GridSize size = written;
  uint32_t side = written.height == 1 ? lone_square_side(&row) : 0;
  if (side > 0) {
    size = (GridSize){side, side};
    written.width = side * side;
  }
  if (!start_grid(reader, size, row.line.number)) return false;
  for (uint32_t y = 0; y < written.height; y++) {
    if (y > 0) row_next(&reader->lines, &row);
    if (!row_fits(&row, written.width))
      return refuse_row(reader, PROBLEM_ROW_LENGTH, &row, written);
    add_row(reader, &row, written.width);
  }
  return true;
}

static bool read_blocks(Reader *reader) {
  Row row;
  for (Lines block = reader->lines; row_next(&reader->lines, &row); block = reader->lines) {
    if (read_block(reader, row)) continue;
    Problem *error = &reader->report->error;
    bool is_under_a_grid = error->code == PROBLEM_ROW_LENGTH && reader->games.count > 1;
    if (is_under_a_grid && file_kind_guess(block).kind == FILE_WORDS)
      problem_quote(error, span_of("; if these are the words to find, give them separately"));
    return false;
  }
  return true;
}

static bool read_grids(Reader *reader, GridSize size, const Survey *survey) {
  if (size.width > 0) return read_grids_of_size(reader, size, survey);
  bool is_contest =
      2 * survey->contest_rows > survey->rows || survey->fitting_contest_rows == survey->rows;
  if (!(is_contest ? read_contest_games(reader) : read_blocks(reader))) return false;
  games_warn_of_other_reading(&reader->games, survey, reader->report);
  return true;
}

static bool read_games(Arena *arena, Lines lines, GridSize size, Games *games, Report *report) {
  Survey survey;
  skip_titles(&lines, games_judge_title, report);
  if (!survey_rows(lines, &survey, report)) return false;
  Reader reader = {.lines = lines, .qu_joined = {.code = PROBLEM_QU_JOINED}, .report = report};
  reader.games.grids = ARENA_TAKE(arena, Grid, smaller(survey.rows, GAMES_MAX_COUNT));
  reader.next_tile = ARENA_ZEROED(arena, uint8_t, survey.tiles + GAMES_PADDING);
  if (!reader.games.grids || !reader.next_tile) return report_out_of_memory(report);
  if (!read_grids(&reader, size, &survey)) return false;
  if (reader.qu_joined.line > 0) report_warning(report, reader.qu_joined);
  *games = reader.games;
  return true;
}

bool games_read(Arena *arena, Span bytes, GridSize size, Games *games, Report *report) {
  bool is_size_given = size.width > 0 || size.height > 0;
  if (is_size_given && !is_allowed(size)) return refuse_size(0, report);
  Lines lines;
  if (!lines_open(arena, bytes, &lines, report)) return false;
  KindGuess guess = file_kind_guess(lines);
  bool is_other_kind = guess.is_clear && guess.kind != FILE_GAMES;
  if (read_games(arena, lines, size, games, report)) {
    if (is_other_kind && !is_size_given)
      report_warning(report, problem_wrong_kind(guess.kind, FILE_GAMES));
    return true;
  }
  Problem *error = &report->error;
  if (is_other_kind && error->code != PROBLEM_OUT_OF_MEMORY) {
    *error = problem_wrong_kind(guess.kind, FILE_GAMES);
  } else if (guess.kind == FILE_WORDS && error->code == PROBLEM_ROW_LENGTH && !error->text[0]) {
    problem_quote(error, span_of("; or are the games and the words the wrong way round?"));
  }
  return false;
}
