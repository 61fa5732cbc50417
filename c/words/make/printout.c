#include "words/make/printout.h"

void write_word_search(const WordSearch *made, Span title, Writer *out) {
  const Puzzle *puzzle = &made->proof.puzzle;
  const Grid *grid = &made->proof.grid;
  if (title.length > 0) {
    write_text(out, "Title: ");
    write_span(out, title);
    write_text(out, "\n\n");
  }
  for (uint32_t tile = 0; tile < count_tiles(grid); tile++) {
    games_write_tile(&puzzle->games, grid->tiles[tile], out);
    write_char(out, (tile + 1) % grid->size.width == 0 ? '\n' : ' ');
  }
  write_char(out, '\n');
  for (uint32_t entry = 0; entry < puzzle->entries.count; entry++) {
    Span typed = puzzle->entries.entries[entry].typed;
    bool has_comma = memchr(typed.data, ',', typed.length);
    write_text(out, has_comma ? "\"" : "");
    write_span(out, typed);
    write_text(out, has_comma ? "\"\n" : "\n");
  }
}
