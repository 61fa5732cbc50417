// Writes a finished search: all of it a piece at a time, or one game in detail.
#pragma once

#include "words/game_view.h"

typedef enum { FORMAT_RESULTS, FORMAT_JSON } OutputFormat;

// How far the writing has got. Start with all but the first three fields zero.
typedef struct {
  OutputFormat format;
  uint64_t passes;
  uint64_t average_nanoseconds;
  uint32_t game;
  uint32_t hit;
  uint32_t word; // Among those found in no game, which end the JSON.
  bool wrote_missing;
  bool finished;
} Output;

// Writes until `out` has a little over `bytes` bytes, or the output is finished.
void output_write_more(Output *output, GameView *view, Writer *out, size_t bytes);

typedef struct {
  uint32_t x;
  uint32_t y;
  GridSize size;
} Area;

// The chosen game as JSON, with the first `max_hits` of the hits that cover a tile in `area`.
void output_write_detail(GameView *view, uint32_t max_hits, Area area, Writer *out);
