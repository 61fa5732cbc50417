// The judgements in reading a games file: what is a title, and what else the file might mean.
#pragma once

#include "base/sample.h"
#include "words/games.h"

// What a first pass over the file finds out.
typedef struct {
  uint32_t rows;
  uint32_t blocks;
  uint32_t spaced_rows;
  uint32_t contest_rows;         // With 25 tiles.
  uint32_t fitting_contest_rows; // Or with 25 if each loose QU is one tile.
  size_t tiles;
} Survey;

TitleVerdict games_judge_title(const Sample *sample);

void games_warn_of_other_reading(const Games *games, const Survey *survey, Report *report);
