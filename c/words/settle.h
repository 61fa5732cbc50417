// Settles whether one word counts in one game.
#pragma once

#include "words/game_view.h"

// In order of precedence.
typedef enum { RULING_TOO_SHORT, RULING_NOT_LISTED, RULING_UNTRACEABLE, RULING_GOOD } Ruling;

typedef struct {
  Ruling ruling;
  Span word; // Its letters, as results would name it.

  // Where the word is, even if it is not listed, since players may go by another dictionary. The
  // view is NULL if it is nowhere, or too short.
  GameView *view;
  Hit hit;

  bool needs_plain_q; // It is nowhere, but would be there if a Q tile could be a Q alone.
} Settlement;

// For the view's chosen game.
bool settle_word(Arena *arena, GameView *view, const Text *typed, Settlement *settlement,
                 Report *report);
