// How text gets in; web/api/engine.ts makes the calls.
#include "import/plain_text.h"
#include "wasm/characters.h"

PUBLISH(MAX_FILE_BYTES);
PUBLISH(SIGNATURE_MAX_BYTES);

// Problems are put down to this input from now on.
bool EXPORT(text_announce)(Session *session, const uint8_t *name, size_t name_length,
                           const uint8_t *start, size_t start_length, double bytes) {
  session->report.file = (Span){name, name_length};
  return check_file((Span){start, start_length}, (uint64_t)bytes, &session->report);
}

// Replies as `introduce_text` does.
Text *EXPORT(text_open)(Session *session, const uint8_t *utf8, size_t length) {
  Text opened;
  if (!plain_text_open((Span){utf8, length}, &opened, &session->report)) return NULL;
  return introduce_text(session, opened);
}
