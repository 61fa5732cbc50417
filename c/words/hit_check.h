// Checks one line of an entry against a finished search.
#pragma once

#include "words/game_view.h"
#include "words/results.h"

#define NO_HIT UINT32_MAX

typedef struct {
  GameView *view;
  const Text *text; // Of the results.
  WordSet spellings;
  uint32_t *word_spelt; // By spelling, one word that has it.
  Writer capitals;
  Spelling spelling;      // Of the line in hand.
  uint32_t *hit_of_entry; // In the chosen game, under the classic rule.
  bool *is_on_route;      // By tile.
  uint32_t *route;
} HitChecker;

typedef struct {
  uint32_t hit;    // Which of the chosen game's hits the line names, or NO_HIT.
  Problem problem; // A line may name a true hit and still misstate its line number or score.
  // These last until the next check.
  Span word;
  const uint32_t *tiles; // That the line points at, as far as they are in the grid.
  uint32_t tile_count;
} HitCheck;

// Takes enough memory for any line of `results`. False if it runs out.
bool hit_checker_open(HitChecker *checker, Arena *arena, GameView *view, const Results *results);

void hit_checker_choose(HitChecker *checker, uint32_t game);
HitCheck check_hit(HitChecker *checker, const Statement *statement);
