// How a word job gets its puzzle, in the order that web/api/words-search.ts makes the calls.
#include "wasm/words_job.h"

PUBLISH(CONTEST_SIDE);
PUBLISH(GAMES_MAX_COUNT);
PUBLISH(GRID_MAX_SIDE);
PUBLISH(WORD_SEARCH_MAX_ENTRIES);

const char *const Q_RULE_NAMES[] = {[Q_EITHER] = "either",
                                    [Q_QU] = "qu",
                                    [Q_PLAIN] = "plain",
                                    [Q_ALWAYS_QU] = "always-qu",
                                    [Q_AS_WRITTEN] = "as-written"};
static const char *const KIND_NAMES[] = {
    [KIND_CONTEST] = "contest", [KIND_WORD_SEARCH] = "word-search", [KIND_BOARD] = "board"};
static const char *const RULE_NAMES[] = {[RULE_LINES] = "lines", [RULE_BOGGLE] = "boggle"};
static const char *const ACCENTS_NAMES[] = {
    [ACCENTS_AUTO] = "auto", [ACCENTS_KEEP] = "keep", [ACCENTS_FOLD] = "fold"};
static const char *const LIST_NAMES[] = {[LIST_SHORT] = "short", [LIST_FULL] = "full"};

Job *EXPORT(words_open)(Session *session, PuzzleKind kind, Rule rule, QRule q, Accents accents,
                        uint32_t min_length) {
  Job *job = ARENA_ZEROED(&session->arena, Job, 1);
  if (!job) {
    report_out_of_memory(&session->report);
    return NULL;
  }
  job->request.rules = (Rules){kind, rule, q, min_length, accents};
  return job;
}

void EXPORT(words_give_games)(Job *job, const Text *text, Form form) {
  job->request.games = (Input){text, form};
}

void EXPORT(words_give_words)(Job *job, const Text *text, Form form, bool is_spare) {
  job->request.words = (Input){text, form};
  job->request.is_spare = is_spare;
}

bool EXPORT(words_read)(Session *session, Job *job, uint32_t width, uint32_t height,
                        uint32_t first_line, uint32_t last_line, Split split, bool is_grids_only) {
  WordRequest *request = &job->request;
  request->size = (GridSize){width, height};
  request->grid_lines = (LineRange){first_line, last_line};
  request->split = split;
  request->is_grids_only = is_grids_only;
  return word_puzzle_read(&session->arena, request, &job->puzzle, &job->account, &session->report);
}

void json_size(Json *json, const char *key, GridSize size) {
  json_open_object(json, key);
  json_number(json, "width", size.width);
  json_number(json, "height", size.height);
  json_close_object(json);
}

void json_lines(Json *json, const char *key, LineRange lines) {
  json_open_array(json, key);
  json_number(json, NULL, lines.first);
  json_number(json, NULL, lines.last);
  json_close_array(json);
}

static void json_preview(Json *json, const Games *games) {
  enum { LARGEST_SIDE = 30 };
  const Grid *grid = games->grids;
  json_open_array(json, "preview");
  for (uint32_t y = 0; y < smaller(grid->size.height, LARGEST_SIDE); y++) {
    json_open_array(json, NULL);
    for (uint32_t x = 0; x < smaller(grid->size.width, LARGEST_SIDE); x++) {
      games_write_tile(games, grid->tiles[y * grid->size.width + x], json_open_string(json, NULL));
      json_close_string(json);
    }
    json_close_array(json);
  }
  json_close_array(json);
}

// After a doubt, replies with the two readings.
bool EXPORT(words_offer_readings)(Session *session, const Job *job) {
  const Reading *readings = job->account.doubted;
  GamesFile files[COUNT_OF(job->account.doubted)];
  for (size_t i = 0; i < COUNT_OF(files); i++)
    if (!games_file_read(&session->arena, &readings[i].games, &files[i], &session->report))
      return false;
  Json json = session_start_json(session);
  json_open_array(&json, NULL);
  for (size_t i = 0; i < COUNT_OF(files); i++) {
    const Sample *file = &readings[i].inquiry->file;
    bool runs_on = is_cut(file) && readings[i].games.rows.end == file->all.end;
    json_open_object(&json, NULL);
    write_reading(json_open_string(&json, "description"), &readings[i]);
    json_close_string(&json);
    json_preview(&json, &files[i].games);
    json_open_object(&json, "choice");
    if (readings[i].is_one_size) json_size(&json, "size", readings[i].size);
    json_lines(&json, "gridLines",
               (LineRange){files[i].games.grids[0].line, runs_on ? INT32_MAX : files[i].last_line});
    json_close_object(&json);
    json_close_object(&json);
  }
  json_close_array(&json);
  return session_finish_reply(session);
}

static const char *name_of_list(const Job *job) {
  if (job->account.list_source == LIST_FROM_GAMES) return "own";
  if (job->account.list_source == LIST_FROM_WORDS) return job->request.is_spare ? "spare" : "given";
  return LIST_NAMES[built_in_list_for(job->puzzle.rules.kind)];
}

// Replies with what the puzzle is. It may yet want a built-in list.
bool EXPORT(words_describe)(Session *session, const Job *job) {
  Rules rules = job->puzzle.rules;
  Json json = session_start_json(session);
  json_open_object(&json, NULL);
  json_string(&json, "title", job->account.title);
  json_open_object(&json, "rules");
  json_text(&json, "kind", KIND_NAMES[rules.kind]);
  json_text(&json, "rule", RULE_NAMES[rules.rule]);
  json_text(&json, "q", Q_RULE_NAMES[rules.q]);
  json_number(&json, "minLength", rules.min_length);
  json_text(&json, "accents", ACCENTS_NAMES[rules.accents]);
  json_close_object(&json);
  json_text(&json, "list", name_of_list(job));
  json_number(&json, "gameCount", job->puzzle.games.count);
  json_size(&json, "size", job->puzzle.games.grids[0].size);
  json_close_object(&json);
  return session_finish_reply(session);
}

bool EXPORT(words_give_built_in)(Session *session, Job *job, const Text *list) {
  return word_puzzle_give_list(&session->arena, list, &job->puzzle, &session->report);
}

// Replies with the games' text, in which a near miss's tiles have been put right.
bool EXPORT(words_mend)(Session *session, const Job *job, uint32_t index) {
  const NearMiss *miss = &job->near.misses[index];
  const Text *text = job->account.grids.first->row.text;
  Span rest = text->utf8;
  Writer *out = session_start_reply(session);
  for (const Mend *mend = miss->mends; mend < miss->mends + miss->mend_count; mend++) {
    Span typed = find_typed_tile(job->account.grids, &job->puzzle.games, mend->tile);
    write_span(out, span_between(rest.data, typed.data));
    rest = span_between(span_end(typed), span_end(rest));
    Character letter = mend->letter;
    if (text_take(text, &typed).is_small)
      letter.capital =
          is_upper(letter.capital) && !text->is_turkish ? letter.capital - 'A' + 'a' : letter.code;
    write_capital(out, letter);
  }
  write_span(out, rest);
  return session_finish_reply(session);
}
