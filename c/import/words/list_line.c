#include "import/words/list_line.h"

#include "base/numbers.h"
#include "import/title.h"

enum { WORDS_OF_A_DEFINITION = 3 };

static const char LEADS[] = " FIND SPOT CIRCLE LOCATE FOR WORDS ARE THESE FOLLOWING FINDE FINDEN"
                            " WORTER TROUVE TROUVEZ CHERCHE CHERCHEZ MOTS BUSCA ENCUENTRA PALABRAS"
                            " TROVA CERCA PAROLE ENCONTRE PALAVRAS ZOEK VIND WOORDEN НАИДИ НАИДИТЕ"
                            " СЛОВА ";
static const char CONJUNCTIONS[] = " AND UND ET Y E EN OCH OG И ";

// As in a Scrabble dictionary: "EMU a tall bird".
static bool starts_gloss(const Token *head, const Token *next) {
  return head->small_letters == 0 && head->letters > 1 &&
         (next->small_letters > 0 || next->letters == 1);
}

static void advance(Items *items) {
  items->has_next = token_take(&items->tokens, &items->next);
}

static bool is_one_phrase(Items items) {
  do {
    advance(&items);
  } while (items.has_next && items.next.gap == GAP_SPACE);
  return !items.has_next;
}

// Passes over "Find these:". A colon in the line's only entry is part of that.
static void pass_label(Items *items, Span line) {
  Span label = take_until(&line, ":");
  Items ahead = *items;
  while (line.length > 0 && ahead.has_next && ahead.next.gap != GAP_COLON)
    advance(&ahead);
  if (ahead.next.gap != GAP_COLON) return;
  items->joins_colons = ahead.has_next && items->split != SPLIT_SPACES && is_one_phrase(ahead) &&
                        title_signs(items->tokens.text, label) < BITS_OF_A_HEADING_WORD;
  if (items->joins_colons) return;
  *items = ahead;
  items->tokens.aside = (Span){label.data, label.length + (line.length > 0)};
}

// Passes over "Can you find": all of the first phrase up to its last leading word.
static void pass_lead(Items *items) {
  for (Items ahead = *items; ahead.has_next;) {
    bool is_lead = is_among(ahead.tokens.text, ahead.next.text, LEADS);
    advance(&ahead);
    if (!ahead.has_next || ahead.next.gap != GAP_SPACE) return;
    if (is_lead) *items = ahead;
  }
}

// "Find cat, dog and emu." has a list in it, as "Circle each word when you find it!" has not.
static bool has_several_entries(Items items, Span line) {
  while (items.has_next && !is_among(items.tokens.text, items.next.text, CONJUNCTIONS))
    advance(&items);
  return items.has_next || span_has(line, ',');
}

Items items_of(const Text *text, const Line *line, Split split) {
  Items items = {.tokens = tokens_of(text, line, split == SPLIT_FIELDS), .split = split};
  advance(&items);
  const uint8_t *start = items.next.text.data;
  if (split < SPLIT_HEADS) pass_label(&items, line->data);
  if (split != SPLIT_SENTENCE) return items;
  if (items.next.text.data == start && has_several_entries(items, line->whole)) pass_lead(&items);
  items.is_sentence = items.next.text.data != start || span_has(line->data, ',') ||
                      is_one_of(span_last(line->data), ".!?");
  return items;
}

static bool is_at_last_and(const Items *items) {
  Span rest = items->tokens.rest;
  return items->is_sentence && items->has_next && rest.length > 1 &&
         is_among(items->tokens.text, items->next.text, CONJUNCTIONS) && !span_has(rest, ',');
}

static bool continues_item(const Items *items, const Token *first) {
  Gap gap = items->next.gap;
  if (gap == GAP_COLON) return items->joins_colons;
  if (items->split <= SPLIT_FIELDS) return gap <= GAP_WIDE;
  if (items->split == SPLIT_HEADS) return gap == GAP_SPACE && !starts_gloss(first, &items->next);
  return items->split <= SPLIT_SENTENCE && gap == GAP_SPACE && !is_at_last_and(items);
}

