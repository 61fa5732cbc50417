#include "import/words/games_file.h"

#include "import/words/block.h"

enum { MOST_FAULTS = 32 };

typedef struct {
  const GamesReading *reading;
  GamesFile *file;
  Report *report;
  bool crosses_breaks;
  Sample window;
  Problem joined; // Counts the lines that fit only with some letters sharing a tile.
  GamesBuilder builder;
} Reader;

// Returns whether to go on.
static bool note_fault(Reader *reader, Problem fault) {
  GamesFile *file = reader->file;
  if (file->faults++ == 0) file->first_fault = fault;
  return file->faults <= MOST_FAULTS || report_error(reader->report, file->first_fault);
}

// Numbers between grids are their sizes or their columns', but one run of them may be a slip.
static void pass_over(Reader *reader, const SampleLine *line) {
  if (line->row.look.letters > 0 || line->row.look.cells == 1)
    report_warning(reader->report, problem_on_line(PROBLEM_TITLE_SKIPPED, &line->line));
}

// A lone number before a row is a 0 for an O, or a 1 for an I.
static bool check_row(Reader *reader, const SampleLine *line, uint32_t width, ProblemCode misfit) {
  const Row *row = &line->row;
  Stretch all = reader->window.all;
  bool is_numbered = count_lines_in(all) == 1 || (line > all.first && line[-1].row.number.data) ||
                     (line + 1 < all.end && line[1].row.number.data);
  Span stray = row->look.strays > 0 || is_numbered ? row->look.first_stray : row->number;
  GridSize asked = reader->reading->size;
  if (stray.data)
    return note_fault(reader, problem_in_line(PROBLEM_NOT_A_TILE, &line->line, stray));
  if (!misfit) return true;
  if (!row_fits(row, width))
    return note_fault(
        reader, (Problem){misfit, line->line.number,
                          .numbers = {row->width, width, (uint64_t)asked.width * asked.height}});
  if (width < row->width)
    count_problem(&reader->joined, line->line.number,
                  span_of(row->widths[JOIN_QU] == width ? "QU" : "two letters"));
  return true;
}

// A row that does not fit is a fault with the code `misfit`, and is cut short or left so. With no
// such code, the rows are read by position.
static bool add_grid(Reader *reader, const Block *block, GridSize size, ProblemCode misfit) {
  Tile *tiles = games_add_grid(&reader->builder, size, block->lines.first->line.number);
  uint32_t width = size.width * (misfit == PROBLEM_GAME_LENGTH ? size.height : 1);
  for (const SampleLine *line = block->lines.first; tiles && line < block->lines.end; line++) {
    if (!line->is_row) {
      pass_over(reader, line);
      continue;
    }
    if (!check_row(reader, line, width, misfit)) return false;
    TileWalk walk = block_walk(block, &line->row);
    if (misfit) walk.joining = row_joining_for(&line->row, width);
    for (uint32_t x = 0; x < width && tile_walk_next(&walk); x++) {
      if (!misfit) x = (walk.position - block->origin) / block->pitch;
      if (!games_set_tile(&reader->builder, &walk.face, &tiles[x])) return false;
    }
    tiles += width;
    reader->file->last_line = line->line.number;
  }
  return tiles;
}

static bool add_block(Reader *reader, const Block *block, GridSize size, bool is_placed) {
  enum { ROWS_A_FAULT = 16 }; // So that a large size is not taken from the arena again and again.
  uint32_t line = block->lines.first->line.number;
  ProblemCode misfit = reader->reading->size.width > 0 ? PROBLEM_SIZE_MISMATCH : PROBLEM_ROW_LENGTH;
  if (!add_grid(reader, block, size, is_placed ? PROBLEM_NONE : misfit)) return false;
  reader->file->has_placed_rows |=
      is_placed && (block->is_shaped || (block->has_plain_holes && block->gaps > 2));
  reader->file->ignored_gaps |= block->placed_width > 0 && !is_placed;
  if (is_placed || (block->placed_width > 0 && block->counts_cells))
    report_warning(reader->report,
                   (Problem){is_placed ? PROBLEM_GAPS_ARE_HOLES : PROBLEM_GAPS_IGNORED, line,
                             .numbers = {block->gaps}});
  for (uint32_t y = block->height; y < size.height; y += ROWS_A_FAULT)
    if (!note_fault(reader,
                    (Problem){PROBLEM_ROWS_MISSING, line, .numbers = {block->height, size.height}}))
      return false;
  return true;
}

