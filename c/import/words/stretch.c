#include "import/words/stretch.h"

#include "base/numbers.h"

// What keeps a row in the same stretch as the one above it.
typedef enum {
  BOND_RUN,    // It is as wide, in the same case, and right below.
  BOND_SPREAD, // The same, but blank lines and labels may stand between.
  BOND_BLOCK,  // It is right below.
  BONDS
} Tie;

// A grid is large, or else it stands at one end of the file.
typedef enum { KEPT_LARGEST, KEPT_SECOND, KEPT_FIRST, KEPT_LAST, KEPT_COUNT } Kept;

_Static_assert(BONDS *KEPT_COUNT == MOST_STRETCHES, "Every stretch that is kept can be given");

typedef struct {
  Stretch open;
  bool is_open_a_square; // On one line.
  bool is_open_numbered;
  Stretch kept[KEPT_COUNT];
} Finder;

// Words of one length seldom come many in a row, and are never spelt out in cells.
static uint64_t size_of(const Stretch *stretch) {
  enum { CELLS_WEIGHT = 64 };
  return (uint64_t)stretch->rows * smaller(stretch->rows, stretch->width) * stretch->width *
         (stretch->is_in_cells ? CELLS_WEIGHT : 1);
}

static void close_stretch(Finder *finder) {
  Stretch *kept = finder->kept;
  Stretch open = finder->open;
  finder->open.rows = 0;
  if (open.rows == 0) return;
  if (size_of(&open) > size_of(&kept[KEPT_LARGEST])) {
    kept[KEPT_SECOND] = kept[KEPT_LARGEST];
    kept[KEPT_LARGEST] = open;
  } else if (size_of(&open) > size_of(&kept[KEPT_SECOND])) {
    kept[KEPT_SECOND] = open;
  }
  if (open.rows == 1 && !finder->is_open_a_square) return;
  if (kept[KEPT_FIRST].rows == 0) kept[KEPT_FIRST] = open;
  kept[KEPT_LAST] = open;
}

static bool has_only_cells(const Row *row) {
  return row->is_in_cells || row_width(row) == 1;
}

static bool belongs(const Finder *finder, Tie bond, const Row *row, bool after_break) {
  const Stretch *open = &finder->open;
  if (open->rows == 0 || (after_break && bond != BOND_SPREAD) ||
      finder->is_open_numbered != (row->number.data != NULL))
    return false;
  if (bond == BOND_BLOCK) return true;
  if (row->letters > 0 && open->is_small != is_in_small_letters(row) && !open->is_in_cells)
    return false;
  if (open->is_in_cells != has_only_cells(row)) return false;
  return row_fits(row, open->width) || (open->is_in_cells && !after_break);
}

static Stretch stretch_from(const Rows *rows, const Row *row) {
  return (Stretch){rows->row_start, 0, row_width(row), has_only_cells(row),
                   is_in_small_letters(row)};
}

static void extend(Stretch *stretch, const Rows *rows) {
  stretch->rows++;
  stretch->lines.rest = span_between(stretch->lines.rest.data, rows->lines.rest.data);
}

static bool is_among(const Stretch *stretches, uint32_t count, const Stretch *one) {
  for (uint32_t i = 0; i < count; i++)
    if (stretches[i].lines.rest.data == one->lines.rest.data && stretches[i].rows == one->rows)
      return true;
  return false;
}

uint32_t find_stretches(Lines lines, Stretch stretches[MOST_STRETCHES]) {
  Finder finders[BONDS] = {0};
  Rows rows = rows_of(lines);
  for (Row row; rows_take(&rows, &row, NULL);) {
    // A slip in a row of cells must be reported, not left out of the grid.
    bool is_prose = row.strays > 0 && !row.is_in_cells;
    for (Tie bond = 0; bond < BONDS; bond++) {
      Finder *finder = &finders[bond];
      if (is_prose || !belongs(finder, bond, &row, rows.after_break)) close_stretch(finder);
      if (is_prose) continue;
      if (finder->open.rows == 0) {
        finder->open = stretch_from(&rows, &row);
        finder->is_open_a_square =
            lone_square_side(&row) > 0 && row.shortest_group + 1 >= row.longest_group;
        finder->is_open_numbered = row.number.data != NULL;
      }
      extend(&finder->open, &rows);
    }
  }
  uint32_t count = 0;
  for (Kept kept = 0; kept < KEPT_COUNT; kept++) {
    for (Finder *finder = finders; finder < finders + BONDS; finder++) {
      close_stretch(finder);
      if (finder->kept[kept].rows > 0 && !is_among(stretches, count, &finder->kept[kept]))
        stretches[count++] = finder->kept[kept];
    }
  }
  return count;
}

Stretch part_of_stretch(const Stretch *whole, uint32_t first, uint32_t count) {
  Stretch part = {0};
  Rows rows = rows_of(whole->lines);
  Row row;
  for (uint32_t y = 0; y < first + count && rows_take(&rows, &row, NULL); y++) {
    if (y == first) part = stretch_from(&rows, &row);
    if (y >= first) extend(&part, &rows);
  }
  return part;
}
