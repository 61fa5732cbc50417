#include "picture/placed.h"

#include "base/ascii.h"

PlacedLetter ascii_letter(char character, bool is_sure, Box box) {
  static const uint8_t PRINTABLE[] = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                     "[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~";
  uint32_t code = (uint8_t)character;
  uint32_t key = is_lower(code) ? code - 'a' + 'A' : code;
  return (PlacedLetter){
      {PRINTABLE + (code - ' '), 1}, is_upper(key) || is_digit(key) ? key : 0, is_sure, .box = box};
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
