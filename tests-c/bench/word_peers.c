// The native programs that the 5 by 5 kernel is measured against, under the default Q rule.
//
//     word_peers automaton|staged|trie GAMES WORDS SECONDS
//
// prints a JSON object: the time of a pass in its fastest batch, and a digest of the occurrences.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "import/words/exact.h"
#include "support/test_arena.h"
#include "support/test_text.h"
#include "words/puzzle.h"

enum { SIDE = 5, TILES = SIDE * SIDE, MOST_STATES = 1 << 16, MOST_GAME_HITS = 4096 };

// A word as tiles. One that leaves out its last U does not count where a U tile is next.
typedef struct {
  uint32_t word;
  uint8_t tiles;
  uint8_t points;
  bool has_conditions;
  bool refuses_u;
} Match;

// One cache line.
typedef struct {
  uint16_t next[LATIN_LETTERS];
  uint32_t first_match;
  uint32_t match_count;
  uint32_t fallback;
} State;

typedef struct {
  uint8_t length;
  uint8_t direction;
  uint8_t tiles[SIDE];
} Line;

typedef struct {
  Puzzle puzzle;
  uint8_t *tiles; // A byte each, as the kernel has them.
  State *states;
  uint32_t state_count;
  Match *matches;
  uint32_t match_count;
  Line lines[TILES * DIRECTION_COUNT];
  uint32_t line_count;
  Hit *hits;
  uint32_t *hit_ends; // One a game, like `points`.
  uint32_t *points;
} Peer;

static void require(bool condition, const char *complaint) {
  if (condition) return;
  (void)fprintf(stderr, "word_peers: %s\n", complaint);
  exit(2);
}

static void *take(Arena *arena, size_t count, size_t size) {
  void *block = arena_take_zeroed(arena, count, size);
  require(block, "out of memory");
  return block;
}

// Appends a match to a state's, which first move to the end of the array if need be.
static void add_match(Peer *peer, State *state, Match match) {
  require(peer->match_count + state->match_count < 16 * MOST_STATES, "too many words");
  if (state->first_match + state->match_count != peer->match_count) {
    memcpy(peer->matches + peer->match_count, peer->matches + state->first_match,
           state->match_count * sizeof match);
    state->first_match = peer->match_count;
    peer->match_count += state->match_count;
  }
  peer->matches[peer->match_count++] = match;
  state->match_count++;
}

static bool may_fit(Span word) {
  size_t tiles = word.length;
  for (size_t i = 0; i < word.length; i++)
    tiles -= word.data[i] == LETTER_Q && has_u_at(word, i + 1);
  return tiles <= SIDE;
}

// Adds each spelling in tiles of the word's letters from `next` on.
static void insert(Peer *peer, Span word, size_t next, uint32_t state, Match match) {
  if (next == word.length) {
    match.has_conditions = match.refuses_u || match.tiles == 1;
    add_match(peer, &peer->states[state], match);
    return;
  }
  if (match.tiles++ == SIDE) return;
  uint16_t *child = &peer->states[state].next[word.data[next]];
  if (*child == 0) {
    require(peer->state_count < MOST_STATES, "too many words for 16-bit states");
    *child = (uint16_t)peer->state_count++;
  }
  insert(peer, word, next + 1, *child, match);
  if (word.data[next] == LETTER_Q && has_u_at(word, next + 1) && !has_u_at(word, next + 2)) {
    match.refuses_u = next + 2 == word.length;
    insert(peer, word, next + 2, *child, match);
  }
}

// Fills in every missing edge, and gives each state its fallback's matches too.
static void make_automaton(Peer *peer, Arena *arena) {
  uint16_t *queue = take(arena, MOST_STATES, sizeof *queue);
  for (uint32_t head = 0, tail = 1; head < tail; head++) {
    State *state = &peer->states[queue[head]];
    const State *fallback = &peer->states[state->fallback];
    for (uint32_t i = 0; i < fallback->match_count; i++)
      add_match(peer, state, peer->matches[fallback->first_match + i]);
    for (uint32_t letter = 0; letter < LATIN_LETTERS; letter++) {
      uint16_t child = state->next[letter];
      if (child == 0) {
        state->next[letter] = fallback->next[letter];
        continue;
      }
      peer->states[child].fallback = head == 0 ? 0 : fallback->next[letter];
      queue[tail++] = child;
    }
  }
}

