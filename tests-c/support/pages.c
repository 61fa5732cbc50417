#include "support/pages.h"

#include "base/ascii.h"

#include <string.h>

enum { TYPED_HEIGHT = 14, TYPED_ORIGIN = 1000 };

Page typed_page(Arena *arena, const char *text, float angle) {
  Point slant = {cosf(angle), sinf(angle)}, pen = {0, 0};
  Frame frame = frame_along(slant);
  Point *slants = ARENA_TAKE(arena, Point, strlen(text));
  Wording letters = {ARENA_TAKE(arena, PlacedLetter, strlen(text)), 0};
  for (; *text; text++) {
    if (*text > ' ') {
      Point centre = plus(frame_apply(&frame, pen), (Point){TYPED_ORIGIN, TYPED_ORIGIN});
      slants[letters.length] = slant;
      letters.letters[letters.length++] =
          ascii_letter(*text, true, box_around(centre, TYPED_PITCH, TYPED_HEIGHT));
    }
    pen = *text == '\n' ? (Point){0, pen.y + TYPED_LEADING} : (Point){pen.x + TYPED_PITCH, pen.y};
  }
  return (Page){blank_picture(arena, 1, 1, WHITE), letters, slants};
}

TileGrid tile_grid_of(Arena *arena, const char *rows) {
  TileGrid grid = {ARENA_TAKE(arena, PlacedLetter, strlen(rows)), (uint32_t)strcspn(rows, "/"), 0};
  uint32_t count = 0;
  for (; *rows; rows++)
    if (*rows != '/') grid.tiles[count++] = ascii_letter(*rows, !is_lower((uint8_t)*rows), NO_BOX);
  grid.height = count / grid.width;
  return grid;
}

Wording recognised(Arena *arena, const char *text) {
  Wording wording = {ARENA_TAKE(arena, PlacedLetter, strlen(text)), (uint32_t)strlen(text)};
  for (uint32_t i = 0; i < wording.length; i++) {
    wording.letters[i] = ascii_letter(text[i], true, NO_BOX);
    wording.letters[i].is_recognised = true;
  }
  return wording;
}

Grey blank_picture(Arena *arena, uint32_t width, uint32_t height, uint8_t shade) {
  Grey picture = grey_take(arena, width, height);
  memset(picture.shades, shade, (size_t)width * height);
  return picture;
}

void paint_box(Grey picture, Box box, uint8_t shade) {
  box = box_overlap(box, (Box){0, 0, (float)picture.width, (float)picture.height});
  for (uint32_t y = (uint32_t)box.top; (float)y < box.bottom; y++)
    for (uint32_t x = (uint32_t)box.left; (float)x < box.right; x++)
      picture.shades[y * picture.width + x] = shade;
}
