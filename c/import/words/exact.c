#include "import/words/exact.h"

#include "import/words/token.h"

typedef struct {
  GamesBuilder builder;
  GridSize size;
  Tile *tiles; // Of the grid in hand.
  uint32_t filled;
  uint32_t first_line;
} GridFiller;

static bool add_tile(GridFiller *filler, const Text *text, const Line *line, Span written) {
  Face face = {0};
  bool is_hole = written.length == 1 && is_one_of(*written.data, "._");
  bool has_q = false;
  bool is_sound = true;
  for (Span rest = written; !is_hole && is_sound && rest.length > 0;) {
    Character letter = text_take(text, &rest);
    is_sound = letter.kind == CHARACTER_LETTER && face.length < FACE_MAX_LETTERS;
    has_q |= letter.plain == 'Q';
    if (is_sound) face.letters[face.length++] = letter;
  }
  if (!is_sound || (has_q && face.length > 1 && !is_qu(&face)))
    return report_error(filler->builder.report, problem_in_line(PROBLEM_NOT_A_TILE, line, written));
  if (filler->filled == 0) {
    filler->first_line = line->number;
    filler->tiles = games_add_grid(&filler->builder, filler->size, line->number);
  }
  if (!filler->tiles || !games_set_tile(&filler->builder, &face, &filler->tiles[filler->filled]))
    return false;
  filler->filled = (filler->filled + 1) % (filler->size.width * filler->size.height);
  return true;
}

static bool add_line(GridFiller *filler, const Text *text, const Line *line) {
  bool is_spaced = span_has(line->whole, ' ');
  uint32_t count = 0;
  for (Span rest = line->whole; rest.length > 0;) {
    const uint8_t *start = rest.data;
    if (utf8_take(&rest) == ' ') continue;
    if (is_spaced) take_until(&rest, " ");
    if (!add_tile(filler, text, line, span_between(start, rest.data))) return false;
    count++;
  }
  GridSize size = filler->size;
  uint32_t all = size.width * size.height;
  if (count == 0 || count == size.width || (count == all && filler->filled == 0)) return true;
  return report_error(filler->builder.report, (Problem){PROBLEM_SIZE_MISMATCH, line->number,
                                                        .numbers = {count, size.width, all}});
}

bool exact_games_read(Arena *arena, const Text *text, GridSize size, Games *games, Report *report) {
  GridFiller filler = {.size = size};
  if (!check_grid_size(size, 0, report) ||
      !games_begin(&filler.builder, arena,
                   (uint32_t)(text->utf8.length / size.width / size.height + 1), text->utf8.length,
                   report))
    return false;
  Lines lines = lines_of(text);
  for (Line line; line_take(&lines, &line);)
    if (!add_line(&filler, text, &line)) return false;
  if (filler.filled == 0) return games_finish(&filler.builder, games);
  return report_error(report, (Problem){PROBLEM_ROWS_MISSING, filler.first_line,
                                        .numbers = {filler.filled / size.width, size.height}});
}

bool exact_list_read(Arena *arena, const Text *text, Entries *entries, Report *report) {
  EntriesBuilder builder;
  if (!entries_begin(&builder, arena, text, count_lines(text->utf8), report)) return false;
  Lines lines = lines_of(text);
  for (Line line; line_take_data(&lines, &line);) {
    if (!is_spellable(text, line.data)) {
      report_warning(report, problem_on_line(PROBLEM_NOT_AN_ENTRY, &line));
    } else if (!entries_add(&builder, line.data, line.number)) {
      return false;
    }
  }
  *entries = entries_finish(&builder);
  return entries->count > 0 || report_error(report, (Problem){.code = PROBLEM_NO_ENTRIES});
}
