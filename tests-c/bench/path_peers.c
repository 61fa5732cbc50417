// Two depth-first solvers for the classic rule, on boards of up to 32 tiles.
#include "bench/peer.h"
#include "words/trie.h"

enum { SET_BITS = 32, MOST_TILES = SET_BITS };

typedef struct {
  uint32_t letters;
  uint32_t first_child;
  uint32_t word : 28;
  uint32_t points : 4; // 0 if no word ends here.
  uint32_t last_game;  // In which it was found.
} Node;

typedef struct {
  Node *nodes;
  uint32_t tile_count;
  uint32_t neighbours[MOST_TILES]; // Like the other sets of tiles, a bit for each.

  uint32_t game;
  uint8_t letters[MOST_TILES];
  uint32_t letters_near[MOST_TILES];
  uint32_t tiles_with[SET_BITS]; // By letter.
  uint32_t place;
  Hit *hit;
  uint32_t points;
} Walker;

static inline Node *child_of(const Walker *walker, const Node *node, uint32_t letter) {
  return &walker->nodes[node->first_child +
                        (uint32_t)__builtin_popcount(node->letters & ((1U << letter) - 1))];
}

// Takes a Q on to its U, and logs any new word with no branch. NULL if the path ends.
static inline const Node *arrive(Walker *walker, Node *node, uint32_t letter) {
  if (letter == LETTER_Q) {
    if (!(node->letters >> LETTER_U & 1)) return NULL;
    node = child_of(walker, node, LETTER_U);
  }
  uint32_t points = node->last_game == walker->game ? 0 : node->points;
  node->last_game = walker->game;
  *walker->hit = (Hit){node->word, walker->place};
  walker->hit += points != 0;
  walker->points += points;
  return node;
}

// Tries only the letters that both the trie and the neighbours have.
static void walk_by_letters(Walker *walker, const Node *node, uint32_t tile, uint32_t unused) {
  uint32_t open = walker->neighbours[tile] & unused;
  for (uint32_t left = node->letters & walker->letters_near[tile]; left; left &= left - 1) {
    uint32_t letter = (uint32_t)__builtin_ctz(left);
    uint32_t tiles = walker->tiles_with[letter] & open;
    const Node *child = tiles ? arrive(walker, child_of(walker, node, letter), letter) : NULL;
    for (; child && tiles; tiles &= tiles - 1) {
      uint32_t next = (uint32_t)__builtin_ctz(tiles);
      if (child->letters & walker->letters_near[next])
        walk_by_letters(walker, child, next, unused & ~(1U << next));
    }
  }
}

// The compiler makes a few vector instructions of this.
static inline uint32_t tiles_with_any(const Walker *walker, uint32_t letters) {
  uint32_t tiles = 0;
  for (uint32_t letter = 0; letter < SET_BITS; letter++)
    tiles |= walker->tiles_with[letter] & -(letters >> letter & 1);
  return tiles;
}

// Works out which neighbours can follow, and so has one branch a step.
static void walk_by_neighbours(Walker *walker, const Node *node, uint32_t tiles, uint32_t unused) {
  do {
    uint32_t tile = (uint32_t)__builtin_ctz(tiles);
    uint32_t letter = walker->letters[tile];
    const Node *child = arrive(walker, child_of(walker, node, letter), letter);
    uint32_t next =
        child ? tiles_with_any(walker, child->letters) & walker->neighbours[tile] & unused : 0;
    if (next) walk_by_neighbours(walker, child, next, unused & ~(1U << tile));
  } while (tiles &= tiles - 1);
}

static inline Hit *solve(Walker *walker, const uint8_t *tiles, Hit *hit, uint32_t *points,
                         bool is_by_letters) {
  walker->game++;
  walker->hit = hit;
  walker->points = 0;
  memcpy(walker->letters, tiles, walker->tile_count);
  memset(walker->tiles_with, 0, sizeof walker->tiles_with);
  for (uint32_t tile = 0; tile < walker->tile_count; tile++) {
    walker->tiles_with[tiles[tile]] |= 1U << tile;
    walker->letters_near[tile] = 0;
    for (uint32_t near = walker->neighbours[tile]; is_by_letters && near; near &= near - 1)
      walker->letters_near[tile] |= 1U << tiles[__builtin_ctz(near)];
  }
  for (uint32_t tile = 0; tile < walker->tile_count; tile++) {
    walker->place = place_of(tile, NORTH);
    if (!(walker->nodes->letters >> tiles[tile] & 1)) continue;
    if (!is_by_letters) {
      walk_by_neighbours(walker, walker->nodes, 1U << tile, UINT32_MAX);
      continue;
    }
    const Node *node = arrive(walker, child_of(walker, walker->nodes, tiles[tile]), tiles[tile]);
    if (node) walk_by_letters(walker, node, tile, ~(1U << tile));
  }
  *points = walker->points;
  return walker->hit;
}

static Hit *solve_by_letters(void *walker, const uint8_t *tiles, Hit *hit, uint32_t *points) {
  return solve(walker, tiles, hit, points, true);
}

static Hit *solve_by_neighbours(void *walker, const uint8_t *tiles, Hit *hit, uint32_t *points) {
  return solve(walker, tiles, hit, points, false);
}

static uint32_t neighbours_of(uint32_t side, uint32_t x, uint32_t y) {
  uint32_t tiles = 0;
  for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
    uint32_t next_x = x + (uint32_t)STEP_X[direction];
    uint32_t next_y = y + (uint32_t)STEP_Y[direction];
    if (next_x < side && next_y < side) tiles |= 1U << (next_y * side + next_x);
  }
  return tiles;
}

Peer path_peer(const Race *race, const char *method) {
  Walker *walker = take(race->arena, 1, sizeof *walker);
  Trie trie;
  require(trie_build(race->arena, &race->puzzle.list, &trie), "out of memory");
  walker->nodes = take(race->arena, trie.node_count, sizeof(Node));
  for (uint32_t at = 0; at < trie.node_count; at++) {
    TrieNode node = trie.nodes[at];
    uint32_t points = node.word == NO_WORD ? 0 : points_of(&race->puzzle, node.word);
    walker->nodes[at] = (Node){(uint32_t)node.letters, node.first_child, node.word & 0xFFFFFFF,
                               .points = points & 15};
  }
  uint32_t side = race->side;
  walker->tile_count = side * side;
  require(walker->tile_count <= MOST_TILES, "the board is too large");
  for (uint32_t y = 0; y < side; y++)
    for (uint32_t x = 0; x < side; x++)
      walker->neighbours[y * side + x] = neighbours_of(side, x, y);
  return (Peer){strcmp(method, "letters") == 0 ? solve_by_letters : solve_by_neighbours, walker};
}
