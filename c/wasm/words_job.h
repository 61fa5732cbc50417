// A search of some games for some words. It lives until its instance ends.
#pragma once

#include "import/words/word_puzzle.h"
#include "wasm/session.h"
#include "words/game_view.h"

typedef struct {
  WordRequest request;
  Puzzle puzzle;
  Account account;
  GridSearch search;
  GameView view;
} Job;

extern const char *const Q_RULE_NAMES[]; // By QRule.
