#include "picture/spelling.h"

#include "picture/ballot.h"

#include <string.h>

enum { SIDE_MARGIN = 8, TOP_MARGIN = 4, MAX_ALIGNED = 2 * GLYPHS_A_WORD };
enum { WORD_MAX_WIDTH = GLYPHS_A_WORD * (GLYPH_SIDE + MAX_LETTER_GAP) + 2 * SIDE_MARGIN };

static Grey set_word(const Glyph *const *glyphs, uint32_t gap, uint8_t *shades) {
  Box all = NO_BOX;
  uint32_t width = 2 * SIDE_MARGIN;
  for (uint32_t i = 0; i < GLYPHS_A_WORD; i++) {
    all = box_union(all, glyphs[i]->box);
    width += (uint32_t)box_width(glyphs[i]->box) + gap;
  }
  all = box_overlap(box_padded(all, 0, TOP_MARGIN), (Box){0, 0, GLYPH_SIDE, GLYPH_SIDE});
  Grey strip = {shades, width, (uint32_t)box_height(all)};
  memset(shades, WHITE, (size_t)strip.width * strip.height);
  for (uint32_t i = 0, left = SIDE_MARGIN; i < GLYPHS_A_WORD; i++) {
    const uint8_t *ink =
        glyphs[i]->ink + (uint32_t)all.top * GLYPH_SIDE + (uint32_t)glyphs[i]->box.left;
    uint32_t columns = (uint32_t)box_width(glyphs[i]->box);
    for (uint32_t y = 0; y < strip.height; y++)
      for (uint32_t x = 0; x < columns; x++)
        shades[y * width + left + x] = WHITE - ink[y * GLYPH_SIDE + x];
    left += columns + gap;
  }
  return strip;
}

void spell_glyphs(const Recogniser *recogniser, const Glyph *const glyphs[GLYPHS_A_WORD],
                  uint32_t gap, Spelling *spelling) {
  uint8_t shades[WORD_MAX_WIDTH * GLYPH_SIDE];
  Symbol *symbols = spelling->symbols;
  uint32_t length = recogniser->read(recogniser->host, set_word(glyphs, gap, shades), symbols);
  spelling->length = 0;
  for (uint32_t i = 0; i < length; i++)
    if (symbols[i].code != ' ') symbols[spelling->length++] = symbols[i];
}

static float pairing_gain(uint32_t known, Symbol symbol) {
  uint32_t choice = choice_for(symbol.code);
  if (known != CHOICE_COUNT) return known == choice ? 2 : 0;
  return choice == CHOICE_OTHER ? symbol.confidence / 2 : symbol.confidence;
}

void align_spelling(const Spelling *spelling, const uint32_t known[GLYPHS_A_WORD],
                    Symbol aligned[GLYPHS_A_WORD]) {
  memset(aligned, 0, GLYPHS_A_WORD * sizeof *aligned);
  uint32_t anchors = 0, letters = 0;
  for (uint32_t glyph = 0; glyph < GLYPHS_A_WORD; glyph++)
    anchors += known[glyph] != CHOICE_COUNT;
  for (uint32_t i = 0; i < spelling->length; i++)
    letters += choice_for(spelling->symbols[i].code) != CHOICE_OTHER;
  bool is_one_to_one = spelling->length == GLYPHS_A_WORD || letters == GLYPHS_A_WORD;
  if (spelling->length > MAX_ALIGNED || (!is_one_to_one && 2 * anchors < GLYPHS_A_WORD)) return;

  // The best that the first so many glyphs and symbols can gain. A lost glyph costs 1.
  float best[GLYPHS_A_WORD + 1][MAX_ALIGNED + 1] = {{0}};
  for (uint32_t glyph = 0; glyph < GLYPHS_A_WORD; glyph++) {
    float *above = best[glyph], *row = best[glyph + 1];
    row[0] = above[0] - 1;
    for (uint32_t i = 0; i < spelling->length; i++) {
      float paired = above[i] + pairing_gain(known[glyph], spelling->symbols[i]);
      row[i + 1] = greater(paired, greater(row[i], above[i + 1] - 1));
    }
  }
  for (uint32_t glyph = GLYPHS_A_WORD, i = spelling->length; glyph > 0 && i > 0;) {
    if (best[glyph][i] == best[glyph][i - 1]) {
      i--;
    } else if (best[glyph][i] == best[glyph - 1][i] - 1) {
      glyph--;
    } else {
      aligned[--glyph] = spelling->symbols[--i];
    }
  }
}
