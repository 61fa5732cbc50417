#include "deck/search/answer.h"

static void remove_loops(Answer *answer, unsigned pairs) {
  Perm cut = perm_of_move(MOVE_CUT, pairs);
  Perm shuffle = perm_of_move(MOVE_SHUFFLE, pairs);
  Perm visited[ANSWER_MAX_MOVES + 1];
  visited[0] = perm_identity();
  uint32_t kept = 0;
  for (uint32_t i = 0; i < answer->length; i++) {
    Perm moved = perm_then(&visited[kept], answer->moves[i] == MOVE_CUT ? &cut : &shuffle);
    answer->moves[kept++] = answer->moves[i];
    visited[kept] = perm_upright(&moved);
    uint32_t first_visit = 0;
    while (!perm_equal(&visited[first_visit], &visited[kept], pairs))
      first_visit++;
    kept = first_visit;
  }
  answer->length = kept;
}

bool answer_improve(Answer *best, const Faros *faros, const Deck *deck, const Deck *target) {
  Answer answer;
  Writer moves = {.data = answer.moves, .capacity = ANSWER_MAX_MOVES - 1};
  faros_write(faros, &moves);
  answer.length = (uint32_t)moves.length;
  remove_loops(&answer, deck->size / 2U);

  Deck result = deck_after_moves(deck, (Span){answer.moves, answer.length});
  if (result.cards[0] != target->cards[0]) {
    answer.moves[answer.length++] = MOVE_FLIP;
    result = deck_after_move(&result, MOVE_FLIP);
  }
  bool improves =
      answer.length < best->length && deck_cards_in_place(&result, target) == deck->size;
  if (improves) *best = answer;
  return improves;
}

static unsigned count_faros(const Answer *answer) {
  unsigned faros = 0;
  for (uint32_t i = 0; i < answer->length; i++)
    faros += is_faro(answer->moves[i]);
  return faros;
}

bool answer_is_better(const Answer *answer, const Answer *other) {
  if (answer->length != other->length) return answer->length < other->length;
  return answer->length != NO_ANSWER && count_faros(answer) < count_faros(other);
}
