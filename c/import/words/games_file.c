#include "import/words/games_file.h"

#include "import/words/block.h"

typedef struct {
  const GamesReading *reading;
  GamesFile *file;
  GamesBuilder builder;
  Problem joined; // Counts the lines that fit only with some letters sharing a tile.
  Report *report;
} Reader;

static bool survey_rows(Rows rows, Survey *survey, Report *report) {
  uint32_t numbered = 0;
  Problem first_number = {0};
  for (Row row; rows_take(&rows, &row, report);) {
    if (row.stray.data)
      return report_error(report, problem_in_line(PROBLEM_NOT_A_TILE, &row.line, row.stray));
    if (row.number.data && numbered++ == 0)
      first_number = problem_in_line(PROBLEM_NOT_A_TILE, &row.line, row.number);
    if (survey->rows++ == 0) survey->first_line = row.line.number;
    survey->last_line = row.line.number;
    survey->blocks += rows.after_break;
    survey->rows_in_cells += row.is_in_cells;
    survey->rows_in_small_letters += is_in_small_letters(&row);
    survey->contest_rows += row_width(&row) == CONTEST_TILES;
    survey->fitting_contest_rows += row_fits(&row, CONTEST_TILES);
  }
  // Unless the other rows have numbers too, this is a 0 for an O or a 1 for an I.
  return numbered == 0 || 2 * numbered > survey->rows || report_error(report, first_number);
}

static bool refuse_row(Reader *reader, ProblemCode code, const Row *row, GridSize size) {
  uint64_t all = (uint64_t)size.width * size.height;
  return report_error(reader->report, (Problem){code, row->line.number,
                                                .numbers = {row_width(row), size.width, all}});
}

static bool store_row(Reader *reader, const Row *row, uint32_t width, Tile *tiles) {
  if (width < row_width(row) && reader->joined.numbers[0]++ == 0) {
    reader->joined.line = row->line.number;
    problem_quote(&reader->joined,
                  span_of(row_joining_for(row, width) == JOIN_QU ? "QU" : "two letters"));
  }
  return row_store_packed(row, width, &reader->builder, tiles);
}

static bool add_grid_from_line(Reader *reader, const Row *row, GridSize size) {
  Tile *tiles = games_add_grid(&reader->builder, size, row->line.number);
  return tiles && store_row(reader, row, size.width * size.height, tiles);
}

// A row that does not fit is refused with `misfit`.
static bool add_packed_grid(Reader *reader, const Block *block, GridSize size, ProblemCode misfit) {
  Tile *tiles = games_add_grid(&reader->builder, size, block->first.line.number);
  Rows rows = block->start;
  Row row;
  for (uint32_t y = 0; tiles && y < block->height && rows_take(&rows, &row, NULL); y++) {
    if (!row_fits(&row, size.width)) return refuse_row(reader, misfit, &row, size);
    if (!store_row(reader, &row, size.width, tiles + y * size.width)) return false;
  }
  if (block->placed_width > 0) {
    reader->file->ignored_gaps = true;
    if (block->has_separators)
      report_warning(reader->report,
                     (Problem){.code = PROBLEM_GAPS_IGNORED, .line = block->first.line.number});
  }
  return tiles != NULL;
}

static bool add_grid_by_position(Reader *reader, const Block *block) {
  uint32_t line = block->first.line.number;
  Tile *tiles =
      games_add_grid(&reader->builder, (GridSize){block->placed_width, block->height}, line);
  uint32_t gaps = 0;
  if (!tiles || !block_store_by_position(block, &reader->builder, tiles, &gaps)) return false;
  report_warning(reader->report, (Problem){PROBLEM_GAPS_ARE_HOLES, line, .numbers = {gaps}});
  return true;
}

