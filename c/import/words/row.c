#include "import/words/row.h"

// A border of stars, or the brackets that a program prints round a row.
static void take_frame(Row *row) {
  Span data = text_trim(row->text, row->body);
  Span ends = {(uint8_t[]){data.length > 1 ? data.data[0] : 0, span_last(data)}, 2};
  unsigned frame = take_choice(&ends, "**|[]|{}");
  if (frame) row->cells = trim_any(data, frame == 1 ? "*" : "[]{}");
}

// "12", "12." or "12)". Something must part it from the tiles: 0WL is a slip for OWL.
static void take_number(Row *row) {
  Span cells = row->cells;
  take_while(row->text, &cells, parts_cells, true);
  Span digits = take_leading(&cells, is_digit);
  if (digits.length == 0 || cells.length == 0 || row->text->digits_are_letters) return;
  if (!take_choice(&cells, ".|)|:") && !parts_cells(text_peek(row->text, cells))) return;
  row->number = digits;
  row->cells = cells;
  // Some printouts repeat it on the right.
  for (Span rest = cells; rest.length > 0 && parts_cells(text_take_last(row->text, &rest));)
    cells = rest;
  if (spans_are_equal(take_trailing(&cells, is_digit), digits)) row->cells = cells;
}

// Whether its small letters are all the second of a pair, as in Th.
static bool has_only_seconds_small(const Look *look) {
  return look->small_letters > 0 && look->small_letters == look->capital_and_smalls;
}

static bool has_cells_of_two(const Look *look) {
  return look->cells > 1 && look->longest_cell == 2;
}

static bool is_in_single_cells_but_for_qu(const Look *look) {
  return look->cells > 1 && look->cells == look->letters + look->marks + look->strays - look->qus;
}

Row row_measure(const Text *text, Span body) {
  Row row = {text, body, .cells = body};
  take_frame(&row);
  take_number(&row);
  row.look = look_at(text, row.cells);
  const Look *look = &row.look;
  bool may_join = look->qus > 0 || has_only_seconds_small(look) || has_cells_of_two(look);
  for (Joining joining = 0; joining < JOININGS; joining++) {
    row.widths[joining] = look->letters + look->marks;
    for (TileWalk walk = {&row, joining, .rest = body}; may_join && tile_walk_next(&walk);)
      row.widths[joining] -= walk.face.length > 1;
  }
  // Tiles such as Th may be most of a row. Words of two letters seldom each have a capital.
  uint32_t singles =
      has_only_seconds_small(look) && look->single_cells > 0 ? look->cells : look->single_cells;
  row.width =
      row.widths[has_cells_of_two(look) && 2 * singles > look->cells ? JOIN_PAIRS : JOIN_SURE];
  row.is_in_cells =
      (has_cells_of_two(look) && 2 * singles >= look->cells) || is_in_single_cells_but_for_qu(look);
  row.is_small = 2 * look->small_letters > look->letters;
  return row;
}

Joining row_joining_for(const Row *row, uint32_t width) {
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

static bool share_a_tile(const Look *look, Joining joining, Character first, Character second) {
  if (!is_letter(first) || !is_letter(second)) return false;
  bool is_capital_and_small = !first.is_small && second.is_small;
  if (first.capital == 'Q' && second.capital == 'U') {
    bool marks_qu = look->small_letters > 0 && look->small_letters == look->capital_q_small_us;
    if (marks_qu ? is_capital_and_small : joining == JOIN_QU) return true;
    if (is_in_single_cells_but_for_qu(look)) return true;
  } else if (first.plain == 'Q' || second.plain == 'Q') {
    return false; // The Q rule is for a tile of its own.
  }
  return joining == JOIN_PAIRS &&
         (has_cells_of_two(look) || (has_only_seconds_small(look) && is_capital_and_small));
}

static Character pass_character(TileWalk *walk) {
  Character next = text_take(walk->row->text, &walk->rest);
  walk->passed += walk->counts_cells
                      ? next.kind == CHARACTER_SEPARATOR || next.kind == CHARACTER_BAR
                      : next.kind != CHARACTER_INVISIBLE;
  return next;
}

bool tile_walk_next(TileWalk *walk) {
  const Row *row = walk->row;
  Character first;
  do {
    if (walk->rest.length == 0) return false;
    walk->position = walk->passed;
    first = pass_character(walk);
  } while (walk->rest.data <= row->cells.data || (!is_letter(first) && !is_hole_mark(first.code)));
  walk->face = (Face){is_letter(first), {first}};
  if (share_a_tile(&row->look, walk->joining, first, text_peek(row->text, walk->rest)))
    walk->face.letters[walk->face.length++] = pass_character(walk);
  return true;
}
