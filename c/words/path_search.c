#include "words/path_search.h"

// A depth-first walk of grid and trie that takes up to a thousand paths a letter further at each
// step. Its loops over them have no branch that depends on the letters, so nothing is mispredicted
// and their cache misses overlap. Paths of one length stay in the order in which a walk of one path
// at a time would meet them, so each word is found along its first path.

enum { WIDTH = 1024, FIRST_TILES_AT_ONCE = 64 };

// A step of work is a turn of the walk, or this many of the paths that one turn takes further.
enum { PATHS_A_STEP = 4 };

// However large its budget, the search pauses this often to check the limits.
enum { STEPS_A_CHECK = 1 << 16 };

// Pruning pays only where the same words are found over and over, as in a grid of A's.
enum { STEPS_A_WORD_BEFORE_PRUNING = 8 };

// The number of a tip in its level, times STEP_COUNT, plus a step from it.
typedef uint16_t Move;

enum { MOST_MOVES_A_TIP = DIRECTION_COUNT + 1 };

// The paths of one length. Its tips and its moves follow those of the level before.
typedef struct {
  Tip *tips;
  Tip *tips_end;
  const Move *next_move; // Of those still to be made.
  Move *moves_end;
} Level;

struct PathSearch {
  Shorts steps_of[1 << DIRECTION_COUNT]; // A set of directions, as a list.
  const Tip *endings[WIDTH + 1];
  PathFinds finds;
  uint32_t longest_word;

  PathBoard board;
  Level *levels;        // By the letters in their paths. The first has none.
  Tip *tips;            // For all levels.
  Move *moves;          // Likewise.
  Spot **trail;         // See `is_on_path`.
  uint32_t wide_levels; // From this one on, a level has one path at a time.
  uint32_t depth;       // Of the level in hand.
  uint32_t tiles_begun; // As the first of a path.
  uint32_t tiles_done;
  uint64_t steps; // Taken in this grid.
};

PathSearch *path_search_open(Arena *arena, const Puzzle *puzzle, Forgiveness *forgiveness) {
  PathSearch *search = ARENA_ZEROED(arena, PathSearch, 1);
  if (!search || !path_finds_open(&search->finds, arena, puzzle, forgiveness)) return NULL;
  for (uint32_t word = 0; word < puzzle->list.count; word++)
    search->longest_word = larger(search->longest_word, puzzle->list.words[word].length);
  for (uint32_t set = 0; set < COUNT_OF(search->steps_of); set++)
    for (uint32_t left = set, i = 0; left; left &= left - 1)
      search->steps_of[set][i++] = (uint16_t)__builtin_ctz(left);
  return search;
}

// A set of tiles is exact if no two tiles share a bit, or while a path is too short to reach both.
static uint32_t count_wide_levels(GridSize size) {
  bool fits_window = size.width <= WINDOW_SIDE && size.height <= WINDOW_SIDE;
  return fits_window ? size.width * size.height * TILE_MAX_LETTERS + 1 : WINDOW_SIDE;
}

bool path_search_aim(PathSearch *search, Arena *arena, const Puzzle *puzzle) {
  uint32_t most_tiles = 0;
  uint32_t wide_levels = 0;
  for (const Grid *grid = puzzle->games.grids; grid < puzzle->games.grids + puzzle->games.count;
       grid++) {
    most_tiles = larger(most_tiles, count_tiles(grid));
    wide_levels = larger(wide_levels, count_wide_levels(grid->size));
  }
  uint32_t levels = smaller(search->longest_word, TILE_MAX_LETTERS * most_tiles) + 1;
  uint32_t tips = smaller(levels, wide_levels) * WIDTH + levels;
  search->tiles_begun = 0;
  search->levels = ARENA_TAKE(arena, Level, levels);
  search->tips = ARENA_TAKE(arena, Tip, tips);
  search->moves = ARENA_TAKE(arena, Move, tips * MOST_MOVES_A_TIP);
  search->trail = ARENA_TAKE(arena, Spot *, levels);
  return search->levels && search->tips && search->moves && search->trail &&
         path_board_open(&search->board, arena, puzzle);
}

// The first level has an empty path at each of the next few tiles, with one move: onto it.
static void begin_paths(PathSearch *search, const Grid *grid) {
  TrieNode *root = search->finds.trie.nodes;
  uint32_t count = 0;
  search->tiles_done = search->tiles_begun;
  search->tiles_begun = smaller(search->tiles_done + FIRST_TILES_AT_ONCE, count_tiles(grid));
  for (uint32_t tile = search->tiles_done; tile < search->tiles_begun; tile++) {
    uint32_t cell = cell_of(grid->size.width, tile);
    uint32_t letter = search->board.letters[cell];
    if (letter == NO_LETTER || !trie_has_child(root, letter)) continue;
    search->tips[count] =
        (Tip){{root->letters, UINT64_MAX}, root, .spot = &search->board.spots[cell]};
    search->moves[count] = (Move)(count * STEP_COUNT + STEP_TO_LETTER);
    count++;
  }
  search->levels[0] =
      (Level){search->tips, search->tips + count, search->moves, search->moves + count};
}

