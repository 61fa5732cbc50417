#include "import/words/games_file.h"

#include "import/words/block.h"

enum { MOST_FAULTS = 32 };

typedef struct {
  const GamesReading *reading;
  GamesFile *file;
  uint32_t rows;
  uint32_t blocks;
  GamesBuilder builder;
  Problem joined; // Counts the lines that fit only with some letters sharing a tile.
  Report *report;
} Reader;

// Returns whether to go on.
static bool note_fault(Reader *reader, Problem fault) {
  GamesFile *file = reader->file;
  if (file->faults++ == 0) file->first_fault = fault;
  return file->faults <= MOST_FAULTS || report_error(reader->report, file->first_fault);
}

static bool count_rows(Reader *reader, Rows rows) {
  uint32_t numbered = 0;
  Problem first_number = {0};
  for (Row row; rows_take(&rows, &row, reader->report); reader->rows++) {
    if (row.look.strays > 0 &&
        !note_fault(reader, problem_in_line(PROBLEM_NOT_A_TILE, &row.line, row.look.first_stray)))
      return false;
    if (row.number.data && numbered++ == 0)
      first_number = problem_in_line(PROBLEM_NOT_A_TILE, &row.line, row.number);
    reader->file->last_line = row.line.number;
    reader->blocks += rows.after_break;
  }
  // Unless the other rows have numbers too, this is a 0 for an O or a 1 for an I.
  return numbered == 0 || 2 * numbered > reader->rows || note_fault(reader, first_number);
}

// A row that does not fit is a fault with the code `misfit`.
static bool store_row(Reader *reader, const Row *row, uint32_t width, Tile *tiles,
                      ProblemCode misfit) {
  GridSize asked = reader->reading->size;
  if (!row_fits(row, width)) {
    Problem fault = {misfit, row->line.number,
                     .numbers = {row_width(row), width, (uint64_t)asked.width * asked.height}};
    if (row->look.strays == 0 && !note_fault(reader, fault)) return false;
  } else if (width < row_width(row) && reader->joined.numbers[0]++ == 0) {
    reader->joined.line = row->line.number;
    problem_quote(&reader->joined,
                  span_of(row_joining_for(row, width) == JOIN_QU ? "QU" : "two letters"));
  }
  return row_store_packed(row, width, &reader->builder, tiles);
}

static bool add_grid_from_line(Reader *reader, const Row *row, GridSize size) {
  Tile *tiles = games_add_grid(&reader->builder, size, row->line.number);
  return tiles && store_row(reader, row, size.width * size.height, tiles, PROBLEM_GAME_LENGTH);
}

