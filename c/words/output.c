#include "words/output.h"

#include "words/game_json.h"

enum { NANOSECONDS_A_SECOND = 1000000000 };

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

void write_results_hit(Writer *out, GameView *view, Hit hit) {
  const Puzzle *puzzle = view->puzzle;
  game_view_write_word(view, hit, out);
  write_field(out, ",", entry_of(puzzle, hit.word)->line);
  write_field(out, ",", points_of(puzzle, hit.word));
  write_field(out, ",", hit_tile(hit) % view->grid->size.width);
  write_field(out, ",", hit_tile(hit) / view->grid->size.width);
  write_char(out, ',');
  if (puzzle->rules.rule == RULE_LINES) {
    write_number(out, hit_direction(hit) + 1);
  } else if (view->paths[hit.word][0] == 0) {
    write_char(out, '0');
  } else {
    write_path(out, view->paths[hit.word]);
  }
}

static void write_json_start(Output *output, const GameView *view) {
  Json *json = &output->json;
  json_open_object(json, NULL);
  json_number(json, "points", view->search->findings.points);
  json_number(json, "passes", output->passes);
  write_seconds(json_value(json, "averageSeconds"), output->average_nanoseconds);
  json_string(json, "title", output->title);
  json_near_misses(json, view->puzzle, output->near, false);
  json_open_array(json, "games");
}

static void write_game_start(Output *output, GameView *view) {
  Json *json = &output->json;
  if (output->format == FORMAT_RESULTS) {
    write_field(json->out, "Game ", output->game + 1);
    write_char(json->out, '\n');
    return;
  }
  if (output->format == FORMAT_JSON && output->game == 0) write_json_start(output, view);
  json_new_line(json);
  json_open_game(json, view);
  json_open_array(json, "hits");
  if (output->format == FORMAT_JSON) return;
  json_close_array(json);
  json_close_object(json);
}

static void write_hit(Output *output, GameView *view) {
  Hit hit = view->hits[output->hit];
  if (output->format == FORMAT_RESULTS) {
    write_results_hit(output->json.out, view, hit);
    write_char(output->json.out, '\n');
  } else {
    json_open_hit(&output->json, view, hit);
    json_close_object(&output->json);
  }
}

static void write_game_end(Output *output, const GameView *view) {
  if (output->format == FORMAT_RESULTS) {
    write_field(output->json.out, "Total Game Points = ", view->tally->points);
    write_char(output->json.out, '\n');
  } else if (output->format == FORMAT_JSON) {
    json_close_array(&output->json);
    json_close_object(&output->json);
  }
}

// Writes the next hit, with whatever comes before a game's first or after its last.
static void write_next_hit(Output *output, GameView *view) {
  game_view_choose(view, output->game);
  if (output->hit == 0) write_game_start(output, view);
  if (output->hit < view->tally->hit_count) write_hit(output, view);
  if (++output->hit < view->tally->hit_count) return;
  write_game_end(output, view);
  output->game++;
  output->hit = 0;
}

static void write_results_end(Output *output, const GameView *view) {
  Writer *out = output->json.out;
  write_text(out, "Games Totals Points = ");
  write_grouped_number(out, view->search->findings.points);
  write_text(out, " Total Average Time = ");
  write_seconds(out, output->average_nanoseconds);
  write_text(out, " secs\n");
  output->finished = true;
}

// In grids of A to Z, it is written as it would have been found.
static void write_missing_word(Output *output, GameView *view, Writer *out) {
  const Puzzle *puzzle = view->puzzle;
  const WordList *list = &puzzle->list;
  while (output->word < list->count && list->words[output->word].entry < output->entry)
    output->word++;
  if (puzzle->games.face_count == USUAL_FACES && output->word < list->count &&
      list->words[output->word].entry == output->entry) {
    game_view_write_word(view, (Hit){.word = output->word}, out);
  } else {
    puzzle_write_entry(puzzle, output->entry, out);
  }
}

static void write_missing(Output *output, GameView *view, size_t bytes) {
  const Puzzle *puzzle = view->puzzle;
  game_view_find_entries(view, 0, puzzle->games.count);
  do {
    if (!is_missing(view, output->entry)) continue;
    write_missing_word(output, view, json_open_string(&output->json, NULL));
    json_close_string(&output->json);
  } while (++output->entry < puzzle->entries.count && output->json.out->length < bytes);
}

static void write_json_end(Output *output, GameView *view, size_t bytes) {
  Json *json = &output->json;
  bool is_framed = output->format == FORMAT_JSON;
  if (is_framed && output->entry == 0) {
    write_char(json->out, '\n');
    json_close_array(json);
    if (output->lists_missing) json_open_array(json, "missing");
  }
  if (output->lists_missing) write_missing(output, view, bytes);
  output->finished = !output->lists_missing || output->entry == view->puzzle->entries.count;
  if (!is_framed || !output->finished) return;
  if (output->lists_missing) json_close_array(json);
  json_close_object(json);
  write_char(json->out, '\n');
}

void output_write_more(Output *output, GameView *view, Writer *out, size_t bytes) {
  if (output->finished) return;
  output->json.out = out;
  if (output->format == FORMAT_RECORDS) {
    output->json.needs_comma = false;
    json_open_array(&output->json, NULL);
  }
  do {
    if (output->game < view->puzzle->games.count) {
      write_next_hit(output, view);
    } else if (output->format == FORMAT_RESULTS) {
      write_results_end(output, view);
    } else {
      write_json_end(output, view, bytes);
    }
  } while (!output->finished && !out->failed && out->length < bytes);
  if (output->format == FORMAT_RECORDS) json_close_array(&output->json);
}
