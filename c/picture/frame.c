#include "picture/frame.h"

enum { UNKNOWNS = 8 };

// Each row is an equation: a factor for each unknown, and then their sum.
typedef double Equations[UNKNOWNS][UNKNOWNS + 1];

Frame frame_along(Point across) {
  return (Frame){{{across.x, -across.y, 0}, {across.y, across.x, 0}, {0, 0, 1}}};
}

static void add_observation(Equations normal, const double *factors) {
  for (int row = 0; row < UNKNOWNS; row++)
    for (int column = 0; column <= UNKNOWNS; column++)
      normal[row][column] += factors[row] * factors[column];
}

// Normal equations are positive definite, so elimination needs no pivoting.
static bool eliminate(Equations normal) {
  for (int pivot = 0; pivot < UNKNOWNS; pivot++) {
    if (normal[pivot][pivot] < 1e-6) return false;
    for (int row = 0; row < UNKNOWNS; row++) {
      double factor = row == pivot ? 0 : normal[row][pivot] / normal[pivot][pivot];
      for (int column = 0; column <= UNKNOWNS; column++)
        normal[row][column] -= factor * normal[pivot][column];
    }
  }
  return true;
}

bool frame_fit(const Landmark *landmarks, uint32_t count, Frame *frame) {
  Equations normal = {0};
  for (uint32_t i = 0; i < count; i++) {
    double u = landmarks[i].sheet.x, v = landmarks[i].sheet.y;
    double x = landmarks[i].picture.x, y = landmarks[i].picture.y;
    add_observation(normal, (double[]){u, v, 1, 0, 0, 0, -u * x, -v * x, x});
    add_observation(normal, (double[]){0, 0, 0, u, v, 1, -u * y, -v * y, y});
  }
  if (!eliminate(normal)) return false;
  for (int i = 0; i < UNKNOWNS; i++)
    frame->rows[i / 3][i % 3] = (float)(normal[i][UNKNOWNS] / normal[i][i]);
  frame->rows[2][2] = 1;
  return true;
}

// The adjugate, since a frame's scale is of no account.
Frame frame_inverse(const Frame *frame) {
  const float(*rows)[3] = frame->rows;
  Frame inverse;
  for (int row = 0; row < 3; row++) {
    for (int column = 0; column < 3; column++) {
      const float *next = rows[(column + 1) % 3], *last = rows[(column + 2) % 3];
      inverse.rows[row][column] =
          next[(row + 1) % 3] * last[(row + 2) % 3] - next[(row + 2) % 3] * last[(row + 1) % 3];
    }
  }
  return inverse;
}
