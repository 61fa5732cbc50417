// Typed moves, made on a puzzle's deck.
#include "deck/crib.h"
#include "deck/faros.h"
#include "import/deck/move_edit.h"
#include "wasm/deck_json.h"
#include "wasm/session.h"

PUBLISH(HandlingKind);

static void json_handling(Json *json, const char *key, Handling handling) {
  json_open_object(json, key);
  handling_write(handling, json_open_string(json, "text"));
  json_close_string(json);
  handling_write_name(handling, json_open_string(json, "name"));
  json_close_string(json);
  json_text(json, "kind", handling_word(handling.kind));
  json_number(json, "packet", handling.packet);
  json_bool(json, "isInverse", handling.is_inverse);
  json_close_object(json);
}

static void json_steps(Json *json, const DeckPuzzle *puzzle, Routine routine) {
  Deck order = puzzle->deck;
  for (uint32_t made = 0; made <= routine.count; made++) {
    json_open_object(json, NULL);
    if (made == 0) {
      json_null(json, "move");
    } else {
      json_handling(json, "move", routine.steps[made - 1]);
      order = deck_after_handling(&order, routine.steps[made - 1]);
    }
    json_card_numbers(json, "cards", &order);
    json_deck(json, "deck", &puzzle->names, &order);
    json_number(json, "inPlace", puzzle_cards_in_place(puzzle, &order));
    json_close_object(json);
  }
}

static void json_cycles(Json *json, const Deck *effect) {
  Cycles cycles = cycles_of(effect);
  const uint8_t *place = cycles.places;
  json_open_array(json, "cycles");
  for (unsigned cycle = 0; cycle < cycles.count; cycle++) {
    json_open_array(json, NULL);
    for (unsigned i = 0; i < cycles.lengths[cycle]; i++)
      json_number(json, NULL, *place++ + 1U);
    json_close_array(json);
  }
  json_close_array(json);
  json_number(json, "order", cycles.order);
}

static void json_moves(Json *json, const DeckPuzzle *puzzle, Routine routine, bool is_solved) {
  routine_write(routine, json_open_string(json, "moves"));
  json_close_string(json);
  json_number(json, "count", routine.count);
  Problem breach = {0};
  if (!routine_is_legal(routine, puzzle)) {
    breach.code = PROBLEM_MOVE_NOT_ALLOWED;
    Writer text = problem_text_writer(&breach);
    move_set_write(puzzle->moves, &text);
  }
  json_problem(json, "breach", &breach);
  if (is_solved && routine_obeys(routine, puzzle)) {
    routine_write_answer(routine, puzzle, json_open_string(json, "answer"));
    json_close_string(json);
  } else {
    json_null(json, "answer");
  }
  if (has_faro_reading(routine, puzzle->deck.size)) {
    faro_reading_write(routine, json_open_string(json, "faros"));
    json_close_string(json);
  } else {
    json_null(json, "faros");
  }
}

// Replies with a Play, as in web/api/deck-types.ts.
bool EXPORT(deck_play)(Session *session, const DeckPuzzle *puzzle, const Text *moves,
                       bool with_steps) {
  unsigned size = puzzle->deck.size;
  Routine routine;
  if (!routine_read(&session->arena, moves, puzzle, &routine, &session->report)) return false;
  Deck effect = routine_effect(routine, size);
  Deck result = deck_rearranged(&puzzle->deck, &effect);
  bool is_solved = puzzle_is_met(puzzle, &result);

  Json json = session_start_json(session);
  json_open_object(&json, NULL);
  json_description(&json, puzzle);
  json_moves(&json, puzzle, routine, is_solved);
  json_open_array(&json, "steps");
  if (with_steps) json_steps(&json, puzzle, routine);
  json_close_array(&json);
  json_deck(&json, "result", &puzzle->names, &result);
  json_number(&json, "inPlace", puzzle_cards_in_place(puzzle, &result));
  json_bits(&json, "misplaced", puzzle_misplaced(puzzle, &result));
  json_bool(&json, "isSolved", is_solved);
  json_cycles(&json, &effect);
  json_stack_and_hands(&json, puzzle, &result);
  json_close_object(&json);
  return session_finish_reply(session);
}

bool EXPORT(deck_crib)(Session *session, const DeckPuzzle *puzzle, const Text *moves,
                       bool with_goal) {
  Routine routine;
  if (!routine_read(&session->arena, moves, puzzle, &routine, &session->report)) return false;
  crib_write(puzzle, routine, with_goal, session_start_reply(session));
  return session_finish_reply(session);
}

// Replies with the changed text. A negative `at` counts from the end.
bool EXPORT(deck_edit_moves)(Session *session, const DeckPuzzle *puzzle, const Text *moves,
                             int32_t at, uint32_t removed, const Text *inserted) {
  Script script;
  if (!script_read(&session->arena, moves, puzzle, &script))
    return report_out_of_memory(&session->report);
  int32_t start = at < 0 ? at + (int32_t)script.routine.count : at;
  MoveEdit edit = {start < 0 ? 0 : (uint32_t)start, .removed = removed};
  if (!routine_read(&session->arena, inserted, puzzle, &edit.inserted, &session->report))
    return false;
  script_write_edited(&script, moves->utf8, edit, session_start_reply(session));
  return session_finish_reply(session);
}
