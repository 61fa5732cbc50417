// The kernel's slow path, for the few words that its tables cannot hold as records.
#pragma once

#include "words/kernel_index.h"

// How far a game has got: where its next record goes, and its points.
typedef struct {
  uint8_t *end;
  uint32_t points;
} Score;

// Logs those of a chain of extras that occur on `ray`.
void log_extras(const KernelIndex *index, uint32_t chain, const uint8_t *tiles, Ray ray,
                Score *score);

// Logs all the extras of up to three tiles that occur in a game.
void log_entry_extras(const KernelIndex *index, const uint8_t *tiles, Score *score);
