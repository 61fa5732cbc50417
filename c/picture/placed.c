#include "picture/placed.h"

uint32_t key_of(const Text *text, Span letter) {
  if (letter.length == 0) return 0;
  Character first = text_take(text, &letter);
  return first.kind == CHARACTER_LETTER || first.kind == CHARACTER_DIGIT ? first.plain : 0;
}

PlacedLetter ascii_letter(char character, bool is_sure, Box box) {
  static const uint8_t PRINTABLE[] = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                     "[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~";
  Span letter = {PRINTABLE + (character - ' '), 1};
  return (PlacedLetter){letter, key_of(&(Text){.utf8 = letter}, letter), is_sure, .box = box};
}

uint32_t key_count(Wording wording) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < wording.length; i++)
    count += wording.letters[i].key != 0;
  return count;
}

Box wording_box(Wording wording) {
  Box box = NO_BOX;
  for (uint32_t i = 0; i < wording.length; i++)
    box = box_union(box, wording.letters[i].box);
  return box;
}
