#include "picture/marks.h"

#include "base/numbers.h"

enum { MIN_MARK_SIZE = 5 };

// More marks than this are grain or a halftone, and would only slow the search.
enum { MAX_MARKS = 60000 };

// A stretch of ink in one row.
typedef struct {
  uint32_t left, right;
  uint32_t blot;
} Run;

// Ink that is joined, as far as the rows so far show.
typedef struct {
  Mark mark;
  uint32_t joined_to; // Itself, or the blot that took it over.
} Blot;

// A row's blots are numbered afresh for the next, so memory does not grow with the picture.
typedef struct {
  Run *runs;
  Blot *blots;
  uint32_t run_count, blot_count;
} Row;

static uint32_t find_runs(const uint8_t *shades, uint32_t width, uint8_t threshold, Run *runs) {
  uint32_t count = 0;
  for (uint32_t x = 0; x < width; x++) {
    if (shades[x] >= threshold) continue;
    if (count == 0 || runs[count - 1].right < x) runs[count++].left = x;
    runs[count - 1].right = x + 1;
  }
  return count;
}

static uint32_t whole_of(Blot *blots, uint32_t blot) {
  while (blots[blot].joined_to != blot)
    blot = blots[blot].joined_to = blots[blots[blot].joined_to].joined_to;
  return blot;
}

static void join(Blot *blots, uint32_t one, uint32_t other) {
  Blot *keeper = &blots[whole_of(blots, one)], *taken = &blots[whole_of(blots, other)];
  if (keeper == taken) return;
  keeper->mark.box = box_union(keeper->mark.box, taken->mark.box);
  keeper->mark.area += taken->mark.area;
  taken->joined_to = keeper->joined_to;
}

// Gives each run of `row` a blot among those of the row above, joined to all that it touches.
static void join_rows(Row *above, Row *row, uint32_t y) {
  uint32_t first = 0;
  for (Run *run = row->runs; run < row->runs + row->run_count; run++) {
    run->blot = above->blot_count++;
    Box box = {(float)run->left, (float)y, (float)run->right, (float)(y + 1)};
    above->blots[run->blot] = (Blot){{box, box_width(box)}, run->blot};
    while (first < above->run_count && above->runs[first].right < run->left)
      first++;
    for (uint32_t i = first; i < above->run_count && above->runs[i].left <= run->right; i++)
      join(above->blots, run->blot, above->runs[i].blot);
  }
}

// Moves to `row` the blots that reach it. Each leaves an area of 0 behind.
static void carry_down(Row *above, Row *row, uint32_t *numbers) {
  row->blot_count = 0;
  for (Run *run = row->runs; run < row->runs + row->run_count; run++) {
    uint32_t whole = whole_of(above->blots, run->blot);
    Mark *mark = &above->blots[whole].mark;
    if (mark->area > 0) {
      numbers[whole] = row->blot_count++;
      row->blots[numbers[whole]] = (Blot){*mark, numbers[whole]};
      mark->area = 0;
    }
    run->blot = numbers[whole];
  }
}

static void keep_ended(const Row *above, float max_size, Marks *marks) {
  for (uint32_t i = 0; i < above->blot_count && marks->count < MAX_MARKS; i++) {
    const Mark *mark = &above->blots[i].mark;
    if (above->blots[i].joined_to != i || mark->area < MIN_MARK_SIZE) continue;
    if (box_size(mark->box) >= MIN_MARK_SIZE && box_size(mark->box) <= max_size)
      marks->marks[marks->count++] = *mark;
  }
}

bool find_marks(Arena *arena, Grey picture, uint8_t threshold, Marks *marks) {
  uint32_t side = larger(picture.width, picture.height), room = picture.width + 2;
  *marks = (Marks){ARENA_TAKE(arena, Mark, MAX_MARKS), 0};
  size_t start = arena->used;
  Run *runs = ARENA_TAKE(arena, Run, 2 * room);
  Blot *blots = ARENA_TAKE(arena, Blot, 2 * room);
  uint32_t *numbers = ARENA_TAKE(arena, uint32_t, room);
  if (!marks->marks || !runs || !blots || !numbers) return false;
  Row rows[] = {{runs, blots, 0, 0}, {runs + room, blots + room, 0, 0}};
  for (uint32_t y = 0; y <= picture.height; y++) {
    Row *row = &rows[y % 2], *above = &rows[(y + 1) % 2];
    uint32_t width = y < picture.height ? picture.width : 0;
    row->run_count = find_runs(picture.shades + y * width, width, threshold, row->runs);
    join_rows(above, row, y);
    carry_down(above, row, numbers);
    keep_ended(above, (float)side / 4, marks);
  }
  arena_release(arena, start);
  return true;
}
