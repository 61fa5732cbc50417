#include "picture/listing.h"

#include "base/numbers.h"
#include "picture/entries.h"
#include "picture/quantile.h"

#include <stdlib.h>

// A word this long is not in a grid by chance.
enum { TELLING_LENGTH = 5, MAX_WORDS_IN_ENTRY = 3, MIN_TITLE_LENGTH = 3 };

// In heights of the print.
static const float MAX_LINE_GAP = 2.6F, MAX_SIZE_RATIO = 1.5F, MIN_TITLE_RATIO = 1.2F;

// These mark a footer, an address or a form.
static const char NOT_IN_ENTRIES[] = ",.:/@_2346789";

typedef struct {
  Wording wording;
  Box box;
  float size; // Of its print. Its height alone would depend on which letters it has.
  uint32_t letters, letters_found;
  bool is_listed;
  uint32_t column;
} Line;

static bool is_found(const Line *line) {
  return line->letters_found > 0 && 5 * line->letters_found >= 3 * line->letters;
}

static bool could_be_entry(const Line *line) {
  Wording entry = bare(line->wording);
  for (const PlacedLetter *letter = entry.letters; letter < entry.letters + entry.length; letter++)
    if (letter->text.length == 1 && strchr(NOT_IN_ENTRIES, letter->text.data[0])) return false;
  Span last = line->wording.letters[line->wording.length - 1].text;
  return line->letters >= 3 && word_count(line->wording) <= MAX_WORDS_IN_ENTRY &&
         !span_starts_with(last, ":") && !span_starts_with(last, "_");
}

// In one column or one row, and in print of one size.
static bool are_neighbours(const Line *one, const Line *other) {
  float tall = greater(box_height(one->box), box_height(other->box));
  Box overlap = box_overlap(one->box, other->box);
  bool is_in_column = box_width(overlap) > 0 && -box_height(overlap) < MAX_LINE_GAP * tall;
  return greater(one->size, other->size) < MAX_SIZE_RATIO * lesser(one->size, other->size) &&
         (is_in_column || box_height(overlap) > tall / 2);
}

static bool has_neighbour(const Line *lines, uint32_t count, const Line *line,
                          bool must_be_listed) {
  for (const Line *other = lines; other < lines + count; other++) {
    bool counts = must_be_listed ? other->is_listed : is_found(other);
    if (other != line && counts && are_neighbours(line, other)) return true;
  }
  return false;
}

static float usual_size(const Line *lines, uint32_t count) {
  float sizes[MAX_PHRASES];
  uint32_t listed = 0;
  for (const Line *line = lines; line < lines + count; line++)
    if (line->is_listed) sizes[listed++] = line->size;
  return listed > 0 ? quantile(sizes, listed, 0.5F) : 0;
}

static void mark_listed(Line *lines, uint32_t count) {
  for (Line *line = lines; line < lines + count; line++) {
    line->is_listed = is_found(line) && (line->letters_found >= TELLING_LENGTH ||
                                         has_neighbour(lines, count, line, false));
  }
  // The title is often hidden in the grid too.
  float largest = MAX_SIZE_RATIO * usual_size(lines, count);
  for (Line *line = lines; line < lines + count; line++)
    line->is_listed &= line->size < largest;
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (Line *line = lines; line < lines + count; line++) {
      if (line->is_listed || line->size >= largest) continue;
      line->is_listed =
          (is_found(line) || could_be_entry(line)) && has_neighbour(lines, count, line, true);
      has_grown |= line->is_listed;
    }
  }
}

static bool reads_well(Wording wording) {
  uint32_t sure = 0;
  for (uint32_t i = 0; i < wording.length; i++)
    sure += wording.letters[i].key != 0 && wording.letters[i].is_sure;
  return sure >= MIN_TITLE_LENGTH && 5 * sure >= 3 * wording.length;
}

static Wording title_among(const Line *lines, uint32_t count) {
  Wording title = {0};
  float largest = MIN_TITLE_RATIO * usual_size(lines, count);
  for (const Line *line = lines; line < lines + count; line++) {
    if (line->is_listed || line->size <= largest || !reads_well(line->wording)) continue;
    title = bare(line->wording);
    largest = line->size;
  }
  return title;
}

static int compare_places(const void *one, const void *other) {
  const Line *first = one, *second = other;
  if (first->column != second->column) return first->column < second->column ? -1 : 1;
  return (first->box.top > second->box.top) - (first->box.top < second->box.top);
}

static int compare_middles(const void *one, const void *other) {
  float first = box_centre(((const Line *)one)->box).x;
  float second = box_centre(((const Line *)other)->box).x;
  return (first > second) - (first < second);
}

static void sort_by_column(Line *lines, uint32_t count) {
  qsort(lines, count, sizeof *lines, compare_middles);
  for (uint32_t i = 1; i < count; i++)
    lines[i].column = lines[i - 1].column + (lines[i].box.left > lines[i - 1].box.right);
  qsort(lines, count, sizeof *lines, compare_places);
}

void find_listing(const Phrases *phrases, TileGrid grid, Listing *listing) {
  Line lines[MAX_PHRASES];
  for (uint32_t i = 0; i < phrases->count; i++) {
    Wording wording = phrases->all[i];
    Box box = wording_box(wording);
    float size = sqrtf(box_height(box) * box_width(box) / (float)wording.length);
    lines[i] = (Line){wording, box, size, key_count(wording),
                      .letters_found = letters_found(grid, wording)};
  }
  mark_listed(lines, phrases->count);
  listing->title = title_among(lines, phrases->count);
  listing->count = 0;
  for (uint32_t i = 0; i < phrases->count; i++)
    if (lines[i].is_listed) lines[listing->count++] = lines[i];
  sort_by_column(lines, listing->count);
  for (uint32_t i = 0; i < listing->count; i++)
    listing->phrases[i] = lines[i].wording;
}
