#include "import/words/token.h"

static bool may_be_inside_word(Character character) {
  return character.kind == CHARACTER_JOINER || character.kind == CHARACTER_INVISIBLE ||
         character.kind == CHARACTER_QUOTE || is_one_of(character.code, "_.&!?") ||
         character.code == U'·';
}

static bool may_be_inside_entry(Character character) {
  return is_letter(character) || character.kind == CHARACTER_SPACE || may_be_inside_word(character);
}

bool is_spellable(const Text *text, Span part) {
  Span letters = take_while(text, &part, may_be_inside_entry, true);
  take_while(text, &letters, is_letter, false);
  return part.length == 0 && letters.length > 0;
}

// A bullet, a tick box, or "12." and "12)".
static bool is_marker(const Text *text, Span before) {
  bool needs_closing = false;
  while (before.length > 0) {
    Character character = text_take(text, &before);
    bool is_symbol = character.code >= ASCII_CODES && character.code != REPLACEMENT_CHARACTER;
    if (is_digit(character.code)) {
      needs_closing = true;
    } else if (is_one_of(character.code, ".)]")) {
      needs_closing = false;
    } else if (!is_symbol && !may_be_inside_word(character) &&
               !is_one_of(character.code, "*+>([{")) {
      return false;
    }
  }
  return !needs_closing;
}

static bool is_punctuation(Character character) {
  return may_be_inside_word(character) || is_one_of(character.code, "*)]}");
}

static bool ends_chunk(Character character) {
  return character.kind == CHARACTER_SPACE || character.kind == CHARACTER_SEPARATOR ||
         character.kind == CHARACTER_BAR || is_one_of(character.code, ":/=");
}

// Where "12." or "12)" ends, since those digits are no letters even where others are.
static const uint8_t *end_of_numbering(Span rest) {
  const uint8_t *start = rest.data;
  bool is_closed = take_leading(&rest, is_digit).length > 0 && rest.length > 1 &&
                   is_one_of(rest.data[0], ".)") && !is_digit(rest.data[1]);
  return is_closed ? rest.data : start;
}

// With the punctuation that belongs to it, as in D.C., dogs', 'tis or Mia!, but not 'cat'.
static Span with_own_marks(Span word, Span chunk) {
  bool is_opened = word.data > chunk.data && word.data[-1] == '\'';
  Span after = span_between(span_end(word), span_end(chunk));
  take_choice(&after, span_has(word, '.') ? "'|’|!|?|." : "'|’|!|?");
  size_t own = (size_t)(after.data - span_end(word));
  if (is_opened && own > 0) return word;
  return (Span){word.data - is_opened, word.length + is_opened + own};
}

// Takes all up to the next gap, or to a bracket that follows a letter.
static Span take_chunk(Tokens *tokens, Token *token) {
  const uint8_t *start = tokens->rest.data;
  const uint8_t *first = NULL;
  const uint8_t *end = start;
  const uint8_t *numbered = end_of_numbering(tokens->rest);
  bool has_symbol = false; // Since the last letter.
  *token = (Token){.gap = token->gap, .is_clean = true};
  for (Span rest = tokens->rest; rest.length > 0; tokens->rest = rest) {
    Character character = text_take(tokens->text, &rest);
    tokens->is_in_quotes ^= character.kind == CHARACTER_QUOTE;
    if (character.kind == CHARACTER_LETTER && rest.data > numbered) {
      if (!first) first = tokens->rest.data;
      end = rest.data;
      token->letters++;
      token->small_letters += character.is_small;
      token->is_clean &= !has_symbol;
    } else if (ends_chunk(character) || (first && is_one_of(character.code, "([{"))) {
      break;
    } else {
      has_symbol |= first && !may_be_inside_word(character);
    }
  }
  Span chunk = span_between(start, tokens->rest.data);
  Span after = span_between(end, tokens->rest.data);
  take_while(tokens->text, &after, is_punctuation, true);
  token->is_clean &=
      first && after.length == 0 && is_marker(tokens->text, span_between(start, first));
  token->text = token->is_clean ? with_own_marks(span_between(first, end), chunk)
                                : text_trim(tokens->text, chunk);
  return chunk;
}

static void widen(Gap *gap, Gap least) {
  if (*gap < least) *gap = least;
}

// Returns whether anything is left.
static bool pass_gap(Tokens *tokens, Gap *gap) {
  uint32_t spaces = 0;
  while (tokens->rest.length > 0) {
    Span rest = tokens->rest;
    Character character = text_take(tokens->text, &rest);
    if (*gap < GAP_SEPARATOR && is_one_of(character.code, "([{")) {
      Span bracket = take_until(&tokens->rest, ")]}");
      take_choice(&tokens->rest, ")|]|}");
      note_aside(tokens, span_between(bracket.data, tokens->rest.data));
      widen(gap, GAP_SEPARATOR);
      continue;
    }
    if (!ends_chunk(character)) return true;
    tokens->rest = rest;
    if (character.kind == CHARACTER_SPACE) {
      widen(gap, ++spaces > 1 ? GAP_WIDE : GAP_SPACE);
    } else if (!tokens->keeps_fields || !tokens->is_in_quotes) {
      widen(gap, character.code == ':'   ? GAP_COLON
                 : character.code == '=' ? GAP_DASH
                                         : GAP_SEPARATOR);
    }
  }
  return false;
}

// "[x]", "(a)" or "b)", with a word to follow.
static bool is_lettered_marker(const Tokens *tokens, const Token *token, Span chunk) {
  uint8_t last = span_last(chunk);
  bool is_closed = last == ')' || last == ']' || (last == '.' && token->small_letters == 1);
  return token->letters == 1 && is_closed && tokens->rest.length > 1 && token->gap != GAP_SPACE;
}

bool token_take(Tokens *tokens, Token *token) {
  *token = (Token){.gap = tokens->taken == 0 ? GAP_SEPARATOR : GAP_SPACE};
  while (pass_gap(tokens, &token->gap)) {
    Span chunk = take_chunk(tokens, token);
    if (token->letters > 0 && !is_lettered_marker(tokens, token, chunk)) {
      tokens->taken++;
      return true;
    }
    chunk = text_trim(tokens->text, chunk);
    if (chunk.length == 0 || chunk.data[0] == '&') continue;
    Character first = text_take(tokens->text, &(Span){chunk.data, chunk.length});
    bool is_count = is_digit(first.code) && is_digit(span_last(chunk));
    if (is_count && tokens->taken > 0)
      note_aside(tokens, span_between(chunk.data, tokens->rest.data));
    if (is_count && token->gap == GAP_COLON) token->gap = GAP_SEPARATOR; // "owl: 3" is no label.
    widen(&token->gap,
          first.kind == CHARACTER_JOINER && tokens->taken > 0 ? GAP_DASH : GAP_SEPARATOR);
  }
  return false;
}
