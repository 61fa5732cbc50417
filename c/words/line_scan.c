#include "words/line_scan.h"

#include "words/automaton.h"

// A Q tile that may read in two ways would fork an automaton. So, unless Q is plain, a U is added
// after every Q that lacks one, in lines and words alike: both readings are then the same letters,
// and the few matches that this lets in wrongly are checked afterwards. A word so padded is a key.

enum { MAX_READING = 2 * GRID_MAX_SIDE };

typedef struct {
  uint32_t first_tile;
  uint32_t length;
  Direction direction;
} GridLine;

// A line as the automaton reads it. An added U has the same place as its Q.
typedef struct {
  uint32_t length;
  uint8_t letters[MAX_READING];
  uint32_t places[MAX_READING];
  uint32_t states[MAX_READING]; // The automaton's, after each letter.
} Reading;

// Where in a reading some words end, and the first of them.
typedef struct {
  uint32_t last;
  uint32_t word;
} Ending;

typedef struct {
  uint16_t word;
  uint16_t key;
} Lengths;

struct LineScan {
  const WordList *list;
  QRule q;
  Automaton automaton;
  Lengths *lengths; // One a word.
  uint32_t next_line;
  uint64_t wasted_steps; // In this grid, on matches that the Q rule turned down.
  Reading readings[2];   // The line in hand, forwards and backwards.
  Ending endings[MAX_READING];
};

static bool is_bare_q(Span word, size_t index) {
  return word.data[index] == LETTER_Q && !has_u_at(word, index + 1);
}

// Returns the key's length, or 0 for a word that is too long for any grid.
static uint32_t write_key(Span word, QRule q, Writer *keys) {
  if (word.length > MAX_READING) return 0;
  size_t start = keys->length;
  for (size_t i = 0; i < word.length; i++) {
    write_char(keys, (char)word.data[i]);
    if (q != Q_PLAIN && is_bare_q(word, i)) write_char(keys, LETTER_U);
  }
  return (uint32_t)(keys->length - start);
}

LineScan *line_scan_open(Arena *arena, const WordList *list, QRule q) {
  LineScan *scan = ARENA_ZEROED(arena, LineScan, 1);
  Lengths *lengths = ARENA_TAKE(arena, Lengths, list->count);
  Word *keys = ARENA_TAKE(arena, Word, list->count);
  if (!scan || !lengths || !keys) return NULL;
  scan->list = list;
  scan->q = q;
  scan->lengths = lengths;

  Writer letters = {.arena = arena};
  for (uint32_t word = 0; word < list->count; word++) {
    keys[word].start = (uint32_t)letters.length;
    keys[word].length = write_key(word_letters(list, word), q, &letters);
    lengths[word] = (Lengths){(uint16_t)list->words[word].length, (uint16_t)keys[word].length};
  }
  WordList key_list = {.words = keys, .count = list->count, .letters = letters.data};
  return !letters.failed && automaton_build(arena, &key_list, &scan->automaton) ? scan : NULL;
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

static void read_line(Reading *reading, const Grid *grid, GridLine line, QRule q) {
  uint32_t stride = stride_of(line.direction, grid->size.width);
  uint32_t length = 0;
  for (uint32_t left = line.length, tile = line.first_tile; left > 0; left--, tile += stride) {
    uint8_t letter = grid->tiles[tile];
    reading->letters[length] = letter;
    reading->places[length++] = place_of(tile, line.direction);
    if (letter != LETTER_Q || q == Q_PLAIN) continue;
    if (left > 1 && grid->tiles[tile + stride] == LETTER_U) continue;
    reading->letters[length] = LETTER_U;
    reading->places[length++] = place_of(tile, line.direction);
  }
  reading->length = length;
}

// Each step waits for memory, so the two readings take theirs in turn and wait together. If one is
// shorter it goes on through old letters, whose states are never looked at.
static void find_states(const Automaton *automaton, Reading *one, Reading *other) {
  uint32_t one_state = TRIE_ROOT;
  uint32_t other_state = TRIE_ROOT;
  for (uint32_t i = 0; i < larger(one->length, other->length); i++) {
    one->states[i] = one_state = automaton_next(automaton, one_state, one->letters[i]);
    other->states[i] = other_state = automaton_next(automaton, other_state, other->letters[i]);
  }
}

// Whether a word ends at a letter cannot be predicted, so this lists the endings with no branch.
static uint32_t find_endings(const Trie *trie, const Reading *reading, Ending *endings) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < reading->length; i++) {
    uint32_t word = trie->nodes[reading->states[i]].word;
    endings[count] = (Ending){i, word};
    count += word != NO_WORD;
  }
  return count;
}

