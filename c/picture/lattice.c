#include "picture/lattice.h"

#include "base/numbers.h"

// The share of its cells that have marks, for an outer row or column and for a whole shaped grid.
static const float MIN_FULLNESS = 0.6F, MIN_SHAPED_FULLNESS = 0.35F;

// Letters beside each other differ by about 0.12 in ink.
static const float MIN_VARIETY = 0.05F;

// Cut to a rectangle, a shape loses this many marks or has no corners. Its cells are near square.
enum { MIN_SHAPE_MARKS = 8 };
static const float MAX_SHAPED_STEP_RATIO = 1.4F;

// Against the merit of a mark.
static const float GAP_COST = 1.5F;

enum { BEND_REACH = 2 };

// Cells of a growth. The right and the bottom are just outside.
typedef struct {
  uint32_t left, top, right, bottom;
} Extent;

static uint32_t marks_within(const Growth *growth, Extent extent) {
  uint32_t count = 0;
  for (uint32_t y = extent.top; y < extent.bottom; y++)
    for (uint32_t x = extent.left; x < extent.right; x++)
      count += growth->sprouts[y * GROWTH_SIDE + x].mark != NULL;
  return count;
}

static float fullness_of(const Growth *growth, Extent extent) {
  uint32_t cells = (extent.right - extent.left) * (extent.bottom - extent.top);
  return (float)marks_within(growth, extent) / (float)cells;
}

static Extent extent_of(const Growth *growth) {
  Extent all = {GROWTH_SIDE, GROWTH_SIDE, 0, 0};
  for (uint32_t i = 0; i < growth->tried_count; i++) {
    uint32_t at = growth->tried[i], x = at % GROWTH_SIDE, y = at / GROWTH_SIDE;
    if (!growth->sprouts[at].mark) continue;
    all = (Extent){smaller(all.left, x), smaller(all.top, y), larger(all.right, x + 1),
                   larger(all.bottom, y + 1)};
  }
  return all;
}

static bool is_large_enough(Extent extent) {
  return smaller(extent.right - extent.left, extent.bottom - extent.top) >= LATTICE_MIN_SIDE;
}

// Takes off the emptiest outer row or column, until all four are full enough.
static Extent trimmed(const Growth *growth, Extent all) {
  while (is_large_enough(all)) {
    Extent edges[] = {all, all, all, all}, rests[] = {all, all, all, all};
    edges[0].right = ++rests[0].left;
    edges[1].bottom = ++rests[1].top;
    edges[2].left = --rests[2].right;
    edges[3].top = --rests[3].bottom;
    int emptiest = 0;
    for (int edge = 1; edge < 4; edge++)
      if (fullness_of(growth, edges[edge]) < fullness_of(growth, edges[emptiest])) emptiest = edge;
    if (fullness_of(growth, edges[emptiest]) >= MIN_FULLNESS) break;
    all = rests[emptiest];
  }
  return all;
}

static bool has_corner(const Growth *growth, Extent extent) {
  const Sprout *top = &growth->sprouts[extent.top * GROWTH_SIDE];
  const Sprout *bottom = &growth->sprouts[(extent.bottom - 1) * GROWTH_SIDE];
  uint32_t left = extent.left, right = extent.right - 1;
  return top[left].mark || top[right].mark || bottom[left].mark || bottom[right].mark;
}

// What trimming takes off is either the rest of a shape, or stray letters of the text beside it.
static bool is_shaped(const Growth *growth, Extent all, Extent core) {
  const Sprout *seed = &growth->sprouts[growth->tried[0]];
  float ratio = length_of(seed->across) / length_of(seed->down);
  uint32_t lost = marks_within(growth, all) - marks_within(growth, core);
  return (lost >= MIN_SHAPE_MARKS || !has_corner(growth, core)) &&
         growth->crowded_count * 4 <= lost && greater(ratio, 1 / ratio) < MAX_SHAPED_STEP_RATIO &&
         fullness_of(growth, all) >= MIN_SHAPED_FULLNESS;
}

static bool is_varied(const Growth *growth) {
  float differences = 0, pairs = 0;
  for (uint32_t i = 0; i < growth->tried_count; i++) {
    const Sprout *sprout = &growth->sprouts[growth->tried[i]];
    const Mark *one = sprout[0].mark, *other = sprout[1].mark;
    if (!one || !other) continue;
    differences += fabsf(one->area - other->area) / (one->area + other->area);
    pairs++;
  }
  return differences >= MIN_VARIETY * pairs;
}

static bool fit_frame(Arena *arena, Lattice *lattice) {
  size_t start = arena->used;
  Landmark *landmarks = ARENA_TAKE(arena, Landmark, lattice->mark_count);
  if (!landmarks) return false;
  uint32_t count = 0;
  for (uint32_t cell = 0; cell < lattice->width * lattice->height; cell++) {
    const Mark *mark = lattice->marks[cell];
    if (mark) landmarks[count++] = (Landmark){cell_centre(lattice, cell), box_centre(mark->box)};
  }
  if (!frame_fit(landmarks, count, &lattice->frame)) lattice->mark_count = 0;
  arena_release(arena, start);
  return true;
}