static bool is_on_grid(int x, int y) {
  return x >= 0 && x < SIDE && y >= 0 && y < SIDE;
}

// The lines that run to the edge: from every tile, or only from the opposite edge.
static void list_lines(Peer *peer, bool whole_only) {
  for (uint32_t place = 0; place < TILES * DIRECTION_COUNT; place++) {
    Line line = {.direction = place % DIRECTION_COUNT};
    int dx = (int)STEP_X[line.direction];
    int dy = (int)STEP_Y[line.direction];
    int x = (int)place / DIRECTION_COUNT % SIDE;
    int y = (int)place / DIRECTION_COUNT / SIDE;
    if (whole_only && is_on_grid(x - dx, y - dy)) continue;
    for (; is_on_grid(x, y); x += dx, y += dy)
      line.tiles[line.length++] = (uint8_t)(y * SIDE + x);
    if (line.length > 1 || line.direction == NORTH) peer->lines[peer->line_count++] = line;
  }
}

static inline Hit *record(const Peer *peer, const State *state, const uint8_t *tiles,
                          const Line *line, uint32_t end, Hit *hit, uint32_t *points) {
  const Match *match = peer->matches + state->first_match;
  for (const Match *last = match + state->match_count; match < last; match++) {
    if (match->has_conditions) {
      if (match->tiles == 1 && line->direction != NORTH) continue;
      if (match->refuses_u && end < line->length && tiles[line->tiles[end]] == LETTER_U) continue;
    }
    *hit++ = (Hit){match->word, place_of(line->tiles[end - match->tiles], line->direction)};
    *points += match->points;
  }
  return hit;
}

static Hit *run_automaton(const Peer *peer, const uint8_t *tiles, Hit *hit, uint32_t *total) {
  uint32_t points = 0;
  for (const Line *line = peer->lines; line < peer->lines + peer->line_count; line++) {
    const State *state = peer->states;
    for (uint32_t i = 0; i < line->length; i++) {
      state = &peer->states[state->next[tiles[line->tiles[i]]]];
      hit = record(peer, state, tiles, line, i + 1, hit, &points);
    }
  }
  *total = points;
  return hit;
}

// The same automaton, arranged for games that the processor cannot learn: it first lists where
// words end, with no branch on the letters, and then records them.
static Hit *run_automaton_in_stages(const Peer *peer, const uint8_t *tiles, Hit *hit,
                                    uint32_t *total) {
  struct {
    const State *state;
    uint32_t line;
    uint32_t end;
  } endings[TILES * DIRECTION_COUNT + 1];
  uint32_t count = 0;
  for (uint32_t index = 0; index < peer->line_count; index++) {
    const Line *line = &peer->lines[index];
    const State *state = peer->states;
    for (uint32_t i = 0; i < line->length; i++) {
      state = &peer->states[state->next[tiles[line->tiles[i]]]];
      endings[count].state = state;
      endings[count].line = index;
      endings[count].end = i + 1;
      count += state->match_count > 0;
    }
  }
  uint32_t points = 0;
  for (uint32_t i = 0; i < count; i++)
    hit = record(peer, endings[i].state, tiles, &peer->lines[endings[i].line], endings[i].end, hit,
                 &points);
  *total = points;
  return hit;
}

static Hit *walk_trie(const Peer *peer, const uint8_t *tiles, Hit *hit, uint32_t *total) {
  uint32_t points = 0;
  for (const Line *line = peer->lines; line < peer->lines + peer->line_count; line++) {
    uint32_t state = 0;
    for (uint32_t i = 0; i < line->length; i++) {
      state = peer->states[state].next[tiles[line->tiles[i]]];
      if (state == 0) break;
      hit = record(peer, &peer->states[state], tiles, line, i + 1, hit, &points);
    }
  }
  *total = points;
  return hit;
}

typedef Hit *Scan(const Peer *peer, const uint8_t *tiles, Hit *hit, uint32_t *total);

