#include "deck/search/join/shape.h"

#include "base/numbers.h"

#include <math.h>

enum { ROW_BYTES = 32 };

// The sides of loose pairs that are held go unmarked. They are checked afterwards.
unsigned shape_marked_card(const Shape *shape, unsigned index) {
  if (shape->marks_outside && index == MARK_CARDS - 1) return shape->block;
  return shape->held.placed + shape->guessed + index;
}

bool shape_is_sound(const Shape *shape) {
  unsigned guessable = shape->goal.placed - (shape_ignores_sides(shape) ? 0 : shape->goal.loose);
  return shape->held.placed + shape->guessed <= guessable &&
         (shape_makes_answers(shape) ||
          shape_marked_card(shape, MARK_CARDS) >= shape->goal.placed) &&
         shape_keys(shape, shape->guessed) <= MAX_KEYS;
}

double subgroup_index(Subgroup subgroup, unsigned pairs) {
  unsigned loose = smaller(subgroup.loose, subgroup.placed - 1); // A flip turns pair 0 anyway.
  return shape_guesses(&(Shape){pairs, .guessed = subgroup.placed}) / exp2(loose);
}

unsigned shape_choices(const Shape *shape, unsigned digit) {
  unsigned card = shape->held.placed + digit;
  unsigned pairs_left = shape_reach(shape) - card;
  return card == 0 || shape_ignores_sides(shape) ? pairs_left : 2 * pairs_left; // 0 is upright.
}

double shape_guesses(const Shape *shape) {
  double guesses = 1;
  for (unsigned digit = 0; digit < shape->guessed; digit++)
    guesses *= shape_choices(shape, digit);
  return guesses;
}

double shape_mark_values(const Shape *shape) {
  unsigned end = shape->guessed + MARK_CARDS - shape->marks_outside;
  double values = shape->marks_outside ? 2 * (shape->pairs - shape->block) : 1;
  for (unsigned digit = shape->guessed;
       digit < end && shape->held.placed + digit < shape->goal.placed; digit++)
    values *= shape_choices(shape, digit);
  return values;
}

double shape_keys(const Shape *shape, unsigned digits) {
  double keys = 1;
  for (unsigned digit = 0; digit < digits; digit++)
    keys *= digit == 0 ? shape_choices(shape, 0) : shape_radix(shape);
  return keys;
}

// From 0 while the bytes fit in a core's own cache, to 1 once they are all in main memory. Planners
// ask so often that it reads a rough logarithm from the bits of the number.
static double coldness(double bytes) {
  if (bytes <= 0x1p19) return 0;
  if (bytes >= 0x1p23) return 1;
  int64_t bits = 0;
  memcpy(&bits, &bytes, sizeof bits);
  return ((double)bits / 0x1p52 - 1023 - 19) / 4;
}

HalfCost half_cost(const HalfSize *size) {
  double outer = coldness(size->outer * sizeof(Mark));
  double rows = coldness(size->inner * ROW_BYTES);
  double marks = coldness(size->marks * sizeof(Mark));
  return (HalfCost){
      .outer_entry = 20 + 3 * size->outer_stride + 30 * outer,
      .inner_entry = 30 + 5 * size->inner_stride,
      .find = 50 + 2 * (size->outer_stride + size->inner_stride) + 90 * (outer + rows),
      .row = 6 + 8 * outer + 8 * outer * rows,
      .mark = 2.4 + 1.2 * marks + outer,
  };
}
