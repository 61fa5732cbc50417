#include "import/title.h"

#include <math.h>

#include "base/numbers.h"
#include "import/look.h"

static const char LIST_WORDS[] = " WORD WORDS WORDLIST LIST BANK FIND HIDDEN DICTIONARY VOCABULARY"
                                 " MOTS LISTE PALABRAS LISTA PAROLE PALAVRAS WORTER WORTLISTE"
                                 " WOORDEN ORD CLUES TROUVER BUSCAR TROVARE FINDEN СЛОВА СЛОВ ";
static const char SHEET_WORDS[] = " SEARCH WORDSEARCH PUZZLE TITLE WEEK UNIT SPELLING SPELLINGS"
                                  " CONTEST BOGGLE WORKSHEET MELES CACHES SOPA LETRAS SUCHSEL"
                                  " WORTSUCHE WOORDZOEKER ";
// These are everyday words too, so a line gains by one of them at most.
static const char THING_WORDS[] = " BOARD BOARDS CARD CARDS DECK DECKS GAME GAMES GRID GRIDS LETTER"
                                  " LETTERS NAME PAGE PUZZLES ";

static const char SMALL_WORDS[] =
    " THE OF IN AT ON TO MY OUR YOU THEM DE DA DI LA LE LES LOS LAS EL DER DIE IM ";

// Labels whose line holds no data.
static const char TITLE_LABELS[] = " TITLE THEME TOPIC TITRE TITULO TITEL TITOLO TEMA THEMA ТЕМА ";
static const char FIELD_LABELS[] =
    " NAME DATE CLASS BY AUTHOR ANSWER ANSWERS KEY SOLUTION HTTP HTTPS"
    " NOM NOMBRE NOME NAAM DATUM FECHA DATA KLASSE ИМЯ ДАТА ";

// The heads of a table's columns.
static const char ENTRY_LABELS[] = " WORD WORDS TERM TERMS ANSWER MOT MOTS PALABRA PALABRAS PAROLA"
                                   " PALAVRA WORT WOORD СЛОВО СЛОВА ";
static const char DEFINITION_LABELS[] = " CLUE CLUES HINT HINTS DEFINITION DEFINITIONS MEANING"
                                        " TRANSLATION DEFINICION DEFINIZIONE BEDEUTUNG ЗНАЧЕНИЕ"
                                        " PISTA INDICE HINWEIS ПОДСКАЗКА ";

bool is_among(const Text *text, Span word, const char *words) {
  uint8_t spaced[32] = {' '};
  Writer out = {.data = spaced, .length = 1, .capacity = sizeof spaced - 1};
  while (word.length > 0 && !out.failed)
    write_code_point(&out, text_take(text, &word).plain);
  write_char(&out, ' ');
  return !out.failed && strstr(words, (const char *)spaced);
}

typedef struct {
  Span letters;
  bool starts_phrase; // More than a space or a number stands before it.
} Wording;

static bool take_wording(const Text *text, Span *rest, Wording *word) {
  *word = (Wording){0};
  for (uint32_t spaces = 0; rest->length > 0;) {
    Span further = *rest;
    Character character = text_take(text, &further);
    if (is_letter(character) && !is_digit(character.code)) {
      word->letters =
          span_between(word->letters.data ? word->letters.data : rest->data, further.data);
    } else if (word->letters.data && character.kind != CHARACTER_JOINER) {
      break;
    }
    spaces = character.kind == CHARACTER_SPACE ? spaces + 1 : 0;
    word->starts_phrase |= spaces > 1 || character.kind == CHARACTER_SEPARATOR ||
                           character.kind == CHARACTER_BAR || character.code == '/';
    *rest = further;
  }
  return word->letters.data;
}

// Of each, the most that any one phrase has. A list's line has many words, but few in a phrase.
typedef struct {
  uint32_t words;
  uint32_t heading_words;
  uint32_t small_words; // In them all.
  uint32_t phrases;
} Phrasing;

static Phrasing phrasing_of(const Text *text, Span part) {
  Phrasing most = {0};
  Phrasing phrase = {0};
  bool has_thing = false;
  for (Wording word; take_wording(text, &part, &word);) {
    if (word.starts_phrase) phrase = (Phrasing){0};
    if (utf8_count(word.letters) == 1) continue; // A row of tiles is no prose.
    bool is_thing = !has_thing && is_among(text, word.letters, THING_WORDS);
    has_thing |= is_thing;
    phrase.heading_words += is_thing || is_among(text, word.letters, LIST_WORDS) ||
                            is_among(text, word.letters, SHEET_WORDS);
    most = (Phrasing){larger(most.words, phrase.words + 1),
                      larger(most.heading_words, phrase.heading_words),
                      most.small_words + is_among(text, word.letters, SMALL_WORDS),
                      most.phrases + (phrase.words == 0)};
    phrase.words++;
  }
  return most;
}

