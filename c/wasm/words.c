// The word solver's exports. A job lives until its instance ends.
#include "wasm/session.h"
#include "words/dice.h"
#include "words/output.h"

enum { DEFAULT_Q_RULE = -1, OUTPUT_CHUNK_BYTES = 1 << 20 };

typedef struct {
  Puzzle puzzle;
  Search search;
  GameView view;
} Job;

Job *EXPORT(words_open)(Session *session, Rule rule, int q) {
  Job *job = ARENA_ZEROED(&session->arena, Job, 1);
  if (!job) {
    report_out_of_memory(&session->report);
    return NULL;
  }
  job->puzzle.rule = rule;
  job->puzzle.q = q == DEFAULT_Q_RULE ? default_q_rule(rule) : (QRule)q;
  return job;
}

bool EXPORT(words_read_games)(Session *session, Job *job, const uint8_t *data, size_t length,
                              uint32_t width, uint32_t height) {
  return games_read(&session->arena, (Span){data, length}, (GridSize){width, height},
                    &job->puzzle.games, &session->report);
}

bool EXPORT(words_read_list)(Session *session, Job *job, const uint8_t *data, size_t length) {
  return word_list_read(&session->arena, (Span){data, length}, &job->puzzle.list, &session->report);
}

bool EXPORT(words_build_index)(Session *session, Job *job) {
  return search_open(&job->search, &session->arena, &job->puzzle, fastest_method(&job->puzzle),
                     &session->report);
}

SearchStatus EXPORT(words_step)(__attribute__((unused)) Session *session, Job *job,
                                int32_t budget) {
  return search_step(&job->search, budget);
}

double EXPORT(words_fraction_done)(__attribute__((unused)) Session *session, const Job *job) {
  return search_fraction_done(&job->search);
}

// The exports below are for a job whose first pass is done.

bool EXPORT(words_repeat)(__attribute__((unused)) Session *session, Job *job, uint32_t passes) {
  for (; passes > 0; passes--)
    if (search_again(&job->search) != SEARCH_DONE) return false;
  return true;
}

// Readies the job's view, and replies with its totals.
bool EXPORT(words_finish)(Session *session, Job *job) {
  if (!game_view_open(&job->view, &session->arena, &job->search, &session->report)) return false;
  Writer *out = session_start_reply(session);
  write_text(out, "{\"points\":");
  write_number(out, job->search.findings.points);
  write_text(out, ",\"wordCount\":");
  write_number(out, job->puzzle.list.count);
  write_char(out, '}');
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
  output_write_detail(&job->view, max_hits, (Area){x, y, {width, height}},
                      session_start_reply(session));
  return session_finish_reply(session);
}

static uint32_t look_up(const WordList *list, Span letters) {
  uint32_t word = 0;
  while (word < list->count &&
         (list->words[word].length != letters.length ||
          memcmp(word_letters(list, word).data, letters.data, letters.length) != 0))
    word++;
  return word;
}

// Replies with the index of each game that has the word, which is read as a list's entry would be.
bool EXPORT(words_find)(Session *session, Job *job, const uint8_t *data, size_t length) {
  const Puzzle *puzzle = &job->puzzle;
  WordList query;
  Report report = {0};
  bool is_word = word_list_read(&session->arena, (Span){data, length}, &query, &report);
  if (report.error.code == PROBLEM_OUT_OF_MEMORY) return report_out_of_memory(&session->report);
  uint32_t word = is_word ? look_up(&puzzle->list, word_letters(&query, 0)) : puzzle->list.count;
  Writer *out = session_start_reply(session);
  for (uint32_t game = 0; word < puzzle->list.count && game < puzzle->games.count; game++) {
    if (game_view_has_word(&job->view, game, word))
      write_span(out, (Span){(const uint8_t *)&game, sizeof game});
  }
  return session_finish_reply(session);
}

Output *EXPORT(words_start_output)(Session *session, OutputFormat format, double passes,
                                   double average_seconds) {
  Output *output = ARENA_TAKE(&session->arena, Output, 1);
  if (!output) {
    report_out_of_memory(&session->report);
    return NULL;
  }
  *output = (Output){.format = format,
                     .passes = (uint64_t)passes,
                     .average_nanoseconds = (uint64_t)(average_seconds * 1e9 + 0.5)};
  return output;
}

// Replies with the next piece, which is empty once there is no more.
bool EXPORT(words_more_output)(Session *session, Job *job, Output *output) {
  output_write_more(output, &job->view, session_start_reply(session), OUTPUT_CHUNK_BYTES);
  return session_finish_reply(session);
}

// Replies with a games file.
bool EXPORT(words_roll)(Session *session, uint32_t count, double seed) {
  Random random = {(uint64_t)seed};
  Writer *out = session_start_reply(session);
  for (; count > 0 && !out->failed; count--)
    dice_write_game(&random, out);
  return session_finish_reply(session);
}
