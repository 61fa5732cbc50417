#include "picture/survey.h"

// Usual print; faint print; print with hairlines; and print so heavy or blurred that its
// letters nearly touch.
static const uint8_t THRESHOLDS[] = {USUAL_THRESHOLD, 222, 206, 140};

enum { SLANT_STEPS = 90, PROFILE_BINS = 2 * GREY_MAX_SIDE };

// The steps reach 45 degrees either way.
static const float SLANT_STEP = 3.14159265F / 4 / SLANT_STEPS;
static const float PROFILE_BIN_PIXELS = 4;

bool survey_picture(Arena *arena, Grey picture, Survey *survey) {
  *survey = (Survey){.lattice.merit = -INFINITY, .threshold = USUAL_THRESHOLD};
  for (PrintTone tone = 0; tone < PRINT_TONES; tone++) {
    survey->pictures[tone] = evenly_lit(arena, picture, tone);
    if (!survey->pictures[tone].shades) return false;
    for (size_t i = 0; i < sizeof THRESHOLDS; i++) {
      size_t start = arena->used;
      Marks marks;
      Lattice lattice;
      if (!find_marks(arena, survey->pictures[tone], THRESHOLDS[i], &marks) ||
          !find_lattice(arena, marks, VARIED_MARKS, &lattice))
        return false;
      if (lattice.mark_count > 0 && lattice.merit > survey->lattice.merit) {
        survey->lattice = lattice;
        survey->tone = tone;
        survey->threshold = THRESHOLDS[i];
      } else {
        arena_release(arena, start);
      }
    }
  }
  return true;
}

// How closely the marks bunch into lines that run along `slant`.
static float bunching(Marks marks, Point slant) {
  uint16_t profile[PROFILE_BINS] = {0};
  float pairs = 0;
  for (uint32_t i = 0; i < marks.count; i++) {
    float offset = cross(slant, box_centre(marks.marks[i].box)) / PROFILE_BIN_PIXELS;
    uint16_t *bin = &profile[(uint32_t)(offset + GREY_MAX_SIDE)];
    pairs += (float)(bin[-1] + 2 * bin[0] + bin[1]);
    ++*bin;
  }
  return pairs;
}

bool find_slant(Arena *arena, Grey picture, Point *slant) {
  size_t start = arena->used;
  Marks marks;
  if (!find_marks(arena, picture, USUAL_THRESHOLD, &marks)) return false;
  float best = -1;
  for (int step = -SLANT_STEPS; step < SLANT_STEPS; step++) {
    Point tried = {cosf((float)step * SLANT_STEP), sinf((float)step * SLANT_STEP)};
    float pairs = bunching(marks, tried) + bunching(marks, (Point){-tried.y, tried.x});
    if (pairs > best) *slant = tried;
    best = greater(best, pairs);
  }
  arena_release(arena, start);
  return true;
}
