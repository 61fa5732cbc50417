#include "wasm/characters.h"

Text *introduce_text(Session *session, Text opened) {
  Text *text = ARENA_TAKE(&session->arena, Text, 1);
  Span characters;
  if (!text || !text_list_characters(&opened, &session->arena, &characters)) {
    report_out_of_memory(&session->report);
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
