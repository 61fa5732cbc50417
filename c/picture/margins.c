#include "picture/margins.h"

#include "base/numbers.h"
#include "picture/marks.h"
#include "picture/poll.h"

#include <stdlib.h>

enum { STRIP_HEIGHT = 36, MAX_STRIPS = 160, ENOUGH_MARKS = 5, BULLET_SYMBOLS = 2 };
enum { E_ACUTE = 0xE9, LEFT_QUOTE = 0x2018, RIGHT_QUOTE = 0x2019, DASH = 0x2014 };

// In heights of a phrase.
static const float SIDE_PADDING = 0.3F, END_PADDING = 0.17F, MIN_WIDTH = 1.2F, BULLET_GAP = 0.1F,
                   TICK_BOX_SIZE = 1.15F;

// In sides of the grid. Perspective makes what is further off unreliable, and vast.
static const float MAX_DISTANCE = 2.5F;

static const float SURE_CONFIDENCE = 0.97F, LEGIBLE_CONFIDENCE = 0.8F;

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

// False if what is above and below is not paper, as it would be round a line of print.
static bool cut_strip(const Margins *margins, Box box, Grey *strip) {
  box = box_padded(box, SIDE_PADDING * box_height(box), END_PADDING * box_height(box));
  strip->width = (uint32_t)lesser(STRIP_HEIGHT * box_width(box) / box_height(box), STRIP_MAX_WIDTH);
  grey_view(margins->picture, &margins->frame, box, *strip);
  Tones tones = tones_within(*strip, (Box){0, 0, (float)strip->width, STRIP_HEIGHT});
  uint32_t count = strip->width * STRIP_HEIGHT, top_ink = 0, bottom_ink = 0;
  for (uint32_t at = 0; at < count; at++) {
    uint8_t ink = inkiness(tones, strip->shades[at]);
    strip->shades[at] = WHITE - ink;
    if (at < strip->width) top_ink += ink;
    if (at >= count - strip->width) bottom_ink += ink;
  }
  return smaller(top_ink, bottom_ink) < strip->width * WHITE / 5;
}

static char plain_character(uint32_t code) {
  if (code >= ' ' && code <= '~') return (char)code;
  if (code == LEFT_QUOTE || code == RIGHT_QUOTE) return '\'';
  if (code == DASH) return '-';
  return code == E_ACUTE ? 'e' : '*';
}

static bool is_legible(const Symbol *symbols, uint32_t length) {
  float sum = 0;
  for (uint32_t i = 0; i < length; i++)
    sum += symbols[i].confidence;
  return length > 1 && sum >= LEGIBLE_CONFIDENCE * (float)length;
}

// Whether its first mark stands apart or stands out, as a bullet or a tick box does.
static bool has_bullet(const Huddle *huddle) {
  float usual_gap = huddle->later_gaps / greater((float)huddle->mark_count - 2, 1);
  float least = lesser(box_width(huddle->first), box_height(huddle->first));
  return huddle->rest.left - huddle->first.right >
             usual_gap + BULLET_GAP * box_height(huddle->box) ||
         least > TICK_BOX_SIZE * box_height(huddle->rest);
}

// The letters share the box equally, which is near enough to show where a word is.
static bool add_phrase(Arena *arena, const Symbol *symbols, uint32_t length, const Huddle *huddle,
                       Phrases *phrases) {
  PlacedLetter *letters = ARENA_TAKE(arena, PlacedLetter, length);
  if (!letters) return false;
  Box box = huddle->box;
  float width = box_width(box) / (float)length;
  for (uint32_t i = 0; i < length; i++) {
    Box own = {box.left + (float)i * width, box.top, box.left + (float)(i + 1) * width, box.bottom};
    bool is_sure = symbols[i].confidence >= SURE_CONFIDENCE;
    letters[i] = ascii_letter(plain_character(symbols[i].code), is_sure, own);
    letters[i].is_recognised = true;
    letters[i].may_be_bullet = i < BULLET_SYMBOLS && has_bullet(huddle);
  }
  phrases->all[phrases->count++] = (Wording){letters, length};
  return true;
}

bool read_margins(Arena *arena, const Recogniser *recogniser, const Margins *margins,
                  Phrases *phrases) {
  Huddle huddles[MAX_PHRASES];
  uint32_t count = 0, strips = 0;
  Grey strip = grey_take(arena, STRIP_MAX_WIDTH, STRIP_HEIGHT);
  if (!strip.shades || !huddle_marks(arena, margins, huddles, &count)) return false;
  for (uint32_t i = 0; i < count && strips < MAX_STRIPS && phrases->count < MAX_PHRASES; i++) {
    Box box = huddles[i].box;
    if (!is_new_phrase(box, phrases) || !cut_strip(margins, box, &strip)) continue;
    Symbol symbols[STRIP_MAX_SYMBOLS];
    uint32_t length = recogniser->read(recogniser->host, strip, symbols);
    strips++;
    if (is_legible(symbols, length) && !add_phrase(arena, symbols, length, &huddles[i], phrases))
      return false;
    float done = (float)(i + 1) / (float)count;
    recogniser->report(recogniser->host, POLL_SHARE + (1 - POLL_SHARE) * done);
  }
  return true;
}
