#include "words/findings.h"

enum { MAX_LOG_CAPACITY = 1 << 29, MIN_GROWTH = 1 << 10 };

bool findings_open(Findings *findings, Arena *arena, uint32_t game_count, Report *report) {
  *findings = (Findings){.arena = arena, .report = report};
  findings->tallies = ARENA_ZEROED(arena, Tally, game_count);
  return findings->tallies ? findings_grow(findings, 0) : report_out_of_memory(report);
}

bool findings_grow(Findings *findings, uint32_t extra) {
  // Growing in place copies nothing, so small steps are cheap, and they waste less than doubling.
  uint64_t capacity =
      (uint64_t)findings->log_length + findings->log_length / 8 + extra + MIN_GROWTH;
  if (capacity > MAX_LOG_CAPACITY) return report_out_of_memory(findings->report);
  uint32_t *log =
      arena_enlarge(findings->arena, findings->log, findings->log_capacity * sizeof *log,
                    (size_t)capacity * sizeof *log);
  if (!log) return report_out_of_memory(findings->report);
  findings->log = log;
  findings->log_capacity = (uint32_t)capacity;
  return true;
}

SearchStatus findings_refuse(Findings *findings, const Grid *grid, ProblemCode code,
                             uint32_t limit) {
  report_error(findings->report, (Problem){.code = code, .line = grid->line, .numbers = {limit}});
  return SEARCH_FAILED;
}
