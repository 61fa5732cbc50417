// How text gets in; web/api/engine.ts makes the calls.
#include "import/plain_text.h"
#include "wasm/session.h"

PUBLISH(MAX_FILE_BYTES);
PUBLISH(SIGNATURE_MAX_BYTES);

// Problems are put down to this input from now on.
bool EXPORT(text_announce)(Session *session, const uint8_t *name, size_t name_length,
                           const uint8_t *start, size_t start_length, double bytes) {
  session->report.file = (Span){name, name_length};
  return check_file((Span){start, start_length}, (uint64_t)bytes, &session->report);
}

// Replies with the characters that `text_describe` should be called for.
Text *EXPORT(text_open)(Session *session, const uint8_t *utf8, size_t length) {
  Report *report = &session->report;
  Text opened;
  if (!plain_text_open((Span){utf8, length}, &opened, report)) return NULL;
  Text *text = ARENA_TAKE(&session->arena, Text, 1);
  Span characters;
  if (!text || !text_list_characters(&opened, &session->arena, &characters)) {
    report_out_of_memory(report);
    return NULL;
  }
  *text = opened;
  session->reply = (Writer){.data = (uint8_t *)characters.data, .length = characters.length};
  return text;
}

void EXPORT(text_describe)(Text *text, uint32_t code, CharacterKind kind, Bond bond,
                           uint32_t capital, uint32_t plain, bool is_small, bool has_accent) {
  text_learn(text, (Character){code, capital, plain, (uint8_t)kind, (uint8_t)bond, is_small,
                               .accent = has_accent ? (Accent)capital : 0});
}
