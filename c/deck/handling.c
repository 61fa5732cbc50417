#include "deck/handling.h"

#include "base/numbers.h"

Handling handling_of(Move move, unsigned size) {
  if (is_counted_cut(move)) return (Handling){.kind = HANDLING_CUT, .packet = (uint8_t)move};
  Handling handling = {HANDLING_IN, (uint8_t)(size / 2), (uint8_t)move, false};
  if (move == MOVE_CUT || move == MOVE_OUT) {
    handling.kind = move == MOVE_CUT ? HANDLING_CUT : HANDLING_OUT;
    handling.packet = (uint8_t)(size - size / 2);
  } else if (move == MOVE_FLIP) {
    handling.kind = HANDLING_REVERSE;
    handling.packet = (uint8_t)size;
  }
  return handling;
}

// The place whose card `handling` brings to `place`.
static unsigned source_of(Handling handling, unsigned place, unsigned size) {
  unsigned packet = handling.packet;
  if (handling.kind == HANDLING_CUT) return (place + packet) % size;
  if (handling.kind == HANDLING_REVERSE) return place < packet ? packet - 1 - place : place;

  // What is left of the larger part lies under the woven cards.
  unsigned woven = smaller(packet, size - packet);
  if (place >= 2 * woven) return packet > woven ? place - woven : place;
  bool is_from_packet = (place % 2 == 0) == (handling.kind == HANDLING_OUT);
  return place / 2 + (is_from_packet ? 0 : packet);
}

Deck deck_after_handling(const Deck *deck, Handling handling) {
  Deck after = {.size = deck->size};
  for (unsigned place = 0; place < deck->size; place++) {
    unsigned source = source_of(handling, place, deck->size);
    if (handling.is_inverse) {
      after.cards[source] = deck->cards[place];
    } else {
      after.cards[place] = deck->cards[source];
    }
  }
  return after;
}

const char *handling_word(HandlingKind kind) {
  static const char *const WORDS[HANDLING_KINDS] = {"cut", "reverse", "in", "out"};
  return WORDS[kind];
}

static void write_word_and_packet(Handling handling, Writer *out) {
  write_text(out, handling_word(handling.kind));
  write_char(out, ' ');
  write_number(out, handling.packet);
}

void handling_write(Handling handling, Writer *out) {
  if (handling.letter) {
    write_char(out, (char)handling.letter);
  } else {
    write_word_and_packet(handling, out);
  }
  if (handling.is_inverse) write_char(out, '\'');
}

void handling_write_name(Handling handling, Writer *out) {
  static const char *const NAMES[MOVE_COUNT] = {"cut", "shuffle", "flip", "in-faro", "out-faro"};
  if (handling.is_inverse) write_text(out, "undo ");
  if (!handling.letter) write_word_and_packet(handling, out);
  for (unsigned move = 0; move < MOVE_COUNT; move++) {
    if (handling.letter == (uint8_t)MOVE_LETTERS[move]) write_text(out, NAMES[move]);
  }
}
