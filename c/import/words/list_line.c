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
         (next->small_letters > 0 || (next->letters == 1 && !is_digit(*next->text.data)));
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

// Passes over "Can you find": all of the first phrase up to its last leading word. "Find cat, dog
// and emu." has a list in it, as "Circle each word when you find it!" has not.
static void pass_lead(Items *items, Span line) {
  Items led = *items;
  bool is_in_lead = true;
  bool has_several = span_has(line, ',');
  for (Items ahead = *items; ahead.has_next && (is_in_lead || !has_several);) {
    Span word = ahead.next.text;
    has_several |= is_among(ahead.tokens.text, word, CONJUNCTIONS);
    advance(&ahead);
    is_in_lead &= ahead.has_next && ahead.next.gap == GAP_SPACE;
    if (is_in_lead && (is_among(ahead.tokens.text, word, LEADS) || span_last(word) == '?'))
      led = ahead;
  }
  if (has_several) *items = led;
}

Items items_of(const Text *text, const Line *line, Split split) {
  Items items = {tokens_of(text, line, split == SPLIT_FIELDS || split == SPLIT_HEADS),
                 .split = split};
  advance(&items);
  if (split < SPLIT_HEADS) pass_label(&items, line->data);
  if (split != SPLIT_SENTENCE) return items;
  if (items.tokens.taken == 1) pass_lead(&items, line->whole);
  items.is_led = items.tokens.taken > 1;
  items.is_sentence =
      items.is_led || span_has(line->data, ',') || is_one_of(span_last(line->data), ".!?");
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

static Item take_phrase(Items *items) {
  Token first = items->next;
  Item item = {.is_clean = true};
  do {
    item.typed = span_between(first.text.data, span_end(items->next.text));
    item.letters += items->next.letters;
    item.is_clean &= items->next.is_clean;
    advance(items);
  } while (items->has_next && continues_item(items, &first));
  if (items->is_sentence) item.typed = trim_any(item.typed, "!?");
  return item;
}

bool item_take(Items *items, Item *item) {
  if (is_at_last_and(items)) advance(items);
  if (!items->has_next) return false;
  *item = take_phrase(items);
  if (items->split >= SPLIT_HEADS && items->has_next) {
    note_aside(&items->tokens, span_between(items->next.text.data, span_end(items->tokens.rest)));
    items->has_next = false;
  }
  while (items->split < SPLIT_HEADS && items->next.gap == GAP_COLON) { // More labels on the line.
    note_aside(&items->tokens, item->typed);
    if (!items->has_next) return false;
    *item = take_phrase(items);
  }
  return true;
}

uint32_t count_items(const Text *text, const Line *line, Split split) {
  uint32_t count = 0;
  for (Items items = items_of(text, line, split); item_take(&items, &(Item){0});)
    count++;
  return count;
}

bool is_list_in_a_sentence(const Text *text, const Line *line) {
  if (!span_has(line->data, ',')) return false;
  uint32_t count = count_items(text, line, SPLIT_SENTENCE);
  bool has_and = count > count_items(text, line, SPLIT_COLUMNS) || mentions(line->data, ", and ");
  bool is_terse = count_items(text, line, SPLIT_SPACES) <= WORDS_OF_A_DEFINITION * count;
  return items_of(text, line, SPLIT_SENTENCE).is_led ? has_and || is_terse
                                                     : has_and && span_last(line->data) == '.';
}

bool has_gloss(const Text *text, const Line *line) {
  Items items = items_of(text, line, SPLIT_HEADS);
  if (items.has_next) take_phrase(&items);
  Gap gap = items.next.gap;
  uint32_t words = 0, phrases = 0, dashes = 0;
  for (; items.has_next; advance(&items)) {
    phrases += words++ == 0 || items.next.gap > GAP_SPACE;
    dashes += items.next.gap == GAP_DASH;
  }
  Span aside = items.tokens.aside;
  if (words == 0)
    return !has_any(utf8_cut(aside, 2), is_digit) && take_choice(&aside, "(|[|{") &&
           items.tokens.taken <= WORDS_OF_A_DEFINITION;
  if (gap == GAP_SPACE) return words >= smaller(2 * phrases, WORDS_OF_A_DEFINITION);
  bool is_marked = gap == GAP_COLON || (gap == GAP_DASH && dashes == 1);
  return words >= WORDS_OF_A_DEFINITION * phrases ||
         (is_marked && (phrases == 1 || words > phrases + 1));
}
