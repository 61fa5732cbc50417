#include "words/line_scan.h"

#include "words/automaton.h"

// A Q tile that may read in two ways would fork an automaton. So, unless Q is plain, a U is added
// after every Q that lacks one, in lines and words alike: both ways are then the same letters,
// and the few matches that this lets in wrongly are checked afterwards. A word so padded is a key.

enum { MAX_TAPE = TILE_MAX_LETTERS * GRID_MAX_SIDE };
enum { LINES_AT_ONCE = 2, TAPES_AT_ONCE = 2 * LINES_AT_ONCE }; // Forwards and backwards.

typedef struct {
  uint32_t first_tile;
  uint32_t length;
  Direction direction;
} GridLine;

// A line as the automaton reads it. A tile's letters share its place, and so does an added U.
typedef struct {
  uint32_t length;
  uint8_t letters[MAX_TAPE];
  uint32_t places[MAX_TAPE + 1];
  uint32_t states[MAX_TAPE]; // The automaton's, after each letter.
} Tape;

// Where in a tape some words end, and the first of them.
typedef struct {
  uint32_t last;
  uint32_t word;
} Ending;

// All that a match needs to know of its word, so that it waits for memory once.
typedef struct {
  uint16_t points;
  uint16_t length : 15;
  bool has_bare_q : 1;
  uint32_t next_word; // That ends at the same letter, or NO_WORD.
} Key;

struct LineScan {
  const WordList *list;
  const TileLetters *tiles;
  QRule q;
  Forgiveness *forgiveness;
  Automaton automaton;
  Key *keys;             // By word.
  uint32_t *first_words; // By state. Apart from the trie's nodes, far more of them stay in cache.
  uint32_t next_line;
  uint64_t wasted_steps; // In this grid, on matches that were turned down.
  Tape tapes[TAPES_AT_ONCE];
  Ending endings[MAX_TAPE];
};

static bool is_bare_q(Span word, size_t index) {
  return word.data[index] == LETTER_Q && !has_u_at(word, index + 1);
}

// Returns the key's length, or 0 for a word that is too long for any grid.
static uint32_t write_key(Span word, QRule q, Writer *keys) {
  if (word.length > MAX_TAPE) return 0;
  size_t start = keys->length;
  for (size_t i = 0; i < word.length; i++) {
    write_char(keys, (char)word.data[i]);
    if (q != Q_PLAIN && is_bare_q(word, i)) write_char(keys, LETTER_U);
  }
  return (uint32_t)(keys->length - start);
}

static bool build_automaton(LineScan *scan, Arena *arena, uint32_t letter_count) {
  const WordList *list = scan->list;
  Word *padded = ARENA_TAKE(arena, Word, list->count);
  Writer letters = {.arena = arena};
  for (uint32_t word = 0; padded && word < list->count; word++) {
    padded[word].start = (uint32_t)letters.length;
    padded[word].length = write_key(word_letters(list, word), scan->q, &letters);
    scan->keys[word] =
        (Key){(uint16_t)list->words[word].characters, padded[word].length & INT16_MAX,
              .has_bare_q = padded[word].length != list->words[word].length};
  }
  WordList key_list = {padded, list->count, .letters = letters.data};
  return padded && !letters.failed &&
         automaton_build(arena, &key_list, letter_count, &scan->automaton);
}

LineScan *line_scan_open(Arena *arena, const Puzzle *puzzle, Forgiveness *forgiveness) {
  LineScan *scan = ARENA_ZEROED(arena, LineScan, 1);
  if (!scan) return NULL;
  scan->list = &puzzle->list;
  scan->q = puzzle->alphabet.q;
  scan->forgiveness = forgiveness;
  scan->keys = ARENA_TAKE(arena, Key, puzzle->list.count);
  if (!scan->keys || !build_automaton(scan, arena, puzzle->alphabet.count)) return NULL;
  const Trie *trie = &scan->automaton.trie;
  scan->first_words = ARENA_TAKE(arena, uint32_t, trie->node_count);
  if (!scan->first_words) return NULL;
  for (uint32_t state = 0; state < trie->node_count; state++)
    scan->first_words[state] = trie->nodes[state].word;
  for (uint32_t word = 0; word < puzzle->list.count; word++)
    scan->keys[word].next_word = trie->twins[word];
  return scan;
}

