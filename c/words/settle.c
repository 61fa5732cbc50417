#include "words/settle.h"

// A search of one game for one word.
typedef struct {
  Puzzle puzzle;
  Entry entry;
  GridSearch search;
  GameView view;
} Probe;

static void find_hit(GameView *view, uint32_t entry, Settlement *settlement) {
  for (const Hit *hit = view->hits; hit < view->hits + view->tally->hit_count; hit++) {
    if (view->puzzle->list.words[hit->word].entry != entry) continue;
    settlement->view = view;
    settlement->hit = *hit;
    return;
  }
}

static bool trace(Arena *arena, const GameView *view, const Text *typed, QRule q,
                  Settlement *settlement, Report *report) {
  Probe *probe = ARENA_ZEROED(arena, Probe, 1);
  if (!probe) return report_out_of_memory(report);
  const Puzzle *whole = view->puzzle;
  Puzzle *puzzle = &probe->puzzle;
  *puzzle = (Puzzle){whole->games, {typed, &probe->entry, 1, false}, .rules = whole->rules};
  probe->entry.typed = typed->utf8;
  puzzle->games.grids += view->game;
  puzzle->games.count = 1;
  puzzle->rules.q = q;
  if (!puzzle_spell_folded(puzzle, arena, whole->alphabet.folding, report)) return false;
  if (!grid_search_run(&probe->search, arena, puzzle, report) ||
      !game_view_open(&probe->view, arena, &probe->search, report))
    return false;
  game_view_choose(&probe->view, 0);
  find_hit(&probe->view, 0, settlement);
  return true;
}

bool settle_word(Arena *arena, GameView *view, const Text *typed, Settlement *settlement,
                 Report *report) {
  const Puzzle *puzzle = view->puzzle;
  Writer capitals = {.arena = arena};
  write_capitals(&puzzle->alphabet.folding, typed, typed->utf8, &capitals);
  uint32_t entry = 0;
  Spelling spelling;
  if (capitals.failed || !puzzle_spell_typed(puzzle, arena, typed, &spelling) ||
      !puzzle_find_entry(puzzle, arena, typed, &entry))
    return report_out_of_memory(report);
  *settlement = (Settlement){.word = writer_span(&capitals)};

  bool is_listed = entry < puzzle->entries.count;
  if (is_listed) find_hit(view, entry, settlement);
  if (settlement->view) {
    settlement->ruling = RULING_GOOD;
  } else if (spelling.characters < puzzle->rules.min_length) {
    settlement->ruling = RULING_TOO_SHORT;
  } else {
    settlement->ruling = is_listed ? RULING_UNTRACEABLE : RULING_NOT_LISTED;
  }
  if (settlement->view || settlement->ruling == RULING_TOO_SHORT) return true;
  if (!is_listed && !trace(arena, view, typed, puzzle->rules.q, settlement, report)) return false;
  if (settlement->view || puzzle->rules.q == Q_PLAIN) return true;

  Settlement plainly = *settlement;
  if (!trace(arena, view, typed, Q_PLAIN, &plainly, report)) return false;
  settlement->needs_plain_q = plainly.view != NULL;
  return true;
}
