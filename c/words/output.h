// Writes all of a finished search, a piece at a time.
#pragma once

#include "words/near.h"

typedef enum {
  FORMAT_RESULTS,
  FORMAT_JSON,
  // For a reader that could not hold the JSON as one string. Each piece is an array of records: a
  // game, with no hits yet; a hit of the last game; or a missing word.
  FORMAT_RECORDS,
} OutputFormat;

// How far the writing has got. Start with all but the first six fields zero.
typedef struct {
  OutputFormat format;
  bool lists_missing;
  Span title;
  NearMisses near;
  uint64_t passes;
  uint64_t average_nanoseconds;
  uint32_t game;
  uint32_t hit;
  uint32_t entry; // The next that may be missing.
  uint32_t word;  // The first that is not of an earlier entry.
  Json json;
  bool finished;
} Output;

// Writes until `out` has a little over `bytes` bytes, or the output is finished.
void output_write_more(Output *output, GameView *view, Writer *out, size_t bytes);

// A line of results.txt, without its line end, for a hit of the chosen game.
void write_results_hit(Writer *out, GameView *view, Hit hit);
