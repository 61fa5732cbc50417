#include "import/words/token.h"

#include "import/look.h"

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

static bool is_punctuation(Character character) {
  return may_be_inside_word(character) || is_one_of(character.code, "*)]}");
}

static bool ends_chunk(Character character) {
  return character.kind == CHARACTER_SPACE || character.kind == CHARACTER_SEPARATOR ||
         character.kind == CHARACTER_BAR || is_one_of(character.code, ":/=");
}

static bool is_marker(Character character) {
  bool is_symbol = character.kind == CHARACTER_OTHER && character.code >= ASCII_CODES &&
                   character.code != REPLACEMENT_CHARACTER;
  return is_symbol || is_punctuation(character) || is_one_of(character.code, "+>([{");
}

// Bullets, tick boxes, and "12." or "(12)", whose digits are no letters even where others are.
static void pass_markers(const Text *text, Span *rest) {
  take_while(text, rest, is_marker, true);
  Span ahead = *rest;
  if (take_leading(&ahead, is_digit).length == 0 || !take_choice(&ahead, ".|)|]")) return;
  if (ahead.length > 0 && !is_digit(*ahead.data)) *rest = ahead;
  take_while(text, rest, is_marker, true);
}

static bool ends_word(Character character) {
  return ends_chunk(character) || is_one_of(character.code, "([{");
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

static bool has_odd_quotes(Span part) {
  bool is_odd = false;
  for (size_t at = 0; at < part.length; at++)
    is_odd ^= part.data[at] == '"';
  return is_odd;
}

Tokens tokens_of(const Text *text, const Line *line, bool keeps_fields) {
  return (Tokens){text, line->data, .keeps_fields = keeps_fields && !has_odd_quotes(line->whole),
                  .is_in_quotes = has_odd_quotes(span_between(line->whole.data, line->data.data))};
}

// Takes all up to the next gap, or to a bracket that follows a letter.
static Span take_chunk(Tokens *tokens, Token *token) {
  const Text *text = tokens->text;
  const uint8_t *start = tokens->rest.data;
  pass_markers(text, &tokens->rest);
  Span after = take_while(text, &tokens->rest, ends_word, false);
  Span word = take_to_last_letter(text, &after);
  Span chunk = span_between(start, tokens->rest.data);
  tokens->is_in_quotes ^= has_odd_quotes(chunk);
  take_while(text, &after, is_punctuation, true);
  Look look = look_at(text, word);
  bool is_clean = after.length == 0 && is_spellable(text, word);
  *token = (Token){is_clean ? with_own_marks(word, chunk) : text_trim(text, chunk), token->gap,
                   look.letters, look.small_letters, is_clean};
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
    Character first = text_peek(tokens->text, chunk);
    bool is_count = is_digit(first.code) && is_digit(span_last(chunk));
    if (is_count && tokens->taken > 0)
      note_aside(tokens, span_between(chunk.data, tokens->rest.data));
    if (is_count && token->gap == GAP_COLON) token->gap = GAP_SEPARATOR; // "owl: 3" is no label.
    widen(&token->gap,
          first.kind == CHARACTER_JOINER && tokens->taken > 0 ? GAP_DASH : GAP_SEPARATOR);
  }
  return false;
}