void line_scan_aim(LineScan *scan, const Puzzle *puzzle) {
  scan->tiles = puzzle->alphabet.tiles;
  scan->next_line = 0;
  scan->wasted_steps = 0;
}

static uint32_t count_lines(GridSize size) {
  return 3 * (size.width + size.height) - 2;
}

// The rows, then the columns, then the diagonals that run down to the right and down to the left.
static GridLine line_at(GridSize size, uint32_t index) {
  uint32_t width = size.width;
  uint32_t height = size.height;
  if (index < height) return (GridLine){index * width, width, EAST};
  index -= height;
  if (index < width) return (GridLine){index, height, SOUTH};
  index -= width;
  uint32_t diagonal = index / 2;
  uint32_t x = diagonal < width ? diagonal : 0;
  uint32_t y = diagonal < width ? 0 : diagonal - width + 1;
  uint32_t length = smaller(width - x, height - y);
  if (index % 2 == 0) return (GridLine){y * width + x, length, SOUTH_EAST};
  return (GridLine){y * width + (width - 1 - x), length, SOUTH_WEST};
}

static GridLine reversed(GridLine line, uint32_t width) {
  uint32_t last_tile = line.first_tile + (line.length - 1) * stride_of(line.direction, width);
  return (GridLine){last_tile, line.length, opposite(line.direction)};
}

static void read_line(const LineScan *scan, Tape *tape, const Grid *grid, GridLine line) {
  uint32_t stride = stride_of(line.direction, grid->size.width);
  uint32_t length = 0;
  for (uint32_t left = line.length, tile = line.first_tile; left > 0; left--, tile += stride) {
    const TileLetters *spelt = &scan->tiles[grid->tiles[tile]];
    uint32_t place = place_of(tile, line.direction);
    uint32_t i = 0;
    do {
      tape->letters[length] = spelt->letters[i];
      tape->places[length++] = place;
    } while (++i < spelt->length);
    if (spelt->letters[0] != LETTER_Q || scan->q == Q_PLAIN) continue;
    if (left > 1 && scan->tiles[grid->tiles[tile + stride]].letters[0] == LETTER_U) continue;
    tape->letters[length] = LETTER_U;
    tape->places[length++] = place;
  }
  tape->places[length] = UINT32_MAX;
  tape->length = length;
}

// Each step waits for memory, so the tapes take theirs in turn and wait together. A shorter one
// goes on through old letters, whose states are never looked at.
static void find_states(Automaton automaton, Tape tapes[TAPES_AT_ONCE]) {
  uint32_t states[TAPES_AT_ONCE] = {TRIE_ROOT};
  uint32_t longest = 0;
  for (uint32_t which = 0; which < TAPES_AT_ONCE; which++)
    longest = larger(longest, tapes[which].length);
  for (uint32_t i = 0; i < longest; i++) {
#pragma GCC unroll TAPES_AT_ONCE
    for (uint32_t which = 0; which < TAPES_AT_ONCE; which++) {
      states[which] = automaton_next(&automaton, states[which], tapes[which].letters[i]);
      tapes[which].states[i] = states[which];
    }
  }
}

// Whether a word ends at a letter cannot be predicted, so this lists the endings with no branch.
static uint32_t find_endings(const uint32_t *first_words, const Tape *tape, Ending *endings) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < tape->length; i++) {
    uint32_t word = first_words[tape->states[i]];
    endings[count] = (Ending){i, word};
    count += word != NO_WORD;
  }
  return count;
}

static bool is_inside_tile(const Tape *tape, uint32_t index) {
  return index > 0 && tape->places[index] == tape->places[index - 1];
}

// For a word with a Q that has no U: whether each may be read so, its key having matched at
// `first`, and the word ends with a tile.
static bool allows_bare_qs(const Tape *tape, QRule q, Span word, uint32_t first) {
  uint32_t at = first;
  for (uint32_t i = 0; i < word.length; i++, at++) {
    if (!is_bare_q(word, i)) continue;
    bool u_tile_follows = !is_inside_tile(tape, ++at);
    if (u_tile_follows ? i + 1 < word.length : q != Q_EITHER) return false;
  }
  return is_bare_q(word, word.length - 1) || !is_inside_tile(tape, at);
}

