// One worker's part in a deck search; see deck/search/solver.h for the order of the calls.
#include "deck/search/solver.h"
#include "wasm/deck_arguments.h"

Solver *EXPORT(deck_search_open)(Session *session, unsigned worker, unsigned workers) {
  size_t taken = (uintptr_t)session->arena.base + session->arena.used;
  size_t bytes = session->memory_limit > taken ? session->memory_limit - taken : 0;
  Solver *solver = solver_open(&session->arena, (Team){worker, workers, bytes});
  if (!solver) report_out_of_memory(&session->report);
  return solver;
}

void EXPORT(deck_search_rest)(Solver *solver) {
  solver_rest(solver);
}

bool EXPORT(deck_search_begin)(Session *session, Solver *solver, const uint8_t *deck,
                               size_t deck_length, const uint8_t *target, size_t target_length) {
  DeckPuzzle puzzle;
  return deck_puzzle_read(session, (Span){deck, deck_length}, (Span){target, target_length},
                          &puzzle) &&
         solver_begin(solver, &puzzle.deck, &puzzle.target, &session->report);
}

bool EXPORT(deck_search_work)(Solver *solver, double budget) {
  return solver_work(solver, budget);
}

void EXPORT(deck_search_write_note)(Session *session, Solver *solver, double seconds) {
  Span note = solver_write_note(solver, seconds);
  session->reply = (Writer){.data = (uint8_t *)note.data, .length = note.length};
}

uint8_t *EXPORT(deck_search_inbox)(const Solver *solver) {
  return solver_inbox(solver);
}

void EXPORT(deck_search_read_inbox)(Solver *solver) {
  solver_read_inbox(solver);
}

// A search that ends with no answer had no room for any plan, and reports so.
bool EXPORT(deck_search_confer)(Session *session, Solver *solver, double seconds_left) {
  if (solver_confer(solver, seconds_left)) return true;
  if (solver_answer(solver)->length == NO_ANSWER) report_out_of_memory(&session->report);
  return false;
}

// Replies with the best answer as the contest writes it, or with nothing if there is none.
void EXPORT(deck_search_answer)(Session *session, const Solver *solver) {
  const Answer *answer = solver_answer(solver);
  Writer *out = session_start_short_reply(session);
  if (answer->length == NO_ANSWER) return;
  write_span(out, (Span){answer->moves, answer->length});
  write_number(out, answer->length);
}

unsigned EXPORT(deck_search_lower_bound)(const Solver *solver) {
  return solver_lower_bound(solver);
}
