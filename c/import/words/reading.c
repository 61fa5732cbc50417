#include "import/words/reading.h"

#include "import/words/priors.h"

// For how it differs from the model, and for what speaks against any row.
static Bits row_cost(const Reading *reading, const SampleLine *line, bool has_shape) {
  const SampleLine *model = reading->model;
  const Row *row = &line->row, *usual = &model->row;
  const Look *look = &row->look;
  bool is_wild = row->width + 2 < usual->width || row->width > usual->width + 2;
  bool has_runs = (!has_shape || look->has_separator) && look->cells > 1 &&
                  look->longest_cell > FACE_MAX_LETTERS;
  bool is_spaced_alike = row->is_in_cells == usual->is_in_cells &&
                         (row->is_in_cells || look->has_space == usual->look.has_space);
  bool is_apart = reading->grid_count > 1 &&
                  (line->gap > 0 || (line + 1 < reading->games.rows.end && line[1].gap > 0));
  Bits signs = row->is_in_cells ? 0 : line->title_signs - line->prose_signs;
  Bits cost = signs > BITS_OF_A_HEADING_WORD ? fminf(signs, COST_OF_A_SURE_TITLE_AS_A_ROW) : 0;
  if (reading->is_faulty && is_wild)
    cost += line < model ? COST_OF_A_WILD_SLIP_ABOVE : COST_OF_A_WILD_SLIP;
  if (lone_square_side(row) > 0 && lone_square_side(usual) == 0 && !row_fits(row, usual->width))
    cost += COST_OF_A_STRAY_SQUARE;
  if (look->letters > 0 && row->is_small != usual->is_small) cost += COST_OF_OTHER_CASING;
  if (has_trait(line, CASING_CAPITALISED) && !has_trait(model, CASING_CAPITALISED) &&
      row->width > 2)
    cost += COST_OF_OTHER_CASING;
  if (has_trait(line, TRAIT_BULLET) != has_trait(model, TRAIT_BULLET) && !row->is_in_cells)
    cost += COST_OF_OTHER_SPACING;
  if (usual->number.data && !row->number.data) cost += COST_OF_A_MISSING_ROW_NUMBER;
  if (has_runs && look->has_space && look->longest_cell > look->shortest_cell)
    cost += COST_OF_A_PHRASE_AS_A_ROW * (Bits)(look->cells - 1);
  if (has_runs && look->has_separator && look->shortest_cell > FACE_MAX_LETTERS)
    cost += COST_OF_A_LIST_AS_A_ROW;
  if (!has_shape && !is_spaced_alike && row->width > 1)
    cost += is_apart ? COST_OF_ODD_STYLE : COST_OF_OTHER_SPACING;
  return cost;
}

// Filler is drawn from A to Z alike, or as often as a language has them; or the rows are words.
static Bits rows_cost(const Reading *reading, const GamesFile *file) {
  Bits cost = reading->model->row.is_small ? COST_OF_SMALL_TILES : 0;
  bool has_shape = file->faults == 0 && file->has_placed_rows; // That puts spaces anywhere.
  Bits letters = 0;
  Bits order = 0;
  for (const SampleLine *line = reading->games.rows.first; line < reading->games.rows.end; line++) {
    if (!line->is_row) {
      cost += line->text_cost + (reading->grid_count == 1 ? COST_OF_A_LABEL_IN_A_GRID : 0);
      continue;
    }
    cost += row_cost(reading, line, has_shape);
    letters += line->letter_bits;
    order += line->order_bits;
  }
  // Games that all have the same wrong length have one slip between them.
  GridSize size = reading->games.size;
  bool is_habit = reading->games.shape == SHAPE_SQUARE_LINES &&
                  !row_fits(&reading->model->row, size.width * size.height);
  cost += is_habit ? COST_OF_A_SLIP + 2 * (Bits)(file->faults - 1)
                   : COST_OF_A_SLIP * (Bits)file->faults;
  return cost + fminf(0, fminf(1 - letters, COST_OF_ROWS_THAT_ARE_WORDS - letters - order));
}

