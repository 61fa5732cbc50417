// Reads some lines of text as grids, in one way.
#pragma once

#include "import/words/sample.h"

typedef enum {
  SHAPE_BLOCKS,       // A grid to each block of lines. A lone line may be a square.
  SHAPE_ONE_GRID,     // Whatever blank lines there are, and however flat.
  SHAPE_SQUARE_LINES, // A grid of `size` to each line, as in the contest.
  SHAPE_SIZED,        // Grids of `size`, each one line or a line for each row.
} Shape;

typedef struct {
  Stretch rows;
  Lines rest; // Of the file, if the grids go on past those.
  Shape shape;
  GridSize size;
  bool gaps_are_holes; // Even where the rows have equally many letters without them.
} GamesReading;

// A row with a slip in it is read as well as it can be, so that the reading can still be tried.
typedef struct {
  Games games;
  uint32_t faults;
  Problem first_fault;
  bool has_placed_rows;
  bool ignored_gaps;
  uint32_t last_line;
} GamesFile;

// It fails at a limit, and gives up after a few dozen faults.
bool games_file_read(Arena *arena, const GamesReading *reading, GamesFile *file, Report *report);

// A Cyrillic А in a Latin grid, or the other way round.
void warn_of_mixed_alphabets(const Games *games, Report *report);

// Where a tile of the first grid stands in the lines that it was read from. It is no hole.
Span find_typed_tile(Stretch rows, const Games *games, uint32_t tile);
