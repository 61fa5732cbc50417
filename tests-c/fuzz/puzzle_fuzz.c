// The whole word importer. An input is the games file and, after any ~, the list's.
#include "fuzz/harness.h"
#include "import/words/word_puzzle.h"
#include "support/test_text.h"
#include "words/near.h"

static void require_sound_games(const Games *games, GridSize asked) {
  REQUIRE(games->count > 0);
  const Tile *tile = games->grids[0].tiles;
  bool has_holes = false;
  for (const Grid *grid = games->grids; grid < games->grids + games->count; grid++) {
    REQUIRE(grid->tiles == tile && grid->line >= (grid > games->grids ? grid[-1].line : 1));
    REQUIRE(grid->size.width - 1 < GRID_MAX_SIDE && grid->size.height - 1 < GRID_MAX_SIDE);
    REQUIRE(asked.width == 0 || is_size(grid->size, asked.width, asked.height));
    for (; tile < grid->tiles + count_tiles(grid); tile++) {
      REQUIRE(*tile < games->face_count);
      has_holes |= *tile == HOLE;
    }
  }
  REQUIRE(games->has_holes == has_holes);
}

static void require_sound_words(const Puzzle *puzzle) {
  Span text = puzzle->entries.text->utf8;
  for (uint32_t word = 0; word < puzzle->list.count; word++) {
    Span typed = entry_of(puzzle, word)->typed;
    REQUIRE(typed.data >= text.data && span_end(typed) <= span_end(text));
    Span letters = word_letters(&puzzle->list, word);
    REQUIRE(letters.length >= puzzle->rules.min_length);
    for (size_t at = 0; at < letters.length; at++)
      REQUIRE(letters.data[at] < puzzle->alphabet.count);
    REQUIRE(spans_are_equal(word_letters(&puzzle->list, word_alike(&puzzle->list, word)), letters));
    for (uint32_t earlier = 0; word_alike(&puzzle->list, word) == word && earlier < word; earlier++)
      REQUIRE(!spans_are_equal(word_letters(&puzzle->list, earlier), letters));
  }
}

// Each tile to be mended must be found in the text, in order.
static bool mend_near_misses(Arena *arena, const Puzzle *puzzle, const Account *account,
                             Report *report) {
  GridSearch search;
  GameView view;
  NearMisses near;
  if (!expects_every_word(puzzle)) return true;
  if (!grid_search_run(&search, arena, puzzle, report) ||
      !game_view_open(&view, arena, &search, report))
    return false;
  REQUIRE(find_near_misses(arena, &view, &near));
  for (uint32_t i = 0; i < near.count; i++) {
    const uint8_t *next = text_of(account->grids).data;
    for (uint32_t mend = 0; mend < near.misses[i].mend_count; mend++) {
      Span typed = find_typed_tile(account->grids, &puzzle->games, near.misses[i].mends[mend].tile);
      REQUIRE(typed.length > 0 && typed.data >= next &&
              span_end(typed) <= span_end(text_of(account->grids)));
      next = span_end(typed);
    }
  }
  return true;
}

// The input's length picks the options, so that a mutation may change them too.
static WordRequest request_for(uint32_t length) {
  WordRequest request = {.split = SPLIT_AUTO};
  request.rules = (Rules){.rule = length % 2, .q = Q_USUAL, .accents = length % 3};
  if (length % 5 == 0) request.size = (GridSize){1 + length / 5 % 5, 1 + length / 25 % 3};
  if (length % 11 == 0) request.grid_lines = (LineRange){1 + length / 11 % 3, 2 + length / 11 % 7};
  Form form = length % 7 > 1 ? FORM_FILE : length % 5 == 0 ? FORM_EXACT : FORM_LINES;
  request.games.form = request.words.form = form;
  return request;
}

bool fuzz(Arena *arena, Span input, Report *report) {
  WordRequest request = request_for((uint32_t)input.length);
  const uint8_t *tilde = memchr(input.data, '~', input.length);
  if (tilde) {
    Span list = span_between(tilde + 1, span_end(input));
    request.words.text = test_text_open(arena, list, report);
    if (!request.words.text) return false;
    input = span_between(input.data, tilde);
  }
  request.games.text = test_text_open(arena, input, report);
  Puzzle puzzle;
  Account account;
  if (!request.games.text || !word_puzzle_read(arena, &request, &puzzle, &account, report))
    return false;
  require_sound_games(&puzzle.games, request.size);
  if (account.list_source == LIST_WANTED) return true;
  require_sound_words(&puzzle);
  return mend_near_misses(arena, &puzzle, &account, report);
}
