#include "deck/wishes.h"

static Problem face_problem(ProblemCode code, const DeckPuzzle *puzzle, unsigned face) {
  Problem problem = {.code = code};
  Writer text = problem_text_writer(&problem);
  face_write(puzzle->names.notation, face, &text);
  return problem;
}

bool wish_for_places(DeckPuzzle *puzzle, const uint8_t *faces, const uint8_t *places,
                     unsigned count, Report *report) {
  uint64_t card_set = 0;
  uint64_t place_set = 0;
  for (unsigned i = 0; i < count; i++) {
    if (!has_face(&puzzle->names, faces[i]))
      return report_error(report, face_problem(PROBLEM_NOT_IN_DECK, puzzle, faces[i]));
    unsigned card = card_with_face(&puzzle->names, faces[i]);
    if (puzzle->lots[card] != OPEN_LOT || card_set >> card & 1)
      return report_error(report, face_problem(PROBLEM_CARD_PLACED_TWICE, puzzle, faces[i]));
    if (lot_at(puzzle, &puzzle->target, places[i]) != OPEN_LOT || place_set >> places[i] & 1)
      return report_error(report,
                          (Problem){PROBLEM_PLACE_TAKEN_TWICE, .numbers = {places[i] + 1U}});
    card_set |= UINT64_C(1) << card;
    place_set |= UINT64_C(1) << places[i];
  }
  puzzle_add_lot(puzzle, card_set, place_set);
  return true;
}
