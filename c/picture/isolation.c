#include "picture/isolation.h"

#include "base/numbers.h"

enum { STROKE_INKINESS = 100, MIN_LETTER_PIXELS = 20, MAX_PIECES = UINT8_MAX };

// In a glyph's pixels. Larger ink is a rule, or several letters.
enum { MAX_LETTER_SIZE = 41, MIN_RINGED_SIZE = 8, HAIRLINE_GAP = 3, MAX_DOT_GAP = 7 };

// A part of a broken letter has at least this share of the ink of the largest.
static const float MIN_PART_SHARE = 0.25F;

// Ink that is joined.
typedef struct {
  Box box;
  uint32_t pixels;
  bool is_kept;
} Piece;

typedef struct {
  uint8_t owners[GLYPH_PIXELS]; // Each pixel's piece. Piece 0 is the paper and the faintest ink.
  Piece all[MAX_PIECES + 1];
  uint32_t count;
} Pieces;

static Box pixel_box(uint32_t at) {
  uint32_t x = at % GLYPH_SIDE, y = at / GLYPH_SIDE;
  return (Box){(float)x, (float)y, (float)(x + 1), (float)(y + 1)};
}

static Piece flood(const uint8_t *ink, uint32_t first, uint8_t *owners) {
  uint16_t pixels[GLYPH_PIXELS];
  pixels[0] = (uint16_t)first;
  Piece piece = {NO_BOX, .pixels = 1};
  for (uint32_t next = 0; next < piece.pixels; next++) {
    uint32_t at = pixels[next], x = at % GLYPH_SIDE, y = at / GLYPH_SIDE;
    piece.box = box_union(piece.box, pixel_box(at));
    for (uint32_t row = y - (y > 0); row < smaller(y + 2, GLYPH_SIDE); row++) {
      for (uint32_t column = x - (x > 0); column < smaller(x + 2, GLYPH_SIDE); column++) {
        uint32_t other = row * GLYPH_SIDE + column;
        if (owners[other] || ink[other] < STROKE_INKINESS) continue;
        owners[other] = owners[first];
        pixels[piece.pixels++] = (uint16_t)other;
      }
    }
  }
  return piece;
}

static bool is_ring(const Pieces *pieces, const Piece *ring) {
  Box inside = box_padded(ring->box, -2, -2);
  for (const Piece *piece = pieces->all + 1; piece <= pieces->all + pieces->count; piece++) {
    bool is_inside = box_holds(inside, (Point){piece->box.left, piece->box.top}) &&
                     box_holds(inside, (Point){piece->box.right - 1, piece->box.bottom - 1});
    if (is_inside && piece->pixels >= MIN_LETTER_PIXELS && box_size(piece->box) >= MIN_RINGED_SIZE)
      return true;
  }
  return false;
}

// A dot or an accent stands above the letter, and a faint hairline leaves crumbs close beside it.
static bool belongs_with(const Piece *piece, const Piece *body) {
  Box overlap = box_overlap(piece->box, body->box);
  float gap_allowed = piece->box.bottom <= body->box.top ? MAX_DOT_GAP : HAIRLINE_GAP;
  return (float)piece->pixels >= MIN_PART_SHARE * (float)body->pixels ||
         (box_width(overlap) > -HAIRLINE_GAP && box_height(overlap) > -gap_allowed);
}

// The box of the pieces that it keeps, if the letter stands clear of other ink.
static Box keep_letter(Pieces *pieces, Box core) {
  Piece *body = pieces->all, *end = pieces->all + pieces->count + 1;
  for (Piece *piece = pieces->all + 1; piece < end; piece++) {
    piece->is_kept = box_size(piece->box) <= MAX_LETTER_SIZE &&
                     box_holds(core, box_centre(piece->box)) && !is_ring(pieces, piece);
    if (piece->is_kept && piece->pixels > body->pixels) body = piece;
  }
  Box box = NO_BOX;
  for (Piece *piece = pieces->all + 1; piece < end && body->pixels >= MIN_LETTER_PIXELS; piece++) {
    piece->is_kept = piece->is_kept && belongs_with(piece, body);
    if (piece->is_kept) box = box_union(box, piece->box);
  }
  return box;
}

void isolate_letter(Glyph *glyph, Box core) {
  Pieces pieces = {.all = {{.is_kept = true}}};
  Piece in_core = {.box = NO_BOX};
  for (uint32_t at = 0; at < GLYPH_PIXELS; at++) {
    if (glyph->ink[at] < STROKE_INKINESS) continue;
    if (box_holds(core, box_centre(pixel_box(at))))
      in_core = (Piece){box_union(in_core.box, pixel_box(at)), .pixels = in_core.pixels + 1};
    if (pieces.owners[at] || pieces.count == MAX_PIECES) continue;
    pieces.owners[at] = (uint8_t)++pieces.count;
    pieces.all[pieces.count] = flood(glyph->ink, at, pieces.owners);
  }
  // A letter that has run into a rule or its neighbour is whatever of that lies in the core.
  Box box = keep_letter(&pieces, core);
  bool is_apart = box_width(box) > 0;
  glyph->is_blank = !is_apart && in_core.pixels < MIN_LETTER_PIXELS;
  glyph->box = box_overlap(box_padded(is_apart ? box : in_core.box, 1, 1),
                           (Box){0, 0, GLYPH_SIDE, GLYPH_SIDE});
  for (uint32_t at = 0; at < GLYPH_PIXELS; at++) {
    bool is_own = !is_apart || pieces.all[pieces.owners[at]].is_kept;
    if (!is_own || !box_holds(glyph->box, box_centre(pixel_box(at)))) glyph->ink[at] = 0;
  }
}
