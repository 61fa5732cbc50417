// The value that a given share of some others are below.
#pragma once

#include <stdint.h>

// Sorts `values`, of which there is at least one.
float quantile(float *values, uint32_t count, float share);

// `counts` has how often each of the 256 shades occurs.
float shade_quantile(const uint32_t *counts, float share);
