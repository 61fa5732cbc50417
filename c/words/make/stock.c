#include "words/make/stock.h"

#include "words/make/taboo.h"

// Gives every letter a tile of its own.
static const Folding NO_FOLDING = {.accents = ACCENTS_KEEP};

// Hands out tiles. Forms of one letter, such as ね and ネ, must share one if words are to cross.
typedef struct {
  GamesBuilder builder;
  Numbering letters;
  Tile *sample; // By letter.
  Accents accents;
} Tiler;

static bool take_tile(Tiler *tiler, Character letter, Tile *tile) {
  if (tiler->accents == ACCENTS_FOLD) letter = bare_letter(letter);
  uint32_t number = numbering_add(&tiler->letters, letter_key(&NO_FOLDING, letter));
  if (number == GAMES_MAX_LETTERS)
    return report_error(tiler->builder.report,
                        (Problem){PROBLEM_TOO_MANY_LETTERS, .numbers = {GAMES_MAX_LETTERS}});
  Tile *known = &tiler->sample[number];
  if (*known == HOLE && !games_set_tile(&tiler->builder, &(Face){1, {letter}}, known)) return false;
  if (letter.capital == letter.plain) tiler->builder.games.faces[*known].letters[0] = letter;
  *tile = *known;
  return true;
}

// `next` has room for them, and is moved past them.
static bool take_tiles(Tiler *tiler, const Text *text, Span typed, Tile **next, Tiles *tiles) {
  *tiles = (Tiles){*next, 0};
  while (typed.length > 0) {
    Character letter = text_take(text, &typed);
    if (letter.kind != CHARACTER_LETTER) continue;
    if (!take_tile(tiler, letter, (*next)++)) return false;
    tiles->length++;
  }
  return true;
}

// Those that the words turn out to use are struck off later.
static bool take_spare_tiles(Stock *stock, Tiler *tiler, uint32_t first_letter) {
  static const uint32_t SCRIPTS[][2] = {{U'А', U'Я'}, {U'Α', U'Ρ'}, {'A', 'Z'}};
  size_t script = 0;
  while (script + 1 < COUNT_OF(SCRIPTS) &&
         first_letter / CODES_A_PAGE != SCRIPTS[script][0] / CODES_A_PAGE)
    script++;
  for (uint32_t code = SCRIPTS[script][0]; code <= SCRIPTS[script][1]; code++) {
    bool is_wanted = code != 'Q' && code != U'Й' && tiler->letters.count + 1 < GAMES_MAX_LETTERS;
    if (is_wanted &&
        !take_tile(tiler, plain_letter(code), &stock->spare_tiles[stock->spare_count++]))
      return false;
  }
  return true;
}

// Sets `words` by entry, for now.
static bool make_sample(Stock *stock, Arena *arena, const Text *message, Report *report) {
  enum { SIDE = 64 };
  _Static_assert(SIDE * SIDE == GAMES_MAX_LETTERS, "The sample has a tile for each letter");
  const Entries *entries = &stock->puzzle.entries;
  size_t bytes = message ? message->utf8.length : 0;
  for (uint32_t entry = 0; entry < entries->count; entry++)
    bytes += entries->entries[entry].typed.length;
  Tile *next = ARENA_TAKE(arena, Tile, bytes);
  stock->words = ARENA_TAKE(arena, Tiles, entries->count);
  Tiler tiler = {.accents = stock->puzzle.rules.accents};
  uint32_t most = smaller((uint32_t)bytes + MAX_SPARE_TILES, GAMES_MAX_LETTERS + 1);
  if (!next || !stock->words || !numbering_open(&tiler.letters, arena, most))
    return report_out_of_memory(report);
  if (!games_begin(&tiler.builder, arena, 1, most, report) ||
      !(tiler.sample = games_add_grid(&tiler.builder, (GridSize){SIDE, SIDE}, 0)))
    return false;
  for (uint32_t entry = 0; entry < entries->count; entry++)
    if (!take_tiles(&tiler, entries->text, entries->entries[entry].typed, &next,
                    &stock->words[entry]))
      return false;
  return (!message || take_tiles(&tiler, message, message->utf8, &next, &stock->message)) &&
         take_spare_tiles(stock, &tiler,
                          tiler.builder.games.faces[tiler.sample[0]].letters[0].plain) &&
         games_finish(&tiler.builder, &stock->puzzle.games);
}

static bool is_first_alike(const WordList *list, uint32_t word) {
  for (uint32_t other = word; (other = word_alike(list, other)) != word;)
    if (other < word) return false;
  return true;
}

// Keeps one of each set of entries that have the same letters.
static bool choose_words(Stock *stock, Arena *arena, Report *report) {
  const Entries *entries = &stock->puzzle.entries;
  WordList *list = &stock->puzzle.list;
  Word *chosen = ARENA_TAKE(arena, Word, list->count);
  if (!chosen) return report_out_of_memory(report);
  for (uint32_t entry = 0, word = 0; entry < entries->count; entry++) {
    bool has_word = word < list->count && list->words[word].entry == entry;
    if (has_word && is_first_alike(list, word)) {
      chosen[stock->word_count] = list->words[word];
      stock->words[stock->word_count++] = stock->words[entry];
    } else {
      Problem problem = {PROBLEM_SAME_LETTERS, .line = entries->entries[entry].line};
      problem_quote(&problem, entries->entries[entry].typed);
      report_warning(report, problem);
    }
    word += has_word;
  }
  *list = (WordList){chosen, stock->word_count, .letters = list->letters};
  return true;
}

static bool count_tiles_used(Stock *stock, Arena *arena) {
  stock->tile_counts = ARENA_ZEROED(arena, uint32_t, stock->puzzle.games.face_count);
  if (!stock->tile_counts) return false;
  for (const Tiles *word = stock->words; word < stock->words + stock->word_count; word++) {
    stock->letter_count += word->length;
    for (uint32_t i = 0; i < word->length; i++)
      stock->tile_counts[word->data[i]]++;
  }
  uint32_t unused = 0;
  for (const Tile *spare = stock->spare_tiles; spare < stock->spare_tiles + stock->spare_count;
       spare++)
    if (stock->tile_counts[*spare] == 0) stock->spare_tiles[unused++] = *spare;
  stock->spare_count = unused;
  return true;
}

// Greek is written without its accents when it is in capitals.
static Accents accents_for(const Entries *entries) {
  for (uint32_t entry = 0; entry < entries->count; entry++) {
    for (Span rest = entries->entries[entry].typed; rest.length > 0;) {
      Character letter = text_take(entries->text, &rest);
      if (letter.kind == CHARACTER_LETTER && (letter.plain < U'Α' || letter.plain > U'Ω'))
        return ACCENTS_KEEP;
    }
  }
  return ACCENTS_FOLD;
}

bool stock_open(Stock *stock, Arena *arena, const Entries *entries, const Text *message,
                Span offensive, Report *report) {
  Rules rules = {KIND_WORD_SEARCH, RULE_LINES, Q_EITHER, 1, accents_for(entries)};
  *stock = (Stock){.puzzle = {.entries = *entries, .rules = rules}};
  return make_sample(stock, arena, message, report) &&
         puzzle_spell(&stock->puzzle, arena, report) && choose_words(stock, arena, report) &&
         ((count_tiles_used(stock, arena) && forbid_listed(stock, arena) &&
           forbid_offensive(stock, arena, offensive)) ||
          report_out_of_memory(report));
}
