#include "picture/upright.h"

#include "picture/ballot.h"
#include "picture/spelling.h"

#include <stdlib.h>

enum { TURNS = 4, MAX_WORDS = 10, MIN_WORDS = 2, LETTER_GAP = 2 };

// In words that are wholly legible. A turn that falls this far behind is out of the running.
static const float DECISIVE_LEAD = 0.8F;

// A prime above the longest side, so that its multiples visit every cell.
enum { CELL_STRIDE = 7919 };

typedef struct {
  Lattice lattice;
  Print print;
  uint32_t cells_cut;
  float legibility;
} Turn;

// A letter on its side or its head may still be read, but with less confidence, as a digit, or in
// the other case from its neighbours.
static float legibility_of(const Spelling *spelling) {
  float sum = 0;
  int cased = 0, capitals_lead = 0;
  for (const Symbol *symbol = spelling->symbols; symbol < spelling->symbols + spelling->length;
       symbol++) {
    if (choice_for(symbol->code) <= CHOICE_BAR) sum += powf(symbol->confidence, 16);
    cased += abs(case_shown_by(symbol->code));
    capitals_lead += case_shown_by(symbol->code);
  }
  sum -= (float)(cased - abs(capitals_lead)) / 2;
  return greater(sum, 0) / greater((float)spelling->length, GLYPHS_A_WORD);
}

static void read_another_word(const Recogniser *recogniser, Grey picture, Turn *turn) {
  Glyph glyphs[GLYPHS_A_WORD];
  const Glyph *word[GLYPHS_A_WORD];
  uint32_t cell_count = turn->lattice.width * turn->lattice.height, length = 0;
  for (uint32_t tries = 0; tries < cell_count && length < GLYPHS_A_WORD; tries++) {
    uint32_t cell = turn->cells_cut++ * CELL_STRIDE % cell_count;
    cut_glyph(picture, &turn->lattice, cell, &turn->print, &glyphs[length]);
    word[length] = &glyphs[length];
    length += !glyphs[length].is_blank;
  }
  if (length < GLYPHS_A_WORD) return;
  Spelling spelling;
  spell_glyphs(recogniser, word, LETTER_GAP, &spelling);
  turn->legibility += legibility_of(&spelling);
}

bool set_upright(Arena *arena, const Recogniser *recogniser, Grey picture, Lattice *lattice) {
  Turn turns[TURNS], *best = turns;
  for (Turn *turn = turns; turn < turns + TURNS; turn++) {
    if (turn > turns && !lattice_turn(arena, lattice)) return false;
    *turn = (Turn){.lattice = *lattice};
    measure_print(picture, lattice, &turn->print);
  }
  for (uint32_t words = 0; words < MAX_WORDS; words++) {
    float least = words < MIN_WORDS ? 0 : best->legibility - DECISIVE_LEAD;
    uint32_t running = 0;
    for (Turn *turn = turns; turn < turns + TURNS; turn++)
      running += turn->legibility >= least;
    if (running == 1) break;
    for (Turn *turn = turns; turn < turns + TURNS; turn++) {
      if (turn->legibility >= least) read_another_word(recogniser, picture, turn);
      if (turn->legibility > best->legibility) best = turn;
    }
  }
  *lattice = best->lattice;
  return true;
}
