#include "words/play/hunt.h"

static const Word *word_of(const Hunt *hunt, uint32_t hit) {
  return &hunt->view->puzzle->list.words[hunt->view->hits[hit].word];
}

bool hunt_open(Hunt *hunt, Arena *arena, GameView *view) {
  uint32_t hit_count = view->tally->hit_count;
  uint32_t entry_count = view->puzzle->entries.count;
  *hunt = (Hunt){.view = view};
  hunt->ends = ARENA_TAKE(arena, Stroke, hit_count);
  hunt->finds = ARENA_TAKE(arena, uint32_t, hit_count);
  hunt->is_found = ARENA_ZEROED(arena, bool, entry_count);
  if (!hunt->ends || !hunt->finds || !hunt->is_found) return false;
  for (uint32_t hit = 0; hit < hit_count; hit++) {
    uint32_t length = game_view_trace(view, view->hits[hit]);
    hunt->ends[hit] = (Stroke){view->trace[0].tile, view->trace[length - 1].tile};
  }
  game_view_find_entries(view, view->game, 1);
  for (uint32_t entry = 0; entry < entry_count; entry++)
    hunt->word_count += view->found[entry];
  return true;
}

static StrokeVerdict draw_forwards(Hunt *hunt, Stroke stroke) {
  StrokeVerdict verdict = STROKE_MISSES;
  for (uint32_t hit = 0; hit < hunt->view->tally->hit_count; hit++) {
    if (hunt->ends[hit].from != stroke.from || hunt->ends[hit].to != stroke.to) continue;
    bool *is_found = &hunt->is_found[word_of(hunt, hit)->entry];
    verdict = larger(verdict, *is_found ? STROKE_REPEATS : STROKE_FINDS);
    if (!*is_found) hunt->finds[hunt->find_count++] = hit;
    *is_found = true;
  }
  return verdict;
}

// STRESSED and DESSERTS may share their tiles, and each takes a stroke.
StrokeVerdict hunt_draw(Hunt *hunt, Stroke stroke) {
  StrokeVerdict forwards = draw_forwards(hunt, stroke);
  if (forwards == STROKE_FINDS) return forwards;
  return larger(forwards, draw_forwards(hunt, (Stroke){stroke.to, stroke.from}));
}

uint32_t hunt_hint(const Hunt *hunt) {
  uint32_t best = hunt->view->tally->hit_count;
  uint32_t most_letters = 0;
  for (uint32_t hit = 0; hit < hunt->view->tally->hit_count; hit++) {
    const Word *word = word_of(hunt, hit);
    if (hunt->is_found[word->entry] || word->characters <= most_letters) continue;
    best = hit;
    most_letters = word->characters;
  }
  return best;
}
