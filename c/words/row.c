#include "words/row.h"

#include "base/character.h"
#include "base/sample.h"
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

static void measure_row(Row *row) {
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
  row->is_spaced = cells > 1 && cells == letters - qus;
  row->joins_capital_q_small_u = small > 0 && small == capital_q_small_us;
  uint32_t joined = row->joins_capital_q_small_u ? capital_q_small_us : 0;
  if (row->is_spaced) joined = qus;
  row->tiles = letters - joined;
  row->loose_qus = joined > 0 ? 0 : qus;
}

static bool is_label(const Row *row) {
  enum { LONGEST_LABEL = 10 };
  Span text = row->line.text;
  bool is_capitalised = text.length > 1 && is_upper(text.data[0]) && is_lower(text.data[1]);
  if (row->tiles > LONGEST_LABEL || (!row->stray.data && !is_capitalised)) return false;
  return look_at(row->line).is_heading;
}

bool row_next_reporting(Lines *lines, Row *row, Report *report) {
  for (bool after_label = false;; after_label = true) {
    *row = (Row){0};
    if (!lines_next(lines, &row->line)) return false;
    row->line.after_blank |= after_label;
    measure_row(row);
    if (!is_label(row)) return true;
    if (report) report_warning(report, problem_with_line(PROBLEM_TITLE_SKIPPED, &row->line));
  }
}

void row_store(const Row *row, uint32_t count, uint8_t *tiles) {
  bool joins_every_qu = row->is_spaced || count < row->tiles;
  for (Span rest = row->line.text; rest.length > 0;) {
    Character character = character_take(&rest);
    if (character.kind != CHARACTER_LETTER) continue;
    *tiles++ = letter_index(character.letter);
    if (!starts_qu(character.letter, rest)) continue;
    if (joins_every_qu || (row->joins_capital_q_small_u && rest.data[0] == 'u'))
      rest = span_after(rest, 1);
  }
}
