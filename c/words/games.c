#include "words/games.h"

// Tiles of two letters, and accents, make more faces than there are letters.
enum { MAX_OTHER_FACES = 2 * GAMES_MAX_LETTERS };

bool games_are_all_of_size(const Games *games, GridSize size) {
  for (uint32_t game = 0; game < games->count; game++)
    if (!is_size(games->grids[game].size, size.width, size.height)) return false;
  return true;
}

void games_write_tile(const Games *games, Tile tile, Writer *out) {
  for (uint32_t i = 0; i < games->faces[tile].length; i++)
    write_capital(out, games->faces[tile].letters[i]);
}

bool check_grid_size(GridSize size, uint32_t line, Report *report) {
  return (size.width - 1 < GRID_MAX_SIDE && size.height - 1 < GRID_MAX_SIDE) ||
         report_error(report, (Problem){PROBLEM_GRID_TOO_LARGE, line, .numbers = {GRID_MAX_SIDE}});
}

bool games_begin(GamesBuilder *builder, Arena *arena, uint32_t most_grids, size_t most_faces,
                 Report *report) {
  uint32_t others = most_faces < MAX_OTHER_FACES ? (uint32_t)most_faces : MAX_OTHER_FACES;
  *builder = (GamesBuilder){.tiles = {.arena = arena}, .report = report};
  Games *games = &builder->games;
  games->grids = ARENA_TAKE(arena, Grid, smaller(most_grids, GAMES_MAX_COUNT));
  games->faces = ARENA_TAKE(arena, Face, USUAL_FACES + others);
  if (!games->grids || !games->faces || !numbering_open(&builder->other_faces, arena, others + 1))
    return report_out_of_memory(report);
  for (uint32_t capital = 'A'; capital <= 'Z'; capital++)
    games->faces[games->face_count++] = (Face){1, {plain_letter(capital)}};
  games->faces[games->face_count++] = (Face){0};
  return true;
}

Tile *games_add_grid(GamesBuilder *builder, GridSize size, uint32_t line) {
  Games *games = &builder->games;
  if (!check_grid_size(size, line, builder->report)) return NULL;
  if (games->count == GAMES_MAX_COUNT) {
    report_error(builder->report,
                 (Problem){PROBLEM_TOO_MANY_GAMES, line, .numbers = {GAMES_MAX_COUNT}});
    return NULL;
  }
  games->grids[games->count++] = (Grid){size, line, NULL};
  uint32_t count = size.width * size.height;
  Tile *tiles = (Tile *)write_repeated(&builder->tiles, 0, count * sizeof *tiles);
  if (!tiles) report_out_of_memory(builder->report);
  for (uint32_t i = 0; tiles && i < count; i++)
    tiles[i] = HOLE;
  return tiles;
}

bool games_add_face(GamesBuilder *builder, const Face *face, Tile *tile) {
  Games *games = &builder->games;
  *tile = HOLE;
  if (face->length == 0) return true;
  uint64_t key = 0;
  for (const Character *letter = face->letters; letter < face->letters + face->length; letter++)
    key = ((key + letter->accent) * GOLDEN_64 + letter->signs) * GOLDEN_64 + letter->capital;
  uint32_t other = numbering_add(&builder->other_faces, key);
  if (other == MAX_OTHER_FACES) {
    uint32_t line = games->grids[games->count - 1].line;
    return report_error(builder->report,
                        (Problem){PROBLEM_TOO_MANY_LETTERS, line, .numbers = {GAMES_MAX_LETTERS}});
  }
  *tile = (Tile)(USUAL_FACES + other);
  if (*tile == games->face_count) games->faces[games->face_count++] = *face;
  return true;
}

bool games_finish(GamesBuilder *builder, Games *games) {
  *games = builder->games;
  if (games->count == 0) return report_error(builder->report, (Problem){.code = PROBLEM_NO_GRID});
  const Tile *tile = (const Tile *)builder->tiles.data;
  for (Grid *grid = games->grids; grid < games->grids + games->count; grid++) {
    for (grid->tiles = tile; tile < grid->tiles + count_tiles(grid); tile++)
      games->has_holes |= *tile == HOLE;
  }
  return true;
}
