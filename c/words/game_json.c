#include "words/game_json.h"

void write_path(Writer *out, Path path) {
  for (; *path != 0; path++)
    write_char(out, (char)('0' + *path));
}

static const Face *face_at(const GameView *view, uint32_t tile) {
  return &view->puzzle->games.faces[view->grid->tiles[tile]];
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
  for (uint32_t tile = 0; tile < count_tiles(grid); tile++) {
    const Face *face = face_at(view, tile);
    bool has_u = is_qu(face) && view->puzzle->rules.q == Q_AS_WRITTEN;
    if (!view->covered[tile]) write_face_letters(&view->puzzle->alphabet.folding, face, has_u, out);
  }
  json_close_string(json);
}

void json_open_game(Json *json, GameView *view) {
  const Grid *grid = view->grid;
  json_open_object(json, NULL);
  json_number(json, "width", grid->size.width);
  json_number(json, "height", grid->size.height);
  json_number(json, "points", view->tally->points);

  // One code point a tile, so that y * width + x finds it.
  Writer *out = json_open_string(json, "letters");
  for (uint32_t tile = 0; tile < count_tiles(grid); tile++) {
    const Face *face = face_at(view, tile);
    Folded first = fold_tile_letter(&view->puzzle->alphabet.folding, face->letters[0]);
    write_code_point(out, face->length > 0 ? first.letters[0].capital : '.');
  }
  json_close_string(json);
  json_tiles_and_leftover(json, view);
}

void json_open_hit(Json *json, GameView *view, Hit hit) {
  const Puzzle *puzzle = view->puzzle;
  const Entry *entry = entry_of(puzzle, hit.word);
  json_open_object(json, NULL);
  game_view_write_word(view, hit, json_open_string(json, "word"));
  json_close_string(json);
  json_string(json, "entry", entry->typed);
  json_number(json, "line", entry->line);
  json_number(json, "score", points_of(puzzle, hit.word));
  json_number(json, "x", hit_tile(hit) % view->grid->size.width);
  json_number(json, "y", hit_tile(hit) / view->grid->size.width);
  json_number(json, "direction", hit_direction(hit) + 1);
  if (puzzle->rules.rule != RULE_BOGGLE) return;
  write_path(json_open_string(json, "path"), view->paths[hit.word]);
  json_close_string(json);
}
