#include "words/path_search.h"

#include "words/trie.h"

// A depth-first walk of grid and trie together. Each trie node's `unfound` has the letters under
// which a word is still to be found in this grid, so that no finished branch is entered again.
enum { OWN_WORD = 1 << LETTER_COUNT }; // In `unfound`: the word that ends at the node itself.

// The board has a border, so that a step needs no check of bounds. Cells of the border, and those
// that the path has used, hold a letter that no node has.
enum { BLOCKED = 31, ANY_LETTER = (1 << LETTER_COUNT) - 1, ONLY_U = 1 << LETTER_U };

// A path has a frame for each letter: a Q tile that reads as QU has two.
typedef struct {
  TrieNode *node;
  uint32_t cell;
  uint8_t letter;
  uint8_t covered;  // What the cell held before this frame.
  uint8_t step;     // The direction that led here, from 1; 0 if there was no step.
  uint16_t untried; // A bit for each direction to go on in, and perhaps ADD_U.
} Frame;

enum { ADD_U = 1 << DIRECTION_COUNT };

struct PathSearch {
  const WordList *list;
  QRule q;
  Trie trie;
  uint32_t *changed; // The nodes whose `unfound` must be put back for the next grid.
  uint32_t changed_count;

  uint8_t *board;
  uint32_t strides[DIRECTION_COUNT];
  uint32_t next_tile; // The next to start a path from.
  uint64_t steps;     // Taken in this grid.
  Frame *frames;      // The first holds the trie's root.
  Frame *top;
};

static void forget_finds(const PathSearch *search, TrieNode *node) {
  bool counts =
      node->word != NO_WORD && search->list->words[node->word].length >= CLASSIC_MIN_LETTERS;
  node->unfound = node->letters | (counts ? OWN_WORD : 0);
}

static size_t largest_board(const Games *games) {
  size_t largest = 0;
  for (const Grid *grid = games->grids; grid < games->grids + games->count; grid++) {
    size_t cells = (size_t)(grid->size.width + 2) * (grid->size.height + 2);
    if (cells > largest) largest = cells;
  }
  return largest;
}

PathSearch *path_search_open(Arena *arena, const Puzzle *puzzle) {
  PathSearch *search = ARENA_ZEROED(arena, PathSearch, 1);
  if (!search || !trie_build(arena, &puzzle->list, &search->trie)) return NULL;
  size_t cells = largest_board(&puzzle->games);
  search->list = &puzzle->list;
  search->q = puzzle->q;
  search->changed = ARENA_TAKE(arena, uint32_t, search->trie.node_count + puzzle->list.count);
  search->board = ARENA_TAKE(arena, uint8_t, cells);
  search->top = search->frames = ARENA_TAKE(arena, Frame, 2 * cells);
  if (!search->changed || !search->board || !search->frames) return NULL;
  search->frames[0] = (Frame){.node = search->trie.nodes};
  for (uint32_t node = 0; node < search->trie.node_count; node++)
    forget_finds(search, &search->trie.nodes[node]);
  return search;
}

static uint32_t cell_of(uint32_t tile, uint32_t width) {
  return (tile / width + 1) * (width + 2) + tile % width + 1;
}

static void set_up_board(PathSearch *search, const Grid *grid) {
  uint32_t width = grid->size.width;
  memset(search->board, BLOCKED, (size_t)(width + 2) * (grid->size.height + 2));
  for (uint32_t tile = 0; tile < count_tiles(grid); tile += width)
    memcpy(search->board + cell_of(tile, width), grid->tiles + tile, width);
  for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
    search->strides[direction] = stride_of(direction, width + 2);
  while (search->changed_count > 0)
    forget_finds(search, &search->trie.nodes[search->changed[--search->changed_count]]);
  search->steps = 0;
}

static void mark_found(PathSearch *search, TrieNode *node, uint32_t bit) {
  node->unfound &= ~bit;
  search->changed[search->changed_count++] = (uint32_t)(node - search->trie.nodes);
}

