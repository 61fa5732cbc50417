#include "words/judge.h"

#include "words/hit_check.h"
#include "words/output.h"

#define NO_STATEMENT UINT32_MAX

typedef struct {
  GameView *view;
  const Results *results;
  FaultListener listener;
  Assessment *assessment;
  HitChecker checker;

  // A game's statements need not stand together, so each game has a chain of them. Chain 0 has
  // those that are in no game.
  uint32_t *first_statement;
  uint32_t *next_statement;

  uint32_t game;      // In hand, from 1.
  uint32_t *named_on; // For each of its hits, the line that named it, or 0.
} Judge;

// What the entry has said of the game in hand.
typedef struct {
  const Statement *heading;
  const Statement *total;
  uint64_t sum; // Of the scores that its lines state.
} Sheet;

static void note(Judge *judge, Fault fault) {
  fault.game = judge->game;
  judge->assessment->fault_count++;
  judge->assessment->faults_by_kind[fault.kind]++;
  if (judge->listener.hear) judge->listener.hear(judge->listener.context, &fault);
}

static void note_problem(Judge *judge, FaultKind kind, Problem problem) {
  note(judge, (Fault){.kind = kind, .problem = problem});
}

static void note_statement(Judge *judge, FaultKind kind, ProblemCode code,
                           const Statement *statement, uint64_t number) {
  Problem problem = {code, statement->line, .numbers = {number}};
  problem_quote(&problem, statement->written);
  note_problem(judge, kind, problem);
}

static void keep_first(Judge *judge, const Statement **first, const Statement *statement) {
  if (*first) {
    note_statement(judge, FAULT_REPEATED, PROBLEM_REPEATED_LINE, statement, (*first)->line);
  } else {
    *first = statement;
  }
}

static void judge_hit(Judge *judge, const Statement *statement) {
  const Puzzle *puzzle = judge->view->puzzle;
  HitCheck check = check_hit(&judge->checker, statement);
  Fault fault = {FAULT_FALSE, 0, check.problem, check.word, check.tiles, check.tile_count};
  if (check.hit != NO_HIT && judge->named_on[check.hit]) {
    fault.kind = FAULT_REPEATED;
    fault.problem =
        (Problem){PROBLEM_REPEATED_LINE, statement->line, .numbers = {judge->named_on[check.hit]}};
    problem_quote(&fault.problem, statement->written);
  } else if (check.hit != NO_HIT) {
    judge->named_on[check.hit] = statement->line;
    judge->assessment->found_points += points_of(puzzle, judge->view->hits[check.hit].word);
  }
  if (fault.problem.code != PROBLEM_NONE) note(judge, fault);
}

static void note_missing_hit(Judge *judge, Hit hit, uint32_t line) {
  GameView *view = judge->view;
  uint8_t buffer[2 * PROBLEM_TEXT_CAPACITY];
  Writer written = {.data = buffer, .capacity = sizeof buffer};
  write_results_hit(&written, view, hit);
  Fault fault = {FAULT_MISSING, .problem = {PROBLEM_MISSING_LINE, line, .numbers = {judge->game}}};
  problem_quote(&fault.problem, writer_span(&written));
  const uint8_t *comma = memchr(buffer, ',', written.length);
  fault.word = comma ? span_between(buffer, comma) : span_of(fault.problem.text);

  uint32_t *tiles = judge->checker.route;
  fault.tiles = tiles;
  fault.tile_count = game_view_trace(view, hit);
  for (uint32_t i = 0; i < fault.tile_count; i++)
    tiles[i] = view->trace[i].tile;
  note(judge, fault);
}

static void judge_total(Judge *judge, const Statement *total, uint64_t points, uint64_t sum) {
  if (total->points == points) return;
  ProblemCode code =
      sum == points || sum == total->points ? PROBLEM_WRONG_TOTAL : PROBLEM_WRONG_SUM;
  note_problem(judge, FAULT_TOTAL,
               (Problem){code, total->line, .numbers = {total->points, points, sum}});
}

static Sheet judge_statements(Judge *judge) {
  Sheet sheet = {0};
  for (uint32_t at = judge->first_statement[judge->game]; at != NO_STATEMENT;
       at = judge->next_statement[at]) {
    const Statement *statement = &judge->results->statements[at];
    if (statement->kind == STATEMENT_HEADING) {
      keep_first(judge, &sheet.heading, statement);
    } else if (statement->kind == STATEMENT_TOTAL) {
      keep_first(judge, &sheet.total, statement);
    } else if (statement->kind == STATEMENT_HIT) {
      judge_hit(judge, statement);
      sheet.sum += statement->points;
    } else {
      note_statement(judge, FAULT_FALSE, PROBLEM_NOT_A_RESULT, statement, 0);
    }
  }
  return sheet;
}

