#include "words/path_search.h"

#include "words/trie.h"

// A depth-first walk of grid and trie together. Each trie node's `unfound` has the letters under
// which a word is still to be found in this grid, so that no finished branch is entered again. A
// node's own word is taken out of it once it is found.

// One letter of a tile, and what may follow it. The stage of a tile's next letter is the next one.
typedef struct {
  uint64_t next_tiles;  // The letters that a neighbour may start with.
  uint64_t next_letter; // The tile's own, if it has one or the Q rule may add one.
  uint8_t letter;
  bool may_end;
  Accent accent;
} Stage;

// A path has a frame for each letter.
typedef struct {
  TrieNode *node;
  const Stage *stage;
  uint64_t covered; // What the board had at the cell before this frame.
  uint32_t cell;
  uint8_t step;     // The direction that led here, from 1; 0 if there was no step.
  uint16_t untried; // A bit for each direction to go on in, and perhaps STAY.
} Frame;

enum { STAY = 1 << DIRECTION_COUNT };

// What must be put back in a node for the next grid.
typedef struct {
  TrieNode *node;
  uint32_t word;
} Change;

struct PathSearch {
  const Puzzle *puzzle;
  Forgiveness *forgiveness;
  Stage (*stages)[TILE_MAX_LETTERS]; // By face.
  Trie trie;
  Change *changes;
  uint32_t change_count;
  uint32_t serial;    // Of the grid in hand.
  uint32_t *found_in; // By entry, the last that had it. NULL if the trie alone prevents repeats.

  // The board has a border, so that a step needs no check of bounds. Each cell has the bit of its
  // tile's first letter, or 0 for the border, a hole, or a tile that the path has used.
  uint64_t *board;
  Tile *tiles; // By cell.
  uint32_t strides[DIRECTION_COUNT];
  uint32_t next_tile; // The next to start a path from.
  uint64_t steps;     // Taken in this grid.
  Frame *frames;      // The first holds the trie's root.
  Frame *top;
};

static void set_stages(Stage *stages, const TileLetters *tile, QRule q) {
  if (tile->letters[0] == LETTER_Q && q != Q_PLAIN) {
    uint64_t u = letter_bit(LETTER_U);
    stages[0] = (Stage){q == Q_EITHER ? UINT64_MAX : u, u, LETTER_Q, q == Q_EITHER, 0};
    stages[1] = (Stage){~u, 0, LETTER_U, true, 0};
    return;
  }
  uint32_t last = tile->length - 1U;
  for (uint32_t i = 0; i < last; i++)
    stages[i] =
        (Stage){0, letter_bit(tile->letters[i + 1]), tile->letters[i], false, tile->accents[i]};
  stages[last] = (Stage){UINT64_MAX, 0, tile->letters[last], true, tile->accents[last]};
}

static size_t largest_board(const Games *games) {
  size_t largest = 0;
  for (const Grid *grid = games->grids; grid < games->grids + games->count; grid++) {
    size_t cells = (size_t)(grid->size.width + 2) * (grid->size.height + 2);
    if (cells > largest) largest = cells;
  }
  return largest;
}

PathSearch *path_search_open(Arena *arena, const Puzzle *puzzle, Forgiveness *forgiveness) {
  PathSearch *search = ARENA_ZEROED(arena, PathSearch, 1);
  if (!search || !trie_build(arena, &puzzle->list, &search->trie)) return NULL;
  size_t cells = largest_board(&puzzle->games);
  size_t most_letters = 0;
  for (uint32_t word = 0; word < puzzle->list.count; word++)
    most_letters = larger((uint32_t)most_letters, puzzle->list.words[word].length);
  if (most_letters > TILE_MAX_LETTERS * cells) most_letters = TILE_MAX_LETTERS * cells;
  search->puzzle = puzzle;
  search->changes = ARENA_TAKE(arena, Change, search->trie.node_count + puzzle->list.count);
  search->forgiveness = forgiveness;
  search->stages = arena_take(arena, puzzle->games.face_count, sizeof *search->stages);
  bool may_repeat = forgiveness || puzzle->has_spelt_out_words;
  if (may_repeat) search->found_in = ARENA_ZEROED(arena, uint32_t, puzzle->entries.count);
  search->board = ARENA_TAKE(arena, uint64_t, cells);
  search->tiles = ARENA_TAKE(arena, Tile, cells);
  search->top = search->frames = ARENA_TAKE(arena, Frame, most_letters + 1);
  if (!search->changes || !search->stages || (may_repeat && !search->found_in) || !search->board ||
      !search->tiles || !search->frames)
    return NULL;
  search->frames[0] = (Frame){.node = search->trie.nodes};
  for (uint32_t face = 0; face < puzzle->games.face_count; face++)
    set_stages(search->stages[face], &puzzle->alphabet.tiles[face], puzzle->alphabet.q);
  for (TrieNode *node = search->trie.nodes; node < search->trie.nodes + search->trie.node_count;
       node++)
    node->unfound = node->letters;
  return search;
}

