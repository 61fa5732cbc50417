#include "import/words/trial.h"

#include "words/game_view.h"

// Limits that keep every trial short, whatever the files.
enum {
  SAMPLE_BYTES = 1 << 16,
  SAMPLE_TILES = GRID_MAX_SIDE * GRID_MAX_SIDE,
  SAMPLE_GAMES = GRID_MAX_SIDE
};
enum { MOST_STEPS = 12000000, MOST_HITS = 1000000 };

static Games first_games(const Games *games) {
  Games sample = *games;
  uint32_t tiles = 0;
  for (sample.count = 0; sample.count < smaller(games->count, SAMPLE_GAMES) && tiles < SAMPLE_TILES;
       sample.count++)
    tiles += count_tiles(&games->grids[sample.count]);
  return sample;
}

static bool weigh_finds(Arena *arena, const GridSearch *search, Evidence *evidence,
                        Report *report) {
  const Puzzle *puzzle = search->puzzle;
  GameView view;
  if (!game_view_open(&view, arena, search, report)) return false;
  memset(view.found, false, puzzle->entries.count);
  for (uint32_t game = 0; game < puzzle->games.count; game++) {
    game_view_choose(&view, game);
    for (const Hit *hit = view.hits; hit < view.hits + view.tally->hit_count; hit++) {
      const Word *word = &puzzle->list.words[hit->word];
      evidence->found += !view.found[word->entry];
      evidence->letters_found += view.found[word->entry] ? 0 : word->length;
      view.found[word->entry] = true;
      evidence->longest_found = larger(evidence->longest_found, word->length);
      evidence->axes |= 1U << hit_direction(*hit) % (DIRECTION_COUNT / 2);
    }
  }
  return true;
}

static bool search_sample(Arena *arena, Puzzle *puzzle, Evidence *evidence, Report *report) {
  GridSearch search;
  Scanner scanner = puzzle->rules.rule == RULE_LINES ? SCANNER_LINES : SCANNER_PATHS;
  if (!puzzle_spell(puzzle, arena, report) ||
      !grid_search_open(&search, arena, puzzle, scanner, report))
    return false;
  search.findings.most_hits = MOST_HITS;
  return grid_search_step(&search, MOST_STEPS) == SEARCH_DONE &&
         weigh_finds(arena, &search, evidence, report);
}

// Reads the start of a list. False if it has no entries.
static bool sample_list(Trials *trials, const ListReading *list, ListFile *file, bool *is_whole) {
  ListReading sample = *list;
  *is_whole = true;
  for (Lines *part = sample.parts; part < sample.parts + COUNT_OF(sample.parts); part++) {
    *is_whole &= part->rest.length <= SAMPLE_BYTES;
    part->rest = utf8_cut(part->rest, SAMPLE_BYTES);
  }
  Report report = {0};
  bool is_read = list_file_read(trials->arena, &sample, file, &report);
  note_trial(trials, &report);
  *is_whole &= file->entries.count <= WORD_SEARCH_MAX_ENTRIES;
  file->entries.count = smaller(file->entries.count, WORD_SEARCH_MAX_ENTRIES);
  return is_read;
}

Evidence try_list(Trials *trials, const Games *games, const ListReading *list, Rules rules) {
  size_t mark = trials->arena->used;
  Evidence evidence = {0};
  ListFile file;
  if (sample_list(trials, list, &file, &evidence.is_word_search)) {
    Puzzle puzzle = {first_games(games), file.entries, rules_for(rules, games, false),
                     .repeats = 0};
    puzzle.rules.min_length = SHORTEST_TELLING_WORD;
    evidence.listed = file.entries.count;
    Report report = {0};
    search_sample(trials->arena, &puzzle, &evidence, &report);
    note_trial(trials, &report);
  }
  arena_release(trials->arena, mark);
  return evidence;
}

bool is_word_search_list(Trials *trials, const ListReading *list, ListFile *file) {
  size_t mark = trials->arena->used;
  bool is_whole = false;
  sample_list(trials, list, file, &is_whole);
  arena_release(trials->arena, mark);
  return is_whole;
}
