// A search of some games for some words. It lives until its instance ends.
#pragma once

#include "import/words/word_puzzle.h"
#include "wasm/session.h"
#include "words/near.h"

typedef struct {
  WordRequest request;
  Puzzle puzzle;
  Account account;
  GridSearch search;
  GameView view;
  NearMisses near;
} Job;

extern const char *const Q_RULE_NAMES[]; // By QRule.

void json_size(Json *json, const char *key, GridSize size);
void json_lines(Json *json, const char *key, LineRange lines);
