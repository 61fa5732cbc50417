// The whole word importer. An input is the games file and, after any ~, the list's.
#include "fuzz/harness.h"
#include "import/words/word_puzzle.h"
#include "support/test_text.h"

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

// The input's length picks the options, so that a mutation may change them too.
static WordRequest request_for(uint32_t length) {
  WordRequest request = {.split = SPLIT_AUTO};
  request.rules = (Rules){.rule = length % 2, .q = Q_USUAL, .accents = length % 3};
  if (length % 5 == 0) request.size = (GridSize){1 + length / 5 % 5, 1 + length / 25 % 3};
  Form form = length % 7 > 1 ? FORM_FILE : length % 5 == 0 ? FORM_EXACT : FORM_LINES;
  request.inputs[SOURCE_GAMES].form = request.inputs[SOURCE_WORDS].form = form;
  return request;
}

bool fuzz(Arena *arena, Span input, Report *report) {
  WordRequest request = request_for((uint32_t)input.length);
  const uint8_t *tilde = memchr(input.data, '~', input.length);
  if (tilde) {
    Span list = span_between(tilde + 1, span_end(input));
    request.inputs[SOURCE_WORDS].text = test_text_open(arena, list, report);
    if (!request.inputs[SOURCE_WORDS].text) return false;
    input = span_between(input.data, tilde);
  }
  request.inputs[SOURCE_GAMES].text = test_text_open(arena, input, report);
  Puzzle puzzle;
  if (!request.inputs[SOURCE_GAMES].text ||
      !word_puzzle_read(arena, &request, &puzzle, &(Account){0}, report))
    return false;
  require_sound_games(&puzzle.games, request.size);
  require_sound_words(&puzzle);
  return true;
}