static bool is_double_spaced(Stretch rows) {
  return count_lines_in(rows) > 1 && rows.first[1].gap > 0 && rows.end[-1].gap > 0;
}

static Bits gaps_cost(const Reading *reading) {
  Stretch rows = reading->games.rows;
  Stretch all = reading->inquiry->file.all;
  uint32_t usual = is_double_spaced(rows) && reading->grid_count == 1
                       ? smaller(rows.first[1].gap, rows.end[-1].gap)
                       : 0;
  Bits cost = 0;
  bool is_one = reading->grid_count == 1 || reading->games.shape == SHAPE_ONE_GRID;
  bool is_guessed = is_one && reading->inquiry->request->size.width == 0;
  for (const SampleLine *line = rows.first + 1; is_guessed && line < rows.end; line++)
    cost += line->gap != usual ? COST_OF_A_STRAY_GAP : 0;
  if (rows.first > all.first && rows.first[-1].is_row && rows.first->gap <= usual)
    cost += COST_OF_NO_GAP_BESIDE_A_GRID;
  if (rows.end < all.end && rows.end->is_row && rows.end->gap <= usual)
    cost += COST_OF_NO_GAP_BESIDE_A_GRID;
  return cost;
}

static Bits size_cost(GridSize size) {
  uint32_t shorter = smaller(size.width, size.height);
  Bits smallness = shorter == 1 ? COST_OF_A_SIDE_OF_ONE : shorter == 2 ? COST_OF_A_SIDE_OF_TWO : 0;
  if (size.width == size.height) return smallness;
  return COST_OF_AN_OBLONG + smallness +
         COST_OF_TWICE_AS_LONG * log2f((float)larger(size.width, size.height) / (float)shorter);
}

static const Bits *costs_of_shape(const Reading *reading) {
  bool is_in_cells = reading->model->row.is_in_cells;
  Shape shape = reading->games.shape;
  if (count_lines_in(reading->games.rows) == 1 && reading->size.height > 1)
    return is_in_cells ? COSTS_OF_A_SPACED_GAME : COSTS_OF_A_GAME;
  if (shape == SHAPE_SIZED) return COSTS_OF_STACKED_GRIDS;
  if (shape == SHAPE_SQUARE_LINES && reading->size.width != CONTEST_SIDE)
    return COSTS_OF_ODD_SIZED_GAMES;
  if (shape == SHAPE_SQUARE_LINES) return is_in_cells ? COSTS_OF_SPACED_GAMES : COSTS_OF_GAMES;
  if (shape == SHAPE_BLOCKS) return reading->grid_count > 1 ? COSTS_OF_BLOCKS : COSTS_OF_A_BLOCK;
  return is_double_spaced(reading->games.rows) ? COSTS_OF_DOUBLE_SPACING : COSTS_OF_GAPS_IN_A_GRID;
}

// Lines of 25 letters are the contest's games unless much speaks against it.
static Bits contest_width_cost(const Reading *reading, GridSize size, Purpose purpose) {
  if (size.width != CONTEST_TILES) return 0;
  if (size.height < CONTEST_SIDE) return COSTS_OF_A_FEW_GAMES_AS_A_GRID[purpose];
  return (reading->model->row.is_in_cells ? COSTS_OF_SPACED_GAMES_AS_A_GRID
                                          : COSTS_OF_GAMES_AS_A_GRID)[purpose];
}

static Bits shape_cost(const Reading *reading, const Games *games, Purpose purpose) {
  enum { GRIDS_WEIGHED = 8 };
  const WordRequest *request = reading->inquiry->request;
  if (request->size.width > 0 || games->count == 0) return 0;
  if (asks_for_paths(request->rules) && purpose != FOR_ITS_OWN_LIST) purpose = FOR_BOARDS;
  Bits cost = costs_of_shape(reading)[purpose] +
              contest_width_cost(reading, reading->size, purpose) + size_cost(reading->size);
  if (games->count > 1 && reading->size.height < smaller(2, reading->size.width))
    cost += size_cost(reading->size);
  for (const Grid *grid = games->grids + 1;
       grid < games->grids + smaller(games->count, GRIDS_WEIGHED); grid++)
    if (!is_size(grid->size, grid[-1].size.width, grid[-1].size.height))
      cost +=
          (COST_OF_A_CHANGE_OF_SIZE + size_cost(grid->size)) * (request->words.text ? 0.5F : 1) +
          contest_width_cost(reading, grid->size, purpose);
  // Whoever names the lines, and no size, means them as they look.
  return cost -
         (reading->games.shape == SHAPE_BLOCKS && request->grid_lines.first > 0 ? CLEAR_MARGIN : 0);
}

