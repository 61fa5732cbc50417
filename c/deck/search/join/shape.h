// The shape of one four-list join, and what a join of that shape costs. The planner predicts with
// these costs and the join reports its progress in them, so that timing the one calibrates the
// other. A unit of work is about a nanosecond on a recent desktop core.
#pragma once

#include "deck/perm.h"

// The sequences that hold the first `placed` pairs in place, though the last `loose` of those may
// be turned over. Each loose pair doubles the subgroup, which lets a plan pick its size to the bit.
typedef struct {
  unsigned placed;
  unsigned loose;
} Subgroup;

static inline bool subgroup_contains(Subgroup subgroup, const Perm *upright) {
  return perm_pairs_astray(upright, PLACE_PAIR) % (1U << subgroup.placed) == 0 &&
         perm_pairs_astray(upright, UINT8_MAX) % (1U << (subgroup.placed - subgroup.loose)) == 0;
}

// A mark is the places of some cards besides the guessed ones, a byte each.
typedef uint64_t Mark;

enum { MARK_CARDS = sizeof(Mark), MAX_GUESSED = 6, MAX_KEYS = 1 << 24 };

typedef struct {
  unsigned pairs;
  Subgroup held;    // What the listed sequences are in already.
  unsigned guessed; // The middle places of this many more pairs are guessed.
  Subgroup goal;
  // If not 0, the listed sequences keep this many first pairs among themselves, and turn them all
  // over or none. Nothing is held then.
  unsigned block;
  bool marks_outside; // The last card of a mark is the first after the block.
} Shape;

// The guessed cards are always among this many first pairs.
static inline unsigned shape_reach(const Shape *shape) {
  return shape->block > 0 ? shape->block : shape->pairs;
}

static inline bool shape_makes_answers(const Shape *shape) {
  return shape->goal.placed == shape->pairs;
}

// Whether a guess says only which pair of places a card is at.
static inline bool shape_ignores_sides(const Shape *shape) {
  return shape->block > 0 || (shape->goal.loose > 0 && shape->goal.loose == shape->goal.placed);
}

// Whether a join can have this shape. Only a join for answers may leave cards of its goal unmarked.
bool shape_is_sound(const Shape *shape);

// The card whose place is a mark's byte number `index`. It may be past the last pair.
unsigned shape_marked_card(const Shape *shape, unsigned index);

// One sequence in this many is in the subgroup, flips aside, at sizes with no special structure.
double subgroup_index(Subgroup subgroup, unsigned pairs);

// How many places the guessed card number `digit` can have, given those before it.
unsigned shape_choices(const Shape *shape, unsigned digit);
double shape_guesses(const Shape *shape);

// About how many different marks there are for one guess.
double shape_mark_values(const Shape *shape);

// A key has a digit for each guessed card: one of the places that are not held.
static inline uint32_t shape_radix(const Shape *shape) {
  return (shape_reach(shape) - shape->held.placed) * (shape_ignores_sides(shape) ? 1 : 2);
}

// The range of the keys made of the first `digits` guessed cards' places.
double shape_keys(const Shape *shape, unsigned digits);

// The sizes of the two lists of one half of a join.
typedef struct {
  double outer;
  double inner;
  double outer_stride;
  double inner_stride;
  double marks; // The mean number that it makes for one guess.
} HalfSize;

typedef struct {
  double outer_entry; // To sort it, once.
  double inner_entry;
  double row; // To scan it, for each guess.
  double mark;
  double find; // To trace a mark back to its sequences, and check them.
} HalfCost;

HalfCost half_cost(const HalfSize *size);

#define COST_OF_QUARTER 20.0
#define COST_OF_BYTE 0.6 // To clear it, and for the system to map it if it is fresh.
#define COST_OF_AIMING_ROW 4.0
#define COST_OF_MATCHING 1.3
#define COST_OF_GUESS 150.0