// Replaces `best` if the growth is a lattice with more marks.
static void harvest(const Growth *growth, MarkChoice choice, Lattice *best) {
  if (growth->tried_count <= best->mark_count) return;
  if (choice == VARIED_MARKS && !is_varied(growth)) return;
  Extent all = extent_of(growth), core = trimmed(growth, all);
  bool has_shape = is_shaped(growth, all, core);
  Extent kept = has_shape ? all : core;
  Lattice lattice = {best->marks, kept.right - kept.left, kept.bottom - kept.top,
                     marks_within(growth, kept), .is_shaped = has_shape};
  if (!is_large_enough(kept) || larger(lattice.width, lattice.height) > LATTICE_MAX_SIDE) return;
  if (lattice.mark_count <= best->mark_count) return;
  if (!has_shape && fullness_of(growth, kept) < MIN_FULLNESS) return;
  for (uint32_t cell = 0; cell < lattice.width * lattice.height; cell++) {
    uint32_t x = kept.left + cell % lattice.width, y = kept.top + cell / lattice.width;
    const Sprout *sprout = &growth->sprouts[y * GROWTH_SIDE + x];
    lattice.marks[cell] = sprout->mark;
    Point steps = {length_of(sprout->across), length_of(sprout->down)};
    if (sprout->mark) lattice.pitch = plus(lattice.pitch, steps);
    if (sprout->mark && !sprout->is_crowded) lattice.merit++;
    if (!sprout->mark && !has_shape) lattice.merit -= GAP_COST;
  }
  lattice.pitch = scaled(lattice.pitch, 1 / (float)lattice.mark_count);
  *best = lattice;
}

bool find_lattice(Arena *arena, Marks marks, MarkChoice choice, Lattice *lattice) {
  size_t most_cells = (size_t)LATTICE_MAX_SIDE * LATTICE_MAX_SIDE;
  *lattice = (Lattice){.marks = ARENA_TAKE(arena, const Mark *, most_cells)};
  size_t start = arena->used;
  // A seed's first steps may be poor, so a mark is spent only once two growths have reached it.
  uint8_t *visits = ARENA_ZEROED(arena, uint8_t, marks.count);
  MarkMap map;
  Growth growth;
  if (!lattice->marks || !visits || !mark_map_build(arena, marks, &map) ||
      !growth_open(arena, &map, &growth))
    return false;
  for (uint32_t seed = 0; seed < marks.count; seed++) {
    if (visits[seed] >= 2 || !grow_from(&growth, &marks.marks[seed])) continue;
    harvest(&growth, choice, lattice);
    for (uint32_t i = 0; i < growth.tried_count; i++) {
      const Mark *mark = growth.sprouts[growth.tried[i]].mark;
      if (mark && visits[mark - marks.marks] < 2) visits[mark - marks.marks]++;
    }
  }
  arena_release(arena, start);
  return lattice->mark_count == 0 || fit_frame(arena, lattice);
}

bool lattice_turn(Arena *arena, Lattice *lattice) {
  Lattice former = *lattice;
  lattice->marks = ARENA_TAKE(arena, const Mark *, former.width *former.height);
  if (!lattice->marks) return false;
  lattice->width = former.height;
  lattice->height = former.width;
  lattice->pitch = (Point){former.pitch.y, former.pitch.x};
  for (uint32_t y = 0; y < lattice->height; y++)
    for (uint32_t x = 0; x < lattice->width; x++)
      lattice->marks[y * lattice->width + x] = former.marks[(x + 1) * former.width - 1 - y];
  return fit_frame(arena, lattice);
}

Point cell_place(const Lattice *lattice, uint32_t cell) {
  Frame inverse = frame_inverse(&lattice->frame);
  uint32_t x = cell % lattice->width, y = cell / lattice->width;
  uint32_t right = smaller(x + BEND_REACH + 1, lattice->width);
  uint32_t bottom = smaller(y + BEND_REACH + 1, lattice->height);
  Point stray = {0, 0};
  float count = 0;
  for (uint32_t row = y - smaller(y, BEND_REACH); row < bottom; row++) {
    for (uint32_t column = x - smaller(x, BEND_REACH); column < right; column++) {
      uint32_t other = row * lattice->width + column;
      if (!lattice->marks[other]) continue;
      Point seen = frame_apply(&inverse, box_centre(lattice->marks[other]->box));
      stray = towards(stray, minus(seen, cell_centre(lattice, other)), 1 / ++count);
    }
  }
  return plus(cell_centre(lattice, cell), stray);
}
