#include "support/test_text.h"

#include "import/plain_text.h"

// The same letters in each row.
static const char CAPITALS[] = "ÁÄÅÆÉÈÊÍÑÓÖØÚÜŁŒÞßİIЁЙΆΣ";
static const char SMALL[] = "áäåæéèêíñóöøúüłœþßİıёйάς";
static const char PLAIN[] = "AAAÆEEEINOOØUUŁŒÞßIIЕИΑΣ";

static const struct {
  const char *characters;
  CharacterKind kind;
} KINDS[] = {
    {"\u00A0\u3000", CHARACTER_SPACE}, {"\u2028", CHARACTER_SEPARATOR},
    {"“”", CHARACTER_QUOTE},           {"’–—", CHARACTER_JOINER},
    {"─│┌┐└┘├┤┬┴┼═║", CHARACTER_BAR},  {"\u200B\uFEFF", CHARACTER_INVISIBLE},
};

static Character letter(uint32_t code, uint32_t capital, uint32_t plain) {
  return (Character){code,
                     capital,
                     plain,
                     CHARACTER_LETTER,
                     .is_small = code != capital,
                     .accent = capital == plain ? 0 : (Accent)capital};
}

// Hindi's consonants and signs, and the acute accent.
static Bond bond_of(uint32_t code) {
  if (code == 0x94D) return BOND_LINK;
  if (code >= U'क' && code <= U'ह') return BOND_CONSONANT;
  return code == 0x301 || (code >= 0x93E && code < 0x94D) ? BOND_MARK : BOND_NONE;
}

static Character facts_of(uint32_t code) {
  enum { CASE_GAP = 0x20, ALPHA = 0x391, CYRILLIC_A = 0x410, FIRST_IDEOGRAPH = 0x4E00 };
  Span rows[] = {span_of(CAPITALS), span_of(SMALL), span_of(PLAIN)};
  while (rows[0].length > 0) {
    uint32_t capital = utf8_take(&rows[0]);
    uint32_t small = utf8_take(&rows[1]);
    uint32_t plain = utf8_take(&rows[2]);
    if (code == capital || code == small) return letter(code, capital, plain);
  }
  for (uint32_t capital = code - CASE_GAP; capital <= code; capital += CASE_GAP) {
    if (capital - ALPHA < 25 || capital - CYRILLIC_A < CASE_GAP)
      return letter(code, capital, capital);
  }
  if (code - FIRST_IDEOGRAPH < 5000) return letter(code, code, code);
  if (bond_of(code) != BOND_NONE) {
    CharacterKind kind = code == 0x301 ? CHARACTER_INVISIBLE : CHARACTER_LETTER;
    return (Character){code, code, code, (uint8_t)kind, .bond = (uint8_t)bond_of(code)};
  }
  for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
    for (Span rest = span_of(KINDS[i].characters); rest.length > 0;) {
      if (utf8_take(&rest) == code)
        return (Character){code, code, code, .kind = (uint8_t)KINDS[i].kind};
    }
  }
  return (Character){code, code, code, .kind = CHARACTER_OTHER};
}

// A character is well formed if writing its code point gives the same bytes.
static size_t well_formed_size(Span bytes) {
  uint8_t padded[4] = {0};
  uint8_t written[4];
  memcpy(padded, bytes.data, bytes.length < sizeof padded ? bytes.length : sizeof padded);
  uint32_t code = utf8_take(&(Span){padded, sizeof padded});
  Writer out = {.data = written, .capacity = sizeof written};
  write_code_point(&out, code);
  return code < CODE_PAGES * CODES_A_PAGE && memcmp(padded, written, out.length) == 0 ? out.length
                                                                                      : 0;
}

bool is_well_formed_utf8(Span bytes) {
  for (size_t size = 1; size > 0 && bytes.length > 0; bytes = span_after(bytes, size))
    size = well_formed_size(bytes);
  return bytes.length == 0;
}

const Text *test_text_open(Arena *arena, Span bytes, Report *report) {
  Text *text = ARENA_TAKE(arena, Text, 1);
  uint8_t *utf8 = ARENA_TAKE(arena, uint8_t, bytes.length);
  if (!text || !utf8) {
    report_out_of_memory(report);
    return NULL;
  }
  memcpy(utf8, bytes.data, bytes.length);
  for (size_t at = 0; at < bytes.length;) {
    size_t size = utf8[at] < ASCII_CODES ? 1 : well_formed_size(span_after(bytes, at));
    if (size == 0) utf8[at] = '?';
    at += size + (size == 0);
  }
  if (!plain_text_open((Span){utf8, bytes.length}, text, report)) return NULL;
  Span characters;
  if (!text_list_characters(text, arena, &characters)) {
    report_out_of_memory(report);
    return NULL;
  }
  while (characters.length > 0)
    text_learn(text, facts_of(utf8_take(&characters)));
  return text;
}
