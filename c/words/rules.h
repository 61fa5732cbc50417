// The kinds of word puzzle, and the rules that each has unless others are asked for.
#pragma once

#include "words/alphabet.h"

typedef enum { KIND_USUAL, KIND_CONTEST, KIND_WORD_SEARCH, KIND_BOARD } PuzzleKind;
typedef enum { RULE_LINES, RULE_BOGGLE, RULE_USUAL } Rule;
typedef enum { LIST_SHORT, LIST_FULL } BuiltInList;

typedef struct {
  PuzzleKind kind;
  Rule rule;
  QRule q;
  uint32_t min_length; // Of a word that scores; 0 for the rule's own.
  Accents accents;
} Rules;

// As a min_length, it asks for that of a round: Big Boggle's four letters on a board of that size.
enum { MIN_LENGTH_OF_A_ROUND = 1 << 30 };

static const Rules USUAL_RULES = {KIND_USUAL, RULE_USUAL, Q_USUAL, 0, ACCENTS_AUTO};

// These two need no sight of the files.
static inline bool asks_for_a_board(Rules asked) {
  return asked.kind == KIND_BOARD || (asked.kind == KIND_USUAL && asked.rule == RULE_BOGGLE);
}

static inline bool asks_for_paths(Rules asked) {
  return asked.rule == RULE_BOGGLE || (asked.rule == RULE_USUAL && asked.kind == KIND_BOARD);
}

// Leaves nothing to a default.
Rules rules_for(Rules asked, const Games *games, bool has_own_list);

// For a puzzle that comes with no list.
static inline BuiltInList built_in_list_for(PuzzleKind kind) {
  return kind == KIND_CONTEST ? LIST_SHORT : LIST_FULL;
}

static inline uint32_t word_score(Rule rule, uint32_t characters) {
  static const uint8_t CLASSIC[] = {0, 1, 1, 1, 1, 2, 3, 5, 11};
  if (rule == RULE_LINES) return characters;
  return CLASSIC[smaller(characters, COUNT_OF(CLASSIC) - 1)];
}