static uint32_t count_like_rows(const Reading *reading, Stretch side) {
  uint32_t count = 0;
  for (const SampleLine *line = side.first; line < side.end; line++)
    count += are_rows_alike(line, reading->model);
  return count;
}

static bool are_most_tiles_digits(const Games *games) {
  size_t digits = 0;
  for (const Tile *tile = games->grids[0].tiles; tile < end_of_tiles(games); tile++)
    digits += is_digit(games->faces[*tile].letters[0].code);
  return 2 * digits > count_all_tiles(games);
}

// A digit that no listed word needs is a slip, such as 0 for O.
static Bits other_tiles_cost(const Reading *reading, const Games *games, Evidence evidence) {
  const Text *text = reading->inquiry->file.text;
  if (text->hyphens_are_dots) return games->has_holes ? -BITS_OF_HYPHENS_AS_HOLES : INFINITY;
  if (!text->digits_are_letters) return 0;
  return games->count > 0 && (evidence.has_found_digit || are_most_tiles_digits(games))
             ? COST_OF_DIGIT_TILES
             : INFINITY;
}

// The shape's cost, less what a separate list says for it. Returns that last.
static Bits weigh_separate_list(Trials *trials, Reading *reading, const Games *games, Bits *cost) {
  const Inquiry *inquiry = reading->inquiry;
  Evidence evidence = {.is_dictionary = true};
  ListReading list = separate_list_of(inquiry);
  if (inquiry->list.text && !is_cut(&inquiry->list) && games->count > 0)
    evidence = weigh_list(trials, games, &list).evidence;
  Bits support = evidence.found_bits - (Bits)evidence.misses;
  *cost = shape_cost(reading, games, FOR_A_DICTIONARY);
  if (!evidence.is_dictionary)
    *cost = fminf(*cost + COST_OF_A_SHORT_DICTIONARY,
                  shape_cost(reading, games, FOR_A_LIST_APART) - support);
  *cost += other_tiles_cost(reading, games, evidence);
  reading->has_found_words = evidence.found > 0;
  return fmaxf(0, support);
}

// `like_rows` is 0 unless every line of it could be one more row.
static Bits own_list_cost(const Reading *reading, const Games *games, ListCost own, Bits support,
                          uint32_t like_rows) {
  const WordRequest *request = reading->inquiry->request;
  bool is_one_too_many = request->words.text && !request->is_spare;
  if (request->is_grids_only || games->count == 0 ||
      (is_one_too_many && like_rows > 0 && request->games.form == FORM_LINES))
    return INFINITY;
  bool has_finds = own.evidence.found > 0;
  Bits shape = shape_cost(reading, games, has_finds ? FOR_ITS_OWN_LIST : FOR_A_DICTIONARY);
  // Programs print a grid of spaced letters, of any size, with words that are all in it.
  if (has_finds && own.evidence.misses == 0 && games->count == 1 &&
      reading->model->row.is_in_cells &&
      reading->size.height == count_lines_in(reading->games.rows))
    shape = 0;
  return own.cost + COST_OF_AN_OWN_LIST + other_tiles_cost(reading, games, own.evidence) + shape +
         (has_finds ? 0 : COST_OF_NO_FIND) + COST_OF_AN_ENTRY_LIKE_A_ROW * (Bits)like_rows +
         (is_one_too_many ? COST_OF_A_LIST_TOO_MANY - support : 0);
}

