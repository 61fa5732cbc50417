#include "words/folding.h"

typedef enum {
  OWN_LETTER, // In a grid it is only itself.
  LIGATURE,   // The same, unless the list does without it, as one in capitals does without ß.
  ACCENTED,   // A letter of its own in German, and U with an accent in Spanish.
} Standing;

// How people write a letter that they lack.
static const struct {
  uint32_t capital;
  Standing standing;
  uint32_t bare;
  const char *spelt_out;
} STAND_INS[] = {
    {U'Ä', OWN_LETTER, 'A', "AE"},  {U'Ö', OWN_LETTER, 'O', "OE"},  {U'Å', OWN_LETTER, 'A', "AA"},
    {U'Ø', OWN_LETTER, 'O', "OE"},  {U'Æ', OWN_LETTER, 0, "AE"},    {U'Þ', OWN_LETTER, 0, "TH"},
    {U'ß', LIGATURE, 0, "SS"},      {U'Œ', LIGATURE, 0, "OE"},      {U'Ü', ACCENTED, 'U', "UE"},
    {U'Ñ', OWN_LETTER, 'N', NULL},  {U'Ł', OWN_LETTER, 'L', NULL},  {U'İ', OWN_LETTER, 'I', NULL},
    {U'Ð', OWN_LETTER, 'D', NULL},  {U'Đ', OWN_LETTER, 'D', NULL},  {U'Ħ', OWN_LETTER, 'H', NULL},
    {U'Ŧ', OWN_LETTER, 'T', NULL},  {U'Ƀ', OWN_LETTER, 'B', NULL},  {U'Ɨ', OWN_LETTER, 'I', NULL},
    {U'Й', OWN_LETTER, U'И', NULL}, {U'Ї', OWN_LETTER, U'І', NULL}, {U'Ў', OWN_LETTER, U'У', NULL},
    {U'Ѓ', OWN_LETTER, U'Г', NULL}, {U'Ќ', OWN_LETTER, U'К', NULL},
};

enum { NO_ROW = COUNT_OF(STAND_INS) };

static uint32_t row_of(Character letter) {
  uint32_t row = letter.capital < ASCII_CODES ? NO_ROW : 0;
  while (row < NO_ROW && STAND_INS[row].capital != letter.capital)
    row++;
  return row;
}

uint32_t special_letters_in(const Games *games) {
  uint32_t rows = 0;
  for (const Face *face = games->faces; face < games->faces + games->face_count; face++) {
    for (uint32_t i = 0; i < face->length; i++)
      rows |= 1U << row_of(face->letters[i]);
  }
  return rows;
}

Folding folding_for(const Games *games, const Entries *entries, Accents accents,
                    bool allows_bare_letters) {
  Folding folding = {accents, allows_bare_letters, .in_grids = special_letters_in(games)};
  bool matters = folding.in_grids != 1U << NO_ROW;
  for (uint32_t entry = 0; matters && entry < entries->count; entry++) {
    for (Span rest = entries->entries[entry].typed; rest.length > 0;)
      folding.in_list |= 1U << row_of(text_take(entries->text, &rest));
  }
  return folding;
}

Character bare_letter(Character letter) {
  uint32_t row = row_of(letter);
  if (row < NO_ROW && STAND_INS[row].bare) return plain_letter(STAND_INS[row].bare);
  return letter.accent ? plain_letter(letter.plain) : letter;
}

static Folded itself(Character letter, uint32_t row) {
  bool is_own = row < NO_ROW && STAND_INS[row].standing != ACCENTED;
  return (Folded){1, .letters = {is_own ? plain_letter(letter.capital) : letter}};
}

static Folded stand_in(uint32_t row, bool prefers_bare) {
  const char *spelt_out = STAND_INS[row].spelt_out;
  Folded folded = {1, {plain_letter(STAND_INS[row].bare)}, true, spelt_out != NULL};
  if (!spelt_out || (prefers_bare && STAND_INS[row].bare)) return folded;
  return (Folded){2,
                  {plain_letter((uint8_t)spelt_out[0]), plain_letter((uint8_t)spelt_out[1])},
                  .is_stand_in = true};
}

// Nobody who leaves off accents takes Й for И.
static Folded folded_wholly(Character letter, uint32_t row, bool spells_out) {
  if (row == NO_ROW) return itself(bare_letter(letter), row);
  if (STAND_INS[row].bare >= ASCII_CODES) return itself(letter, row);
  Folded folded = stand_in(row, !spells_out);
  folded.is_stand_in = spells_out;
  return folded;
}

Folded fold_tile_letter(const Folding *folding, Character letter) {
  uint32_t row = row_of(letter);
  if (folding->accents == ACCENTS_FOLD) return folded_wholly(letter, row, false);
  bool is_spelt_out = folding->accents == ACCENTS_AUTO && row < NO_ROW &&
                      STAND_INS[row].standing == LIGATURE && !(folding->in_list >> row & 1);
  return is_spelt_out ? stand_in(row, false) : itself(letter, row);
}

Folded fold_entry_letter(const Folding *folding, Character letter, bool spells_out) {
  uint32_t row = row_of(letter);
  if (folding->accents == ACCENTS_FOLD) return folded_wholly(letter, row, spells_out);
  if (folding->accents == ACCENTS_KEEP || row == NO_ROW || folding->in_grids >> row & 1)
    return itself(letter, row);
  if (STAND_INS[row].standing == ACCENTED && !spells_out)
    return (Folded){1, {letter}, .can_spell_out = true};
  if (!folding->allows_bare_letters && !STAND_INS[row].spelt_out) return itself(letter, row);
  return stand_in(row, folding->allows_bare_letters && !spells_out);
}

void write_capitals(const Folding *folding, const Text *text, Span typed, Writer *out) {
  while (typed.length > 0) {
    Character letter = text_take(text, &typed);
    if (letter.kind != CHARACTER_LETTER) continue;
    Folded folded = folding->accents == ACCENTS_FOLD ? fold_tile_letter(folding, letter)
                                                     : (Folded){1, .letters = {letter}};
    for (uint32_t i = 0; i < folded.length; i++)
      write_capital(out, folded.letters[i]);
  }
}
