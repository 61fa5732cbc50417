#include "base/sample.h"

#include "base/character.h"

enum { MAX_TITLES = 4, MIN_SORTED_LINES = 7, MAX_CONSONANT_RUN = 3 };

// Alphabetical order, whatever the case.
static int compare_letters(Span left, Span right) {
  for (size_t i = 0; i < left.length && i < right.length; i++) {
    int difference = (left.data[i] | 0x20) - (right.data[i] | 0x20);
    if (difference != 0) return difference;
  }
  return (left.length > right.length) - (left.length < right.length);
}

static const char *const LIST_HEADINGS[] = {"dictionary", "list",     "vocabulary",
                                            "word",       "wordlist", NULL};
static const char *const PUZZLE_HEADINGS[] = {"board",  "boggle", "card",       "contest",
                                              "deck",   "game",   "grid",       "letter",
                                              "puzzle", "title",  "wordsearch", NULL};

// In the singular or the plural.
static bool is_among(Span word, const char *const *headings) {
  if ((word.data[word.length - 1] | 0x20) == 's') word.length--;
  for (; *headings; headings++) {
    if (compare_letters(word, span_of(*headings)) == 0) return true;
  }
  return false;
}

static bool has_word_among(Span text, const char *const *headings) {
  size_t start = 0;
  for (size_t at = 0; at <= text.length; at++) {
    if (at < text.length && letter_index(text.data[at]) < 26) continue;
    if (at > start && is_among((Span){text.data + start, at - start}, headings)) return true;
    start = at + 1;
  }
  return false;
}

// Words start with TH or ST, but not with NK or FT.
static bool starts_badly(Span text) {
  if (text.length < 2 || letter_index(text.data[0]) >= 26 || letter_index(text.data[1]) >= 26)
    return false;
  return !strchr("aeiouys", text.data[0] | 0x20) && !strchr("aeiouyhlnrw", text.data[1] | 0x20);
}

static bool is_pronounceable(Span text) {
  if (starts_badly(text)) return false;
  unsigned consonants = 0;
  bool has_vowel = false;
  while (text.length > 0) {
    Character character = character_take(&text);
    bool is_letter = character.kind == CHARACTER_LETTER;
    bool is_vowel = is_letter && strchr("aeiouy", character.letter | 0x20);
    has_vowel |= is_vowel;
    consonants = is_letter && !is_vowel ? consonants + 1 : 0;
    if (consonants > MAX_CONSONANT_RUN) return false;
  }
  return has_vowel;
}

// A letter could be a card if it is early enough in the alphabet for a deck of this size, or if it
// comes in both cases. Repeats count once.
static bool is_deck_like(Span text, uint32_t characters) {
  uint32_t upper = 0;
  uint32_t lower = 0;
  for (size_t at = 0; at < text.length; at++) {
    if (is_upper(text.data[at])) upper |= 1U << letter_index(text.data[at]);
    if (is_lower(text.data[at])) lower |= 1U << letter_index(text.data[at]);
  }
  uint32_t pairs = (characters + 1) / 2;
  uint32_t possible = (pairs < 26 ? (1U << pairs) - 1 : UINT32_MAX) | (upper & lower);
  int cards = __builtin_popcount(upper & possible) + __builtin_popcount(lower & possible);
  return upper != 0 && lower != 0 && (uint32_t)cards * 4 >= characters * 3;
}

static void measure_letters(Look *look) {
  uint32_t small = 0;
  bool starts_with_capital = false;
  for (Span rest = look->line.text; rest.length > 0;) {
    Character character = character_take(&rest);
    look->symbols += character.kind == CHARACTER_OTHER;
    if (character.kind != CHARACTER_LETTER) continue;
    starts_with_capital |= look->letters++ == 0 && is_upper(character.letter);
    small += is_lower(character.letter);
    uint8_t letter = letter_index(character.letter);
    if (letter > look->last_letter) look->last_letter = letter;
  }
  look->style |= 2 * small > look->letters ? STYLE_SMALL : STYLE_CAPITALS;
  if (look->symbols > 0) look->style |= STYLE_SYMBOLS;
  // Only a phrase has reason for more capitals; a row in random case must not pass for a name.
  bool has_few_capitals = (look->style & STYLE_PHRASE) || small + 1 == look->letters;
  if (starts_with_capital && has_few_capitals && (look->style & STYLE_SMALL))
    look->style |= STYLE_CAPITALISED;
}

