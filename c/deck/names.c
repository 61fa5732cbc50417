#include "deck/names.h"

static uint64_t bits_below(unsigned bit) {
  return (UINT64_C(1) << bit) - 1;
}

CardNames letter_names(unsigned size) {
  uint64_t capitals = bits_below(size / 2);
  return (CardNames){NOTATION_LETTERS, capitals | capitals << DECK_MAX_PAIRS};
}

CardNames number_names(unsigned size) {
  return (CardNames){NOTATION_NUMBERS, bits_below(size)};
}

unsigned card_with_face(const CardNames *names, unsigned face) {
  return count_bits(names->faces & bits_below(face));
}

void face_write(Notation notation, unsigned face, Writer *out) {
  if (notation == NOTATION_LETTERS) {
    write_char(out, (char)(face < DECK_MAX_PAIRS ? 'A' + face : 'a' + (face - DECK_MAX_PAIRS)));
  } else if (notation == NOTATION_NUMBERS) {
    write_number(out, face + 1);
  } else if (face >= FIRST_JOKER) {
    write_text(out, face == FIRST_JOKER ? "JK1" : "JK2");
  } else {
    char rank = RANK_LETTERS[face % RANKS];
    if (rank == 'T') {
      write_number(out, 10);
    } else {
      write_char(out, rank);
    }
    write_char(out, SUIT_LETTERS[face / RANKS]);
  }
}

void card_write(const CardNames *names, unsigned card, Writer *out) {
  uint64_t faces = names->faces;
  for (unsigned passed = 0; passed < card; passed++)
    faces &= faces - 1;
  face_write(names->notation, first_bit(faces), out);
}

void write_card_gap(const CardNames *names, Writer *out) {
  if (names->notation != NOTATION_LETTERS) write_char(out, ' ');
}

void cards_write(const CardNames *names, const Deck *deck, Writer *out) {
  for (unsigned place = 0; place < deck->size; place++) {
    if (place > 0) write_card_gap(names, out);
    card_write(names, deck->cards[place], out);
  }
}
