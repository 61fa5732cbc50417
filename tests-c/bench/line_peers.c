// Three native searches of straight lines in 5 by 5 games, under the default Q rule.
#include "bench/peer.h"

enum { SIDE = 5, TILES = SIDE * SIDE, MOST_STATES = 1 << 16 };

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
  State *states;
  uint32_t state_count;
  Match *matches;
  uint32_t match_count;
  Line lines[TILES * DIRECTION_COUNT];
  uint32_t line_count;
} Machine;

// Appends a match to a state's, which first move to the end of the array if need be.
static void add_match(Machine *machine, State *state, Match match) {
  require(machine->match_count + state->match_count < 16 * MOST_STATES, "too many words");
  if (state->first_match + state->match_count != machine->match_count) {
    memcpy(machine->matches + machine->match_count, machine->matches + state->first_match,
           state->match_count * sizeof match);
    state->first_match = machine->match_count;
    machine->match_count += state->match_count;
  }
  machine->matches[machine->match_count++] = match;
  state->match_count++;
}

static bool may_fit(Span word) {
  size_t tiles = word.length;
  for (size_t i = 0; i < word.length; i++)
    tiles -= word.data[i] == LETTER_Q && has_u_at(word, i + 1);
  return tiles <= SIDE;
}

// Adds each spelling in tiles of the word's letters from `next` on.
static void insert(Machine *machine, Span word, size_t next, uint32_t state, Match match) {
  if (next == word.length) {
    match.has_conditions = match.refuses_u || match.tiles == 1;
    add_match(machine, &machine->states[state], match);
    return;
  }
  if (match.tiles++ == SIDE) return;
  uint16_t *child = &machine->states[state].next[word.data[next]];
  if (*child == 0) {
    require(machine->state_count < MOST_STATES, "too many words for 16-bit states");
    *child = (uint16_t)machine->state_count++;
  }
  insert(machine, word, next + 1, *child, match);
  if (word.data[next] == LETTER_Q && has_u_at(word, next + 1) && !has_u_at(word, next + 2)) {
    match.refuses_u = next + 2 == word.length;
    insert(machine, word, next + 2, *child, match);
  }
}

// Fills in every missing edge, and gives each state its fallback's matches too.
static void make_automaton(Machine *machine, Arena *arena) {
  uint16_t *queue = take(arena, MOST_STATES, sizeof *queue);
  for (uint32_t head = 0, tail = 1; head < tail; head++) {
    State *state = &machine->states[queue[head]];
    const State *fallback = &machine->states[state->fallback];
    for (uint32_t i = 0; i < fallback->match_count; i++)
      add_match(machine, state, machine->matches[fallback->first_match + i]);
    for (uint32_t letter = 0; letter < LATIN_LETTERS; letter++) {
      uint16_t child = state->next[letter];
      if (child == 0) {
        state->next[letter] = fallback->next[letter];
        continue;
      }
      machine->states[child].fallback = head == 0 ? 0 : fallback->next[letter];
      queue[tail++] = child;
    }
  }
}

static bool is_on_grid(int x, int y) {
  return x >= 0 && x < SIDE && y >= 0 && y < SIDE;
}

// The lines that run to the edge: from every tile, or only from the opposite edge.
static void list_lines(Machine *machine, bool whole_only) {
  for (uint32_t place = 0; place < TILES * DIRECTION_COUNT; place++) {
    Line line = {.direction = place % DIRECTION_COUNT};
    int dx = (int)STEP_X[line.direction];
    int dy = (int)STEP_Y[line.direction];
    int x = (int)place / DIRECTION_COUNT % SIDE;
    int y = (int)place / DIRECTION_COUNT / SIDE;
    if (whole_only && is_on_grid(x - dx, y - dy)) continue;
    for (; is_on_grid(x, y); x += dx, y += dy)
      line.tiles[line.length++] = (uint8_t)(y * SIDE + x);
    if (line.length > 1 || line.direction == NORTH) machine->lines[machine->line_count++] = line;
  }
}

static inline Hit *record(const Machine *machine, const State *state, const uint8_t *tiles,
                          const Line *line, uint32_t end, Hit *hit, uint32_t *points) {
  const Match *match = machine->matches + state->first_match;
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

static Hit *run_automaton(void *index, const uint8_t *tiles, Hit *hit, uint32_t *total) {
  const Machine *machine = index;
  uint32_t points = 0;
  for (const Line *line = machine->lines; line < machine->lines + machine->line_count; line++) {
    const State *state = machine->states;
    for (uint32_t i = 0; i < line->length; i++) {
      state = &machine->states[state->next[tiles[line->tiles[i]]]];
      hit = record(machine, state, tiles, line, i + 1, hit, &points);
    }
  }
  *total = points;
  return hit;
}

// The same automaton, arranged for games that the processor cannot learn: it first lists where
// words end, with no branch on the letters, and then records them.
static Hit *run_automaton_in_stages(void *index, const uint8_t *tiles, Hit *hit, uint32_t *total) {
  const Machine *machine = index;
  struct {
    const State *state;
    uint32_t line;
    uint32_t end;
  } endings[TILES * DIRECTION_COUNT + 1];
  uint32_t count = 0;
  for (uint32_t number = 0; number < machine->line_count; number++) {
    const Line *line = &machine->lines[number];
    const State *state = machine->states;
    for (uint32_t i = 0; i < line->length; i++) {
      state = &machine->states[state->next[tiles[line->tiles[i]]]];
      endings[count].state = state;
      endings[count].line = number;
      endings[count].end = i + 1;
      count += state->match_count > 0;
    }
  }
  uint32_t points = 0;
  for (uint32_t i = 0; i < count; i++)
    hit = record(machine, endings[i].state, tiles, &machine->lines[endings[i].line], endings[i].end,
                 hit, &points);
  *total = points;
  return hit;
}

static Hit *walk_trie(void *index, const uint8_t *tiles, Hit *hit, uint32_t *total) {
  const Machine *machine = index;
  uint32_t points = 0;
  for (const Line *line = machine->lines; line < machine->lines + machine->line_count; line++) {
    uint32_t state = 0;
    for (uint32_t i = 0; i < line->length; i++) {
      state = machine->states[state].next[tiles[line->tiles[i]]];
      if (state == 0) break;
      hit = record(machine, &machine->states[state], tiles, line, i + 1, hit, &points);
    }
  }
  *total = points;
  return hit;
}

Peer line_peer(const Race *race, const char *method) {
  require(race->side == SIDE, "the games must be 5 by 5");
  bool is_automaton = strcmp(method, "trie") != 0;
  Machine *machine = take(race->arena, 1, sizeof *machine);
  machine->states = take(race->arena, MOST_STATES, sizeof(State));
  machine->state_count = 1;
  machine->matches = take(race->arena, 16 * (size_t)MOST_STATES, sizeof(Match));
  for (uint32_t word = 0; word < race->puzzle.list.count; word++) {
    Span letters = word_letters(&race->puzzle.list, word);
    if (may_fit(letters))
      insert(machine, letters, 0, 0, (Match){.word = word, .points = (uint8_t)letters.length});
  }
  if (is_automaton) make_automaton(machine, race->arena);
  list_lines(machine, is_automaton);
  if (strcmp(method, "staged") == 0) return (Peer){run_automaton_in_stages, machine};
  return (Peer){is_automaton ? run_automaton : walk_trie, machine};
}
