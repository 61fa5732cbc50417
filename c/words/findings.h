// What a pass over the games leaves in memory: a log of every occurrence, and every total.
#pragma once

#include "words/puzzle.h"

enum { HIT_NUMBERS = sizeof(Hit) / sizeof(uint32_t) }; // What a Hit takes of the log.

typedef enum { SEARCH_FAILED, SEARCH_PAUSED, SEARCH_DONE } SearchStatus;

typedef struct {
  uint64_t points;
  uint32_t hit_count;
  uint32_t log_start; // Where the game's first occurrence is.
} Tally;

typedef struct {
  Arena *arena;
  Report *report;
  uint32_t most_hits; // Past either of these in one grid, the search ends with an error.
  uint32_t most_steps;
  Tally *tallies; // One a game.
  uint64_t points;
  uint32_t *log; // Each scanner has its own form of record.
  uint32_t log_length;
  uint32_t log_capacity;
} Findings;

// The log grows in place for as long as nothing else is taken from the arena.
bool findings_open(Findings *findings, Arena *arena, uint32_t game_count, Report *report);

bool findings_grow(Findings *findings, uint32_t extra);

// Makes room for `extra` more numbers in the log, which may move it.
static inline bool findings_reserve(Findings *findings, uint32_t extra) {
  return extra <= findings->log_capacity - findings->log_length || findings_grow(findings, extra);
}

// False, with the reason reported, if a grid's hits have gone past their limit, or its steps are on
// course to.
bool findings_within_limits(Findings *findings, const Grid *grid, const Tally *tally,
                            uint64_t steps, double fraction_done);