static bool take_grid(Reader *reader, Stretch *rest) {
  const GamesReading *reading = reader->reading;
  const Row *row = &rest->first->row;
  GridSize size = reading->size;
  bool is_one_line = reading->shape == SHAPE_SQUARE_LINES ||
                     (row->width != size.width && row_fits(row, size.width * size.height));
  Block block = block_measure(*rest, is_one_line ? 1 : size.height, reader->crosses_breaks);
  rest->first = block.lines.end;
  uint32_t side = block.height == 1 && reading->shape == SHAPE_BLOCKS ? lone_square_side(row) : 0;
  if (is_one_line || side > 0)
    return add_grid(reader, &block, is_one_line ? size : (GridSize){side, side},
                    PROBLEM_GAME_LENGTH);
  if (size.width > 0)
    return add_block(reader, &block, size,
                     block.placed_width == size.width &&
                         !(block.is_even && row_fits(row, size.width)));
  bool is_placed = block.has_plain_holes || (block.placed_width > 0 && reading->gaps_are_holes);
  return add_block(reader, &block,
                   (GridSize){is_placed ? block.placed_width : block.packed_width, block.height},
                   is_placed);
}

// A blank line inside a grid of a given size may mean that a row is missing, unless the file is
// double-spaced or has just enough rows for one grid.
static bool crosses_breaks(const GamesReading *reading) {
  uint32_t count = 0, joined = 0;
  for (const SampleLine *line = reading->rows.first; line < reading->rows.end; line++)
    if (line->is_row && count++ > 0) joined += !is_break(line) && line[-1].is_row;
  return reading->shape == SHAPE_ONE_GRID ||
         (reading->shape == SHAPE_SIZED && (joined == 0 || count == reading->size.height));
}

// Lines past the sample are read through a window, which slides on before a grid can outrun it.
static bool take_grids(Reader *reader, SampleLine *room) {
  Sample *window = &reader->window;
  for (Stretch rest = window->all; rest.first < rest.end;) {
    if (!rest.first->is_row)
      pass_over(reader, rest.first++);
    else if (!take_grid(reader, &rest))
      return false;
    uint32_t left = count_lines_in(rest);
    if (!is_cut(window) || left > GRID_MAX_SIDE) continue;
    window->all = (Stretch){memmove(room, rest.first, left * sizeof *room), room + left};
    sample_extend(window, room + LINES_SAMPLED);
    rest = window->all;
  }
  return true;
}

bool games_file_read(Arena *arena, const GamesReading *reading, GamesFile *file, Report *report) {
  *file = (GamesFile){0};
  Stretch rows = reading->rows;
  Reader reader = {reading,
                   file,
                   report,
                   crosses_breaks(reading),
                   {rows.first->row.text, rows, reading->rest},
                   .joined = {.code = PROBLEM_PAIR_JOINED}};
  SampleLine *room = ARENA_TAKE(arena, SampleLine, is_cut(&reader.window) ? LINES_SAMPLED : 0);
  if (!room) return report_out_of_memory(report);
  if (!games_begin(&reader.builder, arena, count_lines_in(rows) + count_lines(reading->rest.rest),
                   text_of(rows).length + reading->rest.rest.length, report) ||
      !take_grids(&reader, room))
    return false;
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

Span find_typed_tile(Stretch rows, const Games *games, uint32_t tile) {
  const Tile *tiles = games->grids[0].tiles;
  uint32_t before = 0; // Letters.
  for (uint32_t earlier = 0; earlier < tile; earlier++)
    before += games->faces[tiles[earlier]].length;
  const SampleLine *line = rows.first;
  for (; !line->is_row || line->row.look.letters <= before; line++)
    before -= line->is_row ? line->row.look.letters : 0;
  Span rest = line->row.cells;
  const uint8_t *start = NULL;
  for (uint32_t seen = 0; seen < before + games->faces[tiles[tile]].length; seen++) {
    take_while(line->row.text, &rest, is_letter, false);
    if (seen == before) start = rest.data;
    text_take(line->row.text, &rest);
  }
  return span_between(start, rest.data);
}
