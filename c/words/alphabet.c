#include "words/alphabet.h"

enum { FIRST_DIGIT = 32, DIGIT_BITS = 4, DIGITS = 1 << DIGIT_BITS };

_Static_assert(GAMES_MAX_LETTERS <= 1 << DIGIT_BITS * WIDE_LETTERS, "Three digits must be enough");

typedef struct {
  uint32_t length;
  Character letters[2 * FACE_MAX_LETTERS];
} FoldedFace;

static FoldedFace fold_face(const Folding *folding, const Face *face, bool has_u) {
  if (face->length > 0 && face->letters[0].capital == 'Q')
    return (FoldedFace){1U + has_u, {plain_letter('Q'), plain_letter('U')}};
  FoldedFace whole = {0};
  for (uint32_t i = 0; i < face->length; i++) {
    Folded part = fold_tile_letter(folding, face->letters[i]);
    for (uint32_t at = 0; at < part.length; at++)
      whole.letters[whole.length++] = part.letters[at];
  }
  return whole;
}

void write_face_letters(const Folding *folding, const Face *face, bool has_u, Writer *out) {
  FoldedFace folded = fold_face(folding, face, has_u);
  for (uint32_t i = 0; i < folded.length; i++)
    write_capital(out, folded.letters[i]);
}

static bool is_latin(uint64_t key) {
  return key - 'A' < LATIN_LETTERS;
}

// Puts a folded letter's numbers at `at`, and returns how many: none if no grid has it.
static inline uint32_t spell_letter(const WordAlphabet *alphabet, Character letter,
                                    uint8_t *letters, Accent *accents, uint32_t at) {
  uint64_t key = letter_key(&alphabet->folding, letter);
  uint32_t count = 1;
  if (is_latin(key)) {
    if (!(alphabet->latin >> (key - 'A') & 1)) return 0;
    letters[at] = (uint8_t)(key - 'A');
  } else {
    uint32_t other = numbering_find(&alphabet->others, key);
    if (other == alphabet->others.count) return 0;
    count = alphabet->is_wide ? WIDE_LETTERS : 1;
    for (uint32_t i = 0; i < count; i++)
      letters[at + i] = alphabet->is_wide ? FIRST_DIGIT + (other >> i * DIGIT_BITS) % DIGITS
                                          : alphabet->gaps[other];
  }
  for (uint32_t i = 0; accents && i < count; i++)
    accents[at + i] = loose_accent(&alphabet->folding, letter);
  return count;
}

// Grids that are all in A to Z have all of those, so that their index depends on the list alone.
static void gather_letters(WordAlphabet *alphabet, const Games *games) {
  for (uint32_t face = USUAL_FACES; face < games->face_count; face++) {
    FoldedFace folded = fold_face(&alphabet->folding, &games->faces[face], false);
    for (uint32_t i = 0; i < folded.length; i++) {
      uint64_t key = letter_key(&alphabet->folding, folded.letters[i]);
      alphabet->has_accents |= loose_accent(&alphabet->folding, folded.letters[i]) != 0;
      if (is_latin(key)) {
        alphabet->latin |= 1U << (key - 'A');
      } else {
        numbering_add(&alphabet->others, key);
      }
    }
  }
  if (alphabet->others.count == 0) {
    alphabet->latin = (1U << LATIN_LETTERS) - 1;
    return;
  }
  for (const Tile *tile = games->grids[0].tiles, *end = end_of_tiles(games); tile < end; tile++)
    if (*tile < LATIN_LETTERS) alphabet->latin |= 1U << *tile;
  if (alphabet->latin >> LETTER_Q & 1) alphabet->latin |= 1U << LETTER_U;
}

static void number_others(WordAlphabet *alphabet, uint32_t all) {
  alphabet->is_wide = all > MAX_LETTERS;
  alphabet->count = alphabet->is_wide ? FIRST_DIGIT + DIGITS : larger(all, LATIN_LETTERS);
  for (uint32_t other = 0, gap = 0; !alphabet->is_wide && other < alphabet->others.count; gap++)
    if (!((uint64_t)alphabet->latin >> gap & 1)) alphabet->gaps[other++] = (uint8_t)gap;
}

static TileLetters letters_of_face(const WordAlphabet *alphabet, const Face *face, QRule q) {
  bool has_u = q == Q_ALWAYS_QU || (q == Q_AS_WRITTEN && is_qu(face));
  FoldedFace folded = fold_face(&alphabet->folding, face, has_u);
  TileLetters tile = {0};
  bool is_whole = folded.length > 0;
  for (uint32_t i = 0; i < folded.length; i++) {
    uint32_t count =
        spell_letter(alphabet, folded.letters[i], tile.letters, tile.accents, tile.length);
    tile.length += count;
    is_whole &= count > 0;
  }
  return is_whole ? tile : (TileLetters){1, .letters = {NO_LETTER}};
}

bool word_alphabet_spell_faces(WordAlphabet *alphabet, Arena *arena, const Games *games, QRule q,
                               Report *report) {
  alphabet->tiles = ARENA_TAKE(arena, TileLetters, games->face_count);
  if (!alphabet->tiles) return report_out_of_memory(report);
  for (uint32_t face = 0; face < games->face_count; face++)
    alphabet->tiles[face] = letters_of_face(alphabet, &games->faces[face], q);
  return true;
}

bool word_alphabet_build(WordAlphabet *alphabet, Arena *arena, const Games *games, Folding folding,
                         QRule q, Report *report) {
  *alphabet = (WordAlphabet){.folding = folding};
  if (!numbering_open(&alphabet->others, arena, FACE_MAX_LETTERS * games->face_count))
    return report_out_of_memory(report);
  gather_letters(alphabet, games);
  uint32_t all = (uint32_t)__builtin_popcount(alphabet->latin) + alphabet->others.count;
  if (all > GAMES_MAX_LETTERS)
    return report_error(report,
                        (Problem){PROBLEM_TOO_MANY_LETTERS, .numbers = {GAMES_MAX_LETTERS}});
  number_others(alphabet, all);
  alphabet->q = alphabet->latin >> LETTER_Q & 1 && q < Q_PLAIN ? q : Q_PLAIN;
  return word_alphabet_spell_faces(alphabet, arena, games, q, report);
}

void word_alphabet_spell(const WordAlphabet *alphabet, const Text *text, Span typed,
                         bool spells_out, Spelling *spelling) {
  Spelling spelt = {.letters = spelling->letters, .accents = spelling->accents};
  bool is_whole = true;
  while (typed.length > 0) {
    Character letter = text_take(text, &typed);
    if (letter.kind != CHARACTER_LETTER) continue;
    Folded folded = is_upper(letter.capital) && letter.marks.length == 0
                        ? (Folded){1, .letters = {letter}}
                        : fold_entry_letter(&alphabet->folding, letter, spells_out);
    for (uint32_t i = 0; i < folded.length; i++) {
      uint32_t count =
          spell_letter(alphabet, folded.letters[i], spelt.letters, spelt.accents, spelt.length);
      spelt.length += count;
      is_whole &= count > 0;
    }
    spelt.characters += folded.length;
    spelt.has_stand_in |= folded.is_stand_in;
    spelt.has_accent |= loose_accent(&alphabet->folding, folded.letters[0]) != 0;
    spelt.can_spell_out |= folded.can_spell_out;
  }
  if (!is_whole) spelt.length = 0;
  *spelling = spelt;
}
