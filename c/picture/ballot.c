#include "picture/ballot.h"

#include "picture/placed.h"

// A sure letter has more than one reading's worth of votes, and this share of them all.
static const float SURE_VOTES = 1.5F, SURE_SHARE = 0.8F;

enum { E_ACUTE = 0xE9, CENT = 0xA2, EURO = 0x20AC };

uint32_t choice_for(uint32_t code) {
  static const struct {
    uint32_t code;
    char letter;
  } STAND_INS[] = {{'0', 'O'}, {'5', 'S'}, {'$', 'S'}, {E_ACUTE, 'E'}, {CENT, 'C'}, {EURO, 'C'}};
  for (size_t i = 0; i < sizeof STAND_INS / sizeof *STAND_INS; i++)
    if (code == STAND_INS[i].code) return (uint32_t)(STAND_INS[i].letter - 'A');
  if (is_any_of(code, "Il1|![]")) return CHOICE_BAR;
  if (is_ascii_letter(code)) return (code | ('a' ^ 'A')) - 'a';
  return is_digit(code) ? CHOICE_DIGIT : CHOICE_OTHER;
}

int case_shown_by(uint32_t code) {
  return is_any_of(code, "ABDEFGHLNQRT") - is_any_of(code, "abdefghnqrt");
}

Ballot ballot_in_case(Ballot ballot, bool are_capitals) {
  ballot.votes[(are_capitals ? 'I' : 'L') - 'A'] += ballot.votes[CHOICE_BAR];
  ballot.votes[CHOICE_BAR] = 0;
  return ballot;
}

Verdict ballot_verdict(const Ballot *ballot) {
  const float *votes = ballot->votes;
  float total = 0;
  uint32_t best = 0;
  for (uint32_t choice = 0; choice < CHOICE_COUNT; choice++) {
    total += votes[choice];
    if (choice < ALPHABET && votes[choice] > votes[best]) best = choice;
  }
  return (Verdict){best, votes[best] >= greater(SURE_VOTES, SURE_SHARE * total),
                   votes[CHOICE_DIGIT] > total / 2};
}
