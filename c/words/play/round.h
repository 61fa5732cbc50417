// A round on a board: the players' lists, each word's verdict, and the scores.
#pragma once

#include "words/settle.h"

enum { ROUND_SECONDS = 180 };

typedef enum {
  CLAIM_NOT_A_WORD,
  CLAIM_TOO_SHORT,
  CLAIM_NOT_LISTED,
  CLAIM_UNTRACEABLE,
  CLAIM_REPEATED, // It is earlier in the same list.
  CLAIM_SHARED,   // Another player has it too, so it scores for neither.
  CLAIM_GOOD,
} ClaimVerdict;

// A word in a player's list.
typedef struct {
  uint32_t player;
  Span typed;
  ClaimVerdict verdict;
  uint32_t hit; // Which of the game's hits it is, from CLAIM_REPEATED on.
  uint32_t points;
} Claim;

typedef struct {
  Claim *claims; // One player's after another's.
  uint32_t claim_count;
  uint32_t *scores;
  uint32_t player_count;
  uint32_t *finders; // By hit, how many players have it.
} Round;

// Rules on claims that have their player and their text, which is part of `text`. A claim that is
// CLAIM_NOT_A_WORD stays so. The game is the view's chosen one.
bool round_score(Round *round, Arena *arena, GameView *view, const Text *text, Report *report);

// Nobody wins with no points, and a tie has several winners.
bool round_is_won_by(const Round *round, uint32_t player);

// Writes what a path of tiles spells. Where a Q may be read in two ways, a word on the board wins.
void round_spell_path(GameView *view, const uint32_t *tiles, uint32_t count, Writer *out);
