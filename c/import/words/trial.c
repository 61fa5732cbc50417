#include "import/words/trial.h"

#include <math.h>

#include "words/chance.h"
#include "words/game_view.h"

enum { MOST_HITS = 200000, MOST_STEPS = 4000000, EFFORT_OF_A_TRIAL = 20000 };
enum { LONGEST_LINE = 1 << 15, SHORTEST_TELLING_WORD = 3 };

static SampleLine *line_of(const ListReading *list, const Entry *entry) {
  return &list->lines.first[entry->line];
}

// "Key: it fits a lock" has one, as "Name: ____" and "Title: On the farm" have not.
static bool is_definition(const SampleLine *line, Span gloss) {
  return line->signs < BITS_OF_A_SURE_TITLE ||
         (span_has(gloss, ' ') && line->row.look.marks < 2 &&
          !is_labelled_as_title(line->row.text, line->line.data));
}

// An entry's `line` is its place in the list's lines. False once there are too many.
static bool add_line(EntriesBuilder *builder, const ListReading *list, SampleLine *line) {
  Items items = items_of(list->sample->text, &line->line, list->split);
  Item item = {0};
  for (; is_short_list(&builder->list) && item_take(&items, &item); line->items++) {
    line->long_items += item.letters >= SHORTEST_TELLING_WORD;
    line->misses += !item.is_clean;
    if (item.is_clean && !entries_add(builder, item.typed, (uint32_t)(line - list->lines.first)))
      return false;
  }
  if (line->long_items == line->items || line->items == 1)
    line->traits |= 1U << TRAIT_NO_SHORT_WORDS;
  // The prose of a definition makes no title of its entry.
  Span gloss = items.tokens.aside;
  if (list->split >= SPLIT_HEADS && line->items == 1 && gloss.data > item.typed.data &&
      is_definition(line, gloss))
    line->signs = title_signs(list->sample->text, item.typed);
  return is_short_list(&builder->list);
}

static bool may_be_title(const ListReading *list, const SampleLine *line, Bits signs) {
  return signs >= BITS_OF_A_HEADING_WORD || line == list->sample->all.first;
}

// What may be a title comes last, so that it takes no credit for a word that is listed too. False
// if there are too many to try.
static bool list_entries(EntriesBuilder *builder, const ListReading *list) {
  uint32_t count = count_lines_in(list->lines);
  bool is_short = count - count_lines_in(list->grids) <= WORD_SEARCH_MAX_ENTRIES;
  for (uint32_t turn = 0; turn < 2 * count; turn++) {
    SampleLine *line = &list->lines.first[turn < count ? turn : 2 * count - 1 - turn];
    Bits signs = line->title_signs - (list->split >= SPLIT_SPACES ? line->prose_signs : 0);
    if (!is_in_list(list, line) || may_be_title(list, line, signs) == (turn < count)) continue;
    line->items = line->long_items = line->misses = 0;
    line->found_bits = 0;
    line->traits &= ~(1U << TRAIT_NO_SHORT_WORDS);
    line->signs = signs;
    is_short = is_short && line->line.data.length <= LONGEST_LINE && add_line(builder, list, line);
    if (!is_short) line->items = line->long_items = line->row.look.letters > 0;
  }
  return is_short;
}

static void count_letters(Trials *trials, const Games *games) {
  for (const Tile *tile = games->grids[0].tiles, *end = end_of_tiles(games); tile < end; tile++) {
    trials->tile_count += *tile != HOLE;
    trials->letter_counts[games->faces[*tile].letters[0].plain % LETTER_BUCKETS] += *tile != HOLE;
  }
}

// Half the words of a word search are taken to be there; so a miss costs a bit.
static Bits bits_of_find(const Trials *trials, const Puzzle *puzzle, uint32_t word) {
  static const double LEAST_CHANCE = 1e-20;
  double by_chance =
      count_places(&puzzle->games, puzzle->rules.rule, puzzle->list.words[word].characters);
  for (Span rest = entry_of(puzzle, word)->typed; rest.length > 0;) {
    Character letter = text_take(puzzle->entries.text, &rest);
    if (is_letter(letter))
      by_chance *=
          share_of(trials->letter_counts[letter.plain % LETTER_BUCKETS], trials->tile_count);
  }
  return log2f((float)(1 + 0.5 / (by_chance > LEAST_CHANCE ? by_chance : LEAST_CHANCE)));
}

