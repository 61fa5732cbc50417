#include "words/near.h"

#include "words/chance.h"

// How many of a puzzle's near misses may be expected to be by chance. Where many words are not
// there, each must be that much less likely.
static const double BY_CHANCE = 0.15;

typedef struct {
  const GameView *view;
  uint64_t (*face_keys)[FACE_MAX_LETTERS];
  uint32_t *face_counts;
  double likeliest;

  // The entry in hand.
  Character *letters;
  uint64_t *keys;
  uint32_t length;
} Finder;

static uint64_t bare_key(Character letter) {
  return letter_key(&(Folding){.accents = ACCENTS_FOLD}, bare_letter(letter));
}

static void take_entry(Finder *finder, const Entries *entries, uint32_t entry) {
  finder->length = 0;
  for (Span rest = entries->entries[entry].typed; rest.length > 0;) {
    Character letter = text_take(entries->text, &rest);
    if (letter.kind != CHARACTER_LETTER) continue;
    finder->letters[finder->length] = letter;
    finder->keys[finder->length++] = bare_key(letter);
  }
}

// How many tiles may be wrong before chance could have done it; -1 if even none is too many.
static int most_wrong_tiles(const Finder *finder) {
  const Games *games = &finder->view->puzzle->games;
  double with_none = count_places(games, RULE_LINES, finder->length);
  double with_one = 0;
  for (uint32_t i = 0; i < finder->length; i++) {
    uint32_t count = 0;
    for (uint32_t face = 0; face < games->face_count; face++)
      count += finder->face_keys[face][0] == finder->keys[i] ? finder->face_counts[face] : 0;
    double share = share_of(count, count_all_tiles(games) - finder->face_counts[HOLE]);
    with_one = with_one * share + with_none;
    with_none *= share;
  }
  return with_one < finder->likeliest ? 1 : with_none < finder->likeliest ? 0 : -1;
}

static bool needs_mending(const Folding *folding, Character tile, Character wanted) {
  Character is = fold_tile_letter(folding, tile).letters[0];
  Character should_be = fold_entry_letter(folding, wanted, false).letters[0];
  return letter_key(folding, is) != letter_key(folding, should_be) ||
         (is.accent && should_be.accent && is.accent != should_be.accent);
}

// Lays the entry at the miss's place. It notes the mends too, if the miss has room for them.
static bool lay(const Finder *finder, NearMiss *miss, int most_wrong) {
  const GameView *view = finder->view;
  GridSize size = view->grid->size;
  Direction direction = miss->place % DIRECTION_COUNT;
  uint32_t x = miss->place / DIRECTION_COUNT % size.width;
  uint32_t y = miss->place / DIRECTION_COUNT / size.width;
  bool is_all_covered = true; // Then the tiles are some other word's.
  miss->tile_count = 0;
  for (uint32_t at = 0; at < finder->length; miss->tile_count++) {
    uint32_t tile = y * size.width + x;
    if (x >= size.width || y >= size.height || view->grid->tiles[tile] == HOLE) return false;
    const Face *face = &view->puzzle->games.faces[view->grid->tiles[tile]];
    bool is_alike = at + face->length <= finder->length &&
                    memcmp(finder->face_keys[view->grid->tiles[tile]], finder->keys + at,
                           face->length * sizeof *finder->keys) == 0;
    if (!is_alike && most_wrong-- == 0) return false;
    if (miss->mends &&
        (!is_alike || (face->length == 1 && needs_mending(&view->puzzle->alphabet.folding,
                                                          face->letters[0], finder->letters[at]))))
      miss->mends[miss->mend_count++] = (Mend){tile, finder->letters[at]};
    at += is_alike ? face->length : 1;
    is_all_covered &= view->covered[tile];
    x += (uint32_t)STEP_X[direction];
    y += (uint32_t)STEP_Y[direction];
  }
  return !is_all_covered;
}

static bool find_place(const Finder *finder, NearMiss *miss) {
  uint32_t places = count_tiles(finder->view->grid) * DIRECTION_COUNT;
  for (int wrong = 0, most = most_wrong_tiles(finder); wrong <= most; wrong++) {
    for (miss->place = 0; miss->place < places; miss->place++)
      if (lay(finder, miss, wrong)) return true;
  }
  return false;
}

