// How many of some lines have each trait, so that others can be seen to stand out from them.
#pragma once

#include "import/words/sample.h"

typedef struct {
  uint32_t lines;
  uint32_t having[TRAITS];
} Census;

static inline void census_add(Census *census, const SampleLine *line) {
  census->lines++;
  for (Trait trait = 0; trait < TRAITS; trait++)
    census->having[trait] += has_trait(line, trait);
}

// By this much one way to part a file must lead the next.
static const float TELLING_LEAD = 0.5F;

// About 1 for each trait that all the titles have and all the words lack.
static inline float contrast_of(const Census *titles, const Census *words) {
  float contrast = 0;
  for (Trait trait = 0; trait < TRAITS && titles->lines > 0 && words->lines > 0; trait++) {
    float lead = (float)titles->having[trait] / (float)titles->lines -
                 (float)words->having[trait] / (float)words->lines;
    if (lead > TELLING_LEAD) contrast += lead;
  }
  return contrast;
}
