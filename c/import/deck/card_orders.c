#include "import/deck/card_orders.h"

#include "base/ascii.h"

enum { LONGEST_NAME = 24 };

// The letters and digits of a short text, in lower case.
typedef struct {
  char letters[LONGEST_NAME + 1];
} Spelling;

static Spelling spelling_of(Span text) {
  Spelling spelling = {0};
  if (text.length > LONGEST_NAME) return spelling;
  for (size_t at = 0, length = 0; at < text.length; at++) {
    uint8_t byte = text.data[at];
    if (is_ascii_letter(byte) || is_digit(byte)) spelling.letters[length++] = (char)(byte | 0x20);
  }
  return spelling;
}

const NamedOrder *order_named(Span text) {
  Spelling given = spelling_of(text);
  for (const NamedOrder *order = NAMED_ORDERS; order < NAMED_ORDERS + NAMED_ORDER_COUNT; order++) {
    Spelling name = spelling_of(span_of(order->name));
    if (strcmp(given.letters, name.letters) == 0) return order;
  }
  return NULL;
}

bool is_nearly_a_name(Span text) {
  enum { TELLING_LETTERS = 4 };
  Spelling given = spelling_of(text);
  for (const NamedOrder *order = NAMED_ORDERS; order < NAMED_ORDERS + NAMED_ORDER_COUNT; order++) {
    Spelling name = spelling_of(span_of(order->name));
    for (const char *at = name.letters; strlen(at) >= TELLING_LETTERS; at++) {
      char part[TELLING_LETTERS + 1] = {0};
      if (strstr(given.letters, memcpy(part, at, TELLING_LETTERS)) && !strstr("deck", part))
        return true;
    }
  }
  return false;
}

void order_names_write(Writer *out) {
  for (unsigned i = 0; i < NAMED_ORDER_COUNT; i++) {
    if (i > 0) write_text(out, i + 1 < NAMED_ORDER_COUNT ? ", " : " and ");
    write_text(out, NAMED_ORDERS[i].name);
  }
}
