#include "import/look.h"

#include "base/numbers.h"

static void end_cell(Look *look, uint32_t width) {
  if (width == 0) return;
  look->shortest_cell = look->cells++ == 0 ? width : smaller(look->shortest_cell, width);
  look->longest_cell = larger(look->longest_cell, width);
  look->single_cells += width == 1;
}

static void count_letter(Look *look, Character previous, Character letter) {
  look->starts_with_capital |= look->letters++ == 0 && !letter.is_small;
  look->small_letters += letter.is_small;
  look->qus += previous.capital == 'Q' && letter.capital == 'U';
  if (!letter.is_small) return;
  look->capital_q_small_us += previous.code == 'Q' && letter.code == 'u';
  look->capital_and_smalls += previous.kind == CHARACTER_LETTER && !previous.is_small;
}

Look look_at(const Text *text, Span part) {
  Look look = {0};
  Character previous = {0}; // In the same cell.
  uint32_t width = 0;
  bool follows_space = false;
  bool follows_separator = false;
  while (part.length > 0) {
    const uint8_t *start = part.data;
    Character character = text_take(text, &part);
    if (character.kind == CHARACTER_LETTER) {
      count_letter(&look, previous, character);
    } else if (character.kind == CHARACTER_INVISIBLE) {
      continue;
    } else if (parts_cells(character)) {
      end_cell(&look, width);
      follows_space |= character.kind == CHARACTER_SPACE && look.cells > 0;
      follows_separator |= character.kind == CHARACTER_SEPARATOR && look.cells > 0;
      look.starts_with_bar |= character.kind == CHARACTER_BAR && look.cells == 0;
      previous = (Character){0};
      width = 0;
      continue;
    } else if (is_hole_mark(character.code)) {
      look.marks++;
    } else {
      look.digits += character.kind == CHARACTER_DIGIT;
      if (look.strays++ == 0) look.first_stray = span_between(start, part.data);
    }
    look.has_space = follows_space;
    look.has_separator = follows_separator;
    previous = character;
    width++;
  }
  end_cell(&look, width);
  return look;
}

Casing casing_of(const Look *look) {
  uint32_t capitals = look->letters - look->small_letters;
  if (look->small_letters == look->capital_q_small_us) return CASING_CAPITALS;
  if (!look->starts_with_capital && capitals < look->cells) return CASING_SMALL;
  bool is_mostly_small = look->small_letters >= capitals;
  return look->starts_with_capital && is_mostly_small && capitals <= look->cells
             ? CASING_CAPITALISED
             : CASING_MIXED;
}