static void make_pass(Peer *peer, Scan *scan) {
  Hit *hit = peer->hits;
  for (uint32_t game = 0; game < peer->puzzle.games.count; game++) {
    const uint8_t *tiles = peer->tiles + game * TILES;
    hit = scan(peer, tiles, hit, &peer->points[game]);
    peer->hit_ends[game] = (uint32_t)(hit - peer->hits);
  }
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double fastest_pass(Peer *peer, Scan *scan, double seconds) {
  static const double BATCH_SECONDS = 0.005;
  double fastest = HUGE_VAL;
  for (double end = now() + seconds; now() < end;) {
    double start = now();
    uint32_t passes = 0;
    for (; passes == 0 || now() < start + BATCH_SECONDS; passes++)
      make_pass(peer, scan);
    double each = (now() - start) / passes;
    if (each < fastest) fastest = each;
  }
  return fastest;
}

// The benchmark script sums the same hash over the kernel's occurrences.
static void print_result(const Peer *peer, double seconds) {
  uint32_t digest = 0;
  uint64_t points = 0;
  for (uint32_t game = 0, hit = 0; game < peer->puzzle.games.count; game++) {
    points += peer->points[game];
    for (; hit < peer->hit_ends[game]; hit++) {
      uint32_t line = entry_of(&peer->puzzle, peer->hits[hit].word)->line;
      uint32_t hash = (line * 0x9E3779B1U ^ (game << 8 | peer->hits[hit].place)) * 0x85EBCA6BU;
      digest += hash ^ hash >> 15;
    }
  }
  printf("{\"seconds\": %.9f, \"points\": %llu, \"digest\": %u}\n", seconds,
         (unsigned long long)points, digest);
}

static const Text *read_file(Arena *arena, const char *path, Report *report) {
  FILE *file = fopen(path, "rb");
  require(file && fseek(file, 0, SEEK_END) == 0, "cannot open a file");
  size_t length = (size_t)ftell(file);
  uint8_t *data = take(arena, length, 1);
  rewind(file);
  require(fread(data, 1, length, file) == length && fclose(file) == 0, "cannot read a file");
  const Text *text = test_text_open(arena, (Span){data, length}, report);
  require(text, "a file is not text");
  return text;
}

int main(int count, char **arguments) {
  require(count == 5, "expected automaton|staged|trie GAMES WORDS SECONDS");
  bool is_automaton = strcmp(arguments[1], "trie") != 0;
  Scan *scan = is_automaton ? run_automaton : walk_trie;
  if (strcmp(arguments[1], "staged") == 0) scan = run_automaton_in_stages;
  Arena *arena = &test_arena_open((size_t)1 << 30)->arena;
  Report *report = take(arena, 1, sizeof *report);
  Peer *peer = take(arena, 1, sizeof *peer);
  Puzzle *puzzle = &peer->puzzle;
  puzzle->rules = (Rules){KIND_CONTEST, RULE_LINES, Q_EITHER, 1, ACCENTS_AUTO};
  const Text *games = read_file(arena, arguments[2], report);
  const Text *words = read_file(arena, arguments[3], report);
  require(exact_games_read(arena, games, (GridSize){SIDE, SIDE}, &puzzle->games, report) &&
              exact_list_read(arena, words, &puzzle->entries, report) &&
              puzzle_spell(puzzle, arena, report),
          "cannot make sense of a file");

  peer->tiles = take(arena, puzzle->games.count, TILES);
  for (uint32_t tile = 0; tile < puzzle->games.count * TILES; tile++)
    peer->tiles[tile] = letters_at(puzzle, puzzle->games.grids, tile)->letters[0];
  peer->states = take(arena, MOST_STATES, sizeof(State));
  peer->state_count = 1;
  peer->matches = take(arena, 16 * (size_t)MOST_STATES, sizeof(Match));
  peer->hits =
      arena_take(arena, puzzle->games.count, MOST_GAME_HITS * sizeof(Hit)); // Mostly unused.
  require(peer->hits, "out of memory");
  peer->hit_ends = take(arena, puzzle->games.count, sizeof(uint32_t));
  peer->points = take(arena, puzzle->games.count, sizeof(uint32_t));
  for (uint32_t word = 0; word < puzzle->list.count; word++) {
    Span letters = word_letters(&puzzle->list, word);
    if (may_fit(letters))
      insert(peer, letters, 0, 0, (Match){.word = word, .points = (uint8_t)letters.length});
  }
  if (is_automaton) make_automaton(peer, arena);
  list_lines(peer, is_automaton);
  print_result(peer, fastest_pass(peer, scan, strtod(arguments[4], NULL)));
  return 0;
}