// `grids` is what the rows themselves cost.
static void weigh_lists(Trials *trials, Reading *reading, const Games *games, Bits grids) {
  const WordRequest *request = reading->inquiry->request;
  const Sample *file = &reading->inquiry->file;
  Stretch above = {file->all.first, reading->games.rows.first};
  Stretch below = {reading->games.rows.end, file->all.end};
  uint32_t like_rows = count_like_rows(reading, above) + count_like_rows(reading, below);
  uint32_t beside = count_lines_in(above) + count_lines_in(below);
  Bits apart = 0;
  Bits support = weigh_separate_list(trials, reading, games, &apart);
  reading->own_list =
      (ListReading){file, file->all, FORM_FILE, request->split, reading->games.rows};
  ListCost own = {.cost = INFINITY};
  if (beside > 0) own = weigh_list(trials, games->count > 0 ? games : NULL, &reading->own_list);
  if (request->games.form == FORM_LINES)
    own.as_titles += COST_OF_A_TITLE_FROM_A_PROGRAM * (Bits)like_rows;
  if (!request->words.text && games->count == 1 && own.evidence.found > 1)
    own.as_titles += COST_OF_A_FIND_WITH_NO_LIST * (Bits)(own.evidence.found - 1);

  reading->own_finds = own.evidence.found_bits;
  reading->has_found_words |= own.evidence.found > 0;
  reading->cost_without = grids + apart + own.as_titles;
  reading->cost_with_list =
      grids + own_list_cost(reading, games, own, support, like_rows == beside ? like_rows : 0);
  if (!has_own_list(reading)) give_role(file->all, ROLE_TITLE);
  give_role(reading->games.rows, ROLE_GRID);
}

void weigh_reading(Trials *trials, Reading *reading) {
  size_t mark = trials->arena->used;
  Report report = {0};
  GamesFile file;
  trials->effort_left -= (int64_t)text_of(reading->games.rows).length;
  bool is_read = games_file_read(trials->arena, &reading->games, &file, &report);
  note_trial(trials, &report);
  if (!is_read) file.games = (Games){0};
  reading->grid_count = file.games.count;
  reading->size = is_read ? file.games.grids[0].size : (GridSize){0};
  reading->is_one_size = games_are_all_of_size(&file.games, reading->size);
  reading->is_faulty = !is_read || file.faults > 0;
  Bits grids = rows_cost(reading, &file) + gaps_cost(reading) + (is_read ? 0 : COST_OF_A_LIMIT) +
               (reading->games.gaps_are_holes ? COST_OF_GAPS_AS_HOLES : 0);
  weigh_lists(trials, reading, &file.games, grids);
  reading->has_ignored_gaps = file.ignored_gaps && !reading->is_faulty;
  arena_release(trials->arena, mark);
}

// Lines as long as the last come to be expected, and so does alphabetical order.
static Bits bits_foreseen_in(Stretch lines) {
  Bits bits = 0;
  uint32_t as_long = 0, in_order = 0;
  for (const SampleLine *line = lines.first + 1; line < lines.end; line++) {
    as_long = are_rows_alike(line, line - 1) ? as_long + 1 : 0;
    in_order = sorts_before(line - 1, line) ? in_order + 1 : 0;
    uint32_t letters = in_order > 2 ? larger(count_shared_letters(line - 1, line), as_long > 0) : 0;
    bits += fminf((Bits)as_long, BITS_OF_A_LINE) + BITS_OF_A_FORESEEN_LETTER * (Bits)letters;
  }
  return bits;
}

// A sorted list is no sign that there is no grid, if the rows are plainly none of its words.
Bits weigh_as_list(Trials *trials, const Sample *sample, const Reading *best) {
  ListReading list = {sample, sample->all, FORM_FILE, .split = SPLIT_AUTO};
  Bits cost = weigh_list(trials, NULL, &list).cost;
  Stretch rows = best->games.rows;
  bool is_sorted = true;
  for (const SampleLine *line = rows.first; line < rows.end; line++)
    is_sorted &= line == rows.first || sorts_before(line - 1, line);
  if (!is_sorted && cost - bits_foreseen_in(rows) > best->cost_with_list + WORD_LIST_MARGIN)
    return cost - bits_foreseen_in(rows);
  return cost - bits_foreseen_in(sample->all);
}
