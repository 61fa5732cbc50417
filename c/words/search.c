#include "words/search.h"

enum { KERNEL_STEPS_A_GAME = 16 };

Scanner fastest_scanner(const Puzzle *puzzle) {
  if (kernel_suits(puzzle)) return SCANNER_KERNEL;
  return puzzle->rules.rule == RULE_BOGGLE ? SCANNER_PATHS : SCANNER_LINES;
}

static bool build_index(GridSearch *search, Arena *arena) {
  const Puzzle *puzzle = search->puzzle;
  if (search->scanner == SCANNER_KERNEL) return (search->kernel = kernel_open(arena, puzzle));
  if (puzzle->list.accents && !(search->forgiveness = forgiveness_open(arena, puzzle)))
    return false;
  if (search->scanner == SCANNER_PATHS)
    return (search->paths = path_search_open(arena, puzzle, search->forgiveness));
  return (search->lines = line_scan_open(arena, puzzle, search->forgiveness));
}

bool grid_search_open(GridSearch *search, Arena *arena, const Puzzle *puzzle, Scanner scanner,
                      Report *report) {
  *search = (GridSearch){.puzzle = puzzle, .scanner = scanner};
  if (!build_index(search, arena)) return report_out_of_memory(report);
  return grid_search_aim(search, arena, report);
}

static bool aim_scanner(GridSearch *search, Arena *arena) {
  const Puzzle *puzzle = search->puzzle;
  if (search->scanner == SCANNER_KERNEL) return kernel_aim(search->kernel, arena, puzzle);
  if (search->scanner == SCANNER_PATHS) return path_search_aim(search->paths, arena, puzzle);
  line_scan_aim(search->lines, puzzle);
  return true;
}

bool grid_search_aim(GridSearch *search, Arena *arena, Report *report) {
  search->games_done = 0;
  search->in_game = false;
  if (search->forgiveness) forgiveness_start_afresh(search->forgiveness);
  if (!aim_scanner(search, arena)) return report_out_of_memory(report);
  return findings_open(&search->findings, arena, search->puzzle->games.count, report);
}

static SearchStatus step_in_game(GridSearch *search, int64_t *budget) {
  Findings *findings = &search->findings;
  const Grid *grid = &search->puzzle->games.grids[search->games_done];
  Tally *tally = &findings->tallies[search->games_done];
  if (!search->in_game) *tally = (Tally){.log_start = findings->log_length};
  SearchStatus status = search->scanner == SCANNER_PATHS
                            ? path_search_step(search->paths, grid, findings, tally, budget)
                            : line_scan_step(search->lines, grid, findings, tally, budget);
  if (status == SEARCH_DONE && search->forgiveness && forgiveness_end_round(search->forgiveness))
    status = SEARCH_PAUSED;
  search->in_game = status != SEARCH_DONE;
  if (status == SEARCH_DONE) {
    findings->points += tally->points;
    search->games_done++;
  }
  return status;
}

static SearchStatus step_kernel(GridSearch *search, int64_t budget) {
  const Games *games = &search->puzzle->games;
  int64_t affordable = budget / KERNEL_STEPS_A_GAME + 1;
  uint32_t first = search->games_done;
  search->games_done =
      affordable < games->count - first ? first + (uint32_t)affordable : games->count;
  if (!kernel_scan(search->kernel, first, search->games_done, &search->findings))
    return SEARCH_FAILED;
  return search->games_done == games->count ? SEARCH_DONE : SEARCH_PAUSED;
}

SearchStatus grid_search_step(GridSearch *search, int64_t budget) {
  if (search->scanner == SCANNER_KERNEL) return step_kernel(search, budget);
  while (search->games_done < search->puzzle->games.count) {
    if (budget <= 0) return SEARCH_PAUSED;
    if (step_in_game(search, &budget) == SEARCH_FAILED) return SEARCH_FAILED;
  }
  return SEARCH_DONE;
}

bool grid_search_run(GridSearch *search, Arena *arena, const Puzzle *puzzle, Report *report) {
  return grid_search_open(search, arena, puzzle, fastest_scanner(puzzle), report) &&
         grid_search_step(search, INT64_MAX) == SEARCH_DONE;
}

double grid_search_fraction_done(const GridSearch *search) {
  const Games *games = &search->puzzle->games;
  double done = search->games_done;
  if (search->in_game) {
    const Grid *grid = &games->grids[search->games_done];
    double round = search->scanner == SCANNER_PATHS ? path_search_fraction_done(search->paths, grid)
                                                    : line_scan_fraction_done(search->lines, grid);
    done += search->forgiveness ? (search->forgiveness->is_forgiving + round) / 2 : round;
  }
  return done / games->count;
}

SearchStatus grid_search_again(GridSearch *search) {
  search->games_done = 0;
  search->findings.points = 0;
  search->findings.log_length = 0;
  return grid_search_step(search, INT64_MAX);
}

void grid_search_read_hits(const GridSearch *search, uint32_t game, Hit *hits, Path *paths) {
  const Tally *tally = &search->findings.tallies[game];
  if (search->scanner == SCANNER_KERNEL) {
    kernel_read_hits(search->kernel, &search->findings, tally, hits);
  } else if (search->scanner == SCANNER_PATHS) {
    path_finds_read(search->puzzle, game, &search->findings, hits, paths);
  } else {
    line_scan_read_hits(&search->findings, tally, hits);
  }
}