// Logs the word that the frames up to `top` spell.
static bool log_hit(PathSearch *search, const Frame *top, Findings *findings, Tally *tally) {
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
  Hit hit = {top->node->word, place_of(search->next_tile - 1, path_step(path, 0) - 1)};
  memcpy(record, &hit, sizeof hit);
  findings->log_length += HIT_NUMBERS + steps / PATH_STEPS_A_NUMBER + 1;
  tally->points += word_score(RULE_CLASSIC, letters);
  tally->hit_count++;
  mark_found(search, top->node, OWN_WORD);
  return true;
}

// What the Q rule lets follow a frame's letter: the letters of next tiles, and OWN_WORD.
static uint32_t allowed_after(const Frame *frame, QRule q) {
  if (frame->covered == BLOCKED && q != Q_ALWAYS_QU) return (ANY_LETTER & ~ONLY_U) | OWN_WORD;
  if (frame->letter == LETTER_Q && q == Q_QU) return ONLY_U;
  if (frame->letter == LETTER_Q && q == Q_ALWAYS_QU) return 0;
  return ANY_LETTER | OWN_WORD;
}

// The directions from `cell` in which the next tile is one of `letters`.
static uint32_t directions_to(const PathSearch *search, uint32_t cell, uint32_t letters) {
  uint32_t directions = 0;
  for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
    directions |= (letters >> search->board[cell + search->strides[direction]] & 1) << direction;
  return directions;
}

// Fills in the frame above `parent`. Returns whether it ends a word not yet found.
static bool push(PathSearch *search, Frame *parent, uint32_t cell, uint8_t step) {
  uint8_t covered = search->board[cell];
  uint8_t letter = covered == BLOCKED ? LETTER_U : covered;
  TrieNode *node = &search->trie.nodes[trie_child(parent->node, letter)];
  Frame frame = {.node = node, .cell = cell, .letter = letter, .covered = covered, .step = step};
  search->board[cell] = BLOCKED;
  uint32_t wanted = node->unfound & allowed_after(&frame, search->q);
  frame.untried = (uint16_t)directions_to(search, cell, wanted);
  if (letter == LETTER_Q && search->q != Q_PLAIN && node->unfound & ONLY_U) frame.untried |= ADD_U;
  parent[1] = frame;
  return wanted & OWN_WORD;
}

static void pop(PathSearch *search, const Frame *top) {
  search->board[top->cell] = top->covered;
  if (top->node->unfound == 0 && top[-1].node->unfound >> top->letter & 1)
    mark_found(search, top[-1].node, 1U << top->letter);
}

SearchStatus path_search_step(PathSearch *search, const Grid *grid, Findings *findings,
                              Tally *tally, int64_t *budget) {
  if (search->next_tile == 0) set_up_board(search, grid);
  Frame *top = search->top;
  int64_t steps = 0;
  while (steps < *budget) {
    uint32_t cell = top->cell;
    uint8_t step = 0;
    if (top->untried) {
      Direction direction = (Direction)__builtin_ctz(top->untried);
      top->untried &= (uint16_t)(top->untried - 1);
      if (direction < DIRECTION_COUNT) {
        cell += search->strides[direction];
        step = (uint8_t)(direction + 1);
      }
    } else if (top > search->frames) {
      pop(search, top--);
      continue;
    } else if (search->next_tile < count_tiles(grid)) {
      cell = cell_of(search->next_tile++, grid->size.width);
      if (!(top->node->unfound >> search->board[cell] & 1)) continue;
    } else {
      break;
    }
    steps++;
    if (push(search, top++, cell, step) && !log_hit(search, top, findings, tally))
      return SEARCH_FAILED;
  }
  bool paused = steps >= *budget;
  *budget -= steps;
  search->top = top;
  search->steps += (uint64_t)steps;
  if (!findings_within_limits(findings, grid, tally, search->steps)) return SEARCH_FAILED;
  if (paused) return SEARCH_PAUSED;
  search->next_tile = 0;
  return SEARCH_DONE;
}

double path_search_fraction_done(const PathSearch *search, const Grid *grid) {
  return (double)(search->next_tile - 1) / count_tiles(grid);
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
