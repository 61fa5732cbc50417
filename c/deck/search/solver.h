// The search for the shortest answer to the contest's puzzle. It is an anytime search: at every
// moment it has a best answer, once the first is found, and a proven lower bound.
//
// Several workers can search as a team with no memory in common. They go in step:
//
//   1. Each calls solver_confer with the same time left.
//   2. Each calls solver_work until its slice of time is over or the call returns false.
//   3. Each writes a note of what it did.
//   4. Each reads every note, its own too, in the order of the workers' numbers.
//
// All then know the same, and so make the same decisions with no leader. A team may be of one.
#pragma once

#include "deck/search/method.h"

typedef struct {
  unsigned worker; // From 0.
  unsigned workers;
  size_t bytes;       // How much of its arena each may use.
  const Method *only; // To measure one method by itself; NULL for all.
} Team;

typedef struct Solver Solver;

// The search owns the top of the arena from here on. NULL if there is no memory.
Solver *solver_open(Arena *arena, Team team);

// Turns to an even deck that the contest's moves can take to the target. A team must all start
// from the same bounds. False if there is no memory.
bool solver_begin(Solver *solver, const Deck *deck, const Deck *target, const Bounds *known);

// Gives back all but the shelf. To work on after it takes solver_begin again.
void solver_rest(Solver *solver);

// False when the search is over: it has a proof, or nothing left to try.
bool solver_confer(Solver *solver, double seconds_left);

// Does about `budget` units of work (see join/shape.h). False when it is time to confer.
bool solver_work(Solver *solver, double budget);

// `seconds` is how long the work since the last note took. The note lasts until the next work.
Span solver_write_note(Solver *solver, double seconds);
void solver_read_note(Solver *solver, const uint8_t *bytes);

// The longest note of a worker that has this much memory.
size_t solver_note_capacity(size_t bytes);

// All four steps, for a team of one whose clock is its work. It plans for `work_left`, and does
// about `budget` at most. Returns the work done, which is 0 only when the search is over.
double solver_work_alone(Solver *solver, double budget, double work_left);

Bounds solver_bounds(const Solver *solver);

// The work done since the last note, for hosts with no clock.
double solver_work_done(const Solver *solver);
