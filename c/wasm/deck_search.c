// One dispatcher's part in a deck search; see deck/search/dispatch.h for the order of the calls.
// They tell each other things by replying with bytes, which the host copies into another's inbox.
#include "deck/routine.h"
#include "deck/search/dispatch.h"
#include "wasm/session.h"

PUBLISH(GLANCE_WORK);

// `most_bytes` is for the search, where the session's own limit is for the whole instance. `method`
// names the only one to use; any other name, such as none, allows all.
Dispatcher *EXPORT(deck_search_open)(Session *session, unsigned worker, unsigned workers,
                                     double most_bytes, const uint8_t *method, size_t length) {
  size_t taken = (uintptr_t)session->arena.base + session->arena.used;
  size_t bytes = session->memory_limit > taken ? session->memory_limit - taken : 0;
  if (most_bytes < (double)bytes) bytes = (size_t)most_bytes;
  Team team = {worker, workers, bytes, method_named((Span){method, length})};
  Dispatcher *dispatcher = dispatcher_open(&session->arena, team);
  if (!dispatcher) report_out_of_memory(&session->report);
  return dispatcher;
}

// Replies with a JSON array.
void EXPORT(deck_search_method_names)(Session *session) {
  Json json = {.out = session_start_short_reply(session)};
  json_open_array(&json, NULL);
  for (const Method *const *row = METHODS; *row; row++)
    json_text(&json, NULL, (*row)->name);
  json_close_array(&json);
}

uint8_t *EXPORT(deck_search_inbox)(const Dispatcher *dispatcher) {
  return dispatcher_inbox(dispatcher);
}

static Brief *brief_in_inbox(const Dispatcher *dispatcher) {
  return (Brief *)dispatcher_inbox(dispatcher);
}

void EXPORT(deck_search_write_brief)(Session *session, const Dispatcher *dispatcher) {
  write_span(session_start_short_reply(session),
             (Span){(const uint8_t *)dispatcher_brief(dispatcher), sizeof(Brief)});
}

// For the scout.

// Puts the puzzle in the inbox, so that the memory in which it was read can be given back.
void EXPORT(deck_search_pose)(Dispatcher *dispatcher, const DeckPuzzle *puzzle) {
  brief_in_inbox(dispatcher)->puzzle = puzzle_after_first_moves(puzzle);
}

bool EXPORT(deck_search_glance)(Session *session, Dispatcher *dispatcher, bool settles_for_nearest,
                                double work) {
  return dispatcher_glance(dispatcher, &brief_in_inbox(dispatcher)->puzzle, settles_for_nearest,
                           work, &session->report);
}

bool EXPORT(deck_search_wants_team)(const Dispatcher *dispatcher) {
  return dispatcher_wants_team(dispatcher);
}

void EXPORT(deck_search_read_brief)(Dispatcher *dispatcher) {
  dispatcher_learn(dispatcher, &brief_in_inbox(dispatcher)->bounds);
}

static void json_answer(Json *json, const DeckPuzzle *puzzle, const Answer *answer) {
  Handling steps[MAX_FIRST_MOVES + ANSWER_MAX_MOVES];
  Routine routine = {steps, puzzle->first_count};
  memcpy(steps, puzzle->first_moves, sizeof puzzle->first_moves);
  for (uint32_t i = 0; i < answer->length; i++)
    steps[routine.count++] = handling_of(answer->moves[i], puzzle->deck.size);
  routine_write(routine, json_open_string(json, "moves"));
  json_close_string(json);
  json_number(json, "count", routine.count);
  routine_write_answer(routine, puzzle, json_open_string(json, "answer"));
  json_close_string(json);
}

// Replies as DeckStanding in web/api/deck-search.ts describes.
void EXPORT(deck_search_standing)(Session *session, const Dispatcher *dispatcher) {
  const Brief *brief = dispatcher_brief(dispatcher);
  const Bounds *bounds = &brief->bounds;
  Json json = {.out = session_start_short_reply(session)};
  json_open_object(&json, NULL);
  if (bounds->best.length == NO_ANSWER) {
    json_null(&json, "moves");
    json_null(&json, "count");
    json_null(&json, "answer");
  } else {
    json_answer(&json, &brief->puzzle, &bounds->best);
  }
  json_bool(&json, "optimal", bounds->lower == bounds->best.length);
  json_number(&json, "lowerBound", brief->puzzle.first_count + bounds->lower);
  json_close_object(&json);
}

// For the workers.

bool EXPORT(deck_search_begin)(Session *session, Dispatcher *dispatcher) {
  return dispatcher_begin(dispatcher, brief_in_inbox(dispatcher), &session->report);
}

bool EXPORT(deck_search_work)(Dispatcher *dispatcher, double budget) {
  return dispatcher_work(dispatcher, budget);
}

void EXPORT(deck_search_write_note)(Session *session, Dispatcher *dispatcher, double seconds) {
  Span note = dispatcher_write_note(dispatcher, seconds);
  session->reply = (Writer){.data = (uint8_t *)note.data, .length = note.length};
}

void EXPORT(deck_search_read_note)(Dispatcher *dispatcher) {
  dispatcher_read_note(dispatcher, dispatcher_inbox(dispatcher));
}

bool EXPORT(deck_search_confer)(Dispatcher *dispatcher, double seconds_left) {
  return dispatcher_confer(dispatcher, seconds_left);
}

// For a search that is over. To have ended with no answer is to have had no room for any round.
bool EXPORT(deck_search_check_end)(Session *session, const Dispatcher *dispatcher) {
  return dispatcher_brief(dispatcher)->bounds.best.length != NO_ANSWER ||
         report_out_of_memory(&session->report);
}
