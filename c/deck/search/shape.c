#include "deck/search/shape.h"

#include <math.h>

bool shape_is_sound(const Shape *shape) {
  unsigned known = shape->held + shape->guessed;
  return known + shape->goal.loose <= shape->goal.placed &&
         (known + MARK_CARDS >= shape->goal.placed || shape->goal.placed == shape->pairs) &&
         shape_keys(shape, shape->guessed) <= MAX_KEYS;
}

double subgroup_index(Subgroup subgroup, unsigned pairs) {
  return shape_guesses(&(Shape){pairs, .guessed = subgroup.placed}) / (1U << subgroup.loose);
}

unsigned shape_choices(const Shape *shape, unsigned digit) {
  unsigned card = shape->held + digit;
  unsigned pairs_left = shape->pairs - card;
  return card == 0 ? pairs_left : 2 * pairs_left; // Card 0 is always upright.
}

double shape_guesses(const Shape *shape) {
  double guesses = 1;
  for (unsigned digit = 0; digit < shape->guessed; digit++)
    guesses *= shape_choices(shape, digit);
  return guesses;
}

double shape_keys(const Shape *shape, unsigned digits) {
  double keys = 1;
  for (unsigned digit = 0; digit < digits; digit++)
    keys *= digit == 0 ? shape_choices(shape, 0) : 2 * (shape->pairs - shape->held);
  return keys;
}

double half_marks(const Shape *shape, const HalfSize *size) {
  return size->outer * size->inner / shape_guesses(shape);
}

double cost_of_outer_entry(double stride) {
  return 16 + 1.5 * stride;
}

double cost_of_inner_entry(double stride) {
  return 16 + 3 * stride;
}

// The filter leaves one cache after another as it grows.
double cost_of_mark(double filtered_marks) {
  double doublings = filtered_marks > 0x1p17 ? log2(filtered_marks) - 17 : 0;
  return 1.2 + 0.3 * doublings;
}