static bool is_added_u(const Reading *reading, uint32_t index) {
  return index > 0 && reading->places[index] == reading->places[index - 1];
}

// Whether every Q that has no U in the word may be read so, its key having matched at `first`.
static bool allows_bare_qs(const Reading *reading, QRule q, Span word, uint32_t first) {
  for (uint32_t i = 0, at = first; i < word.length; i++, at++) {
    if (!is_bare_q(word, i)) continue;
    bool u_tile_follows = !is_added_u(reading, ++at);
    if (u_tile_follows ? i + 1 < word.length : q != Q_EITHER) return false;
  }
  return true;
}

// Whether a key that matched from `first` to `last` is an occurrence of its word.
static bool is_occurrence(LineScan *scan, const Reading *reading, uint32_t word, uint32_t first,
                          uint32_t last) {
  Lengths lengths = scan->lengths[word];
  if (lengths.word == 1 || reading->places[first] == reading->places[last]) {
    if (reading->places[first] % DIRECTION_COUNT != NORTH) return false; // One tile counts once.
  }
  if (!is_added_u(reading, first) &&
      (lengths.key == lengths.word ||
       allows_bare_qs(reading, scan->q, word_letters(scan->list, word), first)))
    return true;
  scan->wasted_steps += lengths.key == lengths.word ? 1 : lengths.word;
  return false;
}

static bool log_hits(LineScan *scan, const Reading *reading, Findings *findings, Tally *tally) {
  uint32_t ending_count = find_endings(&scan->automaton.trie, reading, scan->endings);
  const uint32_t *next_word = scan->automaton.trie.twins;
  for (const Ending *ending = scan->endings; ending < scan->endings + ending_count; ending++) {
    for (uint32_t word = ending->word; word != NO_WORD; word = next_word[word]) {
      Lengths lengths = scan->lengths[word];
      uint32_t first = ending->last + 1 - lengths.key;
      if (!is_occurrence(scan, reading, word, first, ending->last)) continue;
      if (!findings_reserve(findings, HIT_NUMBERS)) return false;
      Hit hit = {word, reading->places[first]};
      memcpy(findings->log + findings->log_length, &hit, sizeof hit);
      findings->log_length += HIT_NUMBERS;
      tally->points += lengths.word;
      tally->hit_count++;
    }
  }
  return true;
}

static bool scan_line(LineScan *scan, const Grid *grid, GridLine line, Findings *findings,
                      Tally *tally) {
  Reading *forwards = &scan->readings[0];
  Reading *backwards = &scan->readings[1];
  read_line(forwards, grid, line, scan->q);
  read_line(backwards, grid, reversed(line, grid->size.width), scan->q);
  find_states(&scan->automaton, forwards, backwards);
  return log_hits(scan, forwards, findings, tally) && log_hits(scan, backwards, findings, tally);
}

SearchStatus line_scan_step(LineScan *scan, const Grid *grid, Findings *findings, Tally *tally,
                            int64_t *budget) {
  for (; scan->next_line < count_lines(grid->size); scan->next_line++) {
    if (*budget <= 0) return SEARCH_PAUSED;
    uint64_t work_before = tally->hit_count + scan->wasted_steps;
    GridLine line = line_at(grid->size, scan->next_line);
    if (!scan_line(scan, grid, line, findings, tally)) return SEARCH_FAILED;
    *budget -= (int64_t)(tally->hit_count + scan->wasted_steps - work_before) + line.length;
    if (!findings_within_limits(findings, grid, tally, scan->wasted_steps)) return SEARCH_FAILED;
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
