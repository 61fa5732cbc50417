// Rulings on a job whose first pass is done. See web/api/words-rulings.ts for the replies.
#include "import/words/results_file.h"
#include "import/words/token.h"
#include "wasm/words_job.h"
#include "words/detail.h"
#include "words/judge.h"
#include "words/settle.h"

PUBLISH(FaultKind);
PUBLISH(Ruling);

static const char *const FAULT_NAMES[] = {[FAULT_FALSE] = "false",
                                          [FAULT_MISSING] = "missing",
                                          [FAULT_REPEATED] = "repeated",
                                          [FAULT_TOTAL] = "total"};
static const char *const RULING_NAMES[] = {[RULING_TOO_SHORT] = "too-short",
                                           [RULING_NOT_LISTED] = "not-listed",
                                           [RULING_UNTRACEABLE] = "untraceable",
                                           [RULING_GOOD] = "good"};

bool EXPORT(words_settle)(Session *session, Job *job, uint32_t game, const Text *text) {
  Report *report = &session->report;
  Text lettered = text_lettered_as(text, job->puzzle.entries.text);
  const Text *typed = &lettered;
  Span word = text_trim(typed, typed->utf8);
  if (word.length > 0 && !is_spellable(typed, word)) {
    Problem problem = {.code = PROBLEM_NOT_A_WORD};
    problem_quote(&problem, typed->utf8);
    return report_error(report, problem);
  }
  Settlement settlement;
  game_view_choose(&job->view, game);
  if (!settle_word(&session->arena, &job->view, typed, &settlement, report)) return false;

  Json json = session_start_json(session);
  json_open_object(&json, NULL);
  json_text(&json, "verdict", RULING_NAMES[settlement.ruling]);
  json_string(&json, "word", settlement.word);
  json_string(&json, "list", job->puzzle.entries.text->name);
  json_bool(&json, "needsPlainQ", settlement.needs_plain_q);
  json_number(&json, "minLength", job->puzzle.rules.min_length);
  if (settlement.view) {
    json_traced_hit(&(Json){.out = json_value(&json, "hit")}, settlement.view, settlement.hit);
  } else {
    json_null(&json, "hit");
  }
  json_close_object(&json);
  return session_finish_reply(session);
}

typedef struct {
  Json *json;
  uint32_t room; // For more faults.
} FaultWriter;

static void json_fault(void *context, const Fault *fault) {
  FaultWriter *writer = context;
  if (writer->room == 0) return;
  writer->room--;
  Json *json = writer->json;
  json_open_object(json, NULL);
  json_text(json, "kind", FAULT_NAMES[fault->kind]);
  json_text(json, "code", problem_name(&fault->problem));
  if (fault->game == 0) {
    json_null(json, "game");
  } else {
    json_number(json, "game", fault->game - 1);
  }
  json_number(json, "line", fault->problem.line);
  json_cause(json, &fault->problem);
  json_string(json, "word", fault->word);
  json_open_array(json, "tiles");
  for (uint32_t i = 0; i < fault->tile_count; i++)
    json_number(json, NULL, fault->tiles[i]);
  json_close_array(json);
  json_close_object(json);
}

static void json_assessment(Json *json, const Assessment *assessment) {
  json_bool(json, "isRight", assessment->fault_count == 0);
  json_number(json, "faultCount", assessment->fault_count);
  json_open_object(json, "faultsByKind");
  for (size_t kind = 0; kind < FAULT_KINDS; kind++)
    json_number(json, FAULT_NAMES[kind], assessment->faults_by_kind[kind]);
  json_close_object(json);
  json_number(json, "foundPoints", assessment->found_points);
  if (assessment->grand_total) {
    json_number(json, "claimedPoints", assessment->grand_total->points);
  } else {
    json_null(json, "claimedPoints");
  }
}

bool EXPORT(words_judge)(Session *session, Job *job, const Text *text, uint32_t max_faults) {
  Arena *arena = &session->arena;
  Report *report = &session->report;
  Results results;
  Text lettered = text_lettered_as(text, job->puzzle.entries.text);
  if (!results_file_read(arena, &lettered, &results, report)) return false;

  Json json = session_start_json(session);
  json_open_object(&json, NULL);
  json_open_array(&json, "faults");
  FaultListener listener = {json_fault, &(FaultWriter){&json, max_faults}};
  Assessment assessment;
  if (!judge_results(arena, &job->view, &results, listener, &assessment, report)) return false;
  json_close_array(&json);
  json_assessment(&json, &assessment);
  json_number(&json, "points", job->search.findings.points);

  QRule q = job->puzzle.rules.q;
  if (assessment.fault_count > 0 && !find_agreeing_q(arena, &job->puzzle, &results, &q, report))
    return false;
  if (q == job->puzzle.rules.q) {
    json_null(&json, "agreesWithQ");
  } else {
    json_text(&json, "agreesWithQ", Q_RULE_NAMES[q]);
  }
  json_close_object(&json);
  return session_finish_reply(session);
}
