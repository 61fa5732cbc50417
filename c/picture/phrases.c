#include "picture/phrases.h"

#include <stdlib.h>

// In heights of the print. A typewriter's space is the widest.
static const float MAX_GAP = 1.45F, MIN_SPACE = 0.2F;

// Against a short one.
static const float TALL_LETTER = 1.3F;

static const float MAX_HEIGHT_RATIO = 2.6F, MIN_OVERLAP = 0.55F;

static int compare_lefts(const void *one, const void *other) {
  float first = ((const PlacedLetter *)one)->box.left;
  float second = ((const PlacedLetter *)other)->box.left;
  return (first > second) - (first < second);
}

static bool continues(Box huddle, Box mark) {
  float tall = greater(box_height(huddle), box_height(mark));
  float low = lesser(box_height(huddle), box_height(mark));
  return mark.left - huddle.right < MAX_GAP * lesser(tall, TALL_LETTER * low) &&
         tall < MAX_HEIGHT_RATIO * low && box_height(box_overlap(huddle, mark)) > MIN_OVERLAP * low;
}

static void extend(Huddle *huddle, Box mark) {
  if (huddle->mark_count++ > 1) huddle->later_gaps += greater(mark.left - huddle->box.right, 0);
  huddle->rest = box_union(huddle->rest, mark);
  huddle->box = box_union(huddle->box, mark);
}

uint32_t find_huddles(PlacedLetter *marks, uint32_t count, Huddle *huddles, uint16_t *owners) {
  qsort(marks, count, sizeof *marks, compare_lefts);
  uint32_t huddle_count = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t owner = 0;
    while (owner < huddle_count && !continues(huddles[owner].box, marks[i].box))
      owner++;
    owners[i] = (uint16_t)owner;
    if (owner == MAX_PHRASES) continue;
    if (owner == huddle_count) {
      huddles[huddle_count++] = (Huddle){marks[i].box, 1, marks[i].box, NO_BOX, 0};
    } else {
      extend(&huddles[owner], marks[i].box);
    }
  }
  return huddle_count;
}

static void put_in_reading_order(Wording phrase) {
  uint32_t leftwards = 0;
  for (uint32_t i = 0; i < phrase.length; i++)
    leftwards += phrase.letters[i].runs_leftwards;
  if (2 * leftwards <= key_count(phrase)) return;
  for (PlacedLetter *one = phrase.letters, *other = one + phrase.length - 1; one < other; one++) {
    PlacedLetter moved = *one;
    *one = *other;
    *other-- = moved;
  }
}

// A space is a gap that is wider than the narrowest, so that spaced-out titles stay whole.
static Wording spaced(Wording letters, PlacedLetter *room) {
  float narrowest = INFINITY;
  for (uint32_t i = 1; i < letters.length; i++)
    narrowest = lesser(narrowest, letters.letters[i].box.left - letters.letters[i - 1].box.right);
  Wording phrase = {room, 0};
  for (const PlacedLetter *letter = letters.letters; letter < letters.letters + letters.length;
       letter++) {
    float space = greater(narrowest, 0) + MIN_SPACE * box_height(letter->box);
    if (phrase.length > 0 && letter->box.left - letter[-1].box.right > space)
      room[phrase.length++] = ascii_letter(' ', true, NO_BOX);
    room[phrase.length++] = *letter;
  }
  return phrase;
}

static Wording outside_grid(const Page *page, const Frame *frame, Box grid, PlacedLetter *room) {
  Frame inverse = frame_inverse(frame);
  Wording outside = {room, 0};
  for (uint32_t i = 0; i < page->text.length; i++) {
    PlacedLetter letter = page->text.letters[i];
    Point centre = frame_apply(&inverse, box_centre(letter.box));
    letter.box = box_around(centre, box_width(letter.box), box_height(letter.box));
    if (!box_holds(grid, centre)) room[outside.length++] = letter;
  }
  return outside;
}

bool gather_phrases(Arena *arena, const Page *page, const Frame *frame, Box grid,
                    Phrases *phrases) {
  uint32_t most = page->text.length;
  PlacedLetter *room = ARENA_TAKE(arena, PlacedLetter, 4 * most);
  uint16_t *owners = ARENA_TAKE(arena, uint16_t, most);
  if (!room || !owners) return false;
  Wording outside = outside_grid(page, frame, grid, room), own = {room + most, 0};
  room += 2 * most;
  Huddle huddles[MAX_PHRASES];
  uint32_t count = find_huddles(outside.letters, outside.length, huddles, owners);
  for (uint32_t huddle = 0; huddle < count && phrases->count < MAX_PHRASES; huddle++) {
    own.length = 0;
    for (uint32_t i = 0; i < outside.length; i++)
      if (owners[i] == huddle) own.letters[own.length++] = outside.letters[i];
    Wording phrase = spaced(own, room);
    put_in_reading_order(phrase);
    phrases->all[phrases->count++] = phrase;
    room += phrase.length;
  }
  return true;
}
