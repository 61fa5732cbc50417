#include "picture/grey.h"

#include "base/numbers.h"
#include "picture/quantile.h"

#include <string.h>

enum { RGBA_BYTES = 4, MAX_SAMPLES_A_SIDE = 4, BLUR_REACH = 3 };

Grey grey_take(Arena *arena, uint32_t width, uint32_t height) {
  return (Grey){arena_take(arena, width, height), width, height};
}

uint32_t reduction_of(uint32_t width, uint32_t height) {
  return (larger(width, height) - 1) / GREY_MAX_SIDE + 1;
}

static uint32_t shade_on_white(const uint8_t *rgba) {
  uint32_t luma = (77U * rgba[0] + 150U * rgba[1] + 29U * rgba[2]) >> 8;
  return WHITE - (WHITE - luma) * rgba[3] / WHITE;
}

void grey_reduce_row(Grey grey, uint32_t row, const uint8_t *rgba, uint32_t width,
                     uint32_t reduction) {
  float weight = 1 / (float)(reduction * reduction);
  for (uint32_t x = 0; x < grey.width; x++) {
    uint32_t sum = 0;
    for (uint32_t down = 0; down < reduction; down++)
      for (uint32_t across = 0; across < reduction; across++)
        sum += shade_on_white(rgba + RGBA_BYTES * (down * width + x * reduction + across));
    grey.shades[row * grey.width + x] = (uint8_t)((float)sum * weight + 0.5F);
  }
}

void grey_invert(Grey grey) {
  for (size_t at = 0; at < (size_t)grey.width * grey.height; at++)
    grey.shades[at] ^= WHITE;
}

// Between the four nearest pixels, each of whose middles is half a pixel in.
static inline float shade_at(Grey grey, Point point) {
  float x = clamped(point.x - 0.5F, 0, (float)(grey.width - 1));
  float y = clamped(point.y - 0.5F, 0, (float)(grey.height - 1));
  uint32_t left = (uint32_t)x, top = (uint32_t)y, right = smaller(left + 1, grey.width - 1);
  const uint8_t *upper = grey.shades + top * grey.width;
  const uint8_t *lower = grey.shades + smaller(top + 1, grey.height - 1) * grey.width;
  float above = (float)upper[left] + (float)(upper[right] - upper[left]) * (x - (float)left);
  float below = (float)lower[left] + (float)(lower[right] - lower[left]) * (x - (float)left);
  return above + (below - above) * (y - (float)top);
}

void grey_view(Grey picture, const Frame *frame, Box box, Grey view) {
  Point pixel = {box_width(box) / (float)view.width, box_height(box) / (float)view.height};
  // A view that shrinks the picture would miss thin strokes with one sample a pixel.
  uint32_t samples = (uint32_t)clamped(pixel.y + 0.6F, 1, MAX_SAMPLES_A_SIDE);
  Point step = scaled(pixel, 1 / (float)samples);
  Point first = plus((Point){box.left, box.top}, scaled(step, 0.5F));
  float weight = 1 / (float)(samples * samples);
  for (uint32_t y = 0; y < view.height; y++) {
    for (uint32_t x = 0; x < view.width; x++) {
      float sum = 0;
      for (uint32_t down = y * samples; down < (y + 1) * samples; down++) {
        for (uint32_t across = x * samples; across < (x + 1) * samples; across++) {
          Point point = {first.x + (float)across * step.x, first.y + (float)down * step.y};
          sum += shade_at(picture, frame_apply(frame, point));
        }
      }
      view.shades[y * view.width + x] = (uint8_t)(sum * weight);
    }
  }
}

static float mean_around(Grey grey, uint32_t x, uint32_t y) {
  uint32_t left = x - smaller(x, BLUR_REACH), right = smaller(x + BLUR_REACH + 1, grey.width);
  uint32_t top = y - smaller(y, BLUR_REACH), bottom = smaller(y + BLUR_REACH + 1, grey.height);
  uint32_t sum = 0;
  for (uint32_t row = top; row < bottom; row++)
    for (uint32_t column = left; column < right; column++)
      sum += grey.shades[row * grey.width + column];
  return (float)sum / (float)((right - left) * (bottom - top));
}

// An unsharp mask.
void grey_sharpen(Grey grey, float strength, uint8_t *room) {
  Grey former = {room, grey.width, grey.height};
  memcpy(room, grey.shades, (size_t)grey.width * grey.height);
  for (uint32_t y = 0; y < grey.height; y++) {
    for (uint32_t x = 0; x < grey.width; x++) {
      float shade = room[y * grey.width + x], detail = shade - mean_around(former, x, y);
      grey.shades[y * grey.width + x] = (uint8_t)clamped(shade + strength * detail, 0, WHITE);
    }
  }
}

Tones tones_within(Grey grey, Box box) {
  box = box_overlap(box, (Box){0, 0, (float)grey.width, (float)grey.height});
  uint32_t counts[SHADE_COUNT] = {0};
  for (uint32_t y = (uint32_t)box.top; (float)y < box.bottom; y++)
    for (uint32_t x = (uint32_t)box.left; (float)x < box.right; x++)
      counts[grey.shades[y * grey.width + x]]++;
  return (Tones){shade_quantile(counts, 0.02F), shade_quantile(counts, 0.75F)};
}
