// What changes to a board have tended to cost, so that hopeless ones need not be scored. It knows
// nothing of any language, but soon learns not to swap a vowel in the middle for a K in a corner.
#pragma once

#include <math.h>
#include <stdbool.h>

#include "base/numbers.h"

enum { HUNCH_BITS = 16 };

// About the changes of one sort. A loss is a share of the board's points.
typedef struct {
  float usual_loss;
  float spread;
  uint32_t tries;
} Hunch;

typedef struct {
  Hunch of[1 << HUNCH_BITS];
} Hunches;

static inline Hunch *hunch_about(Hunches *hunches, uint32_t sort) {
  return &hunches->of[sort * GOLDEN_32 >> (32 - HUNCH_BITS)];
}

// Whether such a change very seldom loses as little as `bearable`.
static inline bool hunch_is_against(const Hunch *hunch, float bearable) {
  enum { TRIES_TO_LEARN = 8 };
  static const float SPREADS = 1.5F;
  return hunch->tries >= TRIES_TO_LEARN && hunch->usual_loss - SPREADS * hunch->spread > bearable;
}

static inline void hunch_learn(Hunch *hunch, float loss) {
  enum { TRIES_REMEMBERED = 64 };
  static const float LEAST_LOSS = -0.2F; // The great gains of a poor board say little.
  if (loss < LEAST_LOSS) loss = LEAST_LOSS;
  hunch->tries = smaller(hunch->tries + 1, TRIES_REMEMBERED);
  hunch->usual_loss += (loss - hunch->usual_loss) / (float)hunch->tries;
  hunch->spread += (fabsf(loss - hunch->usual_loss) - hunch->spread) / (float)hunch->tries;
}
