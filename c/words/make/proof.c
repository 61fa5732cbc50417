#include "words/make/proof.h"

static bool solve(Proof *proof, Arena *arena, Report *report) {
  if (!grid_search_run(&proof->search, arena, &proof->puzzle, report) ||
      !game_view_open(&proof->view, arena, &proof->search, report))
    return false;
  game_view_choose(&proof->view, 0);
  return true;
}

bool proof_open(Proof *proof, Arena *arena, const Draft *draft, Report *report) {
  proof->grid = (Grid){draft->size, 1, draft->tiles};
  proof->puzzle = draft->stock->puzzle;
  proof->puzzle.games.grids = &proof->grid;
  proof->puzzle.games.has_holes = false;
  return solve(proof, arena, report);
}

bool proof_solve_as_printed(Proof *proof, Arena *arena, Report *report) {
  proof->puzzle.rules.q = Q_AS_WRITTEN;
  return puzzle_spell(&proof->puzzle, arena, report) && solve(proof, arena, report);
}

// The placed word within which a hit lies, or NOBODY.
static uint32_t host_of(Proof *proof, const Draft *draft, Hit hit) {
  uint32_t count = game_view_trace(&proof->view, hit);
  if (count == 1) {
    uint32_t other = draft_word_at(draft, hit_tile(hit), hit.word);
    return other != NOBODY ? other : draft_word_at(draft, hit_tile(hit), NOBODY);
  }
  return draft_owner_of_run(draft, hit_tile(hit), hit_direction(hit), count);
}

// The solver gives a word on one tile no direction of its own.
static bool is_where_it_was_put(const Draft *draft, Hit hit) {
  uint32_t place = draft->places[hit.word];
  bool is_one_tile = draft->stock->words[hit.word].length == 1;
  return is_one_tile ? hit_tile(hit) == place / DIRECTION_COUNT : hit.place == place;
}

bool proof_holds(Proof *proof, const Draft *draft) {
  const GameView *view = &proof->view;
  uint32_t in_place = 0;
  for (const Hit *hit = view->hits; hit < view->hits + view->tally->hit_count; hit++) {
    if (host_of(proof, draft, *hit) == NOBODY) return false;
    in_place += is_where_it_was_put(draft, *hit);
  }
  return in_place == draft->stock->word_count;
}

static Problem second_find(const Puzzle *puzzle, uint32_t word, uint32_t host) {
  enum { QUOTED_BYTES = PROBLEM_TEXT_CAPACITY / 3 };
  Problem problem = {host == word ? PROBLEM_PALINDROME : PROBLEM_WORD_INSIDE,
                     entry_of(puzzle, word)->line, .numbers = {0}};
  Writer text = problem_text_writer(&problem);
  write_span(&text, utf8_cut(entry_of(puzzle, word)->typed, QUOTED_BYTES));
  if (host == word) return problem;
  write_text(&text, "\" can also be read inside \"");
  write_span(&text, utf8_cut(entry_of(puzzle, host)->typed, QUOTED_BYTES));
  return problem;
}

void warn_of_second_finds(Proof *proof, const Draft *draft, Report *report) {
  const GameView *view = &proof->view;
  for (uint32_t word = 0; word < proof->puzzle.list.count; word++) {
    for (const Hit *hit = view->hits; hit < view->hits + view->tally->hit_count; hit++) {
      if (hit->word != word || is_where_it_was_put(draft, *hit)) continue;
      report_warning(report, second_find(&proof->puzzle, word, host_of(proof, draft, *hit)));
      break;
    }
  }
}