static void measure_runs(Look *look) {
  uint32_t shortest = UINT32_MAX;
  uint32_t run = 0;
  bool has_space = false;
  for (Span rest = look->line.text; rest.length > 0;) {
    Character character = character_take(&rest);
    if (character.kind == CHARACTER_INVISIBLE) continue;
    has_space |= character.kind == CHARACTER_SPACE;
    run += !is_filler(character);
    if (run == 0 || (!is_filler(character) && rest.length > 0)) continue;
    look->runs++;
    if (run < shortest) shortest = run;
    if (run > look->longest_run) look->longest_run = run;
    run = 0;
  }
  // Among single letters, a run of two is only a Qu. Three or more equal runs are a grid's rows.
  bool is_phrase =
      has_space && look->longest_run > 2 && (look->longest_run > shortest || look->runs == 2);
  if (look->runs > 1) look->style |= is_phrase ? STYLE_PHRASE : STYLE_CELLS;
}

Look look_at(Line line) {
  enum { ENOUGH_BYTES = 16384 };
  line.text = utf8_cut(line.text, ENOUGH_BYTES);
  Look look = {.line = line};
  measure_runs(&look);
  measure_letters(&look);
  look.is_list_heading = has_word_among(line.text, LIST_HEADINGS);
  look.is_heading = look.is_list_heading || has_word_among(line.text, PUZZLE_HEADINGS);
  look.is_pronounceable = is_pronounceable(line.text);
  look.is_deck_like = is_deck_like(line.text, look.letters + look.symbols);
  return look;
}

void sample_take(Lines lines, Sample *sample) {
  Line line;
  sample->count = 0;
  while (sample->count < SAMPLE_LINES && lines_next(&lines, &line))
    sample->looks[sample->count++] = look_at(line);
}

unsigned sample_odd_styles(const Sample *sample) {
  unsigned odd = 0;
  for (unsigned style = 1; style <= STYLE_CAPITALS; style *= 2) {
    uint32_t others = 0;
    for (uint32_t i = 1; i < sample->count; i++)
      others += (sample->looks[i].style & style) != 0;
    if (3 * others < sample->count - 1) odd |= style;
  }
  return sample->looks[0].style & odd;
}

bool sample_first_stands_apart(const Sample *sample) {
  const Look *looks = sample->looks;
  return sample->count >= 3 && looks[1].line.after_blank && !looks[2].line.after_blank;
}

bool sample_is_sorted(const Sample *sample, uint32_t first) {
  if (sample->count < first + MIN_SORTED_LINES) return false;
  for (uint32_t i = first + 1; i < sample->count; i++) {
    if (compare_letters(sample->looks[i - 1].line.text, sample->looks[i].line.text) >= 0)
      return false;
  }
  return true;
}

// What holds for every kind of file: "Words:", a spreadsheet's "sep=", or "====" under a title.
static bool is_plainly_a_title(const Look *look, unsigned titles_above) {
  uint8_t last = look->line.text.data[look->line.text.length - 1];
  return ((last == ':' || last == '=') && !look->is_deck_like) ||
         (titles_above > 0 && look->letters == 0);
}

// Data with a label must not be dropped as a title. It shows in a run of letters too long for a
// word, or in "Deck 1: ..." standing above "Deck 2: ...".
static bool is_labelled_data(const Look *first, const Look *second) {
  enum { LONGEST_WORD = 19 };
  if (first->longest_run > LONGEST_WORD && first->letters > LONGEST_WORD) return true;
  return first->is_heading && second->is_heading && first->symbols > 0 &&
         first->style == second->style && first->runs == second->runs && first->runs > 2;
}

void skip_titles(Lines *lines, TitleVerdict (*judge)(const Sample *sample), Report *report) {
  for (unsigned skipped = 0; skipped < MAX_TITLES; skipped++) {
    Sample sample;
    sample_take(*lines, &sample);
    if (sample.count < 2 || is_labelled_data(&sample.looks[0], &sample.looks[1])) return;
    Line line = sample.looks[0].line;
    TitleVerdict verdict =
        is_plainly_a_title(&sample.looks[0], skipped) ? TITLE_YES : judge(&sample);
    if (verdict == TITLE_NO) return;
    bool is_title = verdict == TITLE_YES;
    report_warning(report,
                   problem_with_line(is_title ? PROBLEM_TITLE_SKIPPED : PROBLEM_TITLE_KEPT, &line));
    if (!is_title) return;
    lines_next(lines, &line);
  }
}
