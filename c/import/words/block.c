#include "import/words/block.h"

#include "base/numbers.h"

static uint32_t greatest_common_divisor(uint32_t one, uint32_t other) {
  return other == 0 ? one : greatest_common_divisor(other, one % other);
}

static TileWalk start_walk(const Block *block, const Row *row) {
  return tile_walk_start(row, block->joins_pairs && row->is_in_cells ? JOIN_PAIRS : JOIN_SURE);
}

static uint32_t position_of(const Block *block, const TileWalk *walk) {
  return block->has_separators ? walk->separators : walk->column;
}

// Where one row has its tiles.
typedef struct {
  uint32_t count;
  uint32_t first;
  uint32_t last;
  uint32_t end;         // Of the line.
  uint32_t least_step;  // From one tile to the next.
  uint32_t common_step; // Divides every step.
  uint64_t pattern;     // A hash of the positions.
} Spread;

static Spread spread_of(const Block *block, const Row *row) {
  Spread spread = {.least_step = UINT32_MAX};
  TileWalk walk = start_walk(block, row);
  while (tile_walk_next(&walk)) {
    uint32_t position = position_of(block, &walk);
    if (spread.count++ == 0) {
      spread.first = position;
    } else {
      spread.least_step = smaller(spread.least_step, position - spread.last);
      spread.common_step = greatest_common_divisor(position - spread.last, spread.common_step);
    }
    spread.last = position;
    spread.pattern = (spread.pattern + position + 1) * GOLDEN_64;
  }
  spread.end = block->has_separators ? walk.separators : walk.characters;
  return spread;
}

static uint32_t distance(uint32_t one, uint32_t other) {
  return larger(one, other) - smaller(one, other);
}

// Sets `origin` and `pitch`, and returns the last position. The pitch is 0 if tiles do not line up.
static uint32_t find_pitch(Block *block) {
  Spread top = spread_of(block, &block->first);
  Spread all = top;
  bool is_shared = true;
  bool lasts_agree = true;
  bool ends_agree = true;
  Rows rows = block->start;
  Row row;
  for (uint32_t y = 0; y < block->height && rows_take(&rows, &row, NULL); y++) {
    Spread spread = spread_of(block, &row);
    all.first = smaller(all.first, spread.first);
    all.last = larger(all.last, spread.last);
    all.least_step = smaller(all.least_step, spread.least_step);
    all.common_step = greatest_common_divisor(
        all.common_step,
        greatest_common_divisor(spread.common_step, distance(spread.first, top.first)));
    is_shared &= spread.pattern == top.pattern;
    lasts_agree &= spread.last == top.last;
    ends_agree &= spread.end == top.end;
  }
  block->origin = all.first;
  block->pitch = all.common_step;
  block->is_flush = ends_agree || (lasts_agree && !block->has_separators);
  // Spaces at the same places in every row only make it easier to read.
  bool is_spacing =
      !block->has_separators && (is_shared || (all.common_step == 1 && all.least_step > 1));
  if (all.least_step == 0 || is_spacing) block->pitch = 0;
  return all.last;
}

static void measure_by_position(Block *block) {
  uint32_t last = find_pitch(block);
  if (block->pitch == 0 && block->has_separators) {
    block->has_separators = false;
    last = find_pitch(block);
  }
  if (block->pitch == 0) return;
  uint32_t indented = 0;
  uint32_t gapped = 0;
  size_t tiles = 0;
  Rows rows = block->start;
  Row row;
  for (uint32_t y = 0; y < block->height && rows_take(&rows, &row, NULL); y++) {
    Spread spread = spread_of(block, &row);
    indented += spread.first > block->origin;
    gapped += spread.last - block->origin >= spread.count * block->pitch;
    tiles += spread.count;
  }
  // Words with spaces in them have gaps too, but are not indented.
  block->is_shaped = (block->joins_pairs ? gapped : indented) > 1;
  uint32_t width = (last - block->origin) / block->pitch + 1;
  if (tiles < (size_t)width * block->height) block->placed_width = width;
}

bool block_measure(Block *block, Rows start, uint32_t height, bool crosses_breaks) {
  *block = (Block){.start = start, .end = start};
  if (!rows_take(&block->end, &block->first, NULL)) return false;
  const Row *first = &block->first;
  unsigned fitting = (1U << JOININGS) - 1; // The first row's joinings whose width all rows fit.
  uint32_t lead = 0;                       // Of the commonest width, by Boyer and Moore's vote.
  bool has_gaps = false;
  bool are_in_cells = true;
  Rows rows = block->end;
  Row row = *first;
  do {
    for (Joining joining = 0; joining < JOININGS; joining++)
      if (!row_fits(&row, first->widths[joining])) fitting &= ~(1U << joining);
    if (lead == 0) block->packed_width = row_width(&row);
    lead = row_width(&row) == block->packed_width ? lead + 1 : lead - 1;
    has_gaps |= row.look.cells > 1 || row.body.length > row.line.data.length;
    are_in_cells &= row.is_in_cells || row_width(&row) == 1 || row.look.longest_cell == 1;
    block->end = rows;
  } while (++block->height != height && rows_take(&rows, &row, NULL) &&
           (crosses_breaks || !rows.after_break));

  block->is_even = fitting != 0;
  if (block->is_even)
    block->packed_width =
        first->widths[fitting >> first->joining & 1 ? first->joining
                                                    : (Joining)__builtin_ctz(fitting)];
  block->joins_pairs = block->has_separators = are_in_cells;
  if (has_gaps && block->height <= GRID_MAX_SIDE) measure_by_position(block);
  return true;
}

bool row_store_packed(const Row *row, uint32_t width, GamesBuilder *builder, Tile *tiles) {
  TileWalk walk =
      tile_walk_start(row, row_fits(row, width) ? row_joining_for(row, width) : row->joining);
  for (; width > 0 && tile_walk_next(&walk); width--)
    if (!games_set_tile(builder, &walk.face, tiles++)) return false;
  return true;
}

bool block_store_by_position(const Block *block, GamesBuilder *builder, Tile *tiles,
                             uint32_t *gaps) {
  *gaps = block->placed_width * block->height;
  Rows rows = block->start;
  Row row;
  for (uint32_t y = 0; y < block->height && rows_take(&rows, &row, NULL); y++) {
    for (TileWalk walk = start_walk(block, &row); tile_walk_next(&walk); --*gaps) {
      uint32_t x = (position_of(block, &walk) - block->origin) / block->pitch;
      if (!games_set_tile(builder, &walk.face, &tiles[y * block->placed_width + x])) return false;
    }
  }
  return true;
}
