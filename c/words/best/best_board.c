#include "words/best/best_board.h"

// Scores a board with only the faces that it has, as a file of it would be scored. The climber's
// count can differ, since it takes Ö for a letter of its own even when no tile is one.
static bool count_points(BestBoard *best, Arena *arena, const Tile *tiles, uint64_t *points,
                         Report *report) {
  uint32_t count = count_tiles(&best->grid);
  GamesBuilder builder;
  Games board;
  word_index_tidy(&best->index, arena);
  if (!games_begin(&builder, arena, 1, count, report)) return false;
  Tile *copy = games_add_grid(&builder, best->grid.size, best->grid.line);
  for (uint32_t i = 0; i < count; i++)
    if (!copy || !games_set_tile(&builder, &best->games.faces[tiles[i]], &copy[i])) return false;
  if (!games_finish(&builder, &board)) return false;
  GridSearch *search = word_index_aim(&best->index, arena, &board, best->rules, report);
  if (!search || grid_search_step(search, INT64_MAX) != SEARCH_DONE) return false;
  *points = search->findings.points;
  return true;
}

static bool is_blank(const Grid *grid) {
  for (uint32_t tile = 0; tile < count_tiles(grid); tile++)
    if (grid->tiles[tile] != HOLE) return false;
  return true;
}

static bool mark_free_tiles(const BoardWish *wish, const Grid *grid, bool *is_free,
                            Report *report) {
  GridSize size = grid->size;
  if (larger(size.width, size.height) > BEST_MAX_SIDE)
    return report_error(report,
                        (Problem){PROBLEM_BOARD_TOO_LARGE, grid->line, .numbers = {BEST_MAX_SIDE}});
  bool is_to_be_filled = is_blank(grid);
  for (uint32_t tile = 0; tile < count_tiles(grid); tile++)
    is_free[tile] = is_to_be_filled || grid->tiles[tile] != HOLE;
  for (uint32_t i = 0; i < wish->locked_count; i++) {
    uint32_t x = wish->locked[2 * i];
    uint32_t y = wish->locked[2 * i + 1];
    if (x >= size.width || y >= size.height)
      return report_error(report,
                          (Problem){PROBLEM_NO_TILE_TO_LOCK, grid->line, .numbers = {x, y}});
    is_free[y * size.width + x] = false;
  }
  return true;
}

bool best_board_open(BestBoard *best, Arena *arena, const BoardWish *wish, Report *report) {
  const Puzzle *puzzle = wish->puzzle;
  if (wish->game >= puzzle->games.count)
    return report_error(report, (Problem){PROBLEM_NO_GAME_TO_IMPROVE,
                                          .numbers = {wish->game + 1, puzzle->games.count}});
  const Grid *given = &puzzle->games.grids[wish->game];
  bool is_free[BEST_MAX_SIDE * BEST_MAX_SIDE];
  Palette palette;
  Folding keeps_every_letter = {puzzle->rules.accents, .in_grids = UINT32_MAX};
  if (!mark_free_tiles(wish, given, is_free, report) ||
      !palette_gather(&palette, arena, &puzzle->entries, &keeps_every_letter, &puzzle->games,
                      report))
    return false;

  best->rules = puzzle->rules;
  best->grid = *given;
  best->games = palette.games;
  best->last_offer = 0;
  best->tiles = ARENA_TAKE(arena, Tile, count_tiles(given));
  if (!best->tiles || !climber_open(&best->climber, arena, given, is_free, &palette, wish->seed))
    return report_out_of_memory(report);
  best->games.grids = &best->grid;
  best->games.has_holes = false;
  best->index = word_index_open(arena, puzzle->entries);
  memcpy(best->tiles, best->climber.start, count_tiles(given) * sizeof(Tile));
  if (!count_points(best, arena, best->tiles, &best->points, report)) return false;
  best->start_points = best->points;
  return true;
}

SearchStatus best_board_step(BestBoard *best, Arena *arena, int64_t budget, Report *report) {
  Climber *climber = &best->climber;
  if (climber->free_count == 0) return SEARCH_DONE;
  word_index_tidy(&best->index, arena);
  // The start has every odd tile that a later board has, so its scanner suits them all.
  best->grid.tiles = climber->start;
  GridSearch *search = word_index_aim(&best->index, arena, &best->games, best->rules, report);
  best->grid.tiles = climber->tiles;
  if (!search || !climber_step(climber, search, budget)) return SEARCH_FAILED;
  if (climber->best_points == best->last_offer) return SEARCH_PAUSED;

  uint64_t points = 0;
  best->last_offer = climber->best_points;
  if (!count_points(best, arena, climber->best, &points, report)) return SEARCH_FAILED;
  if (points > best->points) {
    best->points = points;
    memcpy(best->tiles, climber->best, count_tiles(&best->grid) * sizeof(Tile));
  }
  return SEARCH_PAUSED;
}

// A small square of plain letters takes one line, as the contest's games do.
void best_board_write(const BestBoard *best, Writer *out) {
  enum { SMALLEST_LINE = 3, LARGEST_LINE = 6 };
  GridSize size = best->grid.size;
  uint32_t count = count_tiles(&best->grid);
  bool is_line =
      size.width == size.height && size.width >= SMALLEST_LINE && size.width <= LARGEST_LINE;
  for (uint32_t tile = 0; tile < count; tile++)
    is_line &= best->tiles[tile] < LATIN_LETTERS;
  for (uint32_t tile = 0; tile < count; tile++) {
    if (best->tiles[tile] == HOLE) write_char(out, '.');
    games_write_tile(&best->games, best->tiles[tile], out);
    if ((tile + 1) % (is_line ? count : size.width) == 0) {
      write_char(out, '\n');
    } else if (!is_line) {
      write_char(out, ' ');
    }
  }
}
