#include "base/text.h"

static Character *place_of_facts(Text *text, Arena *arena, uint32_t code) {
  if (!text->pages) text->pages = ARENA_ZEROED(arena, Character *, CODE_PAGES);
  if (!text->pages) return NULL;
  Character **page = &text->pages[code / CODES_A_PAGE];
  if (!*page) *page = ARENA_ZEROED(arena, Character, CODES_A_PAGE);
  return *page ? *page + code % CODES_A_PAGE : NULL;
}

bool text_list_characters(Text *text, Arena *arena, Span *characters) {
  Writer out = {.arena = arena};
  for (Span rest = text->utf8; rest.length > 0;) {
    uint32_t code = utf8_take(&rest);
    if (code < ASCII_CODES) continue;
    Character *facts = place_of_facts(text, arena, code);
    if (!facts) return false;
    if (facts->code != code) write_code_point(&out, code);
    facts->code = code;
  }
  *characters = writer_span(&out);
  text->is_turkish = text_has(text, U'ı') || text_has(text, U'İ');
  return !out.failed;
}

void text_learn(Text *text, Character facts) {
  text->pages[facts.code / CODES_A_PAGE][facts.code % CODES_A_PAGE] = facts;
}

static CharacterKind ascii_kind(uint32_t code) {
  switch (code) {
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
  case '|':
    return CHARACTER_BAR;
  default:
    return is_digit(code)          ? CHARACTER_DIGIT
           : is_ascii_letter(code) ? CHARACTER_LETTER
                                   : CHARACTER_OTHER;
  }
}

static Character facts_of(const Text *text, uint32_t code) {
  if (code == 'i' && text->is_turkish)
    return (Character){code, U'İ', 'I', CHARACTER_LETTER, .is_small = true, .accent = u'İ'};
  if (code < ASCII_CODES) {
    uint32_t capital = is_lower(code) ? code - 'a' + 'A' : code;
    return (Character){code, capital, capital, (uint8_t)ascii_kind(code),
                       .is_small = is_lower(code)};
  }
  const Character *page = text->pages ? text->pages[code / CODES_A_PAGE] : NULL;
  return page ? page[code % CODES_A_PAGE] : (Character){0};
}

bool text_has(const Text *text, uint32_t code) {
  return facts_of(text, code).code == code;
}

// It asks for one shape of a letter rather than another.
static bool is_shaping(uint32_t code) {
  return code == 0x200C || code == 0x200D || code - 0xFE00 < 16 || code >= 0xE0100;
}

static void take_marks(const Text *text, Span *rest, Character *letter) {
  enum { BLOCK_AND_MORE = 131 }; // So that no two short runs of one script's signs sum alike.
  uint32_t accents = 0;
  letter->marks.data = rest->data;
  for (bool is_linked = false; rest->length > 0 && rest->data[0] >= ASCII_CODES;) {
    Span further = *rest;
    Character mark = facts_of(text, utf8_take(&further));
    if (mark.bond == BOND_NONE || (mark.bond == BOND_CONSONANT && !is_linked)) break;
    *rest = further;
    if (is_shaping(mark.code)) continue;
    is_linked = mark.bond == BOND_LINK;
    uint32_t *sum = mark.kind == CHARACTER_LETTER ? &letter->signs : &accents;
    *sum = *sum * BLOCK_AND_MORE + mark.code;
  }
  letter->marks = span_between(letter->marks.data, rest->data);
  if (accents)
    letter->accent = (Accent)(1 + (accents * BLOCK_AND_MORE + letter->accent) % UINT16_MAX);
}

Character text_take_slowly(const Text *text, Span *rest) {
  uint32_t code = utf8_take(rest);
  Character character = facts_of(text, code == '-' && text->hyphens_are_dots ? '.' : code);
  if (character.kind == CHARACTER_LETTER) take_marks(text, rest, &character);
  if (character.kind == CHARACTER_DIGIT && text->digits_are_letters)
    character.kind = CHARACTER_LETTER;
  return character;
}

void write_capital(Writer *out, Character letter) {
  write_code_point(out, letter.capital);
  while (letter.marks.length > 0) {
    uint32_t code = utf8_take(&letter.marks);
    if (!is_shaping(code)) write_code_point(out, code);
  }
}

Character text_take_last(const Text *text, Span *rest) {
  size_t start = rest->length - 1;
  while (continues_character(rest->data[start]))
    start--;
  Span last = span_after(*rest, start);
  rest->length = start;
  return text_take(text, &last);
}

Span text_trim(const Text *text, Span part) {
  for (Span rest = part; rest.length > 0 && is_filler(text_take(text, &rest));)
    part = rest;
  for (Span rest = part; rest.length > 0 && is_filler(text_take_last(text, &rest));)
    part = rest;
  return part;
}
