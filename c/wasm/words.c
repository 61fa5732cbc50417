// A word search's exports, in the order that web/api/words-search.ts calls them.
#include "wasm/words_job.h"
#include "words/detail.h"
#include "words/output.h"

enum { OUTPUT_CHUNK_BYTES = 1 << 20 };

static const char *const SPLIT_NAMES[] = {
    [SPLIT_PHRASES] = "phrases",        [SPLIT_FIELDS] = "fields", [SPLIT_COLUMNS] = "columns",
    [SPLIT_SENTENCE] = "sentence",      [SPLIT_SPACES] = "spaces", [SPLIT_HEADS] = "heads",
    [SPLIT_FIRST_WORDS] = "first-words"};

bool EXPORT(words_build_index)(Session *session, Job *job) {
  session->report.file = job->request.games.text->name;
  if (job->puzzle.entries.count == 0)
    return report_error(&session->report, (Problem){.code = PROBLEM_NO_LIST});
  return grid_search_open(&job->search, &session->arena, &job->puzzle,
                          fastest_scanner(&job->puzzle), &session->report);
}

SearchStatus EXPORT(words_step)(Job *job, int32_t budget) {
  return grid_search_step(&job->search, budget);
}

double EXPORT(words_fraction_done)(const Job *job) {
  return grid_search_fraction_done(&job->search);
}

// The exports below are for a job whose first pass is done.

bool EXPORT(words_repeat)(Job *job, uint32_t passes) {
  for (; passes > 0; passes--)
    if (grid_search_again(&job->search) != SEARCH_DONE) return false;
  return true;
}

static void json_reading(Json *json, const Job *job) {
  const Entries *list = &job->puzzle.entries;
  json_open_object(json, "reading");
  json_lines(json, "gridLines", job->account.grid_lines);
  json_lines(json, "listLines",
             (LineRange){list->entries[0].line, list->entries[list->count - 1].line});
  json_text(json, "split", SPLIT_NAMES[job->account.split]);
  json_close_object(json);
}

// Readies the job's view, and replies with its totals and how its files were read.
bool EXPORT(words_finish)(Session *session, Job *job) {
  const Puzzle *puzzle = &job->puzzle;
  Report *report = &session->report;
  if (!game_view_open(&job->view, &session->arena, &job->search, report)) return false;
  if (!find_near_misses(&session->arena, &job->view, &job->near))
    return report_out_of_memory(report);

  Json json = session_start_json(session);
  json_open_object(&json, NULL);
  json_number(&json, "points", job->search.findings.points);
  json_number(&json, "wordCount", puzzle->entries.count - puzzle->repeats);
  json_bool(&json, "expectsEveryWord", expects_every_word(puzzle));
  json_near_misses(&json, puzzle, job->near, true);
  json_reading(&json, job);
  json_close_object(&json);
  return session_finish_reply(session);
}

// Replies with four columns of doubles: the games' points, hits, widths and heights.
bool EXPORT(words_list_games)(Session *session, const Job *job) {
  Writer *out = session_start_reply(session);
  for (size_t column = 0; column < 4; column++) {
    for (uint32_t game = 0; game < job->puzzle.games.count; game++) {
      const Tally *tally = &job->search.findings.tallies[game];
      GridSize size = job->puzzle.games.grids[game].size;
      double row[] = {(double)tally->points, tally->hit_count, size.width, size.height};
      write_span(out, (Span){(const uint8_t *)&row[column], sizeof(double)});
    }
  }
  return session_finish_reply(session);
}

bool EXPORT(words_game)(Session *session, Job *job, uint32_t game, uint32_t max_hits, uint32_t x,
                        uint32_t y, uint32_t width, uint32_t height) {
  game_view_choose(&job->view, game);
  Json json = session_start_json(session);
  json_game_detail(&json, &job->view, max_hits, (Area){x, y, {width, height}});
  return session_finish_reply(session);
}

// Replies with the index of each game that has the word.
bool EXPORT(words_find)(Session *session, Job *job, const Text *word) {
  const Puzzle *puzzle = &job->puzzle;
  Text typed = text_lettered_as(word, puzzle->entries.text);
  uint32_t entry = 0;
  if (!puzzle_find_entry(puzzle, &session->arena, &typed, &entry))
    return report_out_of_memory(&session->report);
  Writer *out = session_start_reply(session);
  for (uint32_t game = 0; entry < puzzle->entries.count && game < puzzle->games.count; game++) {
    if (game_view_has_entry(&job->view, game, entry))
      write_span(out, (Span){(const uint8_t *)&game, sizeof game});
  }
  return session_finish_reply(session);
}

Output *EXPORT(words_start_output)(Session *session, const Job *job, OutputFormat format,
                                   bool lists_missing, double passes, double average_seconds) {
  Output *output = ARENA_TAKE(&session->arena, Output, 1);
  if (!output) {
    report_out_of_memory(&session->report);
    return NULL;
  }
  *output = (Output){.format = format,
                     .lists_missing = lists_missing,
                     .title = job->account.title,
                     .near = job->near,
                     .passes = (uint64_t)passes,
                     .average_nanoseconds = (uint64_t)(average_seconds * 1e9 + 0.5)};
  return output;
}

// Replies with the next piece, which is empty once there is no more.
bool EXPORT(words_more_output)(Session *session, Job *job, Output *output) {
  output_write_more(output, &job->view, session_start_reply(session), OUTPUT_CHUNK_BYTES);
  return session_finish_reply(session);
}
