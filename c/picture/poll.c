#include "picture/poll.h"

#include "base/random.h"
#include "base/span.h"
#include "picture/looks.h"
#include "picture/spelling.h"

typedef struct {
  uint32_t letter_gap;
  const char *anchors; // The letters that doubts stand between; NULL if there are none yet.
} Round;

// What is misread at one spacing is often right at another. The recogniser also expects English, so
// that a J among consonants is an I to it.
static const Round ROUNDS[] = {{2, NULL}, {4, "AEOU"}, {0, "BDHKNPST"}, {MAX_LETTER_GAP, "AEOU"}};

enum { ANCHOR_TRIES = 64 };

// A glyph that is less like a letter's best example than this is probably another letter, so its
// votes for that one are cut.
static const float STRANGER_LIKENESS = 0.002F, STRANGER_WEIGHT = 0.25F;

static const float DISSENT_WEIGHT = 4;

// How many more readings of its look a glyph in doubt is due in each round.
static const float READINGS_A_ROUND = 2.5F;

typedef struct {
  const Recogniser *recogniser;
  const Glyph *glyphs;
  Looks looks;
  Ballot *ballots;
  Verdict *verdicts;
  float *readings_due;
  uint32_t *order; // The glyphs that are not blank.
  uint32_t count;  // Of those.
  int capitals_lead;
  Random random;
} Poll;

static void shuffle(Poll *poll) {
  for (uint32_t left = poll->count; left > 1; left--) {
    uint32_t *one = &poll->order[left - 1],
             *other = &poll->order[random_below(&poll->random, left)];
    uint32_t moved = *one;
    *one = *other;
    *other = moved;
  }
}

// A glyph that is settled as one of the round's anchors, or the nearest that some tries find.
static uint32_t any_anchor(Poll *poll, const Round *round) {
  uint32_t glyph = poll->order[random_below(&poll->random, poll->count)];
  for (int tries = 0; round->anchors && tries < ANCHOR_TRIES; tries++) {
    uint32_t other = poll->order[random_below(&poll->random, poll->count)];
    if (!poll->verdicts[other].is_sure) continue;
    glyph = other;
    if (strchr(round->anchors, 'A' + (int)poll->verdicts[glyph].letter)) break;
  }
  return glyph;
}

static uint32_t known_choice(const Poll *poll, uint32_t glyph) {
  Verdict verdict = poll->verdicts[glyph];
  if (!verdict.is_sure) return CHOICE_COUNT;
  const float *votes = poll->ballots[glyph].votes;
  return votes[CHOICE_BAR] > votes[verdict.letter] ? CHOICE_BAR : verdict.letter;
}

// A short word is made up with others, since the recogniser misjudges the size of a letter or two.
static void read_word(Poll *poll, uint32_t *word, uint32_t length, const Round *round) {
  const Glyph *glyphs[GLYPHS_A_WORD];
  uint32_t known[GLYPHS_A_WORD];
  for (uint32_t i = 0; i < GLYPHS_A_WORD; i++) {
    if (i >= length) word[i] = any_anchor(poll, round);
    glyphs[i] = &poll->glyphs[word[i]];
    known[i] = known_choice(poll, word[i]);
  }
  Spelling spelling;
  Symbol symbols[GLYPHS_A_WORD];
  spell_glyphs(poll->recogniser, glyphs, round->letter_gap, &spelling);
  align_spelling(&spelling, known, symbols);
  for (uint32_t i = 0; i < GLYPHS_A_WORD; i++) {
    poll->capitals_lead += case_shown_by(symbols[i].code);
    uint32_t choice = choice_for(symbols[i].code);
    for (uint32_t *other = poll->order; other < poll->order + poll->count; other++) {
      float weight = symbols[i].confidence * likeness(&poll->looks, word[i], *other);
      poll->ballots[*other].votes[choice] += weight;
    }
  }
}

static Ballot ballot_of(const Poll *poll, uint32_t glyph) {
  return ballot_in_case(poll->ballots[glyph], poll->capitals_lead >= 0);
}

