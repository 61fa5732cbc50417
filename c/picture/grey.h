// A picture in shades of grey, from 0 for black to WHITE.
#pragma once

#include "base/arena.h"
#include "picture/frame.h"

enum { WHITE = UINT8_MAX, SHADE_COUNT = WHITE + 1 };

// A larger picture is reduced by a whole factor. The smallest print of a page is then still
// legible.
enum { GREY_MAX_SIDE = 2600 };

typedef struct {
  uint8_t *shades; // Row by row.
  uint32_t width, height;
} Grey;

// Its shades are NULL when memory runs out.
Grey grey_take(Arena *arena, uint32_t width, uint32_t height);

uint32_t reduction_of(uint32_t width, uint32_t height);

// Sets one row from `reduction` rows of `width` RGBA pixels, as they would look on white.
void grey_reduce_row(Grey grey, uint32_t row, const uint8_t *rgba, uint32_t width,
                     uint32_t reduction);

void grey_invert(Grey grey);

// Fills `view` with what the picture shows of `box` on the sheet. Its edges run on for ever.
void grey_view(Grey picture, const Frame *frame, Box box, Grey view);

// Undoes some of a blur of about two pixels. `room` has as many shades as `grey`.
void grey_sharpen(Grey grey, float strength, uint8_t *room);

// The shades of the print and of the paper in a part of a picture.
typedef struct {
  float ink, paper;
} Tones;

Tones tones_within(Grey grey, Box box);

// From 0 for paper, with its grain, to WHITE for ink.
static inline uint8_t inkiness(Tones tones, uint8_t shade) {
  float share = (tones.paper - (float)shade) / greater(tones.paper - tones.ink, 1);
  return (uint8_t)(clamped((share - 0.12F) / 0.8F, 0, 1) * WHITE);
}
