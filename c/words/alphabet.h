// The letters of one puzzle, numbered for the searches, which keep sets of them in 64 bits.
//
// A to Z keep their places if the grids use them, and other letters fill the gaps. Where there are
// too many for that, each of the others is spelt with three numbers, as hexadecimal digits would
// spell it. A search then takes it for a tile of three letters, and needs to know no more.
#pragma once

#include "words/folding.h"

enum { MAX_LETTERS = 64, NO_LETTER = MAX_LETTERS, LETTER_Q = 'Q' - 'A', LETTER_U = 'U' - 'A' };

enum { WIDE_LETTERS = 3, TILE_MAX_LETTERS = WIDE_LETTERS * FACE_MAX_LETTERS };

// How a Q tile reads. Under the first two, no U is added where the next tile starts with one.
typedef enum {
  Q_EITHER,     // As Q or as QU.
  Q_QU,         // As QU, and as Q only before a U.
  Q_PLAIN,      // As Q.
  Q_ALWAYS_QU,  // As QU whatever follows, like the face of a die.
  Q_AS_WRITTEN, // As Q, unless it is written Qu.
  Q_USUAL,      // As the puzzle's kind has it.
} QRule;

// What a tile spells. A hole has NO_LETTER.
typedef struct {
  uint8_t length;
  uint8_t letters[TILE_MAX_LETTERS];
  Accent accents[TILE_MAX_LETTERS];
} TileLetters;

typedef struct {
  Folding folding;
  uint32_t count;     // Of the numbers that letters may have; at least LATIN_LETTERS.
  TileLetters *tiles; // By face.
  // What is left for a search to do. It is one of the first three rules, since under the others a
  // tile has one reading, which its letters give.
  QRule q;
  bool has_accents; // That may be forgiven.
  bool is_wide;

  uint32_t latin; // A bit for each of A to Z that is a letter.
  Numbering others;
  uint8_t gaps[MAX_LETTERS]; // The numbers of those, unless it is wide.
} WordAlphabet;

// Refuses grids with too many different letters.
bool word_alphabet_build(WordAlphabet *alphabet, Arena *arena, const Games *games, Folding folding,
                         QRule q, Report *report);

// Sets `tiles` for other games. A face with a letter that the alphabet lacks is like a hole.
bool word_alphabet_spell_faces(WordAlphabet *alphabet, Arena *arena, const Games *games, QRule q,
                               Report *report);

// Writes what a face spells. A Q or a Qu is Q, and then U if `has_u`.
void write_face_letters(const Folding *folding, const Face *face, bool has_u, Writer *out);

// One way to spell a typed word.
typedef struct {
  uint8_t *letters; // The caller gives both room for `most_letters_in` the word.
  Accent *accents;  // NULL if they are not wanted.
  uint32_t length;  // 0 if it has a letter that no grid has.
  uint32_t characters;
  bool has_stand_in;
  bool has_accent;
  bool can_spell_out;
} Spelling;

static inline size_t most_letters_in(const WordAlphabet *alphabet, size_t bytes) {
  return alphabet->is_wide ? WIDE_LETTERS * bytes : bytes;
}

// For `spells_out`, see fold_entry_letter.
void word_alphabet_spell(const WordAlphabet *alphabet, const Text *text, Span typed,
                         bool spells_out, Spelling *spelling);
