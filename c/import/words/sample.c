#include "import/words/sample.h"

#include <math.h>

// Tenths of a bit, for A to Z, from their rough frequencies in the languages of western Europe.
static const int8_t LETTER_TENTHS[] = {12, -10, 0,  -1,  15, -12, -6, -5, 9,   -27, -13, 5,   -3,
                                       7,  8,   -4, -35, 9,  7,   8,  -1, -15, -15, -30, -13, -25};

// For a consonant and for a vowel, after so many consonants.
static const int8_t ORDER_TENTHS[][2] = {{4, -11}, {-5, 6}, {-16, 10}, {-20, 11}};

static bool is_vowel(uint32_t plain) {
  for (Span vowels = span_of("AEIOUYАЕИОУЫЭЮЯІΑΕΗΙΟΥΩ"); vowels.length > 0;)
    if (utf8_take(&vowels) == plain) return true;
  return false;
}

static void weigh_letters(const Text *text, SampleLine *line) {
  enum { ENOUGH_BYTES = 200, LAST_CYRILLIC = 0x4FF };
  int consonants = -1; // At the start of a word, any letter may come.
  for (Span rest = utf8_cut(line->line.data, ENOUGH_BYTES); rest.length > 0;) {
    Character letter = text_take(text, &rest);
    if (letter.kind != CHARACTER_LETTER || letter.plain < 'A' || letter.plain > LAST_CYRILLIC) {
      consonants = -1;
      continue;
    }
    bool vowel = is_vowel(letter.plain);
    if (is_upper(letter.plain)) line->letter_bits += 0.1F * (Bits)LETTER_TENTHS[letter.plain - 'A'];
    if (consonants >= 0) line->order_bits += 0.1F * (Bits)ORDER_TENTHS[consonants][vowel];
    consonants = vowel ? 0 : consonants < 0 ? 1 : consonants + (consonants < 3);
  }
  // A board that was chosen for its words looks as much like one as any word does.
  line->letter_bits = fminf(line->letter_bits, 5 * (Bits)line->row.look.cells);
  line->order_bits = fminf(line->order_bits, 3 * (Bits)line->row.look.cells);
}

static Bits text_cost_of(const SampleLine *line) {
  enum { LONGEST_COMMON_WORD = 12 };
  const Look *look = &line->row.look;
  if (look->letters + look->marks == 0) return 0; // Sizes, counts and the numbers of columns.
  Bits cost = BITS_OF_A_LINE - line->letter_bits - line->order_bits;
  cost += 3 * (Bits)(larger(look->longest_cell, LONGEST_COMMON_WORD) - LONGEST_COMMON_WORD);
  if (line->row.is_in_cells) return cost + 3.5F * (Bits)look->cells;
  if (look->cells > 2 && !look->has_separator && look->cells == look->shortest_cell &&
      look->cells == look->longest_cell)
    cost += 12; // A square on one line.
  if (look->cells > 1) return cost;
  if (look->letters == 1) cost += 5;
  if (has_trait(line, CASING_MIXED)) cost += 5;
  if (has_trait(line, CASING_CAPITALS) && look->capital_q_small_us > 0) cost += 12;
  if (look->marks > 1) cost += 2 * (Bits)look->marks;
  return line->title_signs >= BITS_OF_A_HEADING_WORD ? cost - 6 : cost; // No draw would spell that.
}

// Or with a tick box, or a number that is no part of an entry.
static bool starts_with_bullet(const Text *text, Span data) {
  Character first = text_peek(text, data);
  if (take_leading(&data, is_digit).length > 0 && take_choice(&data, ".|)")) return true;
  return first.code && !is_letter(first) && first.kind != CHARACTER_BAR && first.code != '[' &&
         !is_hole_mark(first.code);
}

void look_at_line(SampleLine *line) {
  const Text *text = line->row.text;
  Span data = line->line.data;
  line->title_signs = title_signs(text, data);
  if (line->title_signs > 0) line->prose_signs = prose_signs(text, data);
  line->traits = 1U << casing_of(&line->row.look) |
                 1U << (line->row.look.digits > 0 ? TRAIT_DIGITS : TRAIT_NO_DIGITS) |
                 1U << (starts_with_bullet(text, data) ? TRAIT_BULLET : TRAIT_NO_BULLET);
  if (is_digit(span_last(data))) line->traits |= 1U << TRAIT_SERIAL;
  if (is_one_of(span_last(data), "sS")) line->traits |= 1U << TRAIT_PLURAL;
  if (line->title_signs >= BITS_OF_A_HEADING_WORD) line->traits |= 1U << TRAIT_HEADING_WORD;
  if (!line->row.is_in_cells) weigh_letters(text, line);
  line->text_cost = text_cost_of(line);
}

// Such as "Game 2".
static bool is_label(const SampleLine *line) {
  enum { LONGEST_WORD = 19 };
  const Look *look = &line->row.look;
  bool is_no_row = look->strays > 0 || (look->has_space && casing_of(look) == CASING_CAPITALISED);
  return is_no_row && look->longest_cell <= LONGEST_WORD &&
         title_signs(line->row.text, line->line.data) > BITS_OF_A_HEADING_WORD;
}

