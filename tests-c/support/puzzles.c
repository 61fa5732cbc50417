#include "support/puzzles.h"

#include "support/test_text.h"
#include "support/testing.h"

bool read_test_puzzle(Arena *arena, Span games, Span words, WordRequest request, Puzzle *puzzle,
                      Report *report) {
  WordRequest *kept = ARENA_TAKE(arena, WordRequest, 1);
  if (!kept) return report_out_of_memory(report);
  *kept = request;
  kept->split = SPLIT_AUTO;
  Account account;
  if (!(kept->games.text = test_text_open(arena, games, report)) ||
      (words.data && !(kept->words.text = test_text_open(arena, words, report))) ||
      !word_puzzle_read(arena, kept, puzzle, &account, report))
    return false;
  if (account.list_source == LIST_WANTED) puzzle->entries = (Entries){0};
  return true;
}

static void describe_tile(const Games *games, Tile tile, Writer *out) {
  bool is_pair = games->faces[tile].length > 1;
  write_text(out, tile == HOLE ? "." : is_pair ? "(" : "");
  games_write_tile(games, tile, out);
  write_text(out, is_pair ? ")" : "");
}

void describe_games(const Games *games, Writer *out) {
  enum { MOST_GRIDS = 2, MOST_TILES = 40 };
  const Tile *next = games->grids[0].tiles;
  for (const Grid *grid = games->grids; grid < games->grids + games->count; grid++) {
    assert_ptr_equal(grid->tiles, next);
    next += count_tiles(grid);
    if (games->count > MOST_GRIDS) continue;
    write_text(out, grid > games->grids ? " " : "");
    write_number(out, grid->size.width);
    write_char(out, 'x');
    write_number(out, grid->size.height);
    write_char(out, ':');
    for (uint32_t at = 0; count_tiles(grid) <= MOST_TILES && at < count_tiles(grid); at++)
      describe_tile(games, grid->tiles[at], out);
  }
  if (games->count > MOST_GRIDS) write_number(out, games->count);
}

void describe_entries(const Entries *list, Writer *out) {
  for (const Entry *entry = list->entries; list->count > 0 && entry < list->entries + list->count;
       entry++) {
    write_text(out, entry > list->entries ? " " : "");
    write_span(out, entry->typed);
    write_char(out, '@');
    write_number(out, entry->line);
  }
}
