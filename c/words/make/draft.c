#include "words/make/draft.h"

bool draft_open(Draft *draft, Arena *arena, const Stock *stock, GridSize size) {
  *draft = (Draft){.stock = stock, .size = size};
  uint32_t area = draft_area(draft);
  draft->tiles = ARENA_TAKE(arena, Tile, area);
  draft->owners = ARENA_TAKE(arena, Owners, area);
  draft->is_meant = ARENA_ZEROED(arena, bool, area);
  draft->places = ARENA_TAKE(arena, uint32_t, stock->word_count);
  draft->lots = ARENA_TAKE(arena, uint32_t, stock->puzzle.games.face_count);
  if (!draft->tiles || !draft->owners || !draft->is_meant || !draft->places || !draft->lots)
    return false;
  for (uint32_t tile = 0; tile < area; tile++)
    draft->tiles[tile] = HOLE;
  memset(draft->owners, UINT8_MAX, area * sizeof *draft->owners);
  memset(draft->places, UINT8_MAX, stock->word_count * sizeof *draft->places);
  return true;
}

uint32_t draft_word_at(const Draft *draft, uint32_t tile, uint32_t except) {
  for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
    uint32_t owner = draft->owners[tile].towards[direction];
    if (owner != NOBODY && owner != except) return owner;
  }
  return NOBODY;
}

// A word of one letter takes no step, but needs one to its name.
static void set_owner(Owners *owners, Direction direction, uint32_t index, size_t length,
                      uint32_t owner) {
  if (index > 0) owners->towards[opposite(direction)] = (uint16_t)owner;
  if (index == 0 || index + 1 < length) owners->towards[direction] = (uint16_t)owner;
}

void draft_lay(Draft *draft, uint32_t word, uint32_t place) {
  Tiles tiles = draft->stock->words[word];
  Direction direction = place % DIRECTION_COUNT;
  uint32_t stride = stride_of(direction, draft->size.width);
  for (uint32_t i = 0, tile = place / DIRECTION_COUNT; i < tiles.length; i++, tile += stride) {
    draft->covered += draft->tiles[tile] == HOLE;
    draft->tiles[tile] = tiles.data[i];
    set_owner(&draft->owners[tile], direction, i, tiles.length, word);
  }
  draft->places[word] = place;
}

void draft_lift(Draft *draft, uint32_t word) {
  uint32_t length = draft->stock->words[word].length;
  Direction direction = draft->places[word] % DIRECTION_COUNT;
  uint32_t stride = stride_of(direction, draft->size.width);
  uint32_t tile = draft->places[word] / DIRECTION_COUNT;
  for (uint32_t i = 0; i < length; i++, tile += stride) {
    set_owner(&draft->owners[tile], direction, i, length, NOBODY);
    if (draft_word_at(draft, tile, NOBODY) != NOBODY) continue;
    draft->tiles[tile] = HOLE;
    draft->covered--;
  }
  draft->places[word] = NO_PLACE;
}

void draft_clear_leftovers(Draft *draft) {
  for (uint32_t tile = 0; tile < draft_area(draft); tile++) {
    if (draft_word_at(draft, tile, NOBODY) == NOBODY) draft->tiles[tile] = HOLE;
    draft->is_meant[tile] = false;
  }
  draft->work += draft_area(draft);
}

uint32_t draft_owner_of_run(const Draft *draft, uint32_t first, Direction direction,
                            uint32_t length) {
  uint32_t stride = stride_of(direction, draft->size.width);
  uint32_t owner = draft->owners[first].towards[direction];
  for (uint32_t i = 1; i < length; i++)
    if (draft->owners[first + i * stride].towards[opposite(direction)] != owner) return NOBODY;
  return owner;
}

// How many tiles in a row, up to `most`, follow this one before an empty place or the edge.
static uint32_t count_filled(const Draft *draft, uint32_t tile, Direction direction,
                             uint32_t most) {
  GridSize size = draft->size;
  uint32_t x = tile % size.width;
  uint32_t y = tile / size.width;
  uint32_t count = 0;
  for (; count < most; count++) {
    x += (uint32_t)STEP_X[direction];
    y += (uint32_t)STEP_Y[direction];
    if (x >= size.width || y >= size.height || draft->tiles[y * size.width + x] == HOLE) break;
  }
  return count;
}

static bool is_excused(const Draft *draft, uint32_t first, Direction direction, uint32_t length) {
  if (length == 1) return draft_word_at(draft, first, NOBODY) != NOBODY;
  return draft_owner_of_run(draft, first, direction, length) != NOBODY;
}

// NULL if no string goes on with the tile.
static const TrieNode *node_after(const Taboo *taboo, const TrieNode *node, Tile tile) {
  const TileLetters *spelt = &taboo->tiles[tile];
  for (const uint8_t *letter = spelt->letters; letter < spelt->letters + spelt->length; letter++) {
    if (*letter == NO_LETTER || !trie_has_child(node, *letter)) return NULL;
    node = &taboo->trie.nodes[trie_child(node, *letter)];
  }
  return node;
}

static bool spells_along(Draft *draft, const Taboo *taboo, uint32_t tile, Direction direction) {
  uint32_t stride = stride_of(direction, draft->size.width);
  uint32_t before = count_filled(draft, tile, opposite(direction), taboo->longest);
  uint32_t after = count_filled(draft, tile, direction, taboo->longest);
  draft->work += before + after + 1;
  for (uint32_t lead = 0; lead <= before; lead++) {
    uint32_t first = tile - lead * stride;
    const TrieNode *node = taboo->trie.nodes;
    for (uint32_t i = 0; i <= lead + after; i++) {
      node = node_after(taboo, node, draft->tiles[first + i * stride]);
      if (!node) break;
      draft->work++;
      if (node->word != NO_WORD && i >= lead && !is_excused(draft, first, direction, i + 1))
        return true;
    }
  }
  return false;
}

bool draft_spells_taboo(Draft *draft, uint32_t tile) {
  for (Direction direction = 0; direction < DIRECTION_COUNT / 2; direction++) {
    if (spells_along(draft, &draft->stock->listed, tile, direction) ||
        spells_along(draft, &draft->stock->offensive, tile, direction))
      return true;
  }
  return false;
}
