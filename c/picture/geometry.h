// Points and boxes, in pixels. y grows downwards.
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
  float x, y;
} Point;

typedef struct {
  float left, top, right, bottom;
} Box;

// fminf and fmaxf are calls in WebAssembly, for the sake of NaN.
static inline float lesser(float one, float other) {
  return one < other ? one : other;
}

static inline float greater(float one, float other) {
  return one > other ? one : other;
}

static inline float clamped(float value, float low, float high) {
  return lesser(greater(value, low), high);
}

static inline Point plus(Point one, Point other) {
  return (Point){one.x + other.x, one.y + other.y};
}

static inline Point minus(Point one, Point other) {
  return (Point){one.x - other.x, one.y - other.y};
}

static inline Point scaled(Point point, float factor) {
  return (Point){point.x * factor, point.y * factor};
}

// The point that is `share` of the way from one to the other.
static inline Point towards(Point from, Point to, float share) {
  return plus(from, scaled(minus(to, from), share));
}

static inline float dot(Point one, Point other) {
  return one.x * other.x + one.y * other.y;
}

// Positive if `other` is clockwise of `one`.
static inline float cross(Point one, Point other) {
  return one.x * other.y - one.y * other.x;
}

static inline float length_of(Point step) {
  return sqrtf(dot(step, step));
}

static inline float box_width(Box box) {
  return box.right - box.left;
}

static inline float box_height(Box box) {
  return box.bottom - box.top;
}

static inline float box_size(Box box) {
  return greater(box_width(box), box_height(box));
}

static inline Point box_centre(Box box) {
  return (Point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static inline Box box_around(Point centre, float width, float height) {
  return (Box){centre.x - width / 2, centre.y - height / 2, centre.x + width / 2,
               centre.y + height / 2};
}

static inline Box box_padded(Box box, float sides, float ends) {
  return (Box){box.left - sides, box.top - ends, box.right + sides, box.bottom + ends};
}

static inline Box box_union(Box one, Box other) {
  return (Box){lesser(one.left, other.left), lesser(one.top, other.top),
               greater(one.right, other.right), greater(one.bottom, other.bottom)};
}

// Its width or height is negative, by the gap, where the two do not meet.
static inline Box box_overlap(Box one, Box other) {
  return (Box){greater(one.left, other.left), greater(one.top, other.top),
               lesser(one.right, other.right), lesser(one.bottom, other.bottom)};
}

static inline bool box_holds(Box box, Point point) {
  return point.x >= box.left && point.x < box.right && point.y >= box.top && point.y < box.bottom;
}

// Holds nothing, and changes no union.
static const Box NO_BOX = {INFINITY, INFINITY, -INFINITY, -INFINITY};
