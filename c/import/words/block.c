#include "import/words/block.h"

#include "base/numbers.h"

static uint32_t greatest_common_divisor(uint32_t one, uint32_t other) {
  return other == 0 ? one : greatest_common_divisor(other, one % other);
}

static uint32_t position_of(const Block *block, const TileWalk *walk) {
  return block->has_separators ? walk->separators : walk->column;
}

TileWalk block_walk_start(const Block *block, const Row *row) {
  return tile_walk_start(row, block->is_in_cells && row->is_in_cells ? JOIN_PAIRS : JOIN_SURE);
}

uint32_t block_column_of(const Block *block, const TileWalk *walk) {
  return (position_of(block, walk) - block->origin) / block->pitch;
}

// Where one row has its tiles.
typedef struct {
  uint32_t count;
  uint32_t first;
  uint32_t last;
  uint32_t end;        // Of the line.
  uint32_t least_step; // From one tile to the next.
  uint64_t pattern;    // A hash of the positions.
} Spread;

// It narrows the block's origin and pitch, so that they suit this row too.
static Spread spread_of(Block *block, const Row *row) {
  Spread spread = {.least_step = UINT32_MAX};
  TileWalk walk = block_walk_start(block, row);
  while (tile_walk_next(&walk)) {
    uint32_t position = position_of(block, &walk);
    uint32_t origin = block->origin == UINT32_MAX ? position : block->origin;
    block->origin = smaller(origin, position);
    block->pitch = greatest_common_divisor(larger(origin, position) - block->origin, block->pitch);
    if (spread.count++ == 0)
      spread.first = position;
    else
      spread.least_step = smaller(spread.least_step, position - spread.last);
    spread.last = position;
    spread.pattern = (spread.pattern + position + 1) * GOLDEN_64;
  }
  spread.end = block->has_separators ? walk.separators : walk.characters;
  return spread;
}

// False if the tiles do not line up.
static bool measure_by_position(Block *block, bool has_separators) {
  block->has_separators = has_separators;
  block->origin = UINT32_MAX;
  block->pitch = 0;
  Spread spreads[GRID_MAX_SIDE];
  Rows rows = block->start;
  for (uint32_t y = 0; y < block->height; y++, rows_take(&rows, NULL))
    spreads[y] = spread_of(block, &rows.row);

  uint32_t last = 0, least_step = UINT32_MAX, tiles = 0, shaped = 0;
  bool patterns_agree = true, lasts_agree = !has_separators, ends_agree = true;
  for (const Spread *row = spreads; row < spreads + block->height; row++) {
    last = larger(last, row->last);
    least_step = smaller(least_step, row->least_step);
    tiles += row->count;
    // Words with spaces in them have gaps too, but are not indented.
    shaped += block->is_in_cells ? row->last - block->origin >= row->count * block->pitch
                                 : row->first > block->origin;
    patterns_agree &= row->pattern == spreads->pattern;
    lasts_agree &= row->last == spreads->last;
    ends_agree &= row->end == spreads->end;
  }
  // Spaces at the same places in every row only make it easier to read.
  bool is_spacing = !has_separators && (patterns_agree || (block->pitch == 1 && least_step > 1));
  if (block->pitch == 0 || least_step == 0 || is_spacing) return false;
  uint32_t width = (last - block->origin) / block->pitch + 1;
  if (tiles == (size_t)width * block->height) return true;
  block->placed_width = width;
  // The rows end together, or several have gaps, so that a short one is no slip.
  block->has_plain_holes = ends_agree || lasts_agree || (!block->is_even && shaped > 1);
  return true;
}

Block block_measure(Rows start, uint32_t height, bool crosses_breaks) {
  Block block = {start, .is_in_cells = true};
  const Row *first = &start.row;
  unsigned fitting = (1U << JOININGS) - 1; // The first row's joinings whose width all rows fit.
  uint32_t lead = 0;                       // Of the commonest width, by Boyer and Moore's vote.
  bool has_gaps = false;
  Rows rows = start;
  const Row *row = &rows.row;
  do {
    for (Joining joining = 0; joining < JOININGS; joining++)
      if (!row_fits(row, first->widths[joining])) fitting &= ~(1U << joining);
    if (lead == 0) block.packed_width = row_width(row);
    lead = row_width(row) == block.packed_width ? lead + 1 : lead - 1;
    has_gaps |= row->look.cells > 1 || row->body.length > row->line.data.length;
    block.is_in_cells &= row->is_in_cells || row_width(row) == 1 || row->look.longest_cell == 1;
    block.end = rows;
  } while (++block.height != height && rows_take(&rows, NULL) &&
           (crosses_breaks || !rows.after_break));

  block.is_even = fitting != 0;
  if (block.is_even)
    block.packed_width =
        first->widths[fitting >> first->joining & 1 ? first->joining
                                                    : (Joining)__builtin_ctz(fitting)];
  if (!has_gaps || block.height > GRID_MAX_SIDE) return block;
  if (!block.is_in_cells || !measure_by_position(&block, true)) measure_by_position(&block, false);
  return block;
}
