// What reads a line of ordinary print. The host supplies it.
#pragma once

#include "picture/grey.h"

enum { STRIP_MAX_WIDTH = 2048, STRIP_MAX_HEIGHT = 48, STRIP_MAX_SYMBOLS = 256 };

typedef struct {
  uint32_t code;    // A code point. Words are parted by a space.
  float confidence; // From 0 to 1.
} Symbol;

typedef struct {
  // `strip` has one line, black on white. Returns how many symbols it wrote.
  uint32_t (*read)(void *host, Grey strip, Symbol symbols[STRIP_MAX_SYMBOLS]);
  // Is told how much of the picture has been read, from 0 to 1.
  void (*report)(void *host, float fraction);
  void *host;
} Recogniser;
