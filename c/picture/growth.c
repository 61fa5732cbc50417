#include "picture/growth.h"

// In sizes of a mark.
static const float MIN_STEP = 0.7F, MAX_STEP = 5;

static const float MAX_STEP_RATIO = 2.2F;
static const float MAX_AXES_COSINE = 0.5F;

// In steps: how far a mark may be from its place, and how near another may come.
static const float MAX_MISS = 0.31F, ELBOW_ROOM = 0.58F, SAME_CENTRE = 0.15F;

// In steps: how large the pieces of a letter are together.
static const float MAX_BROKEN_SIZE = 0.85F;

// How much each mark corrects.
static const float CENTRE_GAIN = 0.6F, STEP_GAIN = 0.15F, SIZE_GAIN = 0.1F;

static const struct { int across, down; } SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

enum { SIDE_COUNT = 4 };

bool growth_open(Arena *arena, const MarkMap *map, Growth *growth) {
  size_t count = (size_t)GROWTH_SIDE * GROWTH_SIDE;
  *growth = (Growth){.map = map,
                     .sprouts = ARENA_ZEROED(arena, Sprout, count),
                     .tried = ARENA_TAKE(arena, uint32_t, count)};
  return growth->sprouts && growth->tried;
}

static Point step_of(const Sprout *sprout, int side) {
  return plus(scaled(sprout->across, (float)SIDES[side].across),
              scaled(sprout->down, (float)SIDES[side].down));
}

static uint32_t beside(uint32_t at, int side) {
  return at + (uint32_t)(SIDES[side].down * GROWTH_SIDE + SIDES[side].across);
}

static float steps_between(const Sprout *sprout, Point from, const Mark *mark) {
  Point offset = minus(box_centre(mark->box), from);
  float steps = greater(fabsf(cross(offset, sprout->down)), fabsf(cross(sprout->across, offset)));
  return steps / fabsf(cross(sprout->across, sprout->down));
}

static bool could_be_one_letter(const Sprout *like, const Mark *one, const Mark *other) {
  return box_size(box_union(one->box, other->box)) <
         MAX_BROKEN_SIZE * lesser(length_of(like->across), length_of(like->down));
}

// The one mark at `place`, if there is one. A box or ring round it is no second mark. Two small
// ones may be a broken letter, but may be running text, and so count as crowded too.
static const Mark *mark_at(Growth *growth, const Sprout *like, Point place) {
  float reach = 2 * ELBOW_ROOM * (length_of(like->across) + length_of(like->down));
  Nearby nearby;
  find_nearby(growth->map, box_around(place, reach, reach), like->size, &nearby);
  const Mark *best = NULL;
  for (uint32_t i = 0; i < nearby.count; i++) {
    const Mark *mark = nearby.marks[i];
    if (steps_between(like, place, mark) > MAX_MISS) continue;
    if (!best || fabsf(box_size(mark->box) - like->size) < fabsf(box_size(best->box) - like->size))
      best = mark;
  }
  for (uint32_t i = 0; i < nearby.count; i++) {
    if (steps_between(like, place, nearby.marks[i]) > ELBOW_ROOM) continue;
    if (best && steps_between(like, box_centre(best->box), nearby.marks[i]) < SAME_CENTRE) continue;
    growth->crowded_count++;
    if (!best || !could_be_one_letter(like, best, nearby.marks[i])) return NULL;
  }
  return best;
}

// The shortest step to one of the marks that is well off the line of `other`.
static Point shortest_step(const Nearby *nearby, const Mark *seed, Point other) {
  Point shortest = {INFINITY, 0};
  for (uint32_t i = 0; i < nearby->count; i++) {
    Point step = minus(box_centre(nearby->marks[i]->box), box_centre(seed->box));
    float length = length_of(step);
    if (length < MIN_STEP * box_size(seed->box) || length >= length_of(shortest)) continue;
    if (fabsf(dot(step, other)) <= MAX_AXES_COSINE * length * length_of(other)) shortest = step;
  }
  return shortest;
}

