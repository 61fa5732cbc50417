#include "import/words/made_file.h"

#include "import/words/exact.h"
#include "words/game_view.h"

// 0 unless the line is single letters with one space between them.
static uint32_t count_spaced_letters(const Text *text, Span line) {
  uint32_t count = 0;
  while (line.length > 0) {
    if (count++ > 0 && (utf8_take(&line) != ' ' || line.length == 0)) return 0;
    if (text_take(text, &line).kind != CHARACTER_LETTER) return 0;
  }
  return count;
}

// Takes the rows and the blank line under them.
static bool take_grid(Lines *lines, GridSize *size) {
  *size = (GridSize){0};
  for (Line line; line_take(lines, &line) && size->height <= GRID_MAX_SIDE; size->height++) {
    if (line.whole.length == 0) return size->height > 0;
    uint32_t width = count_spaced_letters(lines->text, line.whole);
    if (width == 0 || (size->height > 0 && width != size->width)) break;
    size->width = width;
  }
  return false;
}

// A second grid in the same style is no list, though its rows may all be in the first.
static bool is_list(Lines lines, GridSize size) {
  uint32_t entries = 0;
  uint32_t rows = 0;
  for (Line line; line_take(&lines, &line); entries++) {
    if (entries == WORD_SEARCH_MAX_ENTRIES || !is_spellable(lines.text, line.whole)) return false;
    rows += count_spaced_letters(lines.text, line.whole) == size.width;
  }
  return rows < entries;
}

static bool read_entries(Arena *arena, Lines lines, Entries *entries, Report *report) {
  EntriesBuilder builder;
  if (!entries_begin(&builder, arena, lines.text, WORD_SEARCH_MAX_ENTRIES, report)) return false;
  for (Line line; line_take(&lines, &line);)
    if (!entries_add(&builder, line.data, line.number)) return false;
  *entries = entries_finish(&builder);
  return true;
}

static bool has_every_entry(Arena *arena, Puzzle puzzle, Report *report) {
  GridSearch search;
  GameView view;
  size_t mark = arena->used;
  puzzle.rules = rules_for(USUAL_RULES, &puzzle.games, true);
  bool has_all = puzzle_spell(&puzzle, arena, report) &&
                 grid_search_run(&search, arena, &puzzle, report) &&
                 game_view_open(&view, arena, &search, report);
  if (has_all) game_view_find_entries(&view, 0, 1);
  for (uint32_t entry = 0; has_all && entry < puzzle.entries.count; entry++)
    has_all = !is_missing(&view, entry);
  arena_release(arena, mark);
  return has_all;
}

bool made_file_read(Trials *trials, const Text *text, Puzzle *puzzle) {
  Lines list = lines_of(text);
  GridSize size;
  if (!take_grid(&list, &size) || !is_list(list, size)) return false;

  Arena *arena = trials->arena;
  size_t mark = arena->used;
  Report report = {0};
  Text rows = *text;
  rows.utf8 = span_between(text->utf8.data, list.rest.data);
  if (exact_games_read(arena, &rows, size, &puzzle->games, &report) &&
      read_entries(arena, list, &puzzle->entries, &report) &&
      has_every_entry(arena, *puzzle, &report))
    return true;
  note_trial(trials, &report);
  arena_release(arena, mark);
  return false;
}
