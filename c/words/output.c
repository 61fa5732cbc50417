#include "words/output.h"

enum { NANOSECONDS_A_SECOND = 1000000000, DETAIL_MAX_MISSING = 1000 };

static void write_letters(Writer *out, Span letters) {
  size_t start = out->length;
  write_span(out, letters);
  for (size_t i = start; i < out->length; i++)
    out->data[i] += 'A';
}

static void write_field(Writer *out, const char *lead, uint64_t number) {
  write_text(out, lead);
  write_number(out, number);
}

static void write_seconds(Writer *out, uint64_t nanoseconds) {
  write_number(out, nanoseconds / NANOSECONDS_A_SECOND);
  write_char(out, '.');
  for (uint32_t unit = NANOSECONDS_A_SECOND / 10; unit > 0; unit /= 10)
    write_number(out, nanoseconds / unit % 10);
}

static void write_path(Writer *out, Path path) {
  for (uint32_t index = 0; path_step(path, index) != 0; index++)
    write_char(out, (char)('0' + path_step(path, index)));
}

static void write_results_hit(const GameView *view, Hit hit, Writer *out) {
  const Puzzle *puzzle = view->puzzle;
  const Word *word = &puzzle->list.words[hit.word];
  write_letters(out, word_letters(&puzzle->list, hit.word));
  write_field(out, ",", word->line);
  write_field(out, ",", word_score(puzzle->rule, word->length));
  write_field(out, ",", hit_tile(hit) % view->grid->size.width);
  write_field(out, ",", hit_tile(hit) / view->grid->size.width);
  write_char(out, ',');
  if (puzzle->rule == RULE_CLASSIC) {
    write_path(out, view->paths[hit.word]);
  } else {
    write_number(out, hit_direction(hit) + 1);
  }
  write_char(out, '\n');
}

// Like the other JSON writers here, this leaves its object open for more fields.
static void start_json_hit(const GameView *view, Hit hit, bool is_first, Writer *out) {
  const Puzzle *puzzle = view->puzzle;
  const Word *word = &puzzle->list.words[hit.word];
  write_text(out, is_first ? "{\"word\":\"" : ",{\"word\":\"");
  write_letters(out, word_letters(&puzzle->list, hit.word));
  write_field(out, "\",\"line\":", word->line);
  write_field(out, ",\"score\":", word_score(puzzle->rule, word->length));
  write_field(out, ",\"x\":", hit_tile(hit) % view->grid->size.width);
  write_field(out, ",\"y\":", hit_tile(hit) / view->grid->size.width);
  write_field(out, ",\"direction\":", hit_direction(hit) + 1);
  if (puzzle->rule != RULE_CLASSIC) return;
  write_text(out, ",\"path\":\"");
  write_path(out, view->paths[hit.word]);
  write_char(out, '"');
}

static void start_json_game(GameView *view, Writer *out) {
  const Grid *grid = view->grid;
  write_field(out, "{\"width\":", grid->size.width);
  write_field(out, ",\"height\":", grid->size.height);
  write_field(out, ",\"points\":", view->tally->points);
  write_text(out, ",\"letters\":\"");
  write_letters(out, (Span){grid->tiles, count_tiles(grid)});
  write_text(out, "\",\"leftover\":\"");
  game_view_cover(view);
  for (uint32_t tile = 0; tile < count_tiles(grid); tile++)
    if (!view->covered[tile]) write_letters(out, (Span){&grid->tiles[tile], 1});
  write_char(out, '"');
}

static void write_json_word(const GameView *view, uint32_t word, bool is_first, Writer *out) {
  write_text(out, is_first ? "\"" : ",\"");
  write_letters(out, word_letters(&view->puzzle->list, word));
  write_char(out, '"');
}

static void write_game_start(const Output *output, GameView *view, Writer *out) {
  if (output->format == FORMAT_RESULTS) {
    write_field(out, "Game ", output->game + 1);
    write_char(out, '\n');
    return;
  }
  if (output->game == 0) {
    write_field(out, "{\"points\":", view->search->findings.points);
    write_field(out, ",\"passes\":", output->passes);
    write_text(out, ",\"averageSeconds\":");
    write_seconds(out, output->average_nanoseconds);
  }
  write_text(out, output->game == 0 ? ",\"games\":[\n" : ",\n");
  start_json_game(view, out);
  write_text(out, ",\"hits\":[");
}

static void write_hit(const Output *output, const GameView *view, Writer *out) {
  Hit hit = view->hits[output->hit];
  if (output->format == FORMAT_RESULTS) {
    write_results_hit(view, hit, out);
    return;
  }
  start_json_hit(view, hit, output->hit == 0, out);
  write_char(out, '}');
}

