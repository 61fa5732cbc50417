// What a pass over the games leaves in memory: a log of every occurrence, and every total.
#pragma once

#include "words/puzzle.h"

// Past either of these in one grid, the search ends with an error.
enum { GRID_MAX_HITS = 50000000, GRID_MAX_STEPS = 1000000000 };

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
  Tally *tallies; // One a game.
  uint64_t points;
  uint32_t *log; // Each method of search has its own form of record.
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

// Reports that `grid` has gone past a limit.
SearchStatus findings_refuse(Findings *findings, const Grid *grid, ProblemCode code,
                             uint32_t limit);
