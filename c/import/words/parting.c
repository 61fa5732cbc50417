#include "import/words/parting.h"

#include "import/words/slips.h"

// So that the time stays in step with the file, however many stretches it has.
enum { MOST_BYTES_TRIED = 8 << 20, MOST_ROWS_CUT = 4 };

typedef struct {
  Trials *trials;
  const Reading *asked;
  bool is_valid_as_grids;
  size_t bytes_tried;
  Division best;
  int64_t best_weight;
  Confidence confidence; // In the best.
  Problem slip;
} Parter;

static Confidence confidence_in(const Parter *parter, const Division *division,
                                const GamesFile *file) {
  enum { SMALLEST_PLAIN_GRID = 16, TALLEST_SHAPE = 3 };
  const Games *games = &file->games;
  const Stretch *grid = &division->grid;
  Evidence evidence = division->reading.evidence;
  SideLook side = look_at_side(grid, division->sides[division->list_side]);
  uint32_t tiles = count_tiles(&games->grids[0]);
  // Among many contest games, the words of a title may be found by chance.
  bool are_contest_games = file->is_one_a_line && division->reading.games.size.width == 0;
  if (file->is_one_a_line && parter->is_valid_as_grids && (are_contest_games || evidence.found < 2))
    return PARTING_NONE;
  // A list that is sorted by length has a tall run of each.
  if (side.is_styled_alike && !grid->is_in_cells && grid->rows > TALLEST_SHAPE * grid->width)
    return PARTING_NONE;
  bool is_like_more_rows = side.is_styled_alike && !side.is_ragged;
  if (is_like_more_rows && 2 * side.as_wide > side.rows) {
    // A grid's rows are all found in a copy of it, but they do not cross.
    bool do_cross = do_words_cross(evidence);
    bool is_telling =
        finds_most(evidence) && evidence.found > 1 && (do_cross || side.rows % grid->rows != 0);
    return is_telling && (do_cross || side.rows + grid->rows != grid->width) ? PARTING_POSSIBLE
                                                                             : PARTING_NONE;
  }
  bool has_rows = grid->rows > 1 || games->grids[0].size.height > 1;
  bool is_unlike_words = !side.is_styled_alike && tiles >= SMALLEST_PLAIN_GRID && !grid->is_small;
  bool is_plainly_a_grid = has_rows && (grid->is_in_cells || is_unlike_words);
  if (finds_most(evidence))
    return is_plainly_a_grid || !side.is_styled_alike || evidence.found > 2 ? PARTING_PLAIN
                                                                            : PARTING_POSSIBLE;
  // A line beside contest games, or a lone line that is not in the grid, is likelier a slip.
  if (is_like_more_rows || are_contest_games || (evidence.found == 0 && side.rows < 2))
    return PARTING_NONE;
  if (parter->is_valid_as_grids)
    return evidence.found > 0 && !side.is_styled_alike ? PARTING_POSSIBLE : PARTING_NONE;
  if (is_plainly_a_grid) return PARTING_PLAIN;
  bool is_at_an_end = look_at_side(grid, division->sides[!division->list_side]).rows <= 2;
  return grid->rows > 2 && is_at_an_end && evidence.found > 0 ? PARTING_POSSIBLE : PARTING_NONE;
}

// The list is on the side that finds more, or on both if each finds most of its words.
// Returns the division's weight.
static int64_t choose_sides(Parter *parter, Division *division, const GamesFile *file) {
  Reading readings[SIDES];
  Reading asked = division->reading;
  for (Side side = 0; side < SIDES; side++) {
    readings[side] = asked;
    readings[side].list.parts[0] = division->sides[side];
    if (division->sides[side].rest.length > 0)
      choose_reading(parter->trials, file, &readings[side], true);
  }
  Evidence above = readings[ABOVE].evidence;
  Evidence below = readings[BELOW].evidence;
  division->list_side =
      above.found > below.found || (above.found == below.found && above.listed > below.listed)
          ? ABOVE
          : BELOW;
  division->reading = readings[division->list_side];
  Evidence other = readings[!division->list_side].evidence;
  division->has_both_sides = other.found > 1 && finds_most(other);
  if (division->has_both_sides) {
    division->reading = asked;
    memcpy(division->reading.list.parts, division->sides, sizeof division->sides);
    choose_reading(parter->trials, file, &division->reading, true);
  }
  // Each line left over counts against the parting, as a word missed does.
  return weight_of(division->reading.evidence) - (division->has_both_sides ? 0 : other.listed);
}

