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

static bool count_rows(Reader *reader) {
  uint32_t numbered = 0;
  Problem first_number = {0};
  for (Rows rows = {.lines = reader->reading->lines}; rows_take(&rows, reader->report);
       reader->rows++) {
    const Row *row = &rows.row;
    if (row->look.strays > 0 &&
        !note_fault(reader, problem_in_line(PROBLEM_NOT_A_TILE, &row->line, row->look.first_stray)))
      return false;
    if (row->number.data && numbered++ == 0)
      first_number = problem_in_line(PROBLEM_NOT_A_TILE, &row->line, row->number);
    reader->file->last_line = row->line.number;
    reader->blocks += rows.after_break;
  }
  // Unless the other rows have numbers too, this is a 0 for an O or a 1 for an I.
  return numbered == 0 || 2 * numbered > reader->rows || note_fault(reader, first_number);
}

// A row that does not fit is a fault with the code `misfit`, and is cut short or left so.
static bool store_packed(Reader *reader, const Row *row, uint32_t width, Tile *tiles,
                         ProblemCode misfit) {
  GridSize asked = reader->reading->size;
  Joining joining = row_joining_for(row, width);
  if (joining == JOININGS) {
    joining = row->joining;
    Problem fault = {misfit, row->line.number,
                     .numbers = {row_width(row), width, (uint64_t)asked.width * asked.height}};
    if (row->look.strays == 0 && !note_fault(reader, fault)) return false;
  } else if (width < row_width(row) && reader->joined.numbers[0]++ == 0) {
    reader->joined.line = row->line.number;
    problem_quote(&reader->joined, span_of(joining == JOIN_QU ? "QU" : "two letters"));
  }
  for (TileWalk walk = tile_walk_start(row, joining); width > 0 && tile_walk_next(&walk); width--)
    if (!games_set_tile(&reader->builder, &walk.face, tiles++)) return false;
  return true;
}

static bool add_grid_from_line(Reader *reader, const Row *row, GridSize size) {
  Tile *tiles = games_add_grid(&reader->builder, size, row->line.number);
  return tiles && store_packed(reader, row, size.width * size.height, tiles, PROBLEM_GAME_LENGTH);
}

static bool store_by_position(Reader *reader, const Block *block, const Row *row, Tile *tiles,
                              uint64_t *gaps) {
  for (TileWalk walk = block_walk_start(block, row); tile_walk_next(&walk); --*gaps)
    if (!games_set_tile(&reader->builder, &walk.face, &tiles[block_column_of(block, &walk)]))
      return false;
  return true;
}

// `size` is as asked for, or else 0. The block may have too few rows for it.
static bool add_block(Reader *reader, const Block *block, GridSize size, bool is_by_position) {
  ProblemCode misfit = size.width > 0 ? PROBLEM_SIZE_MISMATCH : PROBLEM_ROW_LENGTH;
  if (size.width == 0)
    size = (GridSize){is_by_position ? block->placed_width : block->packed_width, block->height};
  Rows rows = block->start;
  Problem gaps = {is_by_position ? PROBLEM_GAPS_ARE_HOLES : PROBLEM_GAPS_IGNORED,
                  rows.row.line.number, .numbers = {(uint64_t)size.width * size.height}};
  Tile *tiles = games_add_grid(&reader->builder, size, gaps.line);
  if (!tiles) return false;
  for (uint32_t y = 0; y < block->height; y++, tiles += size.width) {
    if (y > 0) rows_take(&rows, NULL);
    if (!(is_by_position ? store_by_position(reader, block, &rows.row, tiles, gaps.numbers)
                         : store_packed(reader, &rows.row, size.width, tiles, misfit)))
      return false;
  }
  reader->file->ignored_gaps |= block->placed_width > 0 && !is_by_position;
  if (is_by_position || (block->placed_width > 0 && block->has_separators))
    report_warning(reader->report, gaps);
  return true;
}

// These two leave the grid's last row in hand.
static bool read_grid_of_size(Reader *reader, Rows *rows, GridSize size) {
  enum { ROWS_A_FAULT = 16 }; // So that a large size is not taken from the arena again and again.
  const Row *row = &rows->row;
  if (reader->reading->shape == SHAPE_SQUARE_LINES ||
      (row_width(row) != size.width && row_fits(row, size.width * size.height)))
    return add_grid_from_line(reader, row, size);
  // A blank line inside a grid may mean that a row is missing, unless the file is double-spaced or
  // has just enough rows for one grid.
  Block block = block_measure(*rows, size.height,
                              reader->blocks == reader->rows || reader->rows == size.height);
  bool is_by_position = block.height == size.height && block.placed_width == size.width &&
                        !(block.is_even && row_fits(row, size.width));
  Problem fault = {PROBLEM_ROWS_MISSING, row->line.number, .numbers = {block.height, size.height}};
  if (!add_block(reader, &block, size, is_by_position)) return false;
  for (uint32_t y = block.height; y < size.height; y += ROWS_A_FAULT)
    if (!note_fault(reader, fault)) return false;
  *rows = block.end;
  return true;
}

static bool read_grid(Reader *reader, Rows *rows) {
  const GamesReading *reading = reader->reading;
  if (reading->shape >= SHAPE_SQUARE_LINES) return read_grid_of_size(reader, rows, reading->size);
  Block block = block_measure(*rows, 0, reading->shape == SHAPE_ONE_GRID);
  *rows = block.end;
  uint32_t side =
      block.height == 1 && reading->shape == SHAPE_BLOCKS ? lone_square_side(&rows->row) : 0;
  if (side > 0) return add_grid_from_line(reader, &rows->row, (GridSize){side, side});
  return add_block(reader, &block, (GridSize){0},
                   block.has_plain_holes || (block.placed_width > 0 && reading->gaps_are_holes));
}

bool games_file_read(Arena *arena, const GamesReading *reading, GamesFile *file, Report *report) {
  *file = (GamesFile){0};
  Reader reader = {reading, file, .joined = {.code = PROBLEM_PAIR_JOINED}, .report = report};
  if (!count_rows(&reader) ||
      !games_begin(&reader.builder, arena, reader.rows, reading->lines.rest.length, report))
    return false;
  for (Rows rows = {.lines = reading->lines}; rows_take(&rows, NULL);)
    if (!read_grid(&reader, &rows)) return false;
  if (reader.joined.line > 0) report_warning(report, reader.joined);
  return games_finish(&reader.builder, &file->games);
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
  Rows rows = {.lines = lines};
  while (rows_take(&rows, NULL) && rows.row.look.letters <= before)
    before -= rows.row.look.letters;
  Span rest = rows.row.cells;
  const uint8_t *start = NULL;
  for (uint32_t seen = 0; seen < before + games->faces[tiles[tile]].length; seen++) {
    take_while(lines.text, &rest, is_letter, false);
    if (seen == before) start = rest.data;
    text_take(lines.text, &rest);
  }
  return span_between(start, rest.data);
}
