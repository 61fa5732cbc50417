// Grids of tiles, as they were written.
#pragma once

#include "base/problem.h"
#include "base/text.h"
#include "words/numbering.h"

enum { CONTEST_SIDE = 5, CONTEST_TILES = CONTEST_SIDE * CONTEST_SIDE };
enum { GRID_MAX_SIDE = 1000, GAMES_MAX_COUNT = 1000000, GAMES_MAX_LETTERS = 4096 };

// The number of a face. The first are always A to Z, and then that of a hole, which is empty.
typedef uint16_t Tile;
enum { LATIN_LETTERS = 26, HOLE = LATIN_LETTERS, USUAL_FACES };

enum { FACE_MAX_LETTERS = 2 };

// What is printed on a tile: É, say, or Th.
typedef struct {
  uint32_t length;
  Character letters[FACE_MAX_LETTERS];
} Face;

typedef struct {
  uint32_t width;
  uint32_t height;
} GridSize;

typedef struct {
  GridSize size;
  uint32_t line;     // Where the grid starts in its file.
  const Tile *tiles; // Row by row. Each grid's follow the previous grid's with no gap.
} Grid;

typedef struct {
  Grid *grids;
  uint32_t count; // At least 1.
  Face *faces;
  uint32_t face_count;
  bool has_holes;
} Games;

static inline uint32_t count_tiles(const Grid *grid) {
  return grid->size.width * grid->size.height;
}

static inline const Tile *end_of_tiles(const Games *games) {
  const Grid *last = &games->grids[games->count - 1];
  return last->tiles + count_tiles(last);
}

static inline size_t count_all_tiles(const Games *games) {
  return (size_t)(end_of_tiles(games) - games->grids[0].tiles);
}

static inline bool is_size(GridSize size, uint32_t width, uint32_t height) {
  return size.width == width && size.height == height;
}

static inline bool is_qu(const Face *face) {
  return face->length == 2 && face->letters[0].capital == 'Q' && face->letters[1].capital == 'U';
}

bool games_are_all_of_size(const Games *games, GridSize size);

// In capitals. A hole writes nothing.
void games_write_tile(const Games *games, Tile tile, Writer *out);

// Refuses a size that no grid may have.
bool check_grid_size(GridSize size, uint32_t line, Report *report);

// Builds games. It keeps the top of the arena from `games_begin` to `games_finish`.
typedef struct {
  Games games;
  Numbering other_faces;
  Writer tiles;
  Report *report;
} GamesBuilder;

// No more than `most_faces` different faces will come, besides the usual ones.
bool games_begin(GamesBuilder *builder, Arena *arena, uint32_t most_grids, size_t most_faces,
                 Report *report);

// Returns the new grid's tiles, all holes, to be filled before the next is added. NULL on failure.
Tile *games_add_grid(GamesBuilder *builder, GridSize size, uint32_t line);

bool games_add_face(GamesBuilder *builder, const Face *face, Tile *tile);

// Sets `tile` to the face's number. It fails when there are too many different faces.
static inline bool games_set_tile(GamesBuilder *builder, const Face *face, Tile *tile) {
  const Character *first = face->letters;
  if (face->length != 1 || !is_upper(first->capital) || first->marks.length > 0)
    return games_add_face(builder, face, tile);
  *tile = (Tile)(first->capital - 'A');
  return true;
}

bool games_finish(GamesBuilder *builder, Games *games);
