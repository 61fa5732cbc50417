#include "picture/lighting.h"

#include "base/numbers.h"

// The paper's shade is found for blocks of pixels. A stroke is narrower than twice the reach.
enum { BLOCKS_A_SIDE = 400, MIN_BLOCK = 2, REACH_BLOCKS = 6 };

// Darker paper is not brightened in full, or its grain would pass for print.
enum { DARKEST_PAPER = 90 };

static void average_blocks(Grey picture, uint8_t flip, uint32_t block, Grey blocks) {
  for (uint32_t row = 0; row < blocks.height; row++) {
    uint32_t top = row * block, bottom = smaller(top + block, picture.height);
    for (uint32_t column = 0; column < blocks.width; column++) {
      uint32_t left = column * block, right = smaller(left + block, picture.width), sum = 0;
      for (uint32_t y = top; y < bottom; y++)
        for (uint32_t x = left; x < right; x++)
          sum += picture.shades[y * picture.width + x] ^ flip;
      float area = (float)((bottom - top) * (right - left));
      blocks.shades[row * blocks.width + column] = (uint8_t)((float)sum / area);
    }
  }
}

// Writes the brightest within reach along each row, with rows and columns exchanged.
static Grey spread_across(Grey from, uint8_t *room) {
  for (uint32_t y = 0; y < from.height; y++) {
    const uint8_t *row = from.shades + y * from.width;
    for (uint32_t x = 0; x < from.width; x++) {
      uint32_t brightest = 0, end = smaller(x + REACH_BLOCKS + 1, from.width);
      for (uint32_t other = x - smaller(x, REACH_BLOCKS); other < end; other++)
        brightest = larger(brightest, row[other]);
      room[x * from.height + y] = (uint8_t)brightest;
    }
  }
  return (Grey){room, from.height, from.width};
}

// Spreading the bright and then the dark closes over strokes, and leaves a shadow's edge in place.
static void close_over_print(Grey blocks, uint8_t *room) {
  for (int pass = 0; pass < 2; pass++)
    grey_invert(spread_across(spread_across(blocks, room), blocks.shades));
}

Grey evenly_lit(Arena *arena, Grey picture, PrintTone tone) {
  uint32_t block = larger(MIN_BLOCK, larger(picture.width, picture.height) / BLOCKS_A_SIDE);
  Grey even = grey_take(arena, picture.width, picture.height);
  size_t start = arena->used;
  Grey paper = grey_take(arena, (picture.width - 1) / block + 1, (picture.height - 1) / block + 1);
  uint8_t *room = arena_take(arena, paper.width, paper.height);
  if (!even.shades || !paper.shades || !room) return (Grey){0};
  uint8_t flip = tone == LIGHT_PRINT ? WHITE : 0;
  average_blocks(picture, flip, block, paper);
  close_over_print(paper, room);
  for (uint32_t y = 0; y < picture.height; y++) {
    const uint8_t *shades = picture.shades + y * picture.width;
    for (uint32_t column = 0, x = 0; column < paper.width; column++) {
      uint32_t bright = paper.shades[y / block * paper.width + column];
      uint32_t gain = (WHITE << 8) / larger(bright, DARKEST_PAPER);
      for (uint32_t end = smaller(x + block, picture.width); x < end; x++) {
        uint32_t darkness = bright - smaller(bright, shades[x] ^ flip);
        even.shades[y * picture.width + x] = (uint8_t)(WHITE - (darkness * gain >> 8));
      }
    }
  }
  arena_release(arena, start);
  return even;
}
