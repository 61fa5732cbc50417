#include "fuzz/harness.h"
#include "words/games.h"

static bool read_with_size(Arena *arena, Span input, GridSize size, Report *report) {
  Games games;
  if (!games_read(arena, input, size, &games, report)) return false;
  REQUIRE(games.count > 0);
  const uint8_t *tile = games.grids[0].tiles;
  for (uint32_t i = 0; i < games.count; i++) {
    const Grid *grid = &games.grids[i];
    REQUIRE(grid->tiles == tile && grid->line > (i > 0 ? grid[-1].line : 0));
    REQUIRE(grid->size.width - 1 < GRID_MAX_SIDE && grid->size.height - 1 < GRID_MAX_SIDE);
    REQUIRE(size.width == 0 || memcmp(&grid->size, &size, sizeof size) == 0);
    for (uint32_t at = 0; at < grid->size.width * grid->size.height; at++)
      REQUIRE(*tile++ < LETTER_COUNT);
  }
  REQUIRE(memcmp(tile, (uint8_t[GAMES_PADDING]){0}, GAMES_PADDING) == 0);
  return true;
}

bool fuzz(Arena *arena, Span input, Report *report) {
  GridSize size = {1 + input.length % 5, 1 + input.length / 5 % 3};
  if (!read_with_size(arena, input, size, report)) require_sound_problem(arena, &report->error);
  *report = (Report){0};
  return read_with_size(arena, input, (GridSize){0}, report);
}
