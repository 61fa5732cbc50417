#include "words/game_view.h"

bool game_view_open(GameView *view, Arena *arena, const GridSearch *search, Report *report) {
  const Puzzle *puzzle = search->puzzle;
  uint32_t most_hits = 0;
  uint32_t most_tiles = 0;
  for (uint32_t game = 0; game < puzzle->games.count; game++) {
    most_hits = larger(most_hits, search->findings.tallies[game].hit_count);
    most_tiles = larger(most_tiles, count_tiles(&puzzle->games.grids[game]));
  }
  *view = (GameView){search, puzzle, most_hits, .most_tiles = most_tiles};
  view->hits = ARENA_TAKE(arena, Hit, most_hits);
  view->spare = ARENA_TAKE(arena, Hit, most_hits);
  view->paths = ARENA_TAKE(arena, Path, puzzle->rules.rule == RULE_BOGGLE ? puzzle->list.count : 0);
  view->covered = ARENA_TAKE(arena, bool, most_tiles);
  view->found = ARENA_TAKE(arena, bool, puzzle->entries.count);
  view->trace = ARENA_TAKE(arena, TracedTile, most_tiles);
  return (view->hits && view->spare && view->paths && view->covered && view->found &&
          view->trace) ||
         report_out_of_memory(report);
}

// A radix sort, which passes over the bytes that are 0 in every key.
static void sort_hits(GameView *view) {
  uint32_t count = view->tally->hit_count;
  uint64_t bits_in_use = 0;
  for (uint32_t i = 0; i < count; i++)
    bits_in_use |= hit_sort_key(view->hits[i]);
  for (unsigned shift = 0; shift < 64; shift += 8) {
    if ((uint8_t)(bits_in_use >> shift) == 0) continue;
    Hit *from = view->hits;
    Hit *to = view->spare;
    uint32_t starts[UINT8_MAX + 2] = {0};
    for (uint32_t i = 0; i < count; i++)
      starts[(uint8_t)(hit_sort_key(from[i]) >> shift) + 1]++;
    for (unsigned digit = 0; digit < UINT8_MAX; digit++)
      starts[digit + 1] += starts[digit];
    for (uint32_t i = 0; i < count; i++)
      to[starts[(uint8_t)(hit_sort_key(from[i]) >> shift)]++] = from[i];
    view->hits = to;
    view->spare = from;
  }
}

void game_view_choose(GameView *view, uint32_t game) {
  if (view->grid && view->game == game) return;
  view->game = game;
  view->grid = &view->puzzle->games.grids[game];
  view->tally = &view->search->findings.tallies[game];
  view->knows_coverage = false;
  grid_search_read_hits(view->search, game, view->hits, view->paths);
  sort_hits(view);
}

// The step that follows a hit's tile number `index`: false at the grid's edge or the path's end.
static bool next_direction(const GameView *view, Hit hit, uint32_t index, Direction *direction) {
  if (view->puzzle->rules.rule == RULE_BOGGLE) {
    uint32_t step = view->paths[hit.word][index];
    *direction = step - 1;
    return step != 0;
  }
  *direction = hit_direction(hit);
  GridSize size = view->grid->size;
  uint32_t tile = view->trace[index].tile;
  return tile % size.width + (uint32_t)STEP_X[*direction] < size.width &&
         tile / size.width + (uint32_t)STEP_Y[*direction] < size.height;
}

uint32_t game_view_trace(GameView *view, Hit hit) {
  const Puzzle *puzzle = view->puzzle;
  const Grid *grid = view->grid;
  Span word = word_letters(&puzzle->list, hit.word);
  uint32_t count = 0;
  for (uint32_t i = 0, tile = hit_tile(hit); i < word.length; count++) {
    bool may_add_u =
        word.data[i] == LETTER_Q && has_u_at(word, i + 1) && puzzle->alphabet.q != Q_PLAIN;
    uint32_t length = letters_at(puzzle, grid, tile)->length;
    bool is_q = puzzle->games.faces[grid->tiles[tile]].letters[0].capital == 'Q';
    view->trace[count] = (TracedTile){tile, is_q && length > 1};
    Direction direction = NORTH;
    bool goes_on = next_direction(view, hit, count, &direction);
    if (goes_on) tile += stride_of(direction, grid->size.width);
    bool u_is_next = goes_on && letters_at(puzzle, grid, tile)->letters[0] == LETTER_U;
    view->trace[count].reads_qu |= may_add_u && !u_is_next;
    i += length + (may_add_u && !u_is_next);
  }
  return count;
}

void game_view_write_word(GameView *view, Hit hit, Writer *out) {
  const Puzzle *puzzle = view->puzzle;
  if (puzzle->games.face_count == USUAL_FACES) { // A to Z need no tracing, which is slow.
    Span letters = word_letters(&puzzle->list, hit.word);
    for (size_t i = 0; i < letters.length; i++)
      write_char(out, (char)('A' + letters.data[i]));
    return;
  }
  uint32_t count = game_view_trace(view, hit);
  for (const TracedTile *traced = view->trace; traced < view->trace + count; traced++) {
    const Face *face = &puzzle->games.faces[view->grid->tiles[traced->tile]];
    write_face_letters(&puzzle->alphabet.folding, face, traced->reads_qu, out);
  }
}

void game_view_cover(GameView *view) {
  if (view->knows_coverage) return;
  view->knows_coverage = true;
  uint32_t uncovered = count_tiles(view->grid);
  memset(view->covered, false, uncovered);
  for (uint32_t i = 0; i < view->tally->hit_count && uncovered > 0; i++) {
    for (uint32_t left = game_view_trace(view, view->hits[i]); left > 0; left--) {
      bool *covered = &view->covered[view->trace[left - 1].tile];
      uncovered -= !*covered;
      *covered = true;
    }
  }
}

// A game's hits in any order, and how many there are.
static const Hit *peek_at_hits(GameView *view, uint32_t game, uint32_t *count) {
  *count = view->search->findings.tallies[game].hit_count;
  if (view->grid && view->game == game) return view->hits;
  if (view->puzzle->rules.rule == RULE_BOGGLE)
    view->grid = NULL; // Its paths are about to be replaced.
  grid_search_read_hits(view->search, game, view->spare, view->paths);
  return view->spare;
}

void game_view_find_entries(GameView *view, uint32_t first_game, uint32_t game_count) {
  memset(view->found, false, view->puzzle->entries.count);
  for (uint32_t game = first_game; game < first_game + game_count; game++) {
    uint32_t count = 0;
    const Hit *hits = peek_at_hits(view, game, &count);
    for (uint32_t i = 0; i < count; i++)
      view->found[view->puzzle->list.words[hits[i].word].entry] = true;
  }
}

bool game_view_has_entry(GameView *view, uint32_t game, uint32_t entry) {
  uint32_t count = 0;
  const Hit *hits = peek_at_hits(view, game, &count);
  for (uint32_t i = 0; i < count; i++)
    if (view->puzzle->list.words[hits[i].word].entry == entry) return true;
  return false;
}
