// A flat sheet as a camera sees it: the perspective that takes the sheet's points to the picture's.
#pragma once

#include "picture/geometry.h"

#include <stdint.h>

typedef struct {
  float rows[3][3];
} Frame;

typedef struct {
  Point sheet, picture;
} Landmark;

// The sheet's x axis runs along `across`, of length 1, and the origins are the same.
Frame frame_along(Point across);

// The frame that fits best, by least squares. False if the landmarks settle none.
bool frame_fit(const Landmark *landmarks, uint32_t count, Frame *frame);

Frame frame_inverse(const Frame *frame);

// How near the point is to the camera, in no unit. It is not positive beyond the horizon.
static inline float frame_depth(const Frame *frame, Point point) {
  return frame->rows[2][0] * point.x + frame->rows[2][1] * point.y + frame->rows[2][2];
}

static inline Point frame_apply(const Frame *frame, Point point) {
  const float(*rows)[3] = frame->rows;
  Point moved = {rows[0][0] * point.x + rows[0][1] * point.y + rows[0][2],
                 rows[1][0] * point.x + rows[1][1] * point.y + rows[1][2]};
  return scaled(moved, 1 / greater(frame_depth(frame, point), 1e-6F));
}
