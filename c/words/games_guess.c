#include "words/games_guess.h"

// Whether the block under the first line has as many rows as that line has letters.
static bool heads_a_square(const Sample *sample) {
  uint32_t rows = 1;
  while (rows + 1 < sample->count && !sample->looks[rows + 1].line.after_blank)
    rows++;
  return rows == sample->looks[0].letters;
}

// Whether the first line is a word or a phrase, written unlike the rows below it.
static bool is_prose(const Look *top, const Look *row, unsigned odd) {
  enum { BOARD_TILES = 16, LONGEST_SHORT_TITLE = 19 }; // A game may be pronounceable by chance.
  bool is_sentence = (top->style & STYLE_PHRASE) && (top->style & STYLE_CAPITALISED);
  if (is_sentence) return odd || top->letters != row->letters;
  if (!top->is_pronounceable || top->letters > LONGEST_SHORT_TITLE) return false;
  if ((odd & STYLE_CAPITALISED) && (odd & STYLE_SMALL)) return true;
  bool is_word_above_cells = top->runs == 1 && top->letters < BOARD_TILES && row->runs > 2;
  return top->letters != row->letters && ((odd & STYLE_PHRASE) || is_word_above_cells);
}

// A first row with a slip in it must be an error, so the nearer a line is to the length of the rows
// below, the more it has to look like prose.
TitleVerdict games_judge_title(const Sample *sample) {
  enum { SLIP = 2 };
  const Look *top = &sample->looks[0];
  const Look *row = &sample->looks[sample->count > 2 && !sample->looks[2].line.after_blank ? 2 : 1];
  unsigned odd = sample_odd_styles(sample);
  bool fits = top->letters == row->letters && top->symbols == 0;
  bool is_apart = sample_first_stands_apart(sample);
  if (top->letters == 0 || is_prose(top, row, odd)) return TITLE_YES;
  if (top->is_heading)
    return !fits || odd || is_apart || heads_a_square(sample) ? TITLE_YES : TITLE_PERHAPS;

  uint32_t length = top->letters + top->symbols;
  bool is_near = length <= row->letters + SLIP && row->letters <= length + SLIP;
  if (!is_near && (odd & (STYLE_CAPITALISED | STYLE_PHRASE | STYLE_SYMBOLS))) return TITLE_YES;
  if (length == CONTEST_TILES) return TITLE_NO;
  bool is_odd_row = fits && (odd & (STYLE_CAPITALISED | STYLE_PHRASE)) && top->is_pronounceable;
  return is_odd_row || (is_apart && top->is_pronounceable) ? TITLE_PERHAPS : TITLE_NO;
}

static uint32_t square_root(uint32_t number) {
  uint32_t root = 1;
  while (root * root < number)
    root++;
  return root * root == number ? root : 0;
}

// Whether the grids, all of one width, look like pieces: single rows, of unequal heights, or making
// a square together.
static bool may_have_stray_blank_lines(const Games *games, const Survey *survey) {
  GridSize first = games->grids[0].size;
  if (games->count < 2 || survey->tiles != (size_t)survey->rows * first.width) return false;
  bool are_pieces = first.height == 1 || survey->rows == first.width;
  for (uint32_t i = 1; i < games->count; i++) {
    if (games->grids[i].size.width != first.width) return false;
    are_pieces |= games->grids[i].size.height != first.height;
  }
  return are_pieces;
}

// Another size that the file's grids may have been meant to have, or 0 by 0.
static GridSize other_reading(const Games *games, const Survey *survey) {
  enum { MIN_SIDE = 3, MIN_SEARCH_HEIGHT = 10, MAX_SEARCH_HEIGHT = 50 };
  GridSize size = games->grids[0].size;
  uint32_t rows = survey->rows;
  if (survey->contest_rows == rows && games->count == rows) {
    bool is_search_high =
        survey->spaced_rows == rows && rows >= MIN_SEARCH_HEIGHT && rows <= MAX_SEARCH_HEIGHT;
    bool is_one_grid = survey->blocks == 1 && (rows == CONTEST_TILES || is_search_high);
    return is_one_grid ? (GridSize){CONTEST_TILES, rows} : (GridSize){0};
  }
  if (size.width < MIN_SIDE) return (GridSize){0};
  if (may_have_stray_blank_lines(games, survey))
    return (GridSize){size.width, rows % size.width == 0 ? size.width : rows};
  if (size.width == size.height) return (GridSize){0};
  if (size.height % size.width == 0) return (GridSize){size.width, size.width};
  uint32_t side = square_root(size.width);
  if (side >= MIN_SIDE) return (GridSize){side, side};
  bool is_nearly_a_game = size.width == CONTEST_TILES - 1 || size.width == CONTEST_TILES + 1;
  bool may_have_slips = is_nearly_a_game && size.height > 1 && rows < MIN_SEARCH_HEIGHT;
  return may_have_slips ? (GridSize){CONTEST_SIDE, CONTEST_SIDE} : (GridSize){0};
}

static void write_size(Writer *out, GridSize size) {
  write_number(out, size.width);
  write_char(out, 'x');
  write_number(out, size.height);
}

// A lone line of this length is more often a board with a slip in it, or a few run together, than a
// single row.
static void warn_of_single_row(const Games *games, Report *report) {
  enum { SHORTEST = 12, LONGEST = 100 };
  for (const Grid *grid = games->grids; grid < games->grids + games->count; grid++) {
    GridSize size = grid->size;
    if (size.height > 1 || size.width < SHORTEST || size.width > LONGEST) continue;
    report_warning(report, (Problem){PROBLEM_SINGLE_ROW, grid->line, .numbers = {size.width}});
  }
}

void games_warn_of_other_reading(const Games *games, const Survey *survey, Report *report) {
  GridSize other = other_reading(games, survey);
  if (other.width == 0) {
    warn_of_single_row(games, report);
    return;
  }
  Problem problem = {.code = PROBLEM_SIZE_GUESSED, .line = games->grids[0].line};
  Writer text = problem_text_writer(&problem);
  write_text(&text, games->count == 1 ? "one grid of " : "several grids, the first of ");
  write_size(&text, games->grids[0].size);
  write_text(&text, "; if ");
  write_size(&text, other);
  write_text(&text, " is meant, give that as the size");
  report_warning(report, problem);
}
