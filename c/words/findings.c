#include "words/findings.h"

enum { GRID_MAX_HITS = 50000000, GRID_MAX_STEPS = 1000000000 };
enum { MAX_LOG_CAPACITY = 1 << 29 };

// The share of its steps that a grid has from the start. It earns the rest as it is searched, so a
// hopeless one is refused in a second or two, and one that is merely large is not.
static const double HEAD_START = 1.0 / 16;

bool findings_open(Findings *findings, Arena *arena, uint32_t game_count, Report *report) {
  *findings = (Findings){
      .arena = arena, .report = report, .most_hits = GRID_MAX_HITS, .most_steps = GRID_MAX_STEPS};
  findings->tallies = ARENA_ZEROED(arena, Tally, game_count);
  return findings->tallies ? findings_grow(findings, 0) : report_out_of_memory(report);
}

bool findings_grow(Findings *findings, uint32_t extra) {
  // Growing in place copies nothing, so small steps are cheap, and they waste less than doubling.
  uint64_t capacity = (uint64_t)findings->log_length + findings->log_length / 8 + extra;
  if (capacity > MAX_LOG_CAPACITY) return report_out_of_memory(findings->report);
  uint32_t *log =
      arena_enlarge(findings->arena, findings->log, findings->log_capacity * sizeof *log,
                    (size_t)capacity * sizeof *log);
  if (!log) return report_out_of_memory(findings->report);
  findings->log = log;
  findings->log_capacity = (uint32_t)capacity;
  return true;
}

bool findings_within_limits(Findings *findings, const Grid *grid, const Tally *tally,
                            uint64_t steps, double fraction_done) {
  if (tally->hit_count > findings->most_hits)
    return report_error(findings->report, (Problem){PROBLEM_TOO_MANY_OCCURRENCES, grid->line,
                                                    .numbers = {findings->most_hits}});
  if ((double)steps > findings->most_steps * (HEAD_START + (1 - HEAD_START) * fraction_done))
    return report_error(findings->report, (Problem){PROBLEM_TOO_MUCH_WORK, grid->line,
                                                    .numbers = {findings->most_steps}});
  return true;
}
