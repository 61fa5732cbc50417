#include "picture/quantile.h"

#include <stdlib.h>

static int compare_values(const void *one, const void *other) {
  float first = *(const float *)one, second = *(const float *)other;
  return (first > second) - (first < second);
}

float quantile(float *values, uint32_t count, float share) {
  qsort(values, count, sizeof *values, compare_values);
  return values[(uint32_t)((float)(count - 1) * share)];
}

float shade_quantile(const uint32_t *counts, float share) {
  uint32_t total = 0;
  for (uint32_t shade = 0; shade <= UINT8_MAX; shade++)
    total += counts[shade];
  uint32_t shade = 0;
  for (uint32_t seen = counts[0]; (float)seen < share * (float)total; seen += counts[shade])
    shade++;
  return (float)shade;
}
