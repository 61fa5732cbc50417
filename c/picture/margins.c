#include "picture/margins.h"

#include "base/numbers.h"
#include "picture/marks.h"
#include "picture/poll.h"
#include "picture/strips.h"

#include <stdlib.h>

enum { MAX_TRIED = 200, ENOUGH_MARKS = 5, MIN_BULLETS = 3 };

// In heights of a phrase.
static const float MIN_WIDTH = 1.2F, BULLET_GAP = 0.1F, TICK_BOX_SIZE = 1.15F, MAX_INDENT = 0.7F,
                   SAME_SIZE = 0.2F;

// In sides of the grid. Perspective makes what is further off unreliable, and vast.
static const float MAX_DISTANCE = 2.5F;

// The part of the sheet that the picture shows.
static Box sheet_in_view(const Margins *margins) {
  Frame inverse = frame_inverse(&margins->frame);
  float width = (float)margins->picture.width, height = (float)margins->picture.height;
  Point corners[] = {{0, 0}, {width, 0}, {0, height}, {width, height}};
  Box box = NO_BOX;
  for (size_t i = 0; i < COUNT_OF(corners); i++)
    box = box_union(box, box_around(frame_apply(&inverse, corners[i]), 0, 0));
  float reach = MAX_DISTANCE * greater(box_width(margins->grid), box_height(margins->grid));
  return reach > 0 ? box_overlap(box, box_padded(margins->grid, reach, reach)) : box;
}

// Those that look most like words come first.
static int compare_huddles(const void *one, const void *other) {
  const Huddle *first = one, *second = other;
  int lead = (int)smaller(second->mark_count, ENOUGH_MARKS) -
             (int)smaller(first->mark_count, ENOUGH_MARKS);
  return lead ? lead : (first->box.top > second->box.top) - (first->box.top < second->box.top);
}

// The sheet is laid flat first, so that its lines are level.
static bool huddle_marks(Arena *arena, const Margins *margins, Huddle *huddles, uint32_t *count) {
  size_t start = arena->used;
  Box sheet = sheet_in_view(margins);
  float pixel = greater(1, greater(box_width(sheet), box_height(sheet)) / (1.3F * GREY_MAX_SIDE));
  Grey flat = grey_take(arena, (uint32_t)(box_width(sheet) / pixel) + 1,
                        (uint32_t)(box_height(sheet) / pixel) + 1);
  if (!flat.shades) return false;
  sheet.right = sheet.left + (float)flat.width * pixel;
  sheet.bottom = sheet.top + (float)flat.height * pixel;
  grey_view(margins->picture, &margins->frame, sheet, flat);
  Marks marks;
  if (!find_marks(arena, flat, margins->threshold, &marks)) return false;
  PlacedLetter *kept = ARENA_TAKE(arena, PlacedLetter, marks.count);
  uint16_t *owners = ARENA_TAKE(arena, uint16_t, marks.count);
  if (!kept || !owners) return false;
  uint32_t kept_count = 0;
  for (const Mark *mark = marks.marks; mark < marks.marks + marks.count; mark++) {
    Point centre = plus((Point){sheet.left, sheet.top}, scaled(box_centre(mark->box), pixel));
    Box box = box_around(centre, box_width(mark->box) * pixel, box_height(mark->box) * pixel);
    if (box_height(box) >= margins->least_height && !box_holds(margins->grid, centre))
      kept[kept_count++] = (PlacedLetter){.box = box};
  }
  *count = find_huddles(kept, kept_count, huddles, owners);
  qsort(huddles, *count, sizeof *huddles, compare_huddles);
  arena_release(arena, start);
  return true;
}

static bool is_new_phrase(Box box, const Phrases *phrases) {
  for (uint32_t i = 0; i < phrases->count; i++) {
    Box overlap = box_overlap(box, wording_box(phrases->all[i]));
    if (box_width(overlap) > box_width(box) / 2 && box_height(overlap) > box_height(box) / 2)
      return false;
  }
  return box_width(box) > MIN_WIDTH * box_height(box);
}

static bool starts_apart(const Huddle *huddle) {
  float usual_gap = huddle->later_gaps / greater((float)huddle->mark_count - 2, 1);
  float gap = huddle->rest.left - huddle->first.right;
  float least = lesser(box_width(huddle->first), box_height(huddle->first));
  return huddle->mark_count > 1 && (gap > usual_gap + BULLET_GAP * box_height(huddle->box) ||
                                    least > TICK_BOX_SIZE * box_height(huddle->rest));
}

static bool start_alike(const Huddle *one, const Huddle *other) {
  float gap = greater(fabsf(box_width(one->first) - box_width(other->first)),
                      fabsf(box_height(one->first) - box_height(other->first)));
  return gap < SAME_SIZE * box_height(one->box);
}

// A bullet or a tick box would be read as a letter. It is known by its twins, which stand apart at
// the start of most lines of its column.
static bool has_bullet(const Huddle *huddles, uint32_t count, const Huddle *huddle) {
  uint32_t lines = 0, twins = 0;
  for (const Huddle *other = huddles; other < huddles + count; other++) {
    if (fabsf(other->box.left - huddle->box.left) > MAX_INDENT * box_height(huddle->box)) continue;
    lines++;
    twins += starts_apart(other) && start_alike(huddle, other);
  }
  return huddle->mark_count > 1 && twins >= MIN_BULLETS && 2 * twins > lines;
}

bool read_margins(Arena *arena, const Recogniser *recogniser, const Margins *margins,
                  Phrases *phrases) {
  Huddle huddles[MAX_PHRASES];
  uint32_t count = 0, tried = 0;
  if (!huddle_marks(arena, margins, huddles, &count)) return false;
  for (uint32_t i = 0; i < count && tried < MAX_TRIED && phrases->count < MAX_PHRASES; i++) {
    Box box = has_bullet(huddles, count, &huddles[i]) ? huddles[i].rest : huddles[i].box;
    if (!is_new_phrase(box, phrases)) continue;
    tried++;
    PlacedLetter *letters = ARENA_TAKE(arena, PlacedLetter, STRIP_MAX_SYMBOLS);
    if (!letters) return false;
    uint32_t length = read_phrase(recogniser, margins, box, letters);
    if (length > 0) phrases->all[phrases->count++] = (Wording){letters, length};
    float done = (float)(i + 1) / (float)count;
    recogniser->report(recogniser->host, POLL_SHARE + (1 - POLL_SHARE) * done);
  }
  return true;
}
