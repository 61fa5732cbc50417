#include "picture/furniture.h"

#include <stdlib.h>

enum { SIDE = FURNITURE_SIDE, PIXELS = SIDE * SIDE, MIDDLE = SIDE / 2, SAMPLED_CELLS = 100 };

// In pixels. A moat is further than LETTER_REACH from the middle.
enum { CELL_SIDE = 40, LETTER_REACH = 10 };

// Against the mean ink of the letters: the most that a moat has, and the rise on its far side.
static const float MOAT_INK = 0.5F, BANK_INK = 0.15F;

static void sum_cells(Grey picture, const Lattice *lattice, Point pixel, float *ink) {
  uint32_t count = lattice->width * lattice->height, stride = count / SAMPLED_CELLS + 1;
  uint8_t shades[PIXELS];
  for (uint32_t cell = 0; cell < count; cell += stride) {
    if (!lattice->marks[cell]) continue;
    Box box = box_around(cell_place(lattice, cell), SIDE * pixel.x, SIDE * pixel.y);
    grey_view(picture, &lattice->frame, box, (Grey){shades, SIDE, SIDE});
    for (uint32_t at = 0; at < PIXELS; at++)
      ink[at] += (float)(WHITE - shades[at]);
  }
}

// Walks out from the middle to the pixel, and says whether it has crossed a moat on the way.
static bool is_beyond_moat(const float *ink, Point pixel, float moat, float bank) {
  float reach = greater(fabsf(pixel.x), fabsf(pixel.y)), least = INFINITY;
  for (int step = LETTER_REACH; (float)step <= reach; step++) {
    Point place = scaled(pixel, (float)step / reach);
    float here = ink[(int)(place.y + MIDDLE + 0.5F) * SIDE + (int)(place.x + MIDDLE + 0.5F)];
    least = lesser(least, here);
    if (least < moat && here > least + bank) return true;
  }
  return false;
}

void find_furniture(Grey picture, const Lattice *lattice, Furniture *furniture) {
  furniture->pixel = scaled(lattice->pitch, 1.0F / CELL_SIDE);
  float ink[PIXELS] = {0}, paper = INFINITY, letters = 0, count = 0;
  sum_cells(picture, lattice, furniture->pixel, ink);
  for (int at = 0; at < PIXELS; at++) {
    paper = lesser(paper, ink[at]);
    if (abs(at % SIDE - MIDDLE) <= LETTER_REACH / 2 && abs(at / SIDE - MIDDLE) <= LETTER_REACH / 2)
      letters += (ink[at] - letters) / ++count;
  }
  float moat = paper + MOAT_INK * (letters - paper), bank = BANK_INK * (letters - paper);
  for (int y = 0; y < SIDE; y++) {
    for (int x = 0; x < SIDE; x++) {
      Point pixel = {(float)(x - MIDDLE), (float)(y - MIDDLE)};
      furniture->covers[y * SIDE + x] = is_beyond_moat(ink, pixel, moat, bank);
    }
  }
}

static uint32_t pixel_at(float offset, float pixel) {
  return (uint32_t)clamped(offset / pixel + MIDDLE + 0.5F, 0, SIDE - 1);
}

bool is_furniture(const Furniture *furniture, Point offset) {
  Point pixel = furniture->pixel;
  return furniture->covers[pixel_at(offset.y, pixel.y) * SIDE + pixel_at(offset.x, pixel.x)];
}