static bool read_contest_games(Reader *reader, Rows rows) {
  reader->file->is_one_a_line = true;
  for (Row row; rows_take(&rows, &row, NULL);) {
    if (!row_fits(&row, CONTEST_TILES))
      return refuse_row(reader, PROBLEM_GAME_LENGTH, &row, (GridSize){CONTEST_TILES, 1});
    if (!add_grid_from_line(reader, &row, (GridSize){CONTEST_SIDE, CONTEST_SIDE})) return false;
  }
  return true;
}

static bool add_block_of_size(Reader *reader, const Block *block, GridSize size) {
  bool fits_packed = block->is_even && row_fits(&block->first, size.width);
  bool is_whole = block->height == size.height;
  if (is_whole && block->placed_width == size.width && !fits_packed)
    return add_grid_by_position(reader, block);
  if (!add_packed_grid(reader, block, size, PROBLEM_SIZE_MISMATCH)) return false;
  return is_whole ||
         report_error(reader->report, (Problem){PROBLEM_ROWS_MISSING, block->first.line.number,
                                                .numbers = {block->height, size.height}});
}

// Each grid is one line, or as many lines as it has rows. A blank line inside a grid may mean that
// a row is missing, unless the file is double-spaced or has just enough rows for one grid.
static bool read_grids_of_size(Reader *reader, Rows rows, GridSize size) {
  const Survey *survey = &reader->file->survey;
  bool crosses_breaks = survey->blocks == survey->rows || survey->rows == size.height;
  Row row;
  for (Rows start = rows; rows_take(&rows, &row, NULL); start = rows) {
    if (row_width(&row) != size.width && row_fits(&row, size.width * size.height)) {
      if (!add_grid_from_line(reader, &row, size)) return false;
      continue;
    }
    Block block;
    block_measure(&block, start, size.height, crosses_breaks);
    if (!add_block_of_size(reader, &block, size)) return false;
    rows = block.end;
  }
  return true;
}

static bool add_block(Reader *reader, const Block *block) {
  uint32_t side = block->height == 1 ? lone_square_side(&block->first) : 0;
  if (side > 0) return add_grid_from_line(reader, &block->first, (GridSize){side, side});
  if (block_has_plain_holes(block) || (block->placed_width > 0 && reader->reading->gaps_are_holes))
    return add_grid_by_position(reader, block);
  return add_packed_grid(reader, block, (GridSize){block->packed_width, block->height},
                         PROBLEM_ROW_LENGTH);
}

static bool is_contest(const Survey *survey, Rows rows) {
  if (survey->fitting_contest_rows == survey->rows) return true;
  if (2 * survey->contest_rows <= survey->rows) return false;
  Block block; // Gaps may be what makes some rows of one wide grid short.
  return survey->blocks > 1 || !block_measure(&block, rows, GRID_MAX_SIDE + 1, false) ||
         !block_has_plain_holes(&block) || block.placed_width != CONTEST_TILES;
}

static bool read_grids(Reader *reader, Rows rows) {
  GridSize size = reader->reading->size;
  if (size.width > 0) return read_grids_of_size(reader, rows, size);
  if (is_contest(&reader->file->survey, rows)) return read_contest_games(reader, rows);
  for (Block block; block_measure(&block, rows, 0, false); rows = block.end)
    if (!add_block(reader, &block)) return false;
  return true;
}

bool games_file_read(Arena *arena, const GamesReading *reading, GamesFile *file, Report *report) {
  Rows rows = rows_of(reading->lines);
  *file =
      (GamesFile){.skipped_doubtful_title = skip_grid_titles(&rows, reading->least_title, report)};
  Reader reader = {reading, file, .joined = {.code = PROBLEM_PAIR_JOINED}, .report = report};
  if (!survey_rows(rows, &file->survey, report) ||
      !games_begin(&reader.builder, arena, file->survey.rows, reading->lines.rest.length, report) ||
      !read_grids(&reader, rows) || !games_finish(&reader.builder, &file->games))
    return false;
  if (reader.joined.line > 0) report_warning(report, reader.joined);
  return true;
}