static bool has_word_among(const Text *text, Span part, const char *words) {
  for (Wording word; take_wording(text, &part, &word);)
    if (is_among(text, word.letters, words)) return true;
  return false;
}

static Span label_of(Span data) {
  Span words = take_until(&data, ":");
  return (Span){words.data, data.length > 0 ? words.length + 1 : 0};
}

static bool has_label_among(const Text *text, Span data, const char *labels) {
  Span label = label_of(data);
  return label.length > 0 && phrasing_of(text, label).words <= 2 &&
         has_word_among(text, label, labels);
}

bool is_labelled_as_title(const Text *text, Span data) {
  return has_label_among(text, data, TITLE_LABELS);
}

Holding holding_of(const Text *text, Span cell) {
  if (is_among(text, trim_any(cell, "0123456789 "), ENTRY_LABELS)) return HOLDS_ENTRIES;
  if (is_among(text, cell, DEFINITION_LABELS)) return HOLDS_DEFINITIONS;
  bool is_title =
      is_among(text, cell, TITLE_LABELS) || is_among(text, cell, " CATEGORY PUZZLE NAME ");
  return is_title ? HOLDS_TITLES : HOLDS_ANYTHING;
}

bool heads_definitions(const Text *text, Span data) {
  Wording first, second;
  return take_wording(text, &data, &first) && holding_of(text, first.letters) == HOLDS_ENTRIES &&
         take_wording(text, &data, &second) && second.starts_phrase &&
         holding_of(text, second.letters) == HOLDS_DEFINITIONS &&
         phrasing_of(text, data).phrases <= 1;
}

// "Words:", a spreadsheet's "sep=", a line to write on, a credit, or a size such as "12 x 12".
static bool is_part_of_a_form(const Text *text, Span data) {
  Span times = trim_any(data, "0123456789 ");
  bool is_size = is_digit(*data.data) && is_digit(span_last(data)) && !text->digits_are_letters &&
                 take_choice(&times, "x") && times.length == 0;
  return is_size || is_one_of(span_last(data), ":=") || mentions(data, " ___|©|www.") ||
         has_label_among(text, data, FIELD_LABELS);
}

static Bits bits_of_prose(Phrasing phrasing) {
  return phrasing.words >= 7 ? 7.5F : phrasing.words >= 4 ? 4.5F : phrasing.words >= 2 ? 1.5F : 0;
}

Bits prose_signs(const Text *text, Span data) {
  Phrasing phrasing = phrasing_of(text, span_after(data, label_of(data).length));
  return fmaxf(0, bits_of_prose(phrasing) - 2 * (Bits)smaller(phrasing.small_words, 2));
}

// A long run of words with no grammar, in which GAME and WORD are just two more.
static bool is_run_of_words(Phrasing phrasing) {
  return phrasing.words > 5 && phrasing.small_words == 0;
}

Bits title_signs(const Text *text, Span data) {
  enum { LONGEST_TITLE = 400 };
  if (data.length == 0 || data.length > LONGEST_TITLE) return 0;
  if (is_part_of_a_form(text, data) || is_labelled_as_title(text, data) ||
      heads_definitions(text, data))
    return BITS_OF_A_SURE_TITLE;
  // Any other label says what its line holds, and the rest must speak for itself.
  data = span_after(data, label_of(data).length);
  Phrasing phrasing = phrasing_of(text, data);
  Look look = look_at(text, data);
  bool is_serial =
      phrasing.words <= 2 && look.cells <= 2 * phrasing.words && is_digit(span_last(data));
  if (phrasing.heading_words > 0 && is_serial && !mentions(data, ",|\t"))
    return BITS_OF_A_SURE_TITLE;
  bool is_sentence = phrasing.words > 1 && is_one_of(span_last(data), ".!?");
  if (is_run_of_words(phrasing) && !is_sentence) return bits_of_prose(phrasing);
  return (phrasing.heading_words > 1 ? 6.5F
                                     : (Bits)(BITS_OF_A_HEADING_WORD * phrasing.heading_words)) +
         bits_of_prose(phrasing) + (is_sentence ? 3.5F : 0);
}

Span title_in(const Text *text, Span data) {
  enum { MOST_WORDS = 9 };
  bool is_labelled = is_labelled_as_title(text, data);
  if (is_labelled) data = span_after(data, label_of(data).length);
  if (data.length == 0 || (!is_labelled && is_part_of_a_form(text, data))) return (Span){0};
  data = text_trim(text, trim_any(data, "*=~-_|+ "));
  if (is_labelled) return data;
  Phrasing phrasing = phrasing_of(text, data);
  bool heads_a_list =
      has_word_among(text, data, LIST_WORDS) && !has_word_among(text, data, SHEET_WORDS);
  bool is_remark = phrasing.words == 0 || phrasing.words > MOST_WORDS || span_last(data) == '.';
  bool may_be_a_list = phrasing.phrases > 2 || is_run_of_words(phrasing);
  return heads_a_list || is_remark || may_be_a_list ? (Span){0} : data;
}
