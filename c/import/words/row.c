#include "import/words/row.h"

// A border of stars, or the brackets that a program prints round a row.
static void take_frame(Row *row) {
  Span data = row->line.data;
  Span ends = {(uint8_t[]){data.length > 1 ? data.data[0] : 0, span_last(data)}, 2};
  unsigned frame = take_choice(&ends, "**|[]|{}");
  if (frame) row->cells = trim_any(data, frame == 1 ? "*" : "[]{}");
}

// "12", "12." or "12)". Something must part it from the tiles: 0WL is a slip for OWL.
static void take_leading_number(Row *row) {
  Span after = row->cells;
  take_while(row->text, &after, parts_cells, true);
  Span digits = take_leading(&after, is_digit);
  if (digits.length == 0 || after.length == 0 || row->text->digits_are_letters) return;
  Span further = after;
  Character next = text_take(row->text, &further);
  bool is_closed = is_one_of(next.code, ".):");
  if (!is_closed && !parts_cells(next)) return;
  row->number = digits;
  row->cells = is_closed ? further : after;
}

// Some printouts repeat the number on the right.
static void take_trailing_number(Row *row) {
  Span cells = row->cells;
  for (Span rest = cells; rest.length > 0 && parts_cells(text_take_last(row->text, &rest));)
    cells = rest;
  if (spans_are_equal(take_trailing(&cells, is_digit), row->number)) row->cells = cells;
}

// Whether its small letters are all the second of a pair, as in Qu, or as in Th.
static bool has_only_qu_small(const Look *look) {
  return look->small_letters > 0 && look->small_letters == look->capital_q_small_us;
}

static bool has_only_seconds_small(const Look *look) {
  return look->small_letters > 0 && look->small_letters == look->capital_and_smalls;
}

static bool has_cells_of_two(const Look *look) {
  return look->cells > 1 && look->longest_cell == 2;
}

static uint32_t count_tiles_joined(const Row *row, Joining joining) {
  uint32_t tiles = 0;
  for (TileWalk walk = tile_walk_start(row, joining); tile_walk_next(&walk);)
    tiles++;
  return tiles;
}

Row row_measure(const Text *text, const Line *line, bool hash_is_hole) {
  Row row = {.text = text, .line = *line, .body = line->whole};
  if (hash_is_hole) row.line.data = text_trim(text, line->whole);
  if (line->has_comment && !hash_is_hole)
    row.body = span_between(line->whole.data, span_end(line->data));
  row.cells = row.body;
  take_frame(&row);
  take_leading_number(&row);
  if (row.number.data) take_trailing_number(&row);
  row.look = look_at(text, row.cells);

  const Look *look = &row.look;
  uint32_t width = look->letters + look->marks;
  row.joins_qu_cells = look->cells > 1 && look->cells == width + look->strays - look->qus;
  // Tiles such as Th may be most of a row. Words of two letters seldom each have a capital.
  bool has_enough_singles =
      has_only_seconds_small(look) ? look->single_cells > 0 : 2 * look->single_cells >= look->cells;
  row.is_in_cells = row.joins_qu_cells || (has_cells_of_two(look) && has_enough_singles);
  bool may_join = look->qus > 0 || has_only_seconds_small(look) || has_cells_of_two(look);
  for (Joining joining = 0; joining < JOININGS; joining++)
    row.widths[joining] = may_join ? count_tiles_joined(&row, joining) : width;
  if (has_cells_of_two(look) &&
      (has_only_seconds_small(look) || 2 * look->single_cells > look->cells))
    row.joining = JOIN_PAIRS;
  return row;
}

Joining row_joining_for(const Row *row, uint32_t width) {
  if (row_width(row) == width) return row->joining;
  Joining joining = 0;
  while (joining < JOININGS && row->widths[joining] != width)
    joining++;
  return joining;
}

uint32_t lone_square_side(const Row *row) {
  for (uint32_t side = LARGEST_SQUARE; side >= SMALLEST_SQUARE; side--)
    if (row_fits(row, side * side)) return side;
  return 0;
}

static void pass_over(TileWalk *walk, Character character) {
  walk->characters += character.kind != CHARACTER_INVISIBLE;
  walk->separators += character.kind == CHARACTER_SEPARATOR || character.kind == CHARACTER_BAR;
}

TileWalk tile_walk_start(const Row *row, Joining joining) {
  TileWalk walk = {.row = row, .joining = joining, .rest = row->cells};
  for (Span before = span_between(row->body.data, row->cells.data); before.length > 0;)
    pass_over(&walk, text_take(row->text, &before));
  return walk;
}

static bool share_a_tile(const TileWalk *walk, Character first, Character second) {
  const Row *row = walk->row;
  if (second.kind != CHARACTER_LETTER) return false;
  bool is_capital_and_small = !first.is_small && second.is_small;
  if (first.capital == 'Q' && second.capital == 'U') {
    if (row->joins_qu_cells || (has_only_qu_small(&row->look) && is_capital_and_small)) return true;
    if (walk->joining == JOIN_QU && !has_only_qu_small(&row->look)) return true;
  } else if (first.plain == 'Q' || second.plain == 'Q') {
    return false; // The Q rule is for a tile of its own.
  }
  return walk->joining == JOIN_PAIRS &&
         (has_cells_of_two(&row->look) ||
          (has_only_seconds_small(&row->look) && is_capital_and_small));
}

bool tile_walk_next(TileWalk *walk) {
  const Row *row = walk->row;
  while (walk->rest.length > 0) {
    Character first = text_take(row->text, &walk->rest);
    walk->column = walk->characters;
    pass_over(walk, first);
    if (first.kind != CHARACTER_LETTER && !is_hole_mark(first.code)) continue;
    walk->face.length = first.kind == CHARACTER_LETTER;
    walk->face.letters[0] = first;
    bool joins_none = row->widths[walk->joining] == row->look.letters + row->look.marks;
    if (joins_none || walk->face.length == 0 || walk->rest.length == 0) return true;
    Span further = walk->rest;
    Character second = text_take(row->text, &further);
    if (!share_a_tile(walk, first, second)) return true;
    walk->face.letters[walk->face.length++] = second;
    walk->rest = further;
    pass_over(walk, second);
    return true;
  }
  return false;
}
