#include "picture/mark_map.h"

// The stem of an i against an m.
static const float SIZE_RANGE = 2.1F;

static uint32_t square_of(float place, float from, float to) {
  return (uint32_t)clamped((place - from) / greater(to - from, 1) * MAP_SIDE, 0, MAP_SIDE - 1);
}

static uint32_t column_of(const MarkMap *map, float x) {
  return square_of(x, map->bounds.left, map->bounds.right);
}

static uint32_t row_of(const MarkMap *map, float y) {
  return square_of(y, map->bounds.top, map->bounds.bottom);
}

bool mark_map_build(Arena *arena, Marks marks, MarkMap *map) {
  *map = (MarkMap){marks, NO_BOX, ARENA_ZEROED(arena, uint32_t, MAP_SIDE * MAP_SIDE),
                   ARENA_TAKE(arena, uint32_t, marks.count)};
  if (!map->firsts || !map->nexts) return false;
  for (uint32_t i = 0; i < marks.count; i++)
    map->bounds = box_union(map->bounds, marks.marks[i].box);
  for (uint32_t i = 0; i < marks.count; i++) {
    Point centre = box_centre(marks.marks[i].box);
    uint32_t *first = &map->firsts[row_of(map, centre.y) * MAP_SIDE + column_of(map, centre.x)];
    map->nexts[i] = *first;
    *first = i + 1;
  }
  return true;
}

void find_nearby(const MarkMap *map, Box box, float size, Nearby *nearby) {
  nearby->count = 0;
  uint32_t left = column_of(map, box.left), right = column_of(map, box.right);
  for (uint32_t row = row_of(map, box.top), last = row_of(map, box.bottom); row <= last; row++) {
    for (uint32_t column = left; column <= right; column++) {
      for (uint32_t at = map->firsts[row * MAP_SIDE + column]; at; at = map->nexts[at - 1]) {
        const Mark *mark = &map->marks.marks[at - 1];
        bool is_alike =
            box_size(mark->box) < size * SIZE_RANGE && size < box_size(mark->box) * SIZE_RANGE;
        if (is_alike && box_holds(box, box_centre(mark->box)))
          nearby->marks[nearby->count++] = mark;
        if (nearby->count == MAX_NEARBY) return;
      }
    }
  }
}
