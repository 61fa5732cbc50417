// The votes for what one glyph is.
#pragma once

#include "picture/recogniser.h"

enum { ALPHABET = 26 };

// Besides the letters: an upright bar, which is I among capitals and l among small letters; a digit
// that no letter is taken for; and anything else.
enum { CHOICE_BAR = ALPHABET, CHOICE_DIGIT, CHOICE_OTHER, CHOICE_COUNT };

typedef struct {
  float votes[CHOICE_COUNT];
} Ballot;

typedef struct {
  uint32_t letter; // From 0 for A.
  bool is_sure;
  bool is_digit;
} Verdict;

uint32_t choice_for(uint32_t code);

// 1 for a letter that can only be a capital, -1 for one that can only be small, and otherwise 0.
int case_shown_by(uint32_t code);

// Counts the votes for a bar as the letter that it is.
Ballot ballot_in_case(Ballot ballot, bool are_capitals);

Verdict ballot_verdict(const Ballot *ballot);