static bool add_packed_grid(Reader *reader, const Block *block, GridSize size, ProblemCode misfit) {
  Tile *tiles = games_add_grid(&reader->builder, size, block->first.line.number);
  Rows rows = block->start;
  Row row;
  for (uint32_t y = 0; tiles && y < block->height && rows_take(&rows, &row, NULL); y++)
    if (!store_row(reader, &row, size.width, tiles + y * size.width, misfit)) return false;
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

static bool add_block_of_size(Reader *reader, const Block *block, GridSize size) {
  enum { ROWS_A_FAULT = 16 }; // So that a large size is not taken from the arena again and again.
  bool fits_packed = block->is_even && row_fits(&block->first, size.width);
  uint32_t missing = size.height - block->height;
  if (missing == 0 && block->placed_width == size.width && !fits_packed)
    return add_grid_by_position(reader, block);
  if (!add_packed_grid(reader, block, size, PROBLEM_SIZE_MISMATCH)) return false;
  Problem fault = {PROBLEM_ROWS_MISSING, block->first.line.number,
                   .numbers = {block->height, size.height}};
  for (uint32_t row = 0; row < missing; row += ROWS_A_FAULT)
    if (!note_fault(reader, fault)) return false;
  return true;
}

// A blank line inside a grid may mean that a row is missing, unless the file is double-spaced or
// has just enough rows for one grid.
static bool read_grids_of_size(Reader *reader, Rows rows, GridSize size) {
  bool crosses_breaks = reader->blocks == reader->rows || reader->rows == size.height;
  Row row;
  for (Rows start = rows; rows_take(&rows, &row, NULL); start = rows) {
    if (reader->reading->shape == SHAPE_SQUARE_LINES ||
        (row_width(&row) != size.width && row_fits(&row, size.width * size.height))) {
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
  bool is_lone = block->height == 1 && reader->reading->shape == SHAPE_BLOCKS;
  uint32_t side = is_lone ? lone_square_side(&block->first) : 0;
  if (side > 0) return add_grid_from_line(reader, &block->first, (GridSize){side, side});
  if (block_has_plain_holes(block) || (block->placed_width > 0 && reader->reading->gaps_are_holes))
    return add_grid_by_position(reader, block);
  return add_packed_grid(reader, block, (GridSize){block->packed_width, block->height},
                         PROBLEM_ROW_LENGTH);
}

static bool read_grids(Reader *reader, Rows rows) {
  Shape shape = reader->reading->shape;
  if (shape >= SHAPE_SQUARE_LINES) return read_grids_of_size(reader, rows, reader->reading->size);
  for (Block block; block_measure(&block, rows, 0, shape == SHAPE_ONE_GRID); rows = block.end)
    if (!add_block(reader, &block)) return false;
  return true;
}

bool games_file_read(Arena *arena, const GamesReading *reading, GamesFile *file, Report *report) {
  Rows rows = rows_of(reading->lines);
  *file = (GamesFile){0};
  Reader reader = {reading, file, .joined = {.code = PROBLEM_PAIR_JOINED}, .report = report};
  if (!count_rows(&reader, rows) ||
      !games_begin(&reader.builder, arena, reader.rows, reading->lines.rest.length, report) ||
      !read_grids(&reader, rows) || !games_finish(&reader.builder, &file->games))
    return false;
  if (reader.joined.line > 0) report_warning(report, reader.joined);
  return true;
}

void warn_of_mixed_alphabets(const Games *games, Report *report) {
  enum { FIRST_GREEK = 0x370 };
  size_t counts[2] = {0};
  const Tile *firsts[2] = {0};
  const Tile *end = end_of_tiles(games);
  for (const Tile *tile = games->grids[0].tiles; games->face_count > USUAL_FACES && tile < end;
       tile++) {
    uint32_t plain = games->faces[*tile].letters[0].plain;
    if (plain >= 'A' && counts[plain < FIRST_GREEK]++ == 0) firsts[plain < FIRST_GREEK] = tile;
  }
  const Tile *rarer = firsts[counts[1] < counts[0]];
  if (!rarer) return;
  const Grid *grid = games->grids;
  while (rarer >= grid->tiles + count_tiles(grid))
    grid++;
  Problem problem = {.code = PROBLEM_MIXED_ALPHABETS, .line = grid->line};
  Writer text = problem_text_writer(&problem);
  games_write_tile(games, *rarer, &text);
  report_warning(report, problem);
}

Span find_typed_tile(Lines lines, const Games *games, uint32_t tile) {
  const Tile *tiles = games->grids[0].tiles;
  uint32_t before = 0; // Letters.
  for (uint32_t earlier = 0; earlier < tile; earlier++)
    before += games->faces[tiles[earlier]].length;
  Rows rows = rows_of(lines);
  Row row = {0};
  while (rows_take(&rows, &row, NULL) && row.look.letters <= before)
    before -= row.look.letters;
  Span typed = {0};
  uint32_t seen = 0;
  for (Span rest = row.cells;
       rest.length > 0 && seen < before + games->faces[tiles[tile]].length;) {
    const uint8_t *start = rest.data;
    if (text_take(lines.text, &rest).kind == CHARACTER_LETTER && seen++ >= before)
      typed = span_between(typed.data ? typed.data : start, rest.data);
  }
  return typed;
}
