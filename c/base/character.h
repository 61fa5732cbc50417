// What each character of a text is to the readers.
#pragma once

#include <stdbool.h>

#include "base/span.h"

typedef enum {
  CHARACTER_LETTER,    // A to Z in either case, once its accent is folded away.
  CHARACTER_SPACE,     // No-break spaces too.
  CHARACTER_SEPARATOR, // Comma, semicolon or tab.
  CHARACTER_QUOTE,     // A double quote, as spreadsheets put round a cell.
  CHARACTER_JOINER,    // Hyphen or apostrophe.
  CHARACTER_INVISIBLE, // A combining accent, a zero-width space and the like.
  CHARACTER_OTHER,
} CharacterKind;

typedef struct {
  uint8_t kind;   // A CharacterKind.
  uint8_t size;   // In bytes.
  uint8_t letter; // In ASCII, with its case.
  uint8_t second; // The second letter of a ligature; otherwise 0.
} Character;

Character character_other_than_ascii_letter(const uint8_t *utf8);

static inline bool is_upper(uint8_t ascii) {
  return (unsigned)(ascii - 'A') < 26;
}

static inline bool is_lower(uint8_t ascii) {
  return (unsigned)(ascii - 'a') < 26;
}

static inline bool is_digit(uint8_t ascii) {
  return (unsigned)(ascii - '0') < 10;
}

// 0 for A and a; 26 or more for what is not a letter.
static inline uint8_t letter_index(uint8_t ascii) {
  return (uint8_t)((ascii | 0x20) - 'a');
}

static inline bool continues_character(uint8_t byte) {
  return (byte & 0xC0) == 0x80;
}

// As many whole characters as fit in `bytes`.
static inline Span utf8_cut(Span text, size_t bytes) {
  if (text.length <= bytes) return text;
  while (bytes > 0 && continues_character(text.data[bytes]))
    bytes--;
  return (Span){text.data, bytes};
}

// Takes the first character off `text`, which is valid UTF-8 and not empty.
static inline Character character_take(Span *text) {
  uint8_t first = text->data[0];
  Character character = letter_index(first) < 26 ? (Character){CHARACTER_LETTER, 1, first, 0}
                                                 : character_other_than_ascii_letter(text->data);
  text->data += character.size;
  text->length -= character.size;
  return character;
}

// Whether the character carries no data wherever it stands.
static inline bool is_filler(Character character) {
  return character.kind != CHARACTER_LETTER && character.kind != CHARACTER_JOINER &&
         character.kind != CHARACTER_OTHER;
}
