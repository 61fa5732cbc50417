#include "words/dice.h"

enum { DICE_COUNT = 25, FACE_COUNT = 6 };

static const char *const DICE[DICE_COUNT] = {
    "AAAFRS", "AAEEEE", "AAFIRS", "ADENNN", "AEEEEM", "AEEGMU", "AEGMNN", "AFIRSY", "BJKQXZ",
    "CCNSTW", "CEIILT", "CEILPT", "CEIPST", "DDLNOR", "DHHLOR", "DHHNOT", "DHLNOR", "EIIITT",
    "EMOTTT", "ENSSSU", "FIPRSY", "GORRVW", "HIPRRY", "NOOTUW", "OOOTTU",
};

void dice_write_game(Random *random, Writer *out) {
  const char *unplaced[DICE_COUNT];
  memcpy(unplaced, DICE, sizeof unplaced);
  for (uint32_t left = DICE_COUNT; left > 0; left--) {
    uint32_t chosen = random_below(random, left);
    write_char(out, unplaced[chosen][random_below(random, FACE_COUNT)]);
    unplaced[chosen] = unplaced[left - 1];
  }
  write_char(out, '\n');
}