// Whether a key that matched from `first` to `last` is an occurrence of its word.
static bool is_occurrence(LineScan *scan, const Tape *tape, uint32_t word, uint32_t first,
                          uint32_t last) {
  Key key = scan->keys[word];
  if (key.points == 1 || tape->places[first] == tape->places[last]) {
    if (tape->places[first] % DIRECTION_COUNT != NORTH) return false; // One tile counts once.
  }
  if (!is_inside_tile(tape, first) &&
      (key.has_bare_q ? allows_bare_qs(tape, scan->q, word_letters(scan->list, word), first)
                      : !is_inside_tile(tape, last + 1)))
    return true;
  scan->wasted_steps += key.has_bare_q ? key.length : 1;
  return false;
}

static bool allows_accents(LineScan *scan, const Grid *grid, const Tape *tape, uint32_t word,
                           uint32_t first) {
  Span letters = word_letters(scan->list, word);
  for (uint32_t i = 0, at = first, inside = 0; i < letters.length; i++, at++) {
    inside = is_inside_tile(tape, at) ? inside + 1 : 0;
    const TileLetters *tile = &scan->tiles[grid->tiles[tape->places[at] / DIRECTION_COUNT]];
    scan->forgiveness->seen[i] = tile->accents[inside];
    at += scan->q != Q_PLAIN && is_bare_q(letters, i);
  }
  if (forgiveness_allows(scan->forgiveness, word)) return true;
  scan->wasted_steps += letters.length;
  return false;
}

static bool log_hits(LineScan *scan, const Grid *grid, const Tape *tape, Findings *findings,
                     Tally *tally) {
  uint32_t ending_count = find_endings(scan->first_words, tape, scan->endings);
  for (const Ending *ending = scan->endings; ending < scan->endings + ending_count; ending++) {
    for (uint32_t word = ending->word; word != NO_WORD; word = scan->keys[word].next_word) {
      Key key = scan->keys[word];
      uint32_t first = ending->last + 1 - key.length;
      if (!is_occurrence(scan, tape, word, first, ending->last) ||
          (scan->forgiveness && !allows_accents(scan, grid, tape, word, first)))
        continue;
      if (!findings_reserve(findings, HIT_NUMBERS)) return false;
      Hit hit = {word, tape->places[first]};
      memcpy(findings->log + findings->log_length, &hit, sizeof hit);
      findings->log_length += HIT_NUMBERS;
      tally->points += key.points;
      tally->hit_count++;
    }
  }
  return true;
}

// Scans the next lines, and takes their letters off the budget.
static bool scan_lines(LineScan *scan, const Grid *grid, Findings *findings, Tally *tally,
                       int64_t *budget) {
  uint32_t count = smaller(LINES_AT_ONCE, count_lines(grid->size) - scan->next_line);
  Tape *end = scan->tapes;
  for (uint32_t which = 0; which < TAPES_AT_ONCE; which++)
    scan->tapes[which].length = 0;
  for (; count > 0; count--) {
    GridLine line = line_at(grid->size, scan->next_line++);
    read_line(scan, end++, grid, line);
    read_line(scan, end++, grid, reversed(line, grid->size.width));
    *budget -= line.length;
  }
  find_states(scan->automaton, scan->tapes);
  for (const Tape *tape = scan->tapes; tape < end; tape++)
    if (!log_hits(scan, grid, tape, findings, tally)) return false;
  return true;
}

SearchStatus line_scan_step(LineScan *scan, const Grid *grid, Findings *findings, Tally *tally,
                            int64_t *budget) {
  while (scan->next_line < count_lines(grid->size)) {
    if (*budget <= 0) return SEARCH_PAUSED;
    uint64_t work_before = tally->hit_count + scan->wasted_steps;
    if (!scan_lines(scan, grid, findings, tally, budget)) return SEARCH_FAILED;
    *budget -= (int64_t)(tally->hit_count + scan->wasted_steps - work_before);
    if (!findings_within_limits(findings, grid, tally, scan->wasted_steps,
                                line_scan_fraction_done(scan, grid)))
      return SEARCH_FAILED;
  }
  scan->next_line = 0;
  scan->wasted_steps = 0;
  return SEARCH_DONE;
}

double line_scan_fraction_done(const LineScan *scan, const Grid *grid) {
  return (double)scan->next_line / count_lines(grid->size);
}

void line_scan_read_hits(const Findings *findings, const Tally *tally, Hit *hits) {
  memcpy(hits, findings->log + tally->log_start, tally->hit_count * sizeof *hits);
}
