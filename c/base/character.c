#include "base/character.h"

// The letter under the accents of each code point, from Unicode's decompositions and the letters
// with a stroke; a dot where there is none.
enum { LATIN_FIRST = 0xC0, LATIN_ADDITIONAL_FIRST = 0x1E00 };
static const char LATIN[] = "AAAAAA.CEEEEIIIIDNOOOOO.OUUUUY..aaaaaa.ceeeeiiiidnooooo.ouuuuy.y"
                            "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi..JjKk.LlLlLlL"
                            "lLlNnNnNn...OoOoOo..RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"
                            "b......................I........Oo.............Uu..............."
                            ".............AaIiOoUuUuUuUuUu.AaAa....GgKkOoOo..j...Gg..NnAa..Oo"
                            "AaAaEeEeIiIiOoOoRrRrUuUuSsTt..Hh......AaEeOoOoOoOoYy............";
static const char LATIN_ADDITIONAL[] =
    "AaBbBbBbCcDdDdDdDdDdEeEeEeEeEeFfGgHhHhHhHhHhIiIiKkKkKkLlLlLlLlMm"
    "MmMmNnNnNnNnOoOoOoOoPpPpRrRrRrRrSsSsSsSsSsTtTtTtTtUuUuUuUuUuVvVv"
    "WwWwWwWwWwXxXxYyZzZzZzhtwy.s....AaAaAaAaAaAaAaAaAaAaAaAaEeEeEeEe"
    "EeEeEeEeIiIiOoOoOoOoOoOoOoOoOoOoOoOoUuUuUuUuUuUuUuYyYyYyYy......";

static const struct {
  uint16_t code;
  char letters[3];
} LIGATURES[] = {
    {0xC6, "AE"},   {0xE6, "ae"},   {0xDE, "TH"},   {0xFE, "th"},  {0xDF, "ss"},
    {0x132, "IJ"},  {0x133, "ij"},  {0x152, "OE"},  {0x153, "oe"}, {0x1E9E, "SS"},
    {0xFB00, "ff"}, {0xFB01, "fi"}, {0xFB02, "fl"},
};

static const struct {
  uint16_t first;
  uint16_t last;
  CharacterKind kind;
} RANGES[] = {
    {0x0085, 0x0085, CHARACTER_SEPARATOR}, // Next line
    {0x00A0, 0x00A0, CHARACTER_SPACE},     // No-break space
    {0x00AD, 0x00AD, CHARACTER_INVISIBLE}, // Soft hyphen
    {0x00B4, 0x00B4, CHARACTER_JOINER},    // Acute accent, typed for an apostrophe
    {0x02BB, 0x02BC, CHARACTER_JOINER},    // Modifier apostrophes
    {0x0300, 0x036F, CHARACTER_INVISIBLE}, // Combining accents
    {0x2000, 0x200A, CHARACTER_SPACE},     // Typographers' spaces
    {0x200B, 0x200F, CHARACTER_INVISIBLE}, // Zero-width characters and direction marks
    {0x2010, 0x2014, CHARACTER_JOINER},    // Hyphens and dashes
    {0x2018, 0x2019, CHARACTER_JOINER},    // Curly apostrophes
    {0x201C, 0x201E, CHARACTER_QUOTE},     // Curly quotes
    {0x2028, 0x2029, CHARACTER_SEPARATOR}, // Line and paragraph separators
    {0x202F, 0x202F, CHARACTER_SPACE},     // Narrow no-break space
    {0x2060, 0x2060, CHARACTER_INVISIBLE}, // Word joiner
    {0x3000, 0x3000, CHARACTER_SPACE},     // Ideographic space
    {0xFEFF, 0xFEFF, CHARACTER_INVISIBLE}, // A byte order mark, left by joining two files
};

static CharacterKind ascii_kind(uint8_t byte) {
  switch (byte) {
  case ' ':
    return CHARACTER_SPACE;
  case ',':
  case ';':
  case '\t':
  case '\v':
  case '\f':
    return CHARACTER_SEPARATOR;
  case '"':
    return CHARACTER_QUOTE;
  case '-':
  case '\'':
  case '`':
    return CHARACTER_JOINER;
  default:
    return CHARACTER_OTHER;
  }
}

static uint8_t folded(uint32_t code) {
  enum { FULL_WIDTH_OFFSET = 0xFEE0 };
  if (code - LATIN_FIRST < sizeof LATIN) return (uint8_t)LATIN[code - LATIN_FIRST];
  if (code - LATIN_ADDITIONAL_FIRST < sizeof LATIN_ADDITIONAL)
    return (uint8_t)LATIN_ADDITIONAL[code - LATIN_ADDITIONAL_FIRST];
  return code - FULL_WIDTH_OFFSET <= 'z' ? (uint8_t)(code - FULL_WIDTH_OFFSET) : 0;
}

Character character_other_than_ascii_letter(const uint8_t *utf8) {
  if (utf8[0] < 0x80) return (Character){.kind = (uint8_t)ascii_kind(utf8[0]), .size = 1};
  uint8_t size = (uint8_t)(2 + (utf8[0] >= 0xE0) + (utf8[0] >= 0xF0));
  uint32_t code = utf8[0] & (0x7FU >> size);
  for (unsigned i = 1; i < size; i++)
    code = code << 6 | (utf8[i] & 0x3FU);

  uint8_t letter = folded(code);
  if (is_upper(letter) || is_lower(letter)) return (Character){CHARACTER_LETTER, size, letter, 0};
  for (size_t i = 0; i < COUNT_OF(LIGATURES); i++) {
    const char *letters = LIGATURES[i].letters;
    if (code == LIGATURES[i].code)
      return (Character){CHARACTER_LETTER, size, (uint8_t)letters[0], (uint8_t)letters[1]};
  }
  for (size_t i = 0; i < COUNT_OF(RANGES); i++) {
    if (code >= RANGES[i].first && code <= RANGES[i].last)
      return (Character){.kind = (uint8_t)RANGES[i].kind, .size = size};
  }
  return (Character){.kind = CHARACTER_OTHER, .size = size};
}