// Then it is found because a row is there twice.
static bool is_like_a_row(const ListReading *list, const SampleLine *line) {
  if (!line->row.is_in_cells && line->row.look.has_space) return false;
  bool is_copy = false;
  for (const SampleLine *row = list->grids.first; row < list->grids.end && !is_copy; row++)
    is_copy = spans_are_equal(row->line.data, line->line.data);
  return line->text_cost > (Bits)(is_copy ? 1 : 5) * BITS_OF_A_LINE;
}

static bool contains(Span whole, Span part) {
  for (size_t at = 0; at + part.length <= whole.length; at++)
    if (memcmp(whole.data + at, part.data, part.length) == 0) return true;
  return false;
}

// UNDER is there because THUNDER is. A title such as "Words" may be there because WORD is.
static bool overlaps_a_find(const GameView *view, uint32_t word, bool is_titled) {
  enum { MOST_COMPARED = 100 };
  const WordList *list = &view->puzzle->list;
  Span letters = word_letters(list, word);
  for (uint32_t other = 0; other < smaller(list->count, MOST_COMPARED); other++) {
    Span found = word_letters(list, other);
    if (other == word || !view->found[list->words[other].entry]) continue;
    if (found.length > letters.length
            ? contains(found, letters)
            : is_titled && found.length + 1 == letters.length && contains(letters, found))
      return true;
  }
  return false;
}

static void weigh_finds(const Trials *trials, GameView *view, const ListReading *list,
                        Evidence *evidence) {
  const Puzzle *puzzle = view->puzzle;
  game_view_find_entries(view, 0, puzzle->games.count);
  for (uint32_t entry = 0; entry < puzzle->entries.count; entry++) {
    line_of(list, &puzzle->entries.entries[entry])->misses += is_missing(view, entry);
    evidence->misses += is_missing(view, entry);
  }
  for (uint32_t word = 0; word < puzzle->list.count; word++) {
    uint32_t entry = puzzle->list.words[word].entry;
    bool is_found =
        view->found[entry] && (word == 0 || puzzle->list.words[word - 1].entry != entry);
    SampleLine *line = line_of(list, entry_of(puzzle, word));
    bool is_telling = line->items == 1
                          ? !is_like_a_row(list, line)
                          : puzzle->list.words[word].characters >= SHORTEST_TELLING_WORD;
    if (!is_found || !is_telling ||
        overlaps_a_find(view, word, may_be_title(list, line, line->signs)))
      continue;
    Bits bits = bits_of_find(trials, puzzle, word);
    line->found_bits += bits;
    evidence->found_bits += bits;
    evidence->found++;
    evidence->has_found_digit |=
        puzzle->list.words[word].characters > 1 && has_any(entry_of(puzzle, word)->typed, is_digit);
  }
}

// The kernel would take longer to build than this search takes.
static bool search_briefly(const Trials *trials, Puzzle *puzzle, const ListReading *list,
                           Evidence *evidence, Report *report) {
  Arena *arena = trials->arena;
  GridSearch search;
  GameView view;
  Scanner scanner = puzzle->rules.rule == RULE_BOGGLE ? SCANNER_PATHS : SCANNER_LINES;
  if (!puzzle_spell(puzzle, arena, report) ||
      !grid_search_open(&search, arena, puzzle, scanner, report))
    return false;
  search.findings.most_hits = MOST_HITS;
  int64_t steps = MOST_STEPS + 8 * (int64_t)count_all_tiles(&puzzle->games);
  if (grid_search_step(&search, steps) != SEARCH_DONE ||
      !game_view_open(&view, arena, &search, report))
    return false;
  weigh_finds(trials, &view, list, evidence);
  return true;
}

Evidence try_list(Trials *trials, const Games *games, const ListReading *list) {
  size_t mark = trials->arena->used;
  Report report = {0};
  EntriesBuilder builder;
  Evidence evidence = {.is_dictionary = !entries_begin(&builder, trials->arena, list->sample->text,
                                                       WORD_SEARCH_MAX_ENTRIES + 1, &report) ||
                                        !list_entries(&builder, list)};
  trials->effort_left -= EFFORT_OF_A_TRIAL;
  if (games && !evidence.is_dictionary) {
    Puzzle puzzle = {*games, entries_finish(&builder),
                     .rules = rules_for(trials->rules, games, true)};
    puzzle.rules.min_length = 1;
    if (trials->tile_count == 0) count_letters(trials, games);
    for (uint32_t game = 0; game < games->count; game++)
      evidence.grid_width = larger(evidence.grid_width, games->grids[game].size.width);
    trials->effort_left -= (int64_t)count_all_tiles(games);
    if (!search_briefly(trials, &puzzle, list, &evidence, &report))
      trials->effort_left -= MOST_STEPS;
  }
  note_trial(trials, &report);
  arena_release(trials->arena, mark);
  return evidence;
}
