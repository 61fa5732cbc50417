#include "import/words/block.h"

typedef struct {
  uint32_t least;
  uint32_t most;
  uint32_t count;
  uint32_t above; // The least.
} Range;

static void widen(Range *range, uint32_t value) {
  range->above = value < range->least ? range->count : range->above + (value > range->least);
  *range = (Range){smaller(range->least, value), larger(range->most, value), range->count + 1,
                   range->above};
}

static uint32_t greatest_common_divisor(uint32_t one, uint32_t other) {
  return other == 0 ? one : greatest_common_divisor(other, one % other);
}

// False if the tiles do not line up.
static bool measure_by_position(Block *block, bool counts_cells) {
  block->counts_cells = counts_cells;
  Range firsts = {.least = UINT32_MAX}, lasts = firsts, ends = firsts, steps = firsts;
  uint32_t pitch = 0, previous = 0;
  for (const SampleLine *line = block->lines.first; line < block->lines.end; line++) {
    if (!line->is_row) continue;
    TileWalk walk = block_walk(block, &line->row);
    for (bool is_first = true; tile_walk_next(&walk); is_first = false) {
      uint32_t step = larger(walk.position, previous) - smaller(walk.position, previous);
      if (firsts.count > 0) pitch = greatest_common_divisor(step, pitch);
      widen(is_first ? &firsts : &steps, is_first ? walk.position : step);
      previous = walk.position;
    }
    widen(&lasts, previous);
    widen(&ends, walk.passed);
  }
  bool is_flush = !counts_cells && lasts.above == 0;
  // Spaces between groups of letters, or of any length between cells, only make it easier to read.
  bool is_spacing =
      (is_flush && block->is_even && firsts.above == 0) ||
      (!counts_cells && pitch == 1 && (steps.least > 1 || 2 * steps.above > steps.count));
  if (pitch == 0 || steps.least == 0 || is_spacing) return false;
  block->origin = firsts.least;
  block->pitch = pitch;
  uint32_t width = (lasts.most - firsts.least) / pitch + 1;
  block->gaps = width * block->height - firsts.count - steps.count;
  if (block->gaps == 0) return true;
  block->placed_width = width;
  // Words with spaces in them have gaps too, but are not indented. One gap may be a slip.
  block->is_shaped = firsts.above + (block->is_in_cells ? steps.above : 0) > 1;
  block->has_plain_holes = is_flush || ends.above == 0 || (block->is_shaped && !block->is_even);
  return true;
}

static uint32_t count_fitting(Stretch lines, uint32_t width) {
  uint32_t count = 0;
  for (const SampleLine *line = lines.first; line < lines.end; line++)
    count += line->is_row && row_fits(&line->row, width);
  return count;
}

Block block_measure(Stretch rest, uint32_t height, bool crosses_breaks) {
  Block block = {rest, .packed_width = rest.first->row.width, .is_in_cells = true};
  uint32_t lead = 0; // Of the commonest width, by Boyer and Moore's vote.
  uint32_t least = UINT32_MAX;
  bool has_gaps = false;
  for (SampleLine *line = rest.first; line < rest.end; line++) {
    if (line > rest.first && !crosses_breaks && is_break(line)) break;
    if (!line->is_row) continue;
    const Row *row = &line->row;
    if (lead == 0) block.packed_width = row->width;
    lead = row->width == block.packed_width ? lead + 1 : lead - 1;
    least = smaller(least, row->width);
    has_gaps |= row->look.cells > 1 || row->body.length > line->line.data.length;
    block.is_in_cells &= row->is_in_cells || row->look.longest_cell == 1 || row->width == 1;
    block.lines.end = line + 1;
    if (++block.height == height) break;
  }
  block.is_even = count_fitting(block.lines, least) == block.height;
  if (block.is_even) block.packed_width = least;
  if (!has_gaps || height == 1) return block;
  if (!block.is_in_cells || !measure_by_position(&block, true)) measure_by_position(&block, false);
  return block;
}
