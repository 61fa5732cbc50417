// The way in to the deck search. It refuses a puzzle that cannot be solved, gives the contest's to
// the solver, one with cuts anywhere to the cut search and any other to the goal search, and keeps
// the best of what they find.
//
// A team of dispatchers goes in step, as solver.h describes. One more, the scout, glances at each
// puzzle first, and briefs the team only if that does not settle it.
#pragma once

#include "base/problem.h"
#include "deck/puzzle.h"
#include "deck/search/schedule.h"
#include "deck/search/solver.h"

// All that a worker needs to join a search. It is flat, so that it can be copied to one.
typedef struct {
  DeckPuzzle puzzle;
  bool settles_for_nearest; // If a whole goal cannot be reached, any nearest order will do.
  Bounds bounds;
} Brief;

typedef struct Dispatcher Dispatcher;

// It owns the top of the arena from here on. NULL if there is no memory.
Dispatcher *dispatcher_open(Arena *arena, Team team);

// Room for the host to copy a brief or a note into.
uint8_t *dispatcher_inbox(const Dispatcher *dispatcher);

// With all that is known so far.
const Brief *dispatcher_brief(const Dispatcher *dispatcher);

// For the scout.

enum { GLANCE_WORK = WORK_FOR_PROOFS_ONLY }; // A few milliseconds: all that an easy puzzle needs.

// Searches alone and with no clock, for about `work` (see join/shape.h). The same puzzle as last
// time carries on from the bounds reached. Fails if no moves solve it.
bool dispatcher_glance(Dispatcher *dispatcher, const DeckPuzzle *puzzle, bool settles_for_nearest,
                       double work, Report *report);

// False if the puzzle's search works alone: the team must then be of one.
bool dispatcher_wants_team(const Dispatcher *dispatcher);

// Takes in what a worker found for the same puzzle.
void dispatcher_learn(Dispatcher *dispatcher, const Bounds *bounds);

// For the team. The first fails if no moves solve the puzzle, and the rest are as in solver.h.

bool dispatcher_begin(Dispatcher *dispatcher, const Brief *brief, Report *report);
bool dispatcher_confer(Dispatcher *dispatcher, double seconds_left);
bool dispatcher_work(Dispatcher *dispatcher, double budget);
Span dispatcher_write_note(Dispatcher *dispatcher, double seconds);
void dispatcher_read_note(Dispatcher *dispatcher, const uint8_t *note);
