#include "words/make/message.h"

bool write_message(Draft *draft, uint32_t step, uint32_t *clash) {
  Tiles message = draft->stock->message;
  uint32_t pairs = 0;
  for (uint32_t tile = 0, leftover = 0, next = 0; next < message.length; tile++) {
    if (draft->tiles[tile] != HOLE || leftover++ % step != 0) continue;
    pairs += tile > 0 && draft->is_meant[tile - 1];
    draft->tiles[tile] = message.data[next++];
    draft->is_meant[tile] = true;
    *clash = tile;
    if (!are_few_pairs(pairs, message.length) || draft_spells_taboo(draft, tile)) return false;
  }
  return true;
}

void write_blanks(const Text *message, Writer *out) {
  for (Span rest = message->utf8; rest.length > 0;) {
    Character character = text_take(message, &rest);
    if (character.kind == CHARACTER_LETTER) {
      write_char(out, '_');
    } else if (character.kind == CHARACTER_SPACE || character.code == '_' || character.code < ' ') {
      write_char(out, ' ');
    } else if (character.kind != CHARACTER_INVISIBLE) {
      write_code_point(out, character.code);
    }
  }
}
