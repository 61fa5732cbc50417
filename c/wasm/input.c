// What a page needs to know of a file before it is solved.
#include "import/file_kind.h"
#include "wasm/session.h"

PUBLISH(FileKind);

static const char *const KIND_NAMES[] = {
    [FILE_DECK] = "deck",     [FILE_GAMES] = "games",     [FILE_WORDS] = "words",
    [FILE_PUZZLE] = "puzzle", [FILE_RESULTS] = "results", [FILE_ANSWERS] = "answers",
};

// Replies with the file's likeliest kind and, if that is not clear, the next.
bool EXPORT(input_identify)(Session *session, const Text *text) {
  KindGuess guess;
  if (!check_for_data(text, &session->report)) return false;
  if (!guess_kind(&session->arena, text, text->name, &guess))
    return report_out_of_memory(&session->report);
  Json json = session_start_json(session);
  json_open_array(&json, NULL);
  json_text(&json, NULL, KIND_NAMES[guess.kind]);
  if (!guess.is_clear) json_text(&json, NULL, KIND_NAMES[guess.other]);
  json_close_array(&json);
  return session_finish_reply(session);
}