bool item_take(Items *items, Item *item) {
  if (is_at_last_and(items)) advance(items);
  while (items->has_next) {
    Token first = items->next;
    *item = (Item){.is_clean = true};
    do {
      item->typed = span_between(first.text.data, span_end(items->next.text));
      item->letters += items->next.letters;
      item->is_clean &= items->next.is_clean;
      advance(items);
    } while (items->has_next && continues_item(items, &first));
    if (items->is_sentence) item->typed = trim_any(item->typed, "!?");
    if (items->split >= SPLIT_HEADS) {
      if (items->has_next)
        note_aside(&items->tokens,
                   span_between(items->next.text.data, span_end(items->tokens.rest)));
      items->has_next = false;
      return true;
    }
    if (items->next.gap != GAP_COLON) return true;
    note_aside(&items->tokens, item->typed); // A second label on the line.
  }
  return false;
}

// Counts the words after a line's first entry.
typedef struct {
  Token head;
  Gap gap; // That ends the first entry.
  uint32_t words;
  uint32_t phrases;
  uint32_t dashes;
} Gloss;

// A spreadsheet quotes a definition that has a comma, which then parts nothing.
static void add_to_gloss(Gloss *gloss, const Token *token, bool is_in_later_field) {
  gloss->dashes += token->gap == GAP_DASH;
  if (gloss->words == 0 && token->gap == GAP_SPACE && !starts_gloss(&gloss->head, token)) return;
  if (gloss->words++ == 0) gloss->gap = token->gap;
  gloss->phrases += gloss->words == 1 || (token->gap > GAP_SPACE && !is_in_later_field);
}

static bool is_definition(const Gloss *gloss) {
  if (gloss->words == 0) return false;
  if (gloss->gap == GAP_SPACE)
    return gloss->words >= smaller(2 * gloss->phrases, WORDS_OF_A_DEFINITION);
  bool is_marked = gloss->gap == GAP_COLON || (gloss->gap == GAP_DASH && gloss->dashes == 1);
  return gloss->words >= WORDS_OF_A_DEFINITION * gloss->phrases ||
         (is_marked && (gloss->phrases == 1 || gloss->words > gloss->phrases + 1));
}

Partings partings_of(const Text *text, const Line *line) {
  Partings partings = {0};
  Gloss gloss = {0};
  bool is_led = false;
  bool has_and = false;
  bool is_past_first_field = false;
  bool is_in_later_field = false;
  Tokens tokens = tokens_of(text, line, false);
  for (Token token; token_take(&tokens, &token); partings.words++) {
    partings.phrases += token.gap > GAP_WIDE;
    partings.has_wide_gap |= token.gap == GAP_WIDE;
    if (partings.words == 0) gloss.head = token;
    if (partings.words > 0) add_to_gloss(&gloss, &token, is_in_later_field);
    is_in_later_field = tokens.is_in_quotes && is_past_first_field;
    is_past_first_field |= !tokens.is_in_quotes;
    if (tokens.rest.length == 0) continue;
    is_led |=
        token.gap == GAP_COLON || (partings.phrases == 1 && is_among(text, token.text, LEADS));
    has_and |= partings.words > 0 && is_among(text, token.text, CONJUNCTIONS);
  }
  bool is_terse = partings.words <= WORDS_OF_A_DEFINITION * partings.phrases;
  partings.is_sentence = span_has(line->data, ',') &&
                         (is_led ? has_and || is_terse : has_and && span_last(line->data) == '.');
  partings.has_gloss = is_definition(&gloss) && !(partings.is_sentence && has_and);
  bool is_quoted = false;
  for (Span rest = line->whole; rest.length > 0; is_quoted ^= take_choice(&rest, "\""))
    partings.has_quoted_comma |= span_has(take_until(&rest, "\""), ',') && is_quoted;
  return partings;
}
