#include "picture/glyph.h"

#include "picture/isolation.h"
#include "picture/quantile.h"

enum { MEASURED_CELLS = 48 };

// Of the paper's shade. Less is only its grain.
static const float MIN_CONTRAST = 0.06F;

// In heights of a tall letter: how far from its cell's middle a letter's parts are centred.
static const Point REACH = {0.6F, 0.72F};

static const Point MIDDLE = {GLYPH_SIDE / 2.0F, GLYPH_SIDE / 2.0F};

static bool is_outside_shape(const Lattice *lattice, uint32_t cell) {
  uint32_t width = lattice->width, x = cell % width, y = cell / width;
  const Mark **mark = lattice->marks + cell;
  bool is_in_row = x > 0 && x + 1 < width && mark[-1] && mark[1];
  bool is_in_column = y > 0 && y + 1 < lattice->height && *(mark - width) && mark[width];
  return lattice->is_shaped && !*mark && !is_in_row && !is_in_column;
}

void cut_glyph(Grey picture, const Lattice *lattice, uint32_t cell, const Print *print,
               Glyph *glyph) {
  float scale = GLYPH_HEIGHT / print->height, side = GLYPH_SIDE / scale;
  Grey view = {glyph->ink, GLYPH_SIDE, GLYPH_SIDE};
  grey_view(picture, &lattice->frame, box_around(cell_place(lattice, cell), side, side), view);
  Point cell_size = scaled(lattice->pitch, 0.85F * scale);
  Box core = box_around(MIDDLE, lesser(cell_size.x, 2 * REACH.x * GLYPH_HEIGHT),
                        lesser(cell_size.y, 2 * REACH.y * GLYPH_HEIGHT));
  Tones tones = tones_within(view, core);
  for (uint32_t y = 0; y < GLYPH_SIDE; y++) {
    for (uint32_t x = 0; x < GLYPH_SIDE; x++) {
      Point offset = scaled(minus((Point){(float)x + 0.5F, (float)y + 0.5F}, MIDDLE), 1 / scale);
      uint8_t *ink = &glyph->ink[y * GLYPH_SIDE + x];
      *ink = is_furniture(&print->furniture, offset) ? 0 : inkiness(tones, *ink);
    }
  }
  isolate_letter(glyph, core);
  glyph->is_blank |= tones.paper - tones.ink < MIN_CONTRAST * tones.paper;
  glyph->is_blank |= is_outside_shape(lattice, cell);
}

// The marks' own sizes are too large where the sheet is tilted, but serve for a first cut.
void measure_print(Grey picture, const Lattice *lattice, Print *print) {
  find_furniture(picture, lattice, &print->furniture);
  uint32_t cells[MEASURED_CELLS], count = 0, seen = 0;
  float sizes[MEASURED_CELLS];
  for (uint32_t cell = 0; cell < lattice->width * lattice->height; cell++) {
    if (!lattice->marks[cell] || seen++ * MEASURED_CELLS < count * lattice->mark_count) continue;
    sizes[count] = box_size(lattice->marks[cell]->box);
    cells[count++] = cell;
  }
  print->height = quantile(sizes, count, 0.75F);
  for (uint32_t i = 0; i < count; i++) {
    Glyph glyph;
    cut_glyph(picture, lattice, cells[i], print, &glyph);
    sizes[i] = glyph.is_blank ? GLYPH_HEIGHT : box_height(glyph.box) - 2;
  }
  print->height *= greater(quantile(sizes, count, 0.8F) / GLYPH_HEIGHT, 0.4F);
}
