// Decoded text, with what there is to know of each character in it. The host has Unicode's tables,
// so it supplies the facts about the few different characters beyond ASCII that a text holds.
#pragma once

#include "base/arena.h"
#include "base/ascii.h"
#include "base/utf8.h"

typedef enum {
  CHARACTER_OTHER,
  CHARACTER_LETTER,
  CHARACTER_DIGIT,
  CHARACTER_SPACE,
  CHARACTER_SEPARATOR, // Comma, semicolon or tab.
  CHARACTER_QUOTE,     // A double quote, as spreadsheets put round a cell.
  CHARACTER_JOINER,    // Hyphen or apostrophe.
  CHARACTER_BAR,       // | and the pieces that boxes are drawn with.
  CHARACTER_INVISIBLE, // A combining accent, a zero-width space and the like.
} CharacterKind;

typedef struct {
  uint32_t code;
  uint32_t capital; // A letter in upper case; itself if that takes two, as ß does.
  uint32_t plain;   // The capital without its accents.
  uint8_t kind;     // A CharacterKind.
  bool is_small;
} Character;

enum { ASCII_CODES = 0x80, CODES_A_PAGE = 256, CODE_PAGES = 0x110000 / CODES_A_PAGE };

typedef struct {
  Span utf8;
  Character **pages; // The facts learnt, by code point. NULL until there are some.
  Span name;         // Of its file or argument, for problems.
} Text;

// Writes each different character beyond ASCII once. False when memory runs out.
bool text_list_characters(Text *text, Arena *arena, Span *characters);

// Takes the facts about one of the characters listed. Without them it is CHARACTER_OTHER.
void text_learn(Text *text, Character facts);

Character text_character(const Text *text, uint32_t code);

// Takes the first character off `rest`, which is part of `text` and not empty.
static inline Character text_take(const Text *text, Span *rest) {
  uint32_t first = rest->data[0];
  if (!is_ascii_letter(first)) return text_character(text, utf8_take(rest));
  *rest = span_after(*rest, 1);
  uint32_t capital = first & ~(uint32_t)('a' ^ 'A');
  return (Character){first, capital, capital, CHARACTER_LETTER, first != capital};
}

// Takes the last one.
Character text_take_last(const Text *text, Span *rest);

// Whether the character says nothing where it stands before or after the data.
static inline bool is_filler(Character character) {
  return character.kind == CHARACTER_SPACE || character.kind == CHARACTER_SEPARATOR ||
         character.kind == CHARACTER_QUOTE || character.kind == CHARACTER_INVISIBLE;
}

Span text_trim(const Text *text, Span part); // Takes the filler off both ends.