static void write_game_end(const Output *output, const GameView *view, Writer *out) {
  if (output->format == FORMAT_JSON) {
    write_text(out, "]}");
    return;
  }
  write_field(out, "Total Game Points = ", view->tally->points);
  write_char(out, '\n');
}

// Writes the next hit, with whatever comes before a game's first or after its last.
static void write_next_hit(Output *output, GameView *view, Writer *out) {
  game_view_choose(view, output->game);
  if (output->hit == 0) write_game_start(output, view, out);
  if (output->hit < view->tally->hit_count) write_hit(output, view, out);
  if (++output->hit < view->tally->hit_count) return;
  write_game_end(output, view, out);
  output->game++;
  output->hit = 0;
}

static void write_results_end(Output *output, const GameView *view, Writer *out) {
  write_text(out, "Games Totals Points = ");
  write_grouped_number(out, view->search->findings.points);
  write_text(out, " Total Average Time = ");
  write_seconds(out, output->average_nanoseconds);
  write_text(out, " secs\n");
  output->finished = true;
}

static void write_json_end(Output *output, GameView *view, Writer *out, size_t bytes) {
  const Puzzle *puzzle = view->puzzle;
  if (output->word == 0) write_text(out, "\n],\"missing\":[");
  game_view_find_words(view, 0, puzzle->games.count);
  do {
    if (view->found[output->word]) continue;
    write_json_word(view, output->word, !output->wrote_missing, out);
    output->wrote_missing = true;
  } while (++output->word < puzzle->list.count && out->length < bytes);
  output->finished = output->word == puzzle->list.count;
  if (output->finished) write_text(out, "]}\n");
}

void output_write_more(Output *output, GameView *view, Writer *out, size_t bytes) {
  while (!output->finished && !out->failed && out->length < bytes) {
    if (output->game < view->puzzle->games.count) {
      write_next_hit(output, view, out);
    } else if (output->format == FORMAT_RESULTS) {
      write_results_end(output, view, out);
    } else {
      write_json_end(output, view, out, bytes);
    }
  }
}

static bool is_near(uint32_t coordinate, uint32_t start, uint32_t extent, uint32_t reach) {
  return coordinate + reach >= start && coordinate < start + extent + reach;
}

// Whether a tile is in an area, or at most `reach` steps from it.
static bool is_near_area(const Grid *grid, uint32_t tile, Area area, uint32_t reach) {
  return is_near(tile / grid->size.width, area.y, area.size.height, reach) &&
         is_near(tile % grid->size.width, area.x, area.size.width, reach);
}

// Returns how many tiles the hit covers, or 0 if none of them is in the area.
static uint32_t trace_in_area(GameView *view, Hit hit, Area area) {
  uint32_t letters = view->puzzle->list.words[hit.word].length;
  if (!is_near_area(view->grid, hit_tile(hit), area, letters - 1)) return 0;
  uint32_t count = game_view_trace(view, hit);
  for (uint32_t i = 0; i < count; i++)
    if (is_near_area(view->grid, view->trace[i].tile, area, 0)) return count;
  return 0;
}

static void write_trace(const TracedTile *trace, uint32_t count, Writer *out) {
  for (uint32_t i = 0; i < count; i++)
    write_field(out, i == 0 ? ",\"tiles\":[" : ",", trace[i].tile);
  write_text(out, "],\"quTiles\":[");
  for (uint32_t i = 0, written = 0; i < count; i++)
    if (trace[i].reads_qu) write_field(out, written++ == 0 ? "" : ",", trace[i].tile);
  write_char(out, ']');
}

void output_write_detail(GameView *view, uint32_t max_hits, Area area, Writer *out) {
  start_json_game(view, out);
  write_field(out, ",\"hitCount\":", view->tally->hit_count);
  write_text(out, ",\"hits\":[");
  for (uint32_t i = 0, written = 0; i < view->tally->hit_count && written < max_hits; i++) {
    uint32_t tile_count = trace_in_area(view, view->hits[i], area);
    if (tile_count == 0) continue;
    start_json_hit(view, view->hits[i], written++ == 0, out);
    write_trace(view->trace, tile_count, out);
    write_char(out, '}');
    if (out->failed) return;
  }
  write_text(out, "],\"missing\":[");
  game_view_find_words(view, view->game, 1);
  uint32_t missing = 0;
  for (uint32_t word = 0; word < view->puzzle->list.count; word++) {
    if (view->found[word]) continue;
    if (missing < DETAIL_MAX_MISSING) write_json_word(view, word, missing == 0, out);
    missing++;
  }
  write_field(out, "],\"missingCount\":", missing);
  write_char(out, '}');
}
