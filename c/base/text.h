// Decoded text, with what there is to know of each character in it. The host has Unicode's tables,
// so it supplies the facts about the few different characters beyond ASCII that a text holds.
#pragma once

#include "base/ascii.h"
#include "base/utf8.h"
#include "base/writer.h"

typedef enum {
  CHARACTER_OTHER,
  CHARACTER_LETTER,
  CHARACTER_DIGIT,
  CHARACTER_SPACE,
  CHARACTER_SEPARATOR, // Comma, semicolon or tab.
  CHARACTER_QUOTE,     // A double quote, as spreadsheets put round a cell.
  CHARACTER_JOINER,    // Hyphen or apostrophe.
  CHARACTER_BAR,       // | and the pieces that boxes are drawn with.
  CHARACTER_INVISIBLE, // A zero-width space, an accent with no letter, and the like.
} CharacterKind;

// How a code point joins the one before it, so that a reader sees the two as one letter.
typedef enum {
  BOND_NONE,
  BOND_MARK,      // An accent or a vowel sign.
  BOND_LINK,      // A mark that also takes in a consonant after it, as Hindi's virama does.
  BOND_CONSONANT, // Of the sort that a link takes in.
} Bond;

typedef uint16_t Accent; // Tells one from another on the same letter. 0 for none.

// A code point or, if it is a letter, a grapheme cluster.
typedef struct {
  uint32_t code;    // The first.
  uint32_t capital; // That in upper case; itself if that takes two, as ß does.
  uint32_t plain;   // The capital without its accent, in its usual form: ם is מ, and ネ is ね.
  uint8_t kind;     // A CharacterKind.
  uint8_t bond;     // A Bond.
  bool is_small;
  Accent accent;
  uint32_t signs; // Tells apart the marks that make it another letter, as vowel signs do.
  Span marks;     // All that follows the first code point.
} Character;

static inline Character plain_letter(uint32_t capital) {
  return (Character){capital, capital, capital, .kind = CHARACTER_LETTER};
}

void write_capital(Writer *out, Character letter);

enum { ASCII_CODES = 0x80, CODES_A_PAGE = 256, CODE_PAGES = 0x110000 / CODES_A_PAGE };

typedef struct {
  Span utf8;
  Character **pages; // The facts learnt, by code point. NULL until there are some.
  Span name;         // Of its file or argument, for problems.
  bool is_turkish;   // The capital of i is İ.
  bool digits_are_letters;
  bool hyphens_are_dots; // And so holes, in a grid.
} Text;

// `text`, with i and the digits taken as `model` takes them.
static inline Text text_lettered_as(const Text *text, const Text *model) {
  return (Text){text->utf8, text->pages, text->name, model->is_turkish,
                .digits_are_letters = model->digits_are_letters};
}

// Writes each different character beyond ASCII once. False when memory runs out.
bool text_list_characters(Text *text, Arena *arena, Span *characters);

// Takes the facts about one of the characters listed. Without them it is CHARACTER_OTHER.
void text_learn(Text *text, Character facts);

bool text_has(const Text *text, uint32_t code); // One beyond ASCII.

Character text_take_slowly(const Text *text, Span *rest);

// Takes the first character off `rest`, which is part of `text` and not empty.
static inline Character text_take(const Text *text, Span *rest) {
  uint32_t first = rest->data[0];
  if (!is_ascii_letter(first) || text->pages || text->is_turkish)
    return text_take_slowly(text, rest);
  *rest = span_after(*rest, 1);
  uint32_t capital = first & ~(uint32_t)('a' ^ 'A');
  return (Character){first, capital, capital, CHARACTER_LETTER, .is_small = first != capital};
}

// The first character, if there is one.
static inline Character text_peek(const Text *text, Span part) {
  return part.length > 0 ? text_take(text, &part) : (Character){0};
}

// Takes the last code point.
Character text_take_last(const Text *text, Span *rest);

// Whether the character says nothing where it stands before or after the data.
static inline bool is_filler(Character character) {
  return character.kind == CHARACTER_SPACE || character.kind == CHARACTER_SEPARATOR ||
         character.kind == CHARACTER_QUOTE ||
         (character.kind == CHARACTER_INVISIBLE && character.bond == BOND_NONE);
}

Span text_trim(const Text *text, Span part); // Takes the filler off both ends.
