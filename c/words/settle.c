#include "words/settle.h"

// A search of one game for one word.
typedef struct {
  Puzzle puzzle;
  Entry entry;
  Word word;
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
  uint8_t *letters = ARENA_TAKE(arena, uint8_t, settlement->word.length);
  if (!probe || !letters) return report_out_of_memory(report);
  probe->word.length = word_alphabet_spell(&view->puzzle->alphabet, settlement->word, letters);
  if (probe->word.length == 0) return true;

  Puzzle *puzzle = &probe->puzzle;
  *puzzle = *view->puzzle;
  puzzle->q = q;
  puzzle->games.grids += view->game;
  puzzle->games.count = 1;
  probe->entry.typed = typed->utf8;
  puzzle->entries = (Entries){typed, &probe->entry, 1};
  puzzle->list = (WordList){&probe->word, 1, letters};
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
  Writer scratch = {.arena = arena};
  uint32_t entry = puzzle_find_entry(puzzle, typed, typed->utf8, &scratch);
  scratch.length = 0;
  fold_word(&puzzle->folding, typed, typed->utf8, false, &scratch);
  if (scratch.failed) return report_out_of_memory(report);
  *settlement = (Settlement){.word = writer_span(&scratch)};

  bool is_listed = entry < puzzle->entries.count;
  if (is_listed) find_hit(view, entry, settlement);
  if (settlement->view) {
    settlement->ruling = RULING_GOOD;
  } else if (utf8_count(settlement->word) < puzzle->rules.min_length) {
    settlement->ruling = RULING_TOO_SHORT;
  } else {
    settlement->ruling = is_listed ? RULING_UNTRACEABLE : RULING_NOT_LISTED;
  }
  if (settlement->view || settlement->ruling == RULING_TOO_SHORT) return true;
  if (!is_listed && !trace(arena, view, typed, puzzle->q, settlement, report)) return false;
  if (settlement->view || puzzle->q == Q_PLAIN) return true;

  Settlement plainly = *settlement;
  if (!trace(arena, view, typed, Q_PLAIN, &plainly, report)) return false;
  settlement->needs_plain_q = plainly.view != NULL;
  return true;
}
