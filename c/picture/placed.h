// Placed letters: what both a PDF's text and the reading of a picture come to.
#pragma once

#include "base/text.h"
#include "picture/grey.h"

typedef struct {
  Span text;    // Empty for a hole in a grid.
  uint32_t key; // The same for every case and accent of a letter or digit; 0 for anything else.
  bool is_sure;
  bool is_recognised;  // From a picture, and so perhaps misread.
  bool runs_leftwards; // As in Hebrew.
  Box box;
} PlacedLetter;

typedef struct {
  PlacedLetter *letters;
  uint32_t length;
} Wording;

typedef struct {
  PlacedLetter *tiles; // Row by row.
  uint32_t width, height;
} TileGrid;

// A page, as far as it is known. Either part may be empty.
typedef struct {
  Grey picture;
  Wording text;        // Exact, in any order. Each box is as if its letter were upright.
  const Point *slants; // For each of those letters, the way that it is written, of length 1.
} Page;

static inline bool is_any_of(uint32_t code, const char *characters) {
  return code > 0 && code < ASCII_CODES && strchr(characters, (int)code);
}

// For a letter that is part of `text`.
uint32_t key_of(const Text *text, Span letter);

// For a printable character of ASCII.
PlacedLetter ascii_letter(char character, bool is_sure, Box box);

static inline Wording wording_between(Wording all, uint32_t start, uint32_t end) {
  return (Wording){all.letters + start, end - start};
}

// How many of its letters have keys.
uint32_t key_count(Wording wording);

Box wording_box(Wording wording);