// For each letter, the glyph on which the votes for it most outweigh the rest.
static void find_examples(const Poll *poll, uint32_t *examples, float *leads) {
  for (uint32_t *glyph = poll->order; glyph < poll->order + poll->count; glyph++) {
    Ballot ballot = ballot_of(poll, *glyph);
    Verdict verdict = ballot_verdict(&ballot);
    float lead = ballot.votes[verdict.letter];
    for (uint32_t choice = 0; choice < CHOICE_COUNT; choice++)
      if (choice != verdict.letter) lead -= DISSENT_WEIGHT * ballot.votes[choice];
    if (!verdict.is_sure || lead <= leads[verdict.letter]) continue;
    leads[verdict.letter] = lead;
    examples[verdict.letter] = *glyph;
  }
}

// A bar is what the recogniser makes of any narrow letter that it does not know, such as a J.
static bool is_disputed(const Poll *poll, uint32_t glyph) {
  Ballot ballot = ballot_of(poll, glyph);
  Verdict verdict = ballot_verdict(&ballot);
  return !verdict.is_sure ||
         poll->ballots[glyph].votes[CHOICE_BAR] > ballot.votes[verdict.letter] / 2;
}

static void count_votes(Poll *poll) {
  uint32_t examples[ALPHABET] = {0};
  float leads[ALPHABET] = {0};
  find_examples(poll, examples, leads);
  for (uint32_t *glyph = poll->order; glyph < poll->order + poll->count; glyph++) {
    Ballot ballot = ballot_of(poll, *glyph);
    bool is_stranger[ALPHABET], is_open = is_disputed(poll, *glyph);
    for (uint32_t letter = 0; letter < ALPHABET; letter++) {
      is_stranger[letter] = is_open && leads[letter] > 0 &&
                            likeness(&poll->looks, *glyph, examples[letter]) < STRANGER_LIKENESS;
      if (is_stranger[letter]) ballot.votes[letter] *= STRANGER_WEIGHT;
    }
    poll->verdicts[*glyph] = ballot_verdict(&ballot);
    poll->verdicts[*glyph].is_sure &= !is_stranger[poll->verdicts[*glyph].letter];
  }
}

// Each round is reckoned at half the work of the one before.
static void report(const Poll *poll, const Round *round, uint32_t done) {
  float left = (2 - (float)done / (float)poll->count) / (float)(2U << (round - ROUNDS));
  poll->recogniser->report(poll->recogniser->host, POLL_SHARE * (1 - left));
}

static void hold_round(Poll *poll, const Round *round) {
  shuffle(poll);
  for (uint32_t *glyph = poll->order; glyph < poll->order + poll->count; glyph++)
    poll->readings_due[*glyph] = poll->verdicts[*glyph].is_sure ? 0 : READINGS_A_ROUND;
  uint32_t word[GLYPHS_A_WORD], length = 0;
  for (uint32_t i = 0; i < poll->count; i++) {
    uint32_t glyph = poll->order[i];
    if (poll->readings_due[glyph] <= 0) continue;
    for (uint32_t *later = poll->order + i + 1; later < poll->order + poll->count; later++)
      poll->readings_due[*later] -= likeness(&poll->looks, glyph, *later);
    if (round->anchors) word[length++] = any_anchor(poll, round);
    word[length++] = glyph;
    if (length + (round->anchors != NULL) < GLYPHS_A_WORD) continue;
    read_word(poll, word, length, round);
    report(poll, round, i);
    length = 0;
  }
  if (length > 0) read_word(poll, word, length, round);
  count_votes(poll);
}

bool poll_glyphs(Arena *arena, const Recogniser *recogniser, const Glyph *glyphs, uint32_t count,
                 Verdict *verdicts) {
  size_t start = arena->used;
  Poll poll = {recogniser,
               glyphs,
               .ballots = ARENA_ZEROED(arena, Ballot, count),
               .verdicts = verdicts,
               .readings_due = ARENA_TAKE(arena, float, count),
               .order = ARENA_TAKE(arena, uint32_t, count)};
  if (!poll.ballots || !poll.readings_due || !poll.order) return false;
  if (!find_looks(arena, glyphs, count, &poll.looks)) return false;
  for (uint32_t i = 0; i < count; i++) {
    verdicts[i] = (Verdict){0};
    if (!glyphs[i].is_blank) poll.order[poll.count++] = i;
  }
  for (const Round *round = ROUNDS; round < ROUNDS + COUNT_OF(ROUNDS); round++)
    hold_round(&poll, round);
  arena_release(arena, start);
  return true;
}
