#include "import/words/list_cost.h"

#include <math.h>

#include "import/words/list_titles.h"
#include "import/words/priors.h"

// The split that the lines' looks suggest.
static Split likeliest_split(const ListReading *list, bool *matters) {
  enum { LINES_SAMPLED = 64, LONGEST_LINE = 4096, LONGEST_LIKELY_PHRASE = 7 };
  uint32_t count = 0, words = 0, phrases = 0, glossed = 0, in_columns = 0, quoted = 0;
  bool has_sentence = false;
  for (const Stretch *side = list->sides; side < list->sides + COUNT_OF(list->sides); side++) {
    for (const SampleLine *line = side->first; line < side->end && count < LINES_SAMPLED; line++) {
      Line start = line->line;
      start.whole = start.data = utf8_cut(start.data, LONGEST_LINE);
      if (start.data.length == line->line.data.length) start = line->line;
      if (line->title_signs >= BITS_OF_A_SURE_TITLE || start.data.length == 0) continue;
      Partings partings = partings_of(list->sample->text, &start);
      has_sentence |= partings.is_sentence;
      *matters |= partings.words > 1;
      bool is_prose = line->title_signs - line->prose_signs >= BITS_OF_A_HEADING_WORD;
      if (partings.words == 0 || (is_prose && partings.phrases == 1 && !partings.has_wide_gap))
        continue;
      count++;
      words += partings.words;
      phrases += partings.phrases;
      glossed += partings.has_gloss;
      in_columns += partings.has_wide_gap;
      quoted += partings.has_quoted_comma;
    }
  }
  if (glossed > 1 && 2 * glossed > count) return SPLIT_HEADS;
  // A spreadsheet puts quotes round a whole line of words, too.
  if (quoted > 0 && (2 * quoted <= count || phrases > 2 * count + 1)) return SPLIT_FIELDS;
  if (has_sentence) return SPLIT_SENTENCE;
  if (4 * in_columns > count) return SPLIT_COLUMNS;
  return words > LONGEST_LIKELY_PHRASE * phrases || (phrases == 1 && words > 2) ? SPLIT_SPACES
                                                                                : SPLIT_PHRASES;
}

// Another split must find more. Leaving out words that are not there is no merit.
static Evidence choose_split(Trials *trials, const Games *games, ListReading *list) {
  if (list->split == SPLIT_AUTO && !is_from_a_person(list->form)) list->split = SPLIT_PHRASES;
  bool matters = false;
  if (list->split == SPLIT_AUTO) list->split = likeliest_split(list, &matters);
  Evidence likeliest = try_list(trials, games, list);
  if (!matters || (likeliest.misses == 0 && list->split != SPLIT_SPACES)) return likeliest;
  // Phrases of which none is there, in a list of little else, are hardly phrases.
  bool is_shaky = !likeliest.has_found_phrase && likeliest.missed_phrases >= likeliest.found;
  Bits most = likeliest.found_bits + (is_shaky ? 0 : COST_OF_ANOTHER_SPLIT);
  ListReading other = *list;
  Split first = list->split;
  for (other.split = 0; other.split < SPLIT_AUTO && trials->effort_left > 0; other.split++) {
    if (other.split == first) continue;
    Evidence evidence = try_list(trials, games, &other);
    if (other.split < first && evidence.found > 0 && evidence.misses == 0) {
      list->split = other.split; // It finds everything, and parts less.
      return evidence;
    }
    Bits gain = evidence.found_bits -
                (Bits)(larger(evidence.misses, likeliest.misses) - likeliest.misses) -
                (other.split >= SPLIT_HEADS ? COST_OF_DEFINITIONS : 0);
    if (gain <= most || evidence.found < likeliest.found + (is_shaky ? 1 : 2)) continue;
    most = gain + 1; // An earlier split parts less, and is to be preferred.
    list->split = other.split;
  }
  return try_list(trials, games, list);
}

ListCost weigh_list(Trials *trials, const Games *games, ListReading *list) {
  Evidence evidence = choose_split(trials, games, list);
  Bits as_titles[COUNT_OF(list->sides)];
  Bits as_list[COUNT_OF(list->sides)];
  for (size_t side = 0; side < COUNT_OF(list->sides); side++) {
    as_titles[side] = weigh_titles(list, list->sides[side]);
    as_list[side] = weigh_lines(list, list->sides[side], &evidence);
  }
  Bits on_both = as_list[0] + as_list[1] + COST_OF_A_LIST_ON_BOTH_SIDES;
  size_t titles = as_list[0] + as_titles[1] < as_titles[0] + as_list[1];
  Bits on_one = as_list[!titles] + as_titles[titles];
  if (on_one < on_both) mark_as_titles(list->sides[titles]);
  return (ListCost){evidence, fminf(on_one, on_both), as_titles[0] + as_titles[1]};
}
