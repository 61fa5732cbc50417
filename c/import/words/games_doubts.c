#include "import/words/games_doubts.h"

enum { MIN_SIDE = 3, MIN_SEARCH_HEIGHT = 10, MAX_SEARCH_HEIGHT = 50 };

static uint32_t square_root(uint32_t number) {
  uint32_t root = 1;
  while (root * root < number)
    root++;
  return root * root == number ? root : 0;
}

// Whether the grids, all of one width, look like pieces: strips, of unequal heights, or making a
// square together.
static bool may_have_stray_blank_lines(const Games *games, const Survey *survey) {
  GridSize first = games->grids[0].size;
  bool are_pieces = 2 * first.height <= first.width || survey->rows == first.width;
  uint32_t rows = 0;
  for (const Grid *grid = games->grids; grid < games->grids + games->count; grid++) {
    if (grid->size.width != first.width) return false;
    are_pieces |= grid->size.height != first.height;
    rows += grid->size.height;
  }
  return games->count > 1 && rows == survey->rows && are_pieces;
}

// Each line was taken for a whole square.
static OtherSize other_than_squares(const GamesFile *file) {
  const Survey *survey = &file->survey;
  GridSize size = {count_tiles(&file->games.grids[0]), survey->rows};
  if (size.height < CONTEST_SIDE || size.height > GRID_MAX_SIDE) return (OtherSize){0};
  bool is_search_high = survey->rows_in_cells == size.height && size.height >= MIN_SEARCH_HEIGHT &&
                        size.height <= MAX_SEARCH_HEIGHT;
  return (OtherSize){size, true,
                     survey->blocks == 1 && (size.height == size.width || is_search_high)};
}

OtherSize games_other_size(const GamesFile *file) {
  const Games *games = &file->games;
  GridSize size = games->grids[0].size;
  uint32_t rows = file->survey.rows;
  if (size.width < MIN_SIDE) return (OtherSize){0};
  if (games->count == rows && size.height > 1 && games_are_all_of_size(games, size))
    return other_than_squares(file);
  if (may_have_stray_blank_lines(games, &file->survey))
    return (OtherSize){{size.width, rows % size.width == 0 ? size.width : rows}, true, true};
  if (size.width == size.height || games->has_holes) return (OtherSize){0};
  uint32_t side = size.height % size.width == 0 ? size.width : square_root(size.width);
  bool is_nearly_a_game = size.width == CONTEST_TILES - 1 || size.width == CONTEST_TILES + 1;
  if (side < MIN_SIDE && is_nearly_a_game && size.height > 1 && rows < MIN_SEARCH_HEIGHT)
    side = CONTEST_SIDE;
  return side < MIN_SIDE ? (OtherSize){0} : (OtherSize){{side, side}, false, true};
}

static void write_size(Writer *out, GridSize size) {
  write_number(out, size.width);
  write_char(out, 'x');
  write_number(out, size.height);
}

void warn_of_other_size(const Games *games, GridSize other, Report *report) {
  Problem problem = {.code = PROBLEM_SIZE_GUESSED, .line = games->grids[0].line};
  Writer text = problem_text_writer(&problem);
  write_text(&text, games->count == 1 ? "one grid of " : "several grids, the first of ");
  write_size(&text, games->grids[0].size);
  write_text(&text, "; if ");
  write_size(&text, other);
  write_text(&text, " is meant, give that as the size");
  report_warning(report, problem);
}

// A lone line of this length is more often a board with a slip in it, or a few run together, than a
// single row.
void warn_of_single_rows(const Games *games, Report *report) {
  enum { SHORTEST = 12, LONGEST = 100 };
  for (const Grid *grid = games->grids; grid < games->grids + games->count; grid++) {
    GridSize size = grid->size;
    if (size.height > 1 || size.width < SHORTEST || size.width > LONGEST) continue;
    report_warning(report, (Problem){PROBLEM_SINGLE_ROW, grid->line, .numbers = {size.width}});
  }
}

static bool is_latin(const Face *face) {
  enum { FIRST_GREEK = 0x370 };
  return face->letters[0].plain < FIRST_GREEK;
}

void warn_of_mixed_alphabets(const Games *games, Report *report) {
  struct {
    size_t count;
    const Grid *grid;
    Tile tile;
  } sorts[2] = {0};
  for (const Grid *grid = games->grids;
       games->face_count > LATIN_LETTERS && grid < games->grids + games->count; grid++) {
    for (const Tile *tile = grid->tiles; tile < grid->tiles + count_tiles(grid); tile++) {
      if (*tile == HOLE) continue;
      bool sort = is_latin(&games->faces[*tile]);
      if (sorts[sort].count++ > 0) continue;
      sorts[sort].grid = grid;
      sorts[sort].tile = *tile;
    }
  }
  bool rarer = sorts[1].count < sorts[0].count;
  if (sorts[rarer].count == 0) return;
  Problem problem = {.code = PROBLEM_MIXED_ALPHABETS, .line = sorts[rarer].grid->line};
  Writer text = problem_text_writer(&problem);
  games_write_tile(games, sorts[rarer].tile, &text);
  report_warning(report, problem);
}
