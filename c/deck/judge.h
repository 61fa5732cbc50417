// Scores a submission's answer as the contest does: by cards in place, then by moves.
#pragma once

#include "base/problem.h"
#include "deck/puzzle.h"

// What a submission says for one deck.
typedef struct {
  uint32_t line;   // 0 if it says nothing.
  Span moves;      // C, S and F.
  Span count;      // The digits after them, if there are any.
  Problem problem; // Why the line is no answer; it then has no moves.
} Claim;

enum { MAX_CLAIM_FAULTS = 2 };

typedef struct {
  Deck result;
  unsigned in_place;
  uint64_t misplaced; // A bit for each place.
  bool is_deck_bad;   // No answer could be right, so the one fault is the deck's.
  Problem faults[MAX_CLAIM_FAULTS];
  unsigned fault_count;
} Verdict;

// `deck_line` is for naming a deck that has no answer. False if there is no memory.
bool judge_claim(Arena *arena, const DeckPuzzle *puzzle, uint32_t deck_line, const Claim *claim,
                 Verdict *verdict);

typedef struct {
  uint32_t cards;
  uint32_t in_place;
  uint64_t moves;
  uint32_t wrong_answers;
  uint32_t bad_decks;
} Score;

void score_add(Score *score, const Claim *claim, const Verdict *verdict);