// Makes the next `count` of a level's moves, and gives the end of the new tips.
static Tip *make_moves(const PathSearch *search, Level *level, uint32_t count) {
  const ptrdiff_t *strides = search->board.strides;
  TrieNode *nodes = search->finds.trie.nodes;
  const Tip *tips = level->tips;
  Tip *tip = level->tips_end;
  const Move *move = level->next_move;
  for (const Move *end = level->next_move += count; move < end; move++, tip++) {
    const Tip *before = &tips[*move / STEP_COUNT];
    uint32_t step = *move % STEP_COUNT;
    Spot *spot = before->spot->tile + strides[step];
    TrieNode *node = nodes + before->node->first_child +
                     __builtin_popcountll(before->open[0] & spot->earlier_letters);
    *tip = (Tip){{0, before->open[1] & spot->other_tiles}, node, spot, before, step};
  }
  return tip;
}

// Most nodes are not in the cache. The shorter the loop, the more of them are on their way at once.
static void fetch_nodes(const Level *level) {
#pragma GCC unroll 4
  for (Tip *tip = level->tips, *end = level->tips_end; tip < end; tip++)
    tip->open[0] = tip->node->letters;
}

// Lists the moves from a level's tips, and returns how many of the tips end a word.
static uint32_t look_round(PathSearch *search, Level *level) {
  Move *move = level->moves_end;
  const Tip **ending = search->endings;
  Shorts number = {0};
  for (const Tip *tip = level->tips, *end = level->tips_end; tip < end; tip++) {
    const Spot *spot = tip->spot;
    *ending = tip;
    ending += (tip->node->word != NO_WORD) & spot->may_end;
    uint32_t directions = directions_from(spot, tip->open);
    bytes_store(move, (Bytes)(search->steps_of[directions] + number));
    move += __builtin_popcount(directions);
    if (spot->next_letter != NO_LETTER) {
      *move = number[0] + spot->next_step;
      move += tip->open[0] >> spot->next_letter & 1;
    }
    number += STEP_COUNT;
  }
  level->moves_end = move;
  return (uint32_t)(ending - search->endings);
}

// Past the wide levels there is only one path. `trail` has its tiles, and each knows where.
static bool is_on_path(PathSearch *search, const Tip *tip, const Spot *tile) {
  uint32_t first_news = search->depth + 1 == search->wide_levels ? 1 : search->depth;
  for (uint32_t depth = search->depth; depth >= first_news; depth--, tip = tip->before) {
    search->trail[depth] = tip->spot->tile;
    if (tip->step <= STEP_TO_LETTER) tip->spot->tile->depth = depth;
  }
  return tile->depth - 1 < search->depth && search->trail[tile->depth] == tile;
}

// How many of the level's moves to make next. It may drop one that leads to a used tile.
static uint32_t choose_moves(PathSearch *search, Level *level) {
  if (search->depth + 1 < search->wide_levels)
    return smaller(WIDTH, (uint32_t)(level->moves_end - level->next_move));
  Tip *tip = &level->tips[*level->next_move / STEP_COUNT];
  uint32_t step = *level->next_move % STEP_COUNT;
  tip->open[1] = UINT64_MAX;
  bool is_used = is_on_path(search, tip, tip->spot->tile + search->board.strides[step]);
  if (step >= STEP_TO_LETTER || !is_used) return 1;
  level->next_move++;
  return 0;
}

static bool go_deeper(PathSearch *search, uint32_t count, Findings *findings, Tally *tally) {
  Level *level = &search->levels[search->depth++];
  level[1] = (Level){level->tips_end, make_moves(search, level, count), level->moves_end,
                     level->moves_end};
  fetch_nodes(level + 1);
  Endings endings = {&search->board, search->endings, look_round(search, level + 1), search->depth};
  if (search->steps > (uint64_t)STEPS_A_WORD_BEFORE_PRUNING * tally->hit_count)
    path_finds_prune(&search->finds);
  return endings.count == 0 || path_finds_take(&search->finds, &endings, findings, tally);
}

static void begin_grid(PathSearch *search, const Grid *grid, const Findings *findings,
                       const Tally *tally) {
  path_finds_begin(&search->finds, findings, tally);
  path_board_lay_out(&search->board, search->finds.puzzle, grid);
  search->wide_levels = count_wide_levels(grid->size);
  search->depth = 0;
  search->steps = 0;
  begin_paths(search, grid);
}

SearchStatus path_search_step(PathSearch *search, const Grid *grid, Findings *findings,
                              Tally *tally, int64_t *budget) {
  if (search->tiles_begun == 0) begin_grid(search, grid, findings, tally);
  uint64_t first_step = search->steps;
  uint64_t last_step = first_step + (uint64_t)(*budget < STEPS_A_CHECK ? *budget : STEPS_A_CHECK);
  SearchStatus status = SEARCH_PAUSED;
  while (status == SEARCH_PAUSED && search->steps < last_step) {
    Level *level = &search->levels[search->depth];
    if (level->next_move < level->moves_end) {
      uint32_t count = choose_moves(search, level);
      search->steps += 1 + count / PATHS_A_STEP;
      if (count > 0 && !go_deeper(search, count, findings, tally)) return SEARCH_FAILED;
    } else if (search->depth > 0) {
      search->depth--;
    } else if (search->tiles_begun < count_tiles(grid)) {
      begin_paths(search, grid);
    } else {
      search->tiles_done = search->tiles_begun;
      status = SEARCH_DONE;
    }
  }
  *budget -= (int64_t)(search->steps - first_step);
  if (!findings_within_limits(findings, grid, tally, search->steps,
                              path_search_fraction_done(search, grid)))
    return SEARCH_FAILED;
  if (status == SEARCH_DONE) search->tiles_begun = search->tiles_done = 0;
  return status;
}

double path_search_fraction_done(const PathSearch *search, const Grid *grid) {
  return (double)search->tiles_done / count_tiles(grid);
}
