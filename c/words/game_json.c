#include "words/game_json.h"

void write_path(Writer *out, Path path) {
  for (uint32_t index = 0; path_step(path, index) != 0; index++)
    write_char(out, (char)('0' + path_step(path, index)));
}

static Span spelt_by(const GameView *view, uint32_t tile) {
  const TileLetters *spelt = letters_at(view->puzzle, view->grid, tile);
  return (Span){spelt->letters, view->grid->tiles[tile] == HOLE ? 0 : spelt->length};
}

void json_tiles_and_leftover(Json *json, GameView *view) {
  const Grid *grid = view->grid;
  json_open_array(json, "tiles");
  for (uint32_t tile = 0; tile < count_tiles(grid); tile++) {
    games_write_tile(&view->puzzle->games, grid->tiles[tile], json_open_string(json, NULL));
    json_close_string(json);
  }
  json_close_array(json);

  game_view_cover(view);
  Writer *out = json_open_string(json, "leftover");
  for (uint32_t tile = 0; tile < count_tiles(grid); tile++)
    if (!view->covered[tile]) write_letters(out, &view->puzzle->alphabet, spelt_by(view, tile));
  json_close_string(json);
}

void json_open_game(Json *json, GameView *view) {
  const Grid *grid = view->grid;
  const WordAlphabet *alphabet = &view->puzzle->alphabet;
  json_open_object(json, NULL);
  json_number(json, "width", grid->size.width);
  json_number(json, "height", grid->size.height);
  json_number(json, "points", view->tally->points);

  // One character a tile, so that y * width + x finds it.
  Writer *out = json_open_string(json, "letters");
  for (uint32_t tile = 0; tile < count_tiles(grid); tile++) {
    Span letters = spelt_by(view, tile);
    write_code_point(out, letters.length > 0 ? alphabet->capitals[letters.data[0]] : '.');
  }
  json_close_string(json);
  json_tiles_and_leftover(json, view);
}

void json_open_hit(Json *json, const GameView *view, Hit hit) {
  const Puzzle *puzzle = view->puzzle;
  const Entry *entry = entry_of(puzzle, hit.word);
  Span letters = word_letters(&puzzle->list, hit.word);
  json_open_object(json, NULL);
  write_letters(json_open_string(json, "word"), &puzzle->alphabet, letters);
  json_close_string(json);
  json_string(json, "entry", entry->typed);
  json_number(json, "line", entry->line);
  json_number(json, "score", word_score(puzzle->rules.rule, (uint32_t)letters.length));
  json_number(json, "x", hit_tile(hit) % view->grid->size.width);
  json_number(json, "y", hit_tile(hit) / view->grid->size.width);
  json_number(json, "direction", hit_direction(hit) + 1);
  if (puzzle->rules.rule != RULE_BOGGLE) return;
  write_path(json_open_string(json, "path"), view->paths[hit.word]);
  json_close_string(json);
}
