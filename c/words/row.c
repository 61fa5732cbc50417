#include "words/row.h"

#include "base/character.h"
#include "words/games.h"

static bool parts_tiles(Character character, uint8_t first_byte) {
  return is_filler(character) || character.kind == CHARACTER_JOINER || first_byte == '|' ||
         first_byte == '/';
}

// Whether a U is written directly after `letter`, and that is a Q.
static bool starts_qu(uint8_t letter, Span rest) {
  return letter_index(letter) == LETTER_Q && rest.length > 0 &&
         letter_index(rest.data[0]) == LETTER_U;
}

bool row_next(Lines *lines, Row *row) {
  *row = (Row){0};
  if (!lines_next(lines, &row->line)) return false;
  uint32_t letters = 0;
  uint32_t small = 0;
  uint32_t cells = 0;
  uint32_t qus = 0;
  uint32_t capital_q_small_us = 0;
  bool in_cell = false;
  for (Span rest = row->line.text; rest.length > 0;) {
    const uint8_t *at = rest.data;
    Character character = character_take(&rest);
    bool is_tile = character.kind == CHARACTER_LETTER && !character.second;
    if (is_tile) {
      letters++;
      small += is_lower(character.letter);
      cells += !in_cell;
      if (starts_qu(character.letter, rest)) {
        qus++;
        capital_q_small_us += character.letter == 'Q' && rest.data[0] == 'u';
      }
    } else if (!row->stray.data && !parts_tiles(character, *at)) {
      row->stray = (Span){at, character.size};
    }
    if (character.kind != CHARACTER_INVISIBLE) in_cell = is_tile;
  }
  row->joins_every_qu = cells > 1 && cells == letters - qus;
  row->joins_capital_q_small_u = small > 0 && small == capital_q_small_us && letters > 2;
  uint32_t joined = row->joins_capital_q_small_u ? capital_q_small_us : 0;
  if (row->joins_every_qu) joined = qus;
  row->tiles = letters - joined;
  row->loose_qus = joined > 0 ? 0 : qus;
  return true;
}

void row_store(const Row *row, uint32_t count, uint8_t *tiles) {
  bool joins_every_qu = row->joins_every_qu || count < row->tiles;
  for (Span rest = row->line.text; rest.length > 0;) {
    Character character = character_take(&rest);
    if (character.kind != CHARACTER_LETTER) continue;
    *tiles++ = letter_index(character.letter);
    if (!starts_qu(character.letter, rest)) continue;
    if (joins_every_qu || (row->joins_capital_q_small_u && rest.data[0] == 'u'))
      rest = span_after(rest, 1);
  }
}