static bool germinate(Growth *growth, const Mark *seed, Sprout *sprout) {
  Point centre = box_centre(seed->box);
  float size = box_size(seed->box), reach = 2 * MAX_STEP * size;
  Nearby nearby;
  find_nearby(growth->map, box_around(centre, reach, reach), size, &nearby);
  Point first = shortest_step(&nearby, seed, (Point){0, 0});
  if (isinf(first.x)) return false;
  Point second = shortest_step(&nearby, seed, first);
  if (length_of(second) > MAX_STEP_RATIO * length_of(first)) return false;
  bool is_first_across = fabsf(first.x * second.y) > fabsf(second.x * first.y);
  Point across = is_first_across ? first : second, down = is_first_across ? second : first;
  if (across.x < 0) across = scaled(across, -1);
  if (cross(across, down) < 0) down = scaled(down, -1);
  *sprout = (Sprout){seed, true, centre, across, down, .size = size};

  Point found[SIDE_COUNT];
  for (int side = 0; side < SIDE_COUNT; side++) {
    const Mark *mark = mark_at(growth, sprout, plus(centre, step_of(sprout, side)));
    if (!mark) return false;
    found[side] = box_centre(mark->box);
  }
  sprout->across = scaled(minus(found[0], found[1]), 0.5F);
  sprout->down = scaled(minus(found[2], found[3]), 0.5F);
  return true;
}

// The mean of what the grown cells beside `at` expect there.
static Sprout expected_at(const Growth *growth, uint32_t at) {
  Sprout mean = {.is_tried = true};
  float count = 0;
  for (int side = 0; side < SIDE_COUNT; side++) {
    const Sprout *other = &growth->sprouts[beside(at, side)];
    if (!other->mark) continue;
    float share = 1 / ++count;
    mean.centre = towards(mean.centre, minus(other->centre, step_of(other, side)), share);
    mean.across = towards(mean.across, other->across, share);
    mean.down = towards(mean.down, other->down, share);
    mean.size += (other->size - mean.size) * share;
  }
  return mean;
}

static void try_cell(Growth *growth, uint32_t at) {
  Sprout sprout = expected_at(growth, at);
  uint32_t crowded_before = growth->crowded_count;
  sprout.mark = mark_at(growth, &sprout, sprout.centre);
  sprout.is_crowded = growth->crowded_count > crowded_before;
  if (sprout.mark) {
    Point seen = box_centre(sprout.mark->box);
    for (int side = 0; side < SIDE_COUNT; side++) {
      const Sprout *other = &growth->sprouts[beside(at, side)];
      Point *step = SIDES[side].across ? &sprout.across : &sprout.down;
      float sign = (float)(SIDES[side].across + SIDES[side].down);
      if (other->mark) *step = towards(*step, scaled(minus(other->centre, seen), sign), STEP_GAIN);
    }
    sprout.centre = towards(sprout.centre, seen, CENTRE_GAIN);
    sprout.size += (box_size(sprout.mark->box) - sprout.size) * SIZE_GAIN;
  }
  growth->sprouts[at] = sprout;
  growth->tried[growth->tried_count++] = at;
}

static bool is_on_margin(uint32_t at) {
  return at % GROWTH_SIDE % (GROWTH_SIDE - 1) == 0 || at / GROWTH_SIDE % (GROWTH_SIDE - 1) == 0;
}

bool grow_from(Growth *growth, const Mark *seed) {
  while (growth->tried_count > 0)
    growth->sprouts[growth->tried[--growth->tried_count]] = (Sprout){0};
  uint32_t middle = GROWTH_SIDE * GROWTH_SIDE / 2;
  Sprout first;
  if (!germinate(growth, seed, &first)) return false;
  growth->sprouts[middle] = first;
  growth->tried[growth->tried_count++] = middle;
  growth->crowded_count = 0;
  for (uint32_t next = 0; next < growth->tried_count; next++) {
    uint32_t at = growth->tried[next];
    for (int side = 0; side < SIDE_COUNT && growth->sprouts[at].mark; side++) {
      uint32_t other = beside(at, side);
      if (!growth->sprouts[other].is_tried && !is_on_margin(other)) try_cell(growth, other);
    }
  }
  return true;
}
