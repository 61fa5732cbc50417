// Reads a puzzle a part at a time, as web/api/deck-puzzle.ts does, and tells what there is to know
// of it before any search.
#include "deck/advice.h"
#include "deck/deal.h"
#include "deck/nearest.h"
#include "deck/obstacle.h"
#include "import/deck/deck_file.h"
#include "import/deck/goal.h"
#include "import/deck/moves.h"
#include "wasm/deck_json.h"
#include "wasm/session.h"

PUBLISH(Notation);

DeckPuzzle *EXPORT(deck_puzzle_open)(Session *session, const Text *deck) {
  DeckPuzzle *puzzle = ARENA_TAKE(&session->arena, DeckPuzzle, 1);
  DeckRecord record;
  if (!puzzle) report_out_of_memory(&session->report);
  if (!puzzle || !deck_read(deck, &record, &session->report)) return NULL;
  *puzzle = puzzle_of_record(&record);
  return puzzle;
}

void EXPORT(deck_puzzle_clear_goal)(DeckPuzzle *puzzle) {
  puzzle_clear_goal(puzzle);
}

bool EXPORT(deck_puzzle_add_target)(Session *session, DeckPuzzle *puzzle, const Text *target) {
  return target_read(target, puzzle, &session->report);
}

bool EXPORT(deck_puzzle_add_placing)(Session *session, DeckPuzzle *puzzle, const Text *placing) {
  return placing_read(placing, puzzle, &session->report);
}

bool EXPORT(deck_puzzle_choose_moves)(Session *session, DeckPuzzle *puzzle, const Text *moves) {
  return move_set_read(moves, puzzle, &session->report);
}

bool EXPORT(deck_puzzle_begin_with)(Session *session, DeckPuzzle *puzzle, const Text *moves) {
  Routine first;
  if (!routine_read(&session->arena, moves, puzzle, &first, &session->report)) return false;
  if (first.count > MAX_FIRST_MOVES)
    return report_error(&session->report,
                        (Problem){PROBLEM_TOO_MANY_FIRST_MOVES, .numbers = {MAX_FIRST_MOVES}});
  memcpy(puzzle->first_moves, first.steps, first.count * sizeof(Handling));
  puzzle->first_count = (uint8_t)first.count;
  return true;
}

bool EXPORT(deck_puzzle_deal)(Session *session, DeckPuzzle *puzzle, uint32_t hands) {
  return deal_into(puzzle, hands, &session->report);
}

bool EXPORT(deck_puzzle_add_hand)(Session *session, DeckPuzzle *puzzle, const Text *cards,
                                  uint32_t hand) {
  return hand_read(cards, hand, puzzle, &session->report);
}

bool EXPORT(deck_describe)(Session *session, const DeckPuzzle *puzzle) {
  Json json = session_start_json(session);
  json_open_object(&json, NULL);
  json_description(&json, puzzle);
  json_number(&json, "inPlace", puzzle_cards_in_place(puzzle, &puzzle->deck));
  json_close_object(&json);
  return session_finish_reply(session);
}

// Replies with an Obstacle, as in web/api/deck-types.ts, or with null.
bool EXPORT(deck_obstacle)(Session *session, const DeckPuzzle *typed) {
  Arena *arena = &session->arena;
  DeckPuzzle rest = puzzle_after_first_moves(typed);
  const DeckPuzzle *puzzle = &rest;
  Obstacle obstacle;
  if (!obstacle_find(arena, puzzle, &obstacle)) return report_out_of_memory(&session->report);
  if (obstacle.problem.code == PROBLEM_NONE) {
    Json none = session_start_json(session);
    json_null(&none, NULL);
    return session_finish_reply(session);
  }

  bool has_nearest = puzzle_is_whole(puzzle);
  unsigned in_place = 0;
  Problem advice = {0};
  if (!advice_find(arena, puzzle, &advice) ||
      (has_nearest && !nearest_cards_in_place(arena, puzzle, &in_place))) {
    return report_out_of_memory(&session->report);
  }
  Problem nearest = {PROBLEM_TRY_NEAREST, .numbers = {in_place, puzzle->deck.size}};
  advice.sequel = has_nearest ? &nearest : NULL;
  obstacle.problem.sequel = advice.code ? &advice : advice.sequel;

  Json json = session_start_json(session);
  json_open_object(&json, NULL);
  json_problem(&json, "problem", &obstacle.problem);
  json_bits(&json, "places", obstacle.culprits);
  bool has_more_moves = advice.code == PROBLEM_TRY_MORE_MOVES || advice.code == PROBLEM_TRY_CUTS;
  json_text(&json, "using", has_more_moves ? advice.text : "");
  if (has_nearest) {
    json_number(&json, "nearest", in_place);
  } else {
    json_null(&json, "nearest");
  }
  json_close_object(&json);
  return session_finish_reply(session);
}
