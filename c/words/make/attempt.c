#include "words/make/attempt.h"

#include "words/make/decoys.h"
#include "words/make/filler.h"
#include "words/make/message.h"

// The work that one size gets before it is given up. Work is counted, never timed, so that a seed
// gives the same grid everywhere.
enum { BASE_WORK = 80000000, WORK_A_WORD = 200000 };

// A way to hide the message that has another to fall back on gets one share of that. A book has
// a share for each puzzle, or it would take minutes.
enum { FEWEST_SHARES = 8, MOST_SHARES_TO_BE_FIRST = 40, MOST_SHARES_TO_BE_EXACT = 200 };

// The most crossings that an exact fit for the message may ask for, as a percentage of the letters.
enum { MOST_CROSSINGS_ASKED = 30 };

// The ways to hide a message, from the easiest for a pupil to follow.
typedef enum {
  SPREAD_EXACTLY, // It takes every leftover tile.
  SPREAD_FIRST,   // It takes the first of them, and the words come between its letters.
  SPREAD_SPACED,  // Filler comes between them, where the words are too few to.
} Spread;
enum { LEAST_SPACED_STEP = 2, MOST_SPACED_STEP = 3 };

// The step at which the leftover tiles can take the message, or 0.
static uint32_t step_for(const Draft *draft, Spread spread) {
  uint32_t leftover = draft_area(draft) - draft->covered;
  uint32_t length = draft->stock->message.length;
  if (spread == SPREAD_EXACTLY) return leftover == length;
  if (spread == SPREAD_FIRST) return leftover >= length;
  uint32_t step = smaller(leftover / length, MOST_SPACED_STEP);
  return step >= LEAST_SPACED_STEP ? step : 0;
}

// Puts in the message, the decoys and the filler, and has the solver check the whole.
static Outcome finish_draft(Maker *maker, Placer *placer, Spread spread) {
  Draft *draft = &maker->draft;
  uint32_t clash = NO_TILE;
  if (!write_message(draft, maker->made->message_step, &clash)) {
    placer->tile_to_cover = clash;
    // Parting every hole from the start would send nearly all the words down the page.
    if (spread == SPREAD_EXACTLY) placer->holes_to_part = draft_area(draft);
    return spread == SPREAD_SPACED ? OUTCOME_CLASH : OUTCOME_NO_ROOM;
  }
  if (has_decoys(maker->commission->level)) lay_decoys(draft, maker->directions, placer->random);
  if (!fill_leftovers(draft, placer->random)) return OUTCOME_CLASH;
  size_t mark = maker->arena->used;
  Proof *proof = &maker->made->proof;
  if (!proof_open(proof, maker->arena, draft, maker->report)) return OUTCOME_FAILED;
  if (proof_holds(proof, draft)) return OUTCOME_MADE;
  arena_release(maker->arena, mark);
  draft->work += WORK_A_WORD;
  return OUTCOME_CLASH;
}

static void note_left_out(Maker *maker) {
  for (uint32_t word = 0; word < maker->made->stock.word_count; word++)
    maker->is_left_out[word] = maker->draft.places[word] == NO_PLACE;
}

static Outcome arrange(Maker *maker, Placer *placer, Spread spread, uint32_t shares) {
  Draft *draft = &maker->draft;
  const Stock *stock = draft->stock;
  bool are_all_short_enough = placer->waiting_count == stock->word_count;
  uint64_t most_work = (BASE_WORK + (uint64_t)WORK_A_WORD * stock->word_count) / shares;
  Outcome outcome = OUTCOME_NO_ROOM;
  for (uint32_t fewest_waiting = UINT32_MAX; draft->work < most_work;) {
    if (placer->waiting_count < fewest_waiting) {
      fewest_waiting = placer->waiting_count;
      note_left_out(maker);
    }
    if (placer->waiting_count > 0) {
      placer_step(placer);
      continue;
    }
    if (!are_all_short_enough || stock->message.length >= draft_area(draft)) break;
    maker->made->message_step = step_for(draft, spread);
    if (maker->made->message_step > 0) {
      outcome = finish_draft(maker, placer, spread);
      if (is_settled(outcome)) break;
      draft_clear_leftovers(draft);
    }
    placer_shake(placer);
  }
  return outcome;
}

static Outcome attempt(Maker *maker, GridSize size, Spread spread, uint32_t shares) {
  const Stock *stock = &maker->made->stock;
  size_t mark = maker->arena->used;
  Random random = {maker->commission->seed};
  Placer placer;
  if (!draft_open(&maker->draft, maker->arena, stock, size) ||
      !placer_open(&placer, maker->arena, &maker->draft, maker->directions, &random)) {
    report_out_of_memory(maker->report);
    return OUTCOME_FAILED;
  }
  if (spread == SPREAD_FIRST) placer.holes_to_part = stock->message.length;
  if (spread == SPREAD_EXACTLY)
    placer.exact_cover = draft_area(&maker->draft) - stock->message.length;
  Outcome outcome = arrange(maker, &placer, spread, shares);
  if (outcome != OUTCOME_MADE) arena_release(maker->arena, mark);
  return outcome;
}

bool has_room_for_each(const Maker *maker, GridSize size) {
  const Stock *stock = &maker->made->stock;
  for (uint32_t word = 0; word < stock->word_count; word++) {
    if (!is_short_enough(stock->words[word].length, size, maker->directions)) return false;
  }
  return true;
}

static bool may_fit_exactly(const Maker *maker, GridSize size) {
  const Stock *stock = &maker->made->stock;
  uint64_t area = size.width * size.height;
  uint64_t letters = stock->letter_count + stock->message.length;
  return stock->message.length > 0 && !has_decoys(maker->commission->level) && letters >= area &&
         100 * (letters - area) <= (uint64_t)MOST_CROSSINGS_ASKED * stock->letter_count &&
         has_room_for_each(maker, size);
}

static uint32_t count_shares(const Maker *maker, uint32_t most) {
  return smaller(larger(maker->commission->puzzle_count, FEWEST_SHARES), most);
}

Outcome attempt_exact_fit(Maker *maker, GridSize size) {
  return may_fit_exactly(maker, size)
             ? attempt(maker, size, SPREAD_EXACTLY, count_shares(maker, MOST_SHARES_TO_BE_EXACT))
             : OUTCOME_NO_ROOM;
}

uint64_t area_for_spacing(const Stock *stock) {
  return stock->letter_count + (uint64_t)LEAST_SPACED_STEP * stock->message.length;
}

Outcome attempt_size(Maker *maker, GridSize size) {
  const Stock *stock = &maker->made->stock;
  Outcome outcome = attempt_exact_fit(maker, size);
  if (is_settled(outcome)) return outcome;
  if (stock->message.length == 0 || size.width * size.height < area_for_spacing(stock))
    return attempt(maker, size, SPREAD_FIRST, 1);
  outcome = attempt(maker, size, SPREAD_FIRST, count_shares(maker, MOST_SHARES_TO_BE_FIRST));
  return is_settled(outcome) ? outcome : attempt(maker, size, SPREAD_SPACED, 1);
}
