// What a page needs to know of a file before it is solved.
#include "base/file_kind.h"
#include "base/text.h"
#include "wasm/session.h"

// Replies with "deck", "games" or "words".
bool EXPORT(input_identify)(Session *session, const uint8_t *data, size_t length,
                            const uint8_t *name, size_t name_length) {
  static const char *const KINDS[] = {"deck", "games", "words"};
  Lines lines;
  if (!lines_open(&session->arena, (Span){data, length}, &lines, &session->report)) return false;
  FileKind kind = file_kind_identify(lines, (Span){name, name_length});
  write_text(session_start_reply(session), KINDS[kind]);
  return session_finish_reply(session);
}

// Replies with the file's text in UTF-8.
bool EXPORT(input_decode)(Session *session, const uint8_t *data, size_t length) {
  Span text;
  if (!text_decode(&session->arena, (Span){data, length}, &text, &session->report)) return false;
  write_span(session_start_reply(session), text);
  return session_finish_reply(session);
}
