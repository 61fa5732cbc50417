// Play on a job whose first pass is done. See web/api/play-types.ts for the replies.
#include "import/words/claims.h"
#include "wasm/words_job.h"
#include "words/play/hunt.h"

PUBLISH(StrokeVerdict);
PUBLISH(ClaimVerdict);
PUBLISH(ROUND_SECONDS);
PUBLISH(MIN_LENGTH_OF_A_ROUND);

static const char *const STROKE_NAMES[] = {
    [STROKE_MISSES] = "misses", [STROKE_REPEATS] = "repeats", [STROKE_FINDS] = "finds"};
static const char *const CLAIM_NAMES[] = {[CLAIM_NOT_A_WORD] = "not-a-word",
                                          [CLAIM_TOO_SHORT] = "too-short",
                                          [CLAIM_NOT_LISTED] = "not-listed",
                                          [CLAIM_UNTRACEABLE] = "untraceable",
                                          [CLAIM_REPEATED] = "repeated",
                                          [CLAIM_SHARED] = "shared",
                                          [CLAIM_GOOD] = "good"};

bool EXPORT(words_hunt)(Session *session, Job *job, uint32_t game, const uint8_t *strokes,
                        uint32_t bytes) {
  game_view_choose(&job->view, game);
  Hunt hunt;
  if (!hunt_open(&hunt, &session->arena, &job->view)) return report_out_of_memory(&session->report);
  StrokeVerdict last = STROKE_MISSES;
  for (uint32_t at = 0; at < bytes; at += sizeof(Stroke)) {
    Stroke stroke;
    memcpy(&stroke, strokes + at, sizeof stroke);
    last = hunt_draw(&hunt, stroke);
  }

  Json json = session_start_json(session);
  json_open_object(&json, NULL);
  json_text(&json, "last", STROKE_NAMES[last]);
  json_number(&json, "wordCount", hunt.word_count);
  json_open_array(&json, "finds");
  for (uint32_t i = 0; i < hunt.find_count; i++)
    json_number(&json, NULL, hunt.finds[i]);
  json_close_array(&json);
  if (hunt.find_count < hunt.word_count) {
    json_number(&json, "hint", hunt_hint(&hunt));
  } else {
    json_null(&json, "hint");
  }
  json_close_object(&json);
  return session_finish_reply(session);
}

static void json_player(Json *json, const Round *round, uint32_t player) {
  json_open_object(json, NULL);
  json_number(json, "points", round->scores[player]);
  json_bool(json, "wins", round_is_won_by(round, player));
  json_open_array(json, "claims");
  for (const Claim *claim = round->claims; claim < round->claims + round->claim_count; claim++) {
    if (claim->player != player) continue;
    json_open_object(json, NULL);
    json_string(json, "typed", claim->typed);
    json_text(json, "verdict", CLAIM_NAMES[claim->verdict]);
    json_number(json, "points", claim->points);
    if (claim->verdict >= CLAIM_REPEATED) json_number(json, "hit", claim->hit);
    json_close_object(json);
  }
  json_close_array(json);
  json_close_object(json);
}

bool EXPORT(words_score_round)(Session *session, Job *job, uint32_t game, const Text *text) {
  Text lists = text_lettered_as(text, job->puzzle.entries.text);
  game_view_choose(&job->view, game);
  Round round;
  if (!claims_read(&session->arena, &lists, &round)) return report_out_of_memory(&session->report);
  if (!round_score(&round, &session->arena, &job->view, &lists, &session->report)) return false;

  Json json = session_start_json(session);
  json_open_object(&json, NULL);
  json_open_array(&json, "players");
  for (uint32_t player = 0; player < round.player_count; player++)
    json_player(&json, &round, player);
  json_close_array(&json);
  json_open_array(&json, "missed");
  for (uint32_t hit = 0; hit < job->view.tally->hit_count; hit++)
    if (round.finders[hit] == 0) json_number(&json, NULL, hit);
  json_close_array(&json);
  json_close_object(&json);
  return session_finish_reply(session);
}

// The tiles must be the game's own.
bool EXPORT(words_spell_path)(Session *session, Job *job, uint32_t game, const uint8_t *path,
                              uint32_t bytes) {
  uint32_t count = bytes / sizeof(uint32_t);
  uint32_t *tiles = ARENA_TAKE(&session->arena, uint32_t, count);
  if (!tiles) return report_out_of_memory(&session->report);
  memcpy(tiles, path, bytes);
  game_view_choose(&job->view, game);
  round_spell_path(&job->view, tiles, count, session_start_reply(session));
  return session_finish_reply(session);
}
