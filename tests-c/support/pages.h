// Pages for the picture reader: text that is placed as a PDF's is, and pictures of blots.
#pragma once

#include "picture/placed.h"

enum { TYPED_PITCH = 12, TYPED_LEADING = 24 };

// Sets `text` as a typewriter would, turned by `angle` radians. Its picture is one white pixel.
Page typed_page(Arena *arena, const char *text, float angle);

// Rows of sure tiles, parted by slashes. A small letter is a doubtful tile.
TileGrid tile_grid_of(Arena *arena, const char *rows);

// As the recogniser gives it, with no doubt.
Wording recognised(Arena *arena, const char *text);

Grey blank_picture(Arena *arena, uint32_t width, uint32_t height, uint8_t shade);

void paint_box(Grey picture, Box box, uint8_t shade);
