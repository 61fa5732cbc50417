#include "picture/looks.h"

#include "base/numbers.h"
#include "picture/quantile.h"

enum { LOOK_PIXELS = LOOK_SIDE * LOOK_SIDE, SHRINKING = 2, SAMPLED_GLYPHS = 64, LANES = 4 };

// The tolerance is a multiple of how much a glyph usually differs from its nearest twin, so that it
// is wide in a rough photograph. Even there it must keep O from Q.
static const float TWIN_FACTOR = 6, MIN_TOLERANCE = 0.004F, MAX_TOLERANCE = 0.06F;

static Point centre_of_ink(const Glyph *glyph) {
  Point sum = {0, 0};
  float weight = 1;
  for (uint32_t y = 0; y < GLYPH_SIDE; y++) {
    for (uint32_t x = 0; x < GLYPH_SIDE; x++) {
      float ink = glyph->ink[y * GLYPH_SIDE + x];
      sum = plus(sum, scaled((Point){(float)x, (float)y}, ink));
      weight += ink;
    }
  }
  return scaled(sum, 1 / weight);
}

// Each of the glyph's pixels is shared among the four nearest of the look's.
static void look_at(const Glyph *glyph, Look *look) {
  Point centre = centre_of_ink(glyph);
  for (uint32_t at = 0; at < GLYPH_PIXELS; at++) {
    uint32_t column = at % GLYPH_SIDE, row = at / GLYPH_SIDE;
    Point place = scaled(minus((Point){(float)column, (float)row}, centre), 1.0F / SHRINKING);
    place = plus(place, (Point){LOOK_SIDE / 2.0F, LOOK_SIDE / 2.0F});
    if (!glyph->ink[at] || !box_holds((Box){0, 0, LOOK_SIDE - 1, LOOK_SIDE - 1}, place)) continue;
    float ink = (float)glyph->ink[at] / (WHITE * SHRINKING * SHRINKING);
    float right = place.x - floorf(place.x), below = place.y - floorf(place.y);
    float *first = &look->ink[(uint32_t)place.y * LOOK_SIDE + (uint32_t)place.x];
    first[0] += ink * (1 - right) * (1 - below);
    first[1] += ink * right * (1 - below);
    first[LOOK_SIDE] += ink * (1 - right) * below;
    first[LOOK_SIDE + 1] += ink * right * below;
  }
}

// Fourth powers make one stroke's worth of difference outweigh a little all over.
static float difference(const Look *one, const Look *other) {
  float sums[LANES] = {0};
  for (uint32_t at = 0; at < LOOK_PIXELS; at += LANES) {
    for (uint32_t lane = 0; lane < LANES; lane++) {
      float gap = one->ink[at + lane] - other->ink[at + lane];
      sums[lane] += gap * gap * gap * gap;
    }
  }
  return sums[0] + sums[1] + sums[2] + sums[3];
}

bool find_looks(Arena *arena, const Glyph *glyphs, uint32_t count, Looks *looks) {
  Look *all = ARENA_ZEROED(arena, Look, count);
  if (!all) return false;
  for (uint32_t i = 0; i < count; i++)
    look_at(&glyphs[i], &all[i]);
  uint32_t sampled = smaller(count, SAMPLED_GLYPHS);
  float nearest[SAMPLED_GLYPHS];
  for (uint32_t i = 0; i < sampled; i++) {
    uint32_t one = i * count / sampled;
    nearest[i] = INFINITY;
    for (uint32_t other = 0; other < count; other++)
      if (other != one) nearest[i] = lesser(nearest[i], difference(&all[one], &all[other]));
  }
  float tolerance = TWIN_FACTOR * quantile(nearest, sampled, 0.5F);
  *looks = (Looks){all, count, clamped(tolerance, MIN_TOLERANCE, MAX_TOLERANCE)};
  return true;
}

float likeness(const Looks *looks, uint32_t one, uint32_t other) {
  float ratio = difference(&looks->looks[one], &looks->looks[other]) / looks->tolerance;
  return 1 / (1 + ratio * ratio);
}