// Returns the game's points as the entry has them.
static uint64_t judge_game(Judge *judge) {
  GameView *view = judge->view;
  uint32_t game = judge->game;
  if (judge->first_statement[game] == NO_STATEMENT) {
    uint64_t points = view->search->findings.tallies[game - 1].points;
    note_problem(judge, FAULT_MISSING, (Problem){PROBLEM_MISSING_GAME, .numbers = {game, points}});
    return 0;
  }
  hit_checker_choose(&judge->checker, game - 1);
  const Tally *tally = view->tally;
  memset(judge->named_on, 0, tally->hit_count * sizeof *judge->named_on);
  Sheet sheet = judge_statements(judge);

  uint32_t line = judge->results->statements[judge->first_statement[game]].line;
  if (!sheet.heading)
    note_problem(judge, FAULT_MISSING, (Problem){PROBLEM_MISSING_HEADING, line, .numbers = {game}});
  for (uint32_t hit = 0; hit < tally->hit_count; hit++)
    if (!judge->named_on[hit]) note_missing_hit(judge, view->hits[hit], line);
  if (!sheet.total) {
    note_problem(judge, FAULT_TOTAL,
                 (Problem){PROBLEM_MISSING_TOTAL, line, .numbers = {game, tally->points}});
    return sheet.sum;
  }
  judge_total(judge, sheet.total, tally->points, sheet.sum);
  return sheet.total->points;
}

static void judge_the_rest(Judge *judge, uint64_t sum_of_games) {
  const GridSearch *search = judge->view->search;
  const Statement **grand_total = &judge->assessment->grand_total;
  const Statement *last_extra = NULL;
  for (uint32_t at = judge->first_statement[0]; at != NO_STATEMENT;
       at = judge->next_statement[at]) {
    const Statement *statement = &judge->results->statements[at];
    if (statement->kind == STATEMENT_GRAND_TOTAL) {
      keep_first(judge, grand_total, statement);
    } else if (statement->kind == STATEMENT_UNREADABLE) {
      note_statement(judge, FAULT_FALSE, PROBLEM_NOT_A_RESULT, statement, 0);
    } else if (statement->kind != STATEMENT_TIME &&
               (!last_extra || last_extra->game != statement->game)) {
      last_extra = statement;
      note_problem(judge, FAULT_FALSE,
                   (Problem){PROBLEM_EXTRA_GAME, statement->line,
                             .numbers = {statement->game, search->puzzle->games.count}});
    }
  }
  uint64_t points = search->findings.points;
  if (*grand_total) {
    judge_total(judge, *grand_total, points, sum_of_games);
  } else {
    note_problem(judge, FAULT_TOTAL, (Problem){PROBLEM_MISSING_GRAND_TOTAL, .numbers = {points}});
  }
}

static bool open_judge(Judge *judge, Arena *arena) {
  const Results *results = judge->results;
  uint32_t games = judge->view->puzzle->games.count;
  judge->named_on = ARENA_TAKE(arena, uint32_t, judge->view->most_hits);
  judge->first_statement = ARENA_TAKE(arena, uint32_t, games + 1);
  judge->next_statement = ARENA_TAKE(arena, uint32_t, results->count);
  if (!judge->named_on || !judge->first_statement || !judge->next_statement) return false;

  for (uint32_t game = 0; game <= games; game++)
    judge->first_statement[game] = NO_STATEMENT;
  for (uint32_t at = results->count; at-- > 0;) {
    const Statement *statement = &results->statements[at];
    bool is_in_a_game = statement->kind != STATEMENT_GRAND_TOTAL &&
                        statement->kind != STATEMENT_TIME && statement->game <= games;
    uint32_t *first = &judge->first_statement[is_in_a_game ? statement->game : 0];
    judge->next_statement[at] = *first;
    *first = at;
  }
  return hit_checker_open(&judge->checker, arena, judge->view, results);
}

bool judge_results(Arena *arena, GameView *view, const Results *results, FaultListener listener,
                   Assessment *assessment, Report *report) {
  *assessment = (Assessment){0};
  Judge judge = {view, results, listener, .assessment = assessment};
  if (!open_judge(&judge, arena)) return report_out_of_memory(report);
  uint64_t sum_of_games = 0;
  for (judge.game = 1; judge.game <= view->puzzle->games.count; judge.game++)
    sum_of_games += judge_game(&judge);
  judge.game = 0;
  judge_the_rest(&judge, sum_of_games);
  return true;
}

static bool has_q_tile(const Puzzle *puzzle) {
  const Games *games = &puzzle->games;
  for (const Grid *grid = games->grids; grid < games->grids + games->count; grid++) {
    for (uint32_t tile = 0; tile < count_tiles(grid); tile++)
      if (games->faces[grid->tiles[tile]].letters[0].capital == 'Q') return true;
  }
  return false;
}

static bool assess_afresh(Arena *arena, Puzzle *puzzle, const Results *results,
                          Assessment *assessment, Report *report) {
  GridSearch search;
  GameView view;
  size_t mark = arena->used;
  bool is_done = puzzle_spell(puzzle, arena, report) &&
                 grid_search_run(&search, arena, puzzle, report) &&
                 game_view_open(&view, arena, &search, report) &&
                 judge_results(arena, &view, results, (FaultListener){0}, assessment, report);
  arena_release(arena, mark);
  return is_done;
}

bool find_agreeing_q(Arena *arena, const Puzzle *puzzle, const Results *results, QRule *q,
                     Report *report) {
  *q = puzzle->rules.q;
  if (!has_q_tile(puzzle)) return true;
  Puzzle other = *puzzle;
  for (other.rules.q = Q_EITHER; other.rules.q < Q_USUAL; other.rules.q++) {
    if (other.rules.q == puzzle->rules.q) continue;
    Assessment assessment;
    if (!assess_afresh(arena, &other, results, &assessment, report)) return false;
    if (assessment.fault_count > 0) continue;
    *q = other.rules.q;
    break;
  }
  return true;
}