// Whether it would be a tidy row with each mark as a hole, though it could be a comment or a rule.
static bool may_have_holes(const Row *row, const Line *line) {
  if (row->look.strays > 0 || row->look.marks == 0) return false;
  if (!line->has_comment) return row->look.letters == 0;
  return row->is_in_cells || (row->look.cells == 1 && casing_of(&row->look) <= CASING_SMALL &&
                              title_signs(row->text, line->whole) == 0);
}

static bool fits_beside(const Row *row, const Row *other) {
  return other->look.strays == 0 && row_fits(row, other->width) &&
         row->is_in_cells == other->is_in_cells &&
         (row->look.letters == 0 || other->look.letters == 0 || row->is_small == other->is_small);
}

// Such a line is a row if it fits the one above, or those below as far as one that is more than a
// rule or a commented-out row. `judged` is the line that the last such search in vain came to.
static bool is_row_with_holes(const Row *row, const Row *above, Lines ahead, uint32_t *judged) {
  bool is_like_a_rule = row->look.letters == 0 && mentions(row->body, "#|_");
  bool fits_above = above && fits_beside(row, above);
  if (fits_above && (!is_like_a_rule || above->look.marks > 0)) return true;
  bool has_tiles = false;
  Row below = *row;
  for (Line line; ahead.number >= *judged && line_take(&ahead, &line); *judged = ahead.number) {
    has_tiles |= below.look.letters > 0 && (below.look.marks > 1 || *below.cells.data != '#');
    below = row_measure(row->text, line.whole);
    if (!fits_beside(row, &below)) break;
    if (below.look.letters > 0 && !line.has_comment)
      return !is_like_a_rule || below.look.marks > 0 || (fits_above && row->width != CONTEST_TILES);
    if (has_tiles) return true;
  }
  return false;
}

void sample_extend(Sample *sample, const SampleLine *limit) {
  uint32_t gap = 0, judged = 0;
  for (Line line; sample->all.end < limit && line_take(&sample->rest, &line);) {
    SampleLine *next = sample->all.end;
    const Row *above = !gap && next > sample->all.first && next[-1].is_row ? &next[-1].row : NULL;
    *next = (SampleLine){line, row_measure(sample->text, line.whole), .gap = gap};
    next->is_row = may_have_holes(&next->row, &line) &&
                   is_row_with_holes(&next->row, above, sample->rest, &judged);
    if (!next->is_row && line.has_comment)
      next->row = row_measure(sample->text, span_between(line.whole.data, span_end(line.data)));
    next->is_row |= next->row.look.letters > 0 && !is_label(next);
    bool is_kept = next->is_row || next->row.look.letters > 0 || has_any(line.data, is_digit);
    // A rule inside a box parts nothing, but bars with nothing between them are a blank line.
    bool is_in_box = above && above->look.starts_with_bar && trim_any(line.data, "| ").length > 0;
    gap = is_kept ? 0 : gap + (!is_in_box && (line.data.length > 0 || !line.has_comment));
    sample->all.end += is_kept;
  }
}

bool sample_take(Sample *sample, Arena *arena, const Text *text, uint32_t most_lines) {
  enum { MOST_LABELS = 8 };
  uint32_t capacity = smaller(most_lines, count_lines(text->utf8));
  SampleLine *lines = ARENA_TAKE(arena, SampleLine, capacity);
  *sample = (Sample){text, {lines, lines}, lines_of(text)};
  if (!lines) return false;
  sample_extend(sample, lines + capacity);
  // Grids would seem to end at a label that ended the sample, so that is left to the rest.
  for (int left = MOST_LABELS; left > 0 && is_cut(sample) && !sample->all.end[-1].is_row; left--) {
    Line label = (--sample->all.end)->line;
    sample->rest =
        (Lines){text, span_between(label.whole.data, span_end(text->utf8)), label.number - 1};
  }
  for (SampleLine *line = lines; line < sample->all.end; line++)
    look_at_line(line);
  return true;
}

Lines lines_past(const Sample *sample, Stretch stretch) {
  return stretch.first < stretch.end && stretch.end == sample->all.end ? sample->rest : (Lines){0};
}

bool are_rows_alike(const SampleLine *one, const SampleLine *other) {
  const Row *row = &one->row;
  const Row *model = &other->row;
  return one->is_row && other->is_row && row->look.strays + model->look.strays == 0 &&
         (row_fits(row, model->width) || row_fits(model, row->width)) &&
         row->is_in_cells == model->is_in_cells && !row->number.data == !model->number.data &&
         row->is_small == model->is_small;
}

enum { CASE_BIT = 'a' ^ 'A' };

static uint32_t count_shared_bytes(const SampleLine *one, const SampleLine *other) {
  Span left = one->line.data;
  Span right = other->line.data;
  uint32_t shared = 0;
  while (shared < left.length && shared < right.length &&
         (left.data[shared] | CASE_BIT) == (right.data[shared] | CASE_BIT))
    shared++;
  return shared;
}

// A bullet that every line has is no sign of a dictionary.
uint32_t count_shared_letters(const SampleLine *one, const SampleLine *other) {
  return look_at(one->row.text, utf8_cut(one->line.data, count_shared_bytes(one, other))).letters;
}

bool sorts_before(const SampleLine *one, const SampleLine *other) {
  Span left = span_after(one->line.data, count_shared_bytes(one, other));
  Span right = span_after(other->line.data, count_shared_bytes(one, other));
  return right.length > 0 &&
         (left.length == 0 || (*left.data | CASE_BIT) < (*right.data | CASE_BIT));
}
