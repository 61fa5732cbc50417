#include "picture/tiles.h"

#include "base/ascii.h"
#include "base/numbers.h"
#include "picture/poll.h"
#include "picture/upright.h"

// Running text in a typewriter's font has more holes than this, and a pattern fewer letters.
static const float MAX_HOLE_SHARE = 0.1F, MIN_SURE_SHARE = 0.4F;

// Of a line of numbers, since 0, 1 and 5 pass for letters.
static const float MIN_DIGIT_SHARE = 0.3F;

static bool take_tiles(Arena *arena, const Lattice *lattice, TileGrid *grid) {
  uint32_t count = lattice->width * lattice->height;
  *grid = (TileGrid){ARENA_TAKE(arena, PlacedLetter, count), lattice->width, lattice->height};
  for (uint32_t cell = 0; grid->tiles && cell < count; cell++) {
    Box box = box_around(cell_place(lattice, cell), lattice->pitch.x, lattice->pitch.y);
    grid->tiles[cell] = (PlacedLetter){.is_sure = true, .box = box};
  }
  return grid->tiles != NULL;
}

static bool is_of_letters(const Lattice *lattice, TileGrid grid) {
  uint32_t count = grid.width * grid.height, filled = 0, sure = 0;
  for (uint32_t i = 0; i < count; i++) {
    filled += grid.tiles[i].key != 0;
    sure += grid.tiles[i].key != 0 && grid.tiles[i].is_sure;
  }
  bool is_filled = lattice->is_shaped || (float)(count - filled) <= MAX_HOLE_SHARE * (float)count;
  return is_filled && smaller(grid.width, grid.height) >= LATTICE_MIN_SIDE &&
         (float)sure > MIN_SURE_SHARE * (float)filled;
}

// Whether an outer row or column is the grid's numbering, or specks and edges that fell into step.
static bool is_fringe(const Verdict *first, uint32_t count, uint32_t stride, bool is_shaped) {
  float digits = 0, sure = 0;
  for (uint32_t i = 0; i < count; i++) {
    digits += first[i * stride].is_digit ? 1 : 0;
    sure += first[i * stride].is_sure ? 1 : 0;
  }
  return digits >= MIN_DIGIT_SHARE * (float)count ||
         (!is_shaped && sure < MIN_SURE_SHARE * (float)count);
}

static void drop_fringe(const Verdict *verdicts, bool is_shaped, TileGrid *grid) {
  uint32_t width = grid->width, height = grid->height, kept = 0;
  uint32_t left = is_fringe(verdicts, height, width, is_shaped),
           top = is_fringe(verdicts, width, 1, is_shaped);
  grid->width -= left + is_fringe(verdicts + width - 1, height, width, is_shaped);
  grid->height -= top + is_fringe(verdicts + (height - 1) * width, width, 1, is_shaped);
  for (uint32_t y = top; y < top + grid->height; y++)
    for (uint32_t x = left; x < left + grid->width; x++)
      grid->tiles[kept++] = grid->tiles[y * width + x];
}

bool read_tiles(Arena *arena, const Recogniser *recogniser, Grey picture, Lattice *lattice,
                TileGrid *grid) {
  if (!set_upright(arena, recogniser, picture, lattice) || !take_tiles(arena, lattice, grid))
    return false;
  size_t start = arena->used;
  uint32_t count = grid->width * grid->height;
  Glyph *glyphs = ARENA_TAKE(arena, Glyph, count);
  Verdict *verdicts = ARENA_TAKE(arena, Verdict, count);
  if (!glyphs || !verdicts) return false;
  Print print;
  measure_print(picture, lattice, &print);
  for (uint32_t cell = 0; cell < count; cell++)
    cut_glyph(picture, lattice, cell, &print, &glyphs[cell]);
  if (!poll_glyphs(arena, recogniser, glyphs, count, verdicts)) return false;
  for (uint32_t cell = 0; cell < count; cell++) {
    PlacedLetter *tile = &grid->tiles[cell];
    if (glyphs[cell].is_blank) {
      tile->is_sure = lattice->is_shaped; // Or else glare or a blot may have hidden a letter.
    } else {
      *tile = ascii_letter((char)('A' + verdicts[cell].letter), verdicts[cell].is_sure, tile->box);
    }
  }
  drop_fringe(verdicts, lattice->is_shaped, grid);
  if (!is_of_letters(lattice, *grid)) *grid = (TileGrid){0};
  arena_release(arena, start);
  return true;
}

// `marks` has one for each of the page's letters. Those that cannot be tiles have no size.
static bool find_text_lattice(Arena *arena, Wording text, bool takes_digits, Mark *marks,
                              Lattice *lattice) {
  for (uint32_t i = 0; i < text.length; i++) {
    uint32_t key = text.letters[i].key;
    Box box = text.letters[i].box;
    bool can_be_tile = key != 0 && (takes_digits || !is_digit(key));
    marks[i] = (Mark){.box = can_be_tile ? box : box_around(box_centre(box), 0, 0)};
  }
  return find_lattice(arena, (Marks){marks, text.length}, ANY_MARKS, lattice);
}

static bool follows_slant(const Lattice *lattice, Point slant) {
  Point across = {lattice->frame.rows[0][0], lattice->frame.rows[1][0]};
  return dot(across, slant) >= fabsf(cross(across, slant));
}

bool gather_tiles(Arena *arena, const Page *page, Lattice *lattice, TileGrid *grid) {
  *grid = (TileGrid){0};
  Mark *marks = ARENA_TAKE(arena, Mark, page->text.length);
  // Digits number a grid's rows more often than they are its tiles.
  if (!marks || !find_text_lattice(arena, page->text, false, marks, lattice)) return false;
  if (lattice->mark_count == 0 && !find_text_lattice(arena, page->text, true, marks, lattice))
    return false;
  if (lattice->mark_count == 0) return true;
  uint32_t count = lattice->width * lattice->height;
  Point slant = {0, 0};
  for (uint32_t cell = 0; cell < count; cell++)
    if (lattice->marks[cell]) slant = plus(slant, page->slants[lattice->marks[cell] - marks]);
  for (int turns = 0; turns < 3 && !follows_slant(lattice, slant); turns++)
    if (!lattice_turn(arena, lattice)) return false;
  if (!take_tiles(arena, lattice, grid)) return false;
  for (uint32_t cell = 0; cell < count; cell++) {
    if (!lattice->marks[cell]) continue;
    const PlacedLetter *letter = &page->text.letters[lattice->marks[cell] - marks];
    grid->tiles[cell].text = letter->text;
    grid->tiles[cell].key = letter->key;
  }
  if (!is_of_letters(lattice, *grid)) *grid = (TileGrid){0};
  return true;
}
