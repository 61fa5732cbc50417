// The rows and columns in which a grid's letters stand.
#pragma once

#include "picture/growth.h"

enum { LATTICE_MIN_SIDE = 4 };

typedef struct {
  const Mark **marks; // Row by row; NULL where a letter was not found as one mark.
  uint32_t width, height;
  uint32_t mark_count; // 0 if there is no lattice.
  bool is_shaped;      // Such as a heart or a circle, so that cells with no mark are outside it.
  // The sheet has the grid upright, with the middle of its first cell at the origin.
  Frame frame;
  Point pitch;
  float merit; // More for each mark that stands by itself, and less for each gap.
} Lattice;

// Letters differ in their ink, as the dots and boxes of a pattern do not.
typedef enum { ANY_MARKS, VARIED_MARKS } MarkChoice;

// The lattice with the most marks. All return false when memory runs out.
bool find_lattice(Arena *arena, Marks marks, MarkChoice choice, Lattice *lattice);

// Turns it so that what was its right-hand column is its top row.
bool lattice_turn(Arena *arena, Lattice *lattice);

// On the sheet.
static inline Point cell_centre(const Lattice *lattice, uint32_t cell) {
  uint32_t column = cell % lattice->width, row = cell / lattice->width;
  return (Point){(float)column * lattice->pitch.x, (float)row * lattice->pitch.y};
}

static inline Box lattice_box(const Lattice *lattice) {
  Point last = cell_centre(lattice, lattice->width * lattice->height - 1);
  return box_padded((Box){0, 0, last.x, last.y}, lattice->pitch.x / 2, lattice->pitch.y / 2);
}

// Where the cell really is on the sheet, which may be bent: it strays as the marks round it do.
Point cell_place(const Lattice *lattice, uint32_t cell);
