// The jobs that search board after board, each for a job that has been read. See
// web/api/word-index.ts and web/api/board-search.ts.
#include "wasm/words_job.h"
#include "words/best/best_board.h"
#include "words/game_json.h"

PUBLISH(BEST_MAX_SIDE);

// Makes the classic rule the job's usual one, and gives the side of a usual board.
uint32_t EXPORT(words_expect_boards)(Job *job) {
  Rules *rules = &job->request.rules;
  if (rules->kind == KIND_USUAL && rules->rule == RULE_USUAL) rules->kind = KIND_BOARD;
  return usual_board_side(*rules);
}

static void *take(Session *session, size_t bytes) {
  void *block = arena_take(&session->arena, 1, bytes);
  if (!block) report_out_of_memory(&session->report);
  return block;
}

WordIndex *EXPORT(index_open)(Session *session, const Job *job) {
  WordIndex *index = take(session, sizeof *index);
  if (index) *index = word_index_open(&session->arena, job->puzzle.entries);
  return index;
}

void EXPORT(index_tidy)(Session *session, WordIndex *index) {
  word_index_tidy(index, &session->arena);
  session->report.warning_count = 0;
}

// Reads one board and searches it. The job's view then has it as game 0.
bool EXPORT(index_search)(Session *session, Job *job, WordIndex *index, Text *text, Form form) {
  Arena *arena = &session->arena;
  Report *report = &session->report;
  text->is_turkish |= index->entries.text->is_turkish;
  job->request = (WordRequest){
      {text, form}, .rules = job->request.rules, .split = SPLIT_AUTO, .is_grids_only = true};
  Puzzle *read = &job->puzzle;
  if (!word_puzzle_read(arena, &job->request, read, &job->account, report)) return false;
  if (read->games.count > 1)
    return report_error(report,
                        (Problem){PROBLEM_SEVERAL_BOARDS, .line = read->games.grids[1].line});
  read->entries = index->entries;
  GridSearch *search = word_index_aim(index, arena, &read->games, read->rules, report);
  return search && grid_search_step(search, INT64_MAX) == SEARCH_DONE &&
         game_view_open(&job->view, arena, search, report);
}

double EXPORT(index_points)(const Job *job) {
  return (double)job->view.search->findings.points;
}

// Replies with the board and its hits.
bool EXPORT(index_game)(Session *session, Job *job) {
  GameView *view = &job->view;
  game_view_choose(view, 0);
  Json json = session_start_json(session);
  json_open_game(&json, view);
  json_open_array(&json, "hits");
  for (uint32_t i = 0; i < view->tally->hit_count; i++) {
    json_open_hit(&json, view, view->hits[i]);
    json_close_object(&json);
  }
  json_close_array(&json);
  json_close_object(&json);
  return session_finish_reply(session);
}

// Each of a team's workers draws its own numbers from the one seed.
BestBoard *EXPORT(best_open)(Session *session, const Job *job, uint32_t game,
                             const uint32_t *locked, uint32_t locked_count, double seed,
                             uint32_t worker) {
  BoardWish wish = {&job->puzzle, game, locked, locked_count,
                    (uint64_t)seed | (uint64_t)worker << 53};
  BestBoard *best = take(session, sizeof *best);
  session->report.file = job->request.games.text->name;
  return best && best_board_open(best, &session->arena, &wish, &session->report) ? best : NULL;
}

SearchStatus EXPORT(best_step)(Session *session, BestBoard *best, int32_t budget) {
  return best_board_step(best, &session->arena, budget, &session->report);
}

// Replies with the best board so far.
bool EXPORT(best_standing)(Session *session, const BestBoard *best) {
  Writer text = {.arena = &session->arena};
  best_board_write(best, &text);
  if (text.failed) return report_out_of_memory(&session->report);
  Json json = session_start_json(session);
  json_open_object(&json, NULL);
  json_number(&json, "points", best->points);
  json_number(&json, "startPoints", best->start_points);
  json_number(&json, "width", best->grid.size.width);
  json_number(&json, "height", best->grid.size.height);
  json_open_array(&json, "tiles");
  for (uint32_t tile = 0; tile < count_tiles(&best->grid); tile++) {
    games_write_tile(&best->games, best->tiles[tile], json_open_string(&json, NULL));
    json_close_string(&json);
  }
  json_close_array(&json);
  json_string(&json, "text", writer_span(&text));
  json_number(&json, "boardsTried", best->climber.boards_tried);
  json_close_object(&json);
  return session_finish_reply(session);
}
