#include "deck/routine.h"

Deck routine_effect(Routine routine, unsigned size) {
  Deck deck = deck_in_order(size);
  for (uint32_t i = 0; i < routine.count; i++)
    deck = deck_after_handling(&deck, routine.steps[i]);
  return deck;
}

bool routine_keeps_to(Routine routine, MoveSet moves) {
  for (uint32_t i = 0; i < routine.count; i++) {
    Handling step = routine.steps[i];
    bool is_allowed_cut = step.kind == HANDLING_CUT && moves & ANY_CUT;
    if (step.is_inverse || !(is_allowed_cut || move_set_has(moves, step.letter))) return false;
  }
  return true;
}

bool routine_obeys(Routine routine, const DeckPuzzle *puzzle) {
  unsigned first = puzzle->first_count;
  return routine.count >= first &&
         memcmp(routine.steps, puzzle->first_moves, first * sizeof(Handling)) == 0 &&
         routine_keeps_to((Routine){routine.steps + first, routine.count - first}, puzzle->moves);
}

bool routine_is_legal(Routine routine, const DeckPuzzle *puzzle) {
  bool is_contest = puzzle_is_contest(puzzle) && puzzle->names.notation == NOTATION_LETTERS;
  return !(is_contest || puzzle->has_chosen_moves) || routine_obeys(routine, puzzle);
}

void routine_write(Routine routine, Writer *out) {
  for (uint32_t i = 0; i < routine.count; i++) {
    if (i > 0 && !(routine.steps[i - 1].letter && routine.steps[i].letter)) write_char(out, ' ');
    handling_write(routine.steps[i], out);
  }
}

void routine_write_answer(Routine routine, const DeckPuzzle *puzzle, Writer *out) {
  routine_write(routine, out);
  bool may_have_words = puzzle->moves & ANY_CUT || puzzle->first_count > 0;
  if (routine.count == 0 || !may_have_words) write_number(out, routine.count);
}

static uint32_t least_common_multiple(uint32_t one, uint32_t other) {
  uint32_t multiple = one;
  while (multiple % other != 0)
    multiple += one;
  return multiple;
}

Cycles cycles_of(const Deck *effect) {
  Deck goes_to = deck_inverse(effect);
  Cycles cycles = {.order = 1};
  bool is_listed[DECK_MAX_CARDS] = {0};
  unsigned listed = 0;
  for (uint8_t first = 0; first < effect->size; first++) {
    uint8_t length = 0;
    for (uint8_t place = first; !is_listed[place]; place = goes_to.cards[place], length++) {
      is_listed[place] = true;
      cycles.places[listed++] = place;
    }
    if (length == 0) continue;
    cycles.lengths[cycles.count++] = length;
    cycles.order = least_common_multiple(cycles.order, length);
  }
  return cycles;
}
