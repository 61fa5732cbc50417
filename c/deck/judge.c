#include "deck/judge.h"

#include "base/ascii.h"
#include "deck/reach.h"

static void add_fault(Verdict *verdict, Problem fault) {
  verdict->faults[verdict->fault_count++] = fault;
}

static void judge_count(const Claim *claim, Verdict *verdict) {
  Problem fault = {PROBLEM_NO_MOVE_COUNT, claim->line, .numbers = {claim->moves.length}};
  if (claim->count.length > 0) {
    if (digits_value(claim->count) == claim->moves.length) return;
    fault.code = PROBLEM_WRONG_MOVE_COUNT;
    problem_quote(&fault, claim->count);
  }
  add_fault(verdict, fault);
}

bool judge_claim(Arena *arena, const DeckPuzzle *puzzle, uint32_t deck_line, const Claim *claim,
                 Verdict *verdict) {
  *verdict = (Verdict){.result = deck_after_moves(&puzzle->deck, claim->moves)};
  verdict->in_place = puzzle_cards_in_place(puzzle, &verdict->result);
  unsigned size = puzzle->deck.size;
  for (unsigned place = 0; place < size; place++)
    verdict->misplaced |= (uint64_t)(verdict->result.cards[place] != puzzle->target.cards[place])
                          << place;
  Reach reach = {.is_possible = true};
  if (verdict->in_place < size && !reach_find(arena, puzzle, &reach)) return false;
  if (!reach.is_possible) {
    verdict->is_deck_bad = true;
    add_fault(verdict, (Problem){PROBLEM_DECK_UNSOLVABLE, .line = deck_line});
    return true;
  }
  if (claim->line == 0) {
    add_fault(verdict, (Problem){PROBLEM_NO_ANSWER_GIVEN, .numbers = {deck_line}});
    return true;
  }
  if (claim->problem.code != PROBLEM_NONE) {
    add_fault(verdict, claim->problem);
    return true;
  }
  if (verdict->in_place < size) {
    add_fault(verdict, (Problem){PROBLEM_NOT_IN_ORDER, claim->line,
                                 .numbers = {size - verdict->in_place, size}});
  }
  judge_count(claim, verdict);
  return true;
}

void score_add(Score *score, const Claim *claim, const Verdict *verdict) {
  score->cards += verdict->result.size;
  score->in_place += verdict->in_place;
  score->moves += claim->moves.length;
  score->wrong_answers += verdict->fault_count > 0 && !verdict->is_deck_bad;
  score->bad_decks += verdict->is_deck_bad;
}
