// What a letter is read as in a puzzle: itself, or what people write for it when they lack it.
#pragma once

#include "words/entries.h"
#include "words/games.h"

typedef enum {
  ACCENTS_AUTO, // Ñ is a letter of its own, and the accent of É is forgiven. See forgiveness.h.
  ACCENTS_KEEP,
  ACCENTS_FOLD,
} Accents;

typedef struct {
  Accents accents;
  bool allows_bare_letters; // Año may be ANO, if the grids have no Ñ.
  // A bit for each of the letters that have stand-ins.
  uint32_t in_grids;
  uint32_t in_list;
} Folding;

uint32_t special_letters_in(const Games *games); // As `in_grids` has them.

Folding folding_for(const Games *games, const Entries *entries, Accents accents,
                    bool allows_bare_letters);

typedef struct {
  uint32_t length;
  Character letters[2];
  bool is_stand_in;
  bool can_spell_out; // Spelling it out would give other letters.
} Folded;

Folded fold_tile_letter(const Folding *folding, Character letter);

// Where Ä needs a stand-in, that is A or, when `spells_out`, AE.
Folded fold_entry_letter(const Folding *folding, Character letter, bool spells_out);

// What tells one folded letter from another, but for an accent that may be forgiven.
static inline uint64_t letter_key(const Folding *folding, Character letter) {
  uint64_t accent = folding->accents == ACCENTS_KEEP ? letter.accent : 0;
  return ((uint64_t)letter.signs << 32 | letter.plain) + accent * GOLDEN_64;
}

// The accent that may be forgiven, or 0.
static inline Accent loose_accent(const Folding *folding, Character letter) {
  return folding->accents == ACCENTS_AUTO ? letter.accent : 0;
}

// With no accent, and with O for Ø.
Character bare_letter(Character letter);

// Writes the letters of `typed` in capitals, with no accents if those are all folded.
void write_capitals(const Folding *folding, const Text *text, Span typed, Writer *out);