static void sort_mends(NearMiss *miss) {
  uint32_t last = miss->mend_count - 1;
  bool is_backwards = miss->mends[0].tile > miss->mends[last].tile;
  for (uint32_t i = 0; is_backwards && i < last - i; i++) {
    Mend first = miss->mends[i];
    miss->mends[i] = miss->mends[last - i];
    miss->mends[last - i] = first;
  }
}

static bool open_finder(Finder *finder, Arena *arena, const GameView *view) {
  const Games *games = &view->puzzle->games;
  const Entries *entries = &view->puzzle->entries;
  size_t longest = 0;
  for (const Entry *entry = entries->entries; entry < entries->entries + entries->count; entry++)
    longest = entry->typed.length > longest ? entry->typed.length : longest;
  *finder = (Finder){view, .letters = ARENA_TAKE(arena, Character, longest)};
  finder->keys = ARENA_TAKE(arena, uint64_t, longest);
  finder->face_keys = arena_take(arena, games->face_count, sizeof *finder->face_keys);
  finder->face_counts = ARENA_ZEROED(arena, uint32_t, games->face_count);
  if (!finder->letters || !finder->keys || !finder->face_keys || !finder->face_counts) return false;
  for (uint32_t face = 0; face < games->face_count; face++) {
    for (uint32_t i = 0; i < FACE_MAX_LETTERS; i++)
      finder->face_keys[face][i] = bare_key(games->faces[face].letters[i]);
  }
  for (uint32_t tile = 0; tile < count_tiles(view->grid); tile++)
    finder->face_counts[view->grid->tiles[tile]]++;
  return true;
}

bool find_near_misses(Arena *arena, GameView *view, NearMisses *near) {
  const Puzzle *puzzle = view->puzzle;
  *near = (NearMisses){0};
  if (!expects_every_word(puzzle) || count_tiles(puzzle->games.grids) > NEAR_MAX_TILES) return true;
  game_view_choose(view, 0);
  game_view_cover(view);
  game_view_find_entries(view, 0, 1);
  Finder finder;
  near->misses = ARENA_TAKE(arena, NearMiss, puzzle->entries.count);
  if (!near->misses || !open_finder(&finder, arena, view)) return false;
  uint32_t missing = 0;
  for (uint32_t entry = 0; entry < puzzle->entries.count; entry++)
    missing += is_missing(view, entry);
  finder.likeliest = BY_CHANCE / larger(missing, 1);
  for (uint32_t entry = 0; entry < puzzle->entries.count; entry++) {
    if (!is_missing(view, entry)) continue;
    NearMiss miss = {.entry = entry};
    take_entry(&finder, &puzzle->entries, entry);
    if (finder.length > FACE_MAX_LETTERS * GRID_MAX_SIDE || !find_place(&finder, &miss)) continue;
    miss.mends = ARENA_TAKE(arena, Mend, finder.length);
    if (!miss.mends) return false;
    lay(&finder, &miss, 1);
    if (miss.mend_count == 0) continue; // It is only too short to count.
    sort_mends(&miss);
    near->misses[near->count++] = miss;
  }
  return true;
}

static void json_mending(Json *json, const NearMiss *miss, uint32_t width) {
  json_open_array(json, "tiles");
  uint32_t stride = stride_of(miss->place % DIRECTION_COUNT, width);
  for (uint32_t i = 0; i < miss->tile_count; i++)
    json_number(json, NULL, miss->place / DIRECTION_COUNT + i * stride);
  json_close_array(json);
  json_open_array(json, "mends");
  for (const Mend *mend = miss->mends; mend < miss->mends + miss->mend_count; mend++) {
    json_open_object(json, NULL);
    json_number(json, "tile", mend->tile);
    write_capital(json_open_string(json, "letter"), mend->letter);
    json_close_string(json);
    json_close_object(json);
  }
  json_close_array(json);
}

void json_near_misses(Json *json, const Puzzle *puzzle, NearMisses near, bool says_how_to_mend) {
  uint32_t width = puzzle->games.grids[0].size.width;
  json_open_array(json, "near");
  for (uint32_t i = 0; i < near.count; i++) {
    const NearMiss *miss = &near.misses[i];
    json_open_object(json, NULL);
    json_string(json, "entry", puzzle->entries.entries[miss->entry].typed);
    json_number(json, "x", miss->place / DIRECTION_COUNT % width);
    json_number(json, "y", miss->place / DIRECTION_COUNT / width);
    json_number(json, "direction", miss->place % DIRECTION_COUNT + 1);
    if (says_how_to_mend) json_mending(json, miss, width);
    json_close_object(json);
  }
  json_close_array(json);
}