static uint32_t cell_of(uint32_t tile, uint32_t width) {
  return (tile / width + 1) * (width + 2) + tile % width + 1;
}

static void forget_finds(PathSearch *search) {
  while (search->change_count > 0) {
    Change change = search->changes[--search->change_count];
    change.node->unfound = change.node->letters;
    change.node->word = change.word;
  }
}

static void set_up_board(PathSearch *search, const Grid *grid) {
  uint32_t width = grid->size.width;
  memset(search->board, 0, (size_t)(width + 2) * (grid->size.height + 2) * sizeof *search->board);
  for (uint32_t tile = 0; tile < count_tiles(grid); tile++) {
    uint32_t cell = cell_of(tile, width);
    Tile face = search->tiles[cell] = grid->tiles[tile];
    if (face != HOLE) search->board[cell] = letter_bit(search->stages[face][0].letter);
  }
  for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
    search->strides[direction] = stride_of(direction, width + 2);
  search->steps = 0;
  search->serial++;
}

static void note_change(PathSearch *search, TrieNode *node) {
  search->changes[search->change_count++] = (Change){node, node->word};
}

// Logs a word that the frames up to `top` spell, unless its entry has been found.
static bool log_hit(PathSearch *search, uint32_t word, const Frame *top, Findings *findings,
                    Tally *tally) {
  if (search->found_in) {
    uint32_t *found_in = &search->found_in[search->puzzle->list.words[word].entry];
    if (*found_in == search->serial) return true;
    *found_in = search->serial;
  }
  uint32_t letters = (uint32_t)(top - search->frames);
  if (!findings_reserve(findings, HIT_NUMBERS + letters / PATH_STEPS_A_NUMBER + 1)) return false;
  uint32_t *record = findings->log + findings->log_length;
  uint32_t *path = record + HIT_NUMBERS;
  uint32_t steps = 0;
  path[0] = 0;
  for (const Frame *frame = search->frames + 2; frame <= top; frame++) {
    if (frame->step == 0) continue;
    path[steps / PATH_STEPS_A_NUMBER] |= (uint32_t)frame->step << path_shift(steps);
    if (++steps % PATH_STEPS_A_NUMBER == 0) path[steps / PATH_STEPS_A_NUMBER] = 0;
  }
  Hit hit = {word, place_of(search->next_tile - 1, steps > 0 ? path_step(path, 0) - 1 : NORTH)};
  memcpy(record, &hit, sizeof hit);
  findings->log_length += HIT_NUMBERS + steps / PATH_STEPS_A_NUMBER + 1;
  tally->points += points_of(search->puzzle, word);
  tally->hit_count++;
  return true;
}

// Where accents are yet to be compared, another path may suit another word that ends here.
static bool take_words(PathSearch *search, const Frame *top, Findings *findings, Tally *tally) {
  uint32_t word = top->node->word;
  Forgiveness *forgiveness = search->forgiveness;
  if (!forgiveness) {
    note_change(search, top->node);
    top->node->word = NO_WORD;
    return log_hit(search, word, top, findings, tally);
  }
  for (const Frame *frame = search->frames + 1; frame <= top; frame++)
    forgiveness->seen[frame - search->frames - 1] = frame->stage->accent;
  for (; word != NO_WORD; word = search->trie.twins[word])
    if (forgiveness_allows(forgiveness, word) && !log_hit(search, word, top, findings, tally))
      return false;
  return true;
}