// With `least_letters`, the parting counts only if it finds most words, and that many letters.
static void try_stretch(Parter *parter, Stretch grid, uint32_t least_letters) {
  Lines all = parter->asked->games.lines;
  if (parter->bytes_tried > MOST_BYTES_TRIED || grid.rows == 0 ||
      grid.lines.rest.length == all.rest.length)
    return;
  parter->bytes_tried += grid.lines.rest.length;
  Division division = {.grid = grid, .reading = *parter->asked};
  division.reading.games.lines = grid.lines;
  division.reading.list.is_beside_grid = true;
  find_sides(&division, all);

  Arena *arena = parter->trials->arena;
  size_t mark = arena->used;
  Report report = {0};
  GamesFile file;
  int64_t weight = 0;
  Confidence confidence = PARTING_NONE;
  if (games_file_read(arena, &division.reading.games, &file, &report)) {
    weight = choose_sides(parter, &division, &file);
    GridSize size = file.games.grids[0].size;
    bool is_resized = division.reading.games.size.width > 0;
    // Words could be rows, and rows words. A grid's shape settles it.
    weight += size.width == size.height ? 2 : size.height == 1 ? -2 : 0;
    if (is_resized || games_are_all_of_size(&file.games, size))
      confidence = confidence_in(parter, &division, &file);
  } else if (report.error.code == PROBLEM_OUT_OF_MEMORY) {
    parter->trials->is_out_of_memory = true;
  } else if (grid.is_in_cells && grid.rows > 2 && parter->slip.code == PROBLEM_NONE) {
    parter->slip = report.error;
  }
  arena_release(arena, mark);
  Evidence evidence = division.reading.evidence;
  bool finds_enough =
      least_letters == 0 || (finds_most(evidence) && evidence.letters_found >= least_letters);
  if (confidence == PARTING_NONE || !finds_enough ||
      (parter->confidence != PARTING_NONE && weight <= parter->best_weight))
    return;
  parter->best = division;
  parter->best_weight = weight;
  parter->confidence = confidence;
}

// Where nothing parts them, the first or last rows of a stretch may be words, if they are found.
static void try_cuts(Parter *parter, Stretch whole) {
  if (whole.is_in_cells || whole.rows > 2 * GRID_MAX_SIDE) return;
  uint32_t least_letters = parter->best.reading.evidence.letters_found + 1;
  for (uint32_t cut = 0; cut <= MOST_ROWS_CUT; cut++) {
    uint32_t height = cut == 0 ? whole.width : whole.rows - cut;
    if (height < 2 || height >= whole.rows || (cut > 0 && height == whole.width)) continue;
    try_stretch(parter, part_of_stretch(&whole, 0, height), least_letters);
    try_stretch(parter, part_of_stretch(&whole, whole.rows - height, height), least_letters);
  }
}

Parting find_parting(Trials *trials, const Reading *asked, bool is_valid_as_grids) {
  Parter parter = {trials, asked, .is_valid_as_grids = is_valid_as_grids};
  Stretch stretches[MOST_STRETCHES];
  uint32_t count = find_stretches(asked->games.lines, stretches);
  for (uint32_t i = 0; i < count; i++)
    try_stretch(&parter, stretches[i], 0);
  const Division *best = &parter.best;
  if (count > 0) try_cuts(&parter, parter.confidence != PARTING_NONE ? best->grid : stretches[0]);

  // A small grid that reads is no match for a large one that does not.
  bool is_plain =
      parter.confidence != PARTING_NONE &&
      (best->grid.is_in_cells ? best->grid.rows > 2 : finds_most(best->reading.evidence));
  if (parter.slip.code != PROBLEM_NONE && !is_plain) return (Parting){.slip = parter.slip};
  if (parter.confidence == PARTING_NONE) return (Parting){0};
  Lines skipped = best->has_both_sides ? (Lines){0} : best->sides[!best->list_side];
  return (Parting){parter.confidence, best->reading, skipped,
                   find_slipped_row(trials, best, asked->games.lines)};
}

bool may_hide_a_list(const GamesFile *as_grids) {
  bool has_lines_above = as_grids->survey.first_line > 1;
  return (!as_grids->is_one_a_line || has_lines_above) &&
         as_grids->survey.rows <= 4 * GRID_MAX_SIDE;
}

Parting find_parting_alone(Trials *trials, const Text *text) {
  Reading asked = {.games = {lines_of(text), .least_title = TITLE_PERHAPS},
                   .list.split = SPLIT_AUTO,
                   .rules = USUAL_RULES};
  size_t mark = trials->arena->used;
  Report report = {0};
  GamesFile file;
  bool is_read = games_file_read(trials->arena, &asked.games, &file, &report);
  note_trial(trials, &report);
  arena_release(trials->arena, mark);
  return is_read && !may_hide_a_list(&file) ? (Parting){0} : find_parting(trials, &asked, is_read);
}