// The directions from `cell` in which the next tile starts with one of `letters`.
static uint32_t directions_to(const PathSearch *search, uint32_t cell, uint64_t letters) {
  const uint64_t *above = search->board + cell - search->strides[SOUTH] - 1;
  const uint64_t *level = above + search->strides[SOUTH];
  const uint64_t *below = level + search->strides[SOUTH];
  uint64_t around[] = {above[1], above[2], level[2], below[2],
                       below[1], below[0], level[0], above[0]};
  uint32_t directions = 0;
  for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
    directions |= (uint32_t)((letters & around[direction]) != 0) << direction;
  return directions;
}

// Fills in the frame above `parent`. Returns whether it ends a word not yet found.
static bool push(PathSearch *search, Frame *parent, const Stage *stage, uint32_t cell,
                 uint8_t step) {
  TrieNode *node = &search->trie.nodes[trie_child(parent->node, stage->letter)];
  uint32_t untried = directions_to(search, cell, node->unfound & stage->next_tiles);
  if (node->unfound & stage->next_letter) untried |= STAY;
  parent[1] = (Frame){node, stage, search->board[cell], cell, step, (uint16_t)untried};
  search->board[cell] = 0;
  return (node->word != NO_WORD) & stage->may_end;
}

static void pop(PathSearch *search, const Frame *top) {
  search->board[top->cell] = top->covered;
  TrieNode *parent = top[-1].node;
  uint64_t bit = letter_bit(top->stage->letter);
  if (top->node->unfound != 0 || top->node->word != NO_WORD || !(parent->unfound & bit)) return;
  note_change(search, parent);
  parent->unfound &= ~bit;
}

SearchStatus path_search_step(PathSearch *search, const Grid *grid, Findings *findings,
                              Tally *tally, int64_t *budget) {
  if (search->next_tile == 0) set_up_board(search, grid);
  Frame *top = search->top;
  int64_t steps = 0;
  while (steps < *budget) {
    uint32_t cell = top->cell;
    const Stage *stage = NULL;
    uint8_t step = 0;
    if (top->untried) {
      Direction direction = (Direction)__builtin_ctz(top->untried);
      top->untried &= (uint16_t)(top->untried - 1);
      if (direction < DIRECTION_COUNT) {
        cell += search->strides[direction];
        step = (uint8_t)(direction + 1);
      }
      stage = step ? search->stages[search->tiles[cell]] : top->stage + 1;
    } else if (top > search->frames) {
      pop(search, top--);
      continue;
    } else if (search->next_tile < count_tiles(grid)) {
      cell = cell_of(search->next_tile++, grid->size.width);
      if (!(top->node->unfound & search->board[cell])) continue;
      stage = search->stages[search->tiles[cell]];
    } else {
      break;
    }
    steps++;
    if (push(search, top++, stage, cell, step) && !take_words(search, top, findings, tally))
      return SEARCH_FAILED;
  }
  bool paused = steps >= *budget;
  *budget -= steps;
  search->top = top;
  search->steps += (uint64_t)steps;
  if (!findings_within_limits(findings, grid, tally, search->steps,
                              path_search_fraction_done(search, grid)))
    return SEARCH_FAILED;
  if (paused) return SEARCH_PAUSED;
  search->next_tile = 0;
  forget_finds(search);
  return SEARCH_DONE;
}

double path_search_fraction_done(const PathSearch *search, const Grid *grid) {
  return (double)(larger(search->next_tile, 1) - 1) / count_tiles(grid);
}

void path_search_read_hits(const Findings *findings, const Tally *tally, Hit *hits, Path *paths) {
  const uint32_t *record = findings->log + tally->log_start;
  for (Hit *hit = hits; hit < hits + tally->hit_count; hit++) {
    memcpy(hit, record, sizeof *hit);
    Path path = paths[hit->word] = record + HIT_NUMBERS;
    while (path_step(path, PATH_STEPS_A_NUMBER - 1) != 0)
      path++;
    record = path + 1;
  }
}
