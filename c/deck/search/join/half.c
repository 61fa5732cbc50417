#include "deck/search/join/half.h"

#include "deck/search/join/runs.h"

enum { BATCH = 256, SCAN_BATCH = 64 };

// The lanes in which an outer sequence's cards are followed. Lane 0 is card 0.
enum { GUESSED_LANE = 1, MARK_LANE = SIMD_BYTES - MARK_CARDS };

// Rows are sorted on all but the last two guessed cards, so that changing those two needs no new
// sort. The outer entries that differ only there fit in a cache.
static unsigned sorted_digits(const Shape *shape) {
  return shape->guessed > 2 ? shape->guessed - 2 : 0;
}

static uint32_t key_count(const Shape *shape, unsigned digits) {
  return (uint32_t)shape_keys(shape, digits);
}

static uint32_t with_digit(const Half *half, uint32_t key, Place place) {
  return key * shape_radix(&half->shape) + half->digits[place];
}

// The top half comes first, so that an upright card takes only half the range.
static void number_places(Half *half) {
  const Shape *shape = &half->shape;
  unsigned count = shape_reach(shape) - shape->held.placed;
  for (unsigned digit = 0; digit < count; digit++) {
    unsigned pair = shape->held.placed + digit;
    half->digits[pair] = (uint8_t)digit;
    half->digits[pair | PLACE_BOTTOM] = (uint8_t)(digit + (shape_ignores_sides(shape) ? 0 : count));
  }
}

static Bytes mark_mask(const Shape *shape) {
  Bytes mask = {0};
  for (unsigned lane = 0; lane < SIMD_BYTES; lane++) {
    unsigned card = shape_marked_card(shape, lane % MARK_CARDS);
    if (card < shape->goal.placed) mask[lane] |= PLACE_PAIR;
    if (card < shape->goal.placed - shape->goal.loose) mask[lane] |= PLACE_BOTTOM;
  }
  return mask;
}

static HalfSize half_size(const Half *half) {
  double marks = (double)half->outer.count * half->inner.count / shape_guesses(&half->shape);
  return (HalfSize){half->outer.count, half->inner.count, half->outer.stride, half->inner.stride,
                    marks};
}

bool half_open(Half *half, Arena *arena) {
  const Shape *shape = &half->shape;
  HalfSize size = half_size(half);
  half->cost = half_cost(&size);
  half->mark_mask = mark_mask(shape);
  number_places(half);
  half->run_starts = ARENA_ZEROED(arena, uint32_t, key_count(shape, shape->guessed) + 2);
  half->outer_marks = ARENA_ZEROED(arena, Mark, half->outer.count + MARK_BURST);
  half->outer_indexes = ARENA_TAKE(arena, uint32_t, half->outer.count);
  half->rows = ARENA_TAKE(arena, Row, half->inner.count);
  half->row_starts = ARENA_ZEROED(arena, uint32_t, key_count(shape, sorted_digits(shape)) + 2);
  half->marks_through = ARENA_TAKE(arena, uint32_t, half->inner.count);
  return half->run_starts && half->outer_marks && half->outer_indexes && half->rows &&
         half->row_starts && half->marks_through;
}

double half_bytes(const Shape *shape, const HalfSize *size) {
  double keys = shape_keys(shape, shape->guessed) + shape_keys(shape, sorted_digits(shape));
  return keys * sizeof(uint32_t) + size->outer * (sizeof(Mark) + sizeof(uint32_t)) +
         size->inner * (sizeof(Row) + sizeof(uint32_t));
}

static Bytes followed_cards(const Half *half) {
  const Shape *shape = &half->shape;
  Bytes cards = {0};
  for (unsigned i = 0; i < shape->guessed; i++)
    cards[GUESSED_LANE + i] = (uint8_t)(shape->held.placed + i);
  for (unsigned i = 0; i < MARK_CARDS; i++)
    cards[MARK_LANE + i] = (uint8_t)(shape_marked_card(shape, i) % shape->pairs);
  return cards;
}

// Keys are worked out a batch ahead of their use, so that many cache misses overlap.
static void sort_outer(Half *half, uint32_t first, uint32_t count) {
  Bytes cards = followed_cards(half);
  Place places[BATCH][SIMD_BYTES];
  uint32_t keys[BATCH];
  for (uint32_t i = 0; i < count; i++) {
    Span sequence = list_at(&half->outer, first + i);
    Bytes moved = sequence_move_cards(half->alphabet, sequence, half->undo, cards);
    bytes_store(places[i], moved ^ (uint8_t)(moved[0] & PLACE_BOTTOM));
    keys[i] = 0;
    for (unsigned digit = 0; digit < half->shape.guessed; digit++)
      keys[i] = with_digit(half, keys[i], places[i][GUESSED_LANE + digit]);
  }
  uint32_t *starts = half->run_starts;
  if (half->phase == HALF_COUNTING_OUTER) {
    for (uint32_t i = 0; i < count; i++)
      starts[keys[i] + 2]++;
    return;
  }
  for (uint32_t i = 0; i < count; i++)
    keys[i] = starts[keys[i] + 1]++;
  for (uint32_t i = 0; i < count; i++) {
    memcpy(&half->outer_marks[keys[i]], &places[i][MARK_LANE], sizeof(Mark));
    half->outer_indexes[keys[i]] = first + i;
  }
}

// Outer sequences leave card 0 upright, so a row is flipped if it would not keep it so.
static Row aimed_row(const Half *half, const Perm *perm, uint32_t index, unsigned digits) {
  Place card_0 = half->shape.held.placed == 0 ? half->guess[0] : 0;
  uint8_t flip = perm_source(perm, card_0) & PLACE_BOTTOM;
  Row row = {.perm = {.halves = {perm->halves[0] ^ flip, perm->halves[1] ^ flip}}};
  uint32_t key = 0;
  for (unsigned digit = 0; digit < digits; digit++)
    key = with_digit(half, key, perm_source(perm, half->guess[digit]) ^ flip);
  row.key = key;
  row.index = index;
  return row;
}

static void sort_rows(Half *half, uint32_t first, uint32_t count) {
  Perm identity = perm_identity();
  Row rows[BATCH];
  for (uint32_t i = 0; i < count; i++) {
    Span sequence = list_at(&half->inner, first + i);
    Perm perm = sequence_after(half->alphabet, &identity, sequence, half->undo);
    rows[i] = aimed_row(half, &perm, first + i, sorted_digits(&half->shape));
  }
  for (uint32_t i = 0; i < count; i++) {
    if (half->phase == HALF_COUNTING_ROWS) {
      half->row_starts[rows[i].key + 2]++;
    } else {
      half->rows[half->row_starts[rows[i].key + 1]++] = rows[i];
    }
  }
}

static void aim_rows(Half *half, uint32_t first, uint32_t count) {
  for (Row *row = &half->rows[first]; row < &half->rows[first + count]; row++) {
    *row = aimed_row(half, &row->perm, row->index, half->shape.guessed - 1);
    row->key = (uint32_t)row->key * shape_radix(&half->shape);
  }
}

void half_aim(Half *half, const Place guess[MAX_GUESSED]) {
  unsigned digits = sorted_digits(&half->shape);
  if (half->phase == HALF_READY) {
    bool still_sorted = memcmp(half->guess, guess, digits) == 0;
    half->phase = still_sorted ? HALF_AIMING_ROWS : HALF_COUNTING_ROWS;
    if (!still_sorted) {
      memset(half->row_starts, 0, (key_count(&half->shape, digits) + 2) * sizeof(uint32_t));
    }
  }
  memcpy(half->guess, guess, sizeof half->guess);
  half->cursor = 0;
}

double half_prepare(Half *half) {
  const Shape *shape = &half->shape;
  uint32_t total = half->phase <= HALF_FILING_OUTER ? half->outer.count : half->inner.count;
  uint32_t count = smaller(BATCH, total - half->cursor);
  double cost_each = COST_OF_AIMING_ROW;
  if (half->phase <= HALF_FILING_OUTER) {
    sort_outer(half, half->cursor, count);
    cost_each = half->cost.outer_entry / 2;
  } else if (half->phase <= HALF_FILING_ROWS) {
    sort_rows(half, half->cursor, count);
    cost_each = half->cost.inner_entry / 2;
  } else {
    aim_rows(half, half->cursor, count);
  }

  half->cursor += count;
  if (half->cursor == total) {
    if (half->phase == HALF_COUNTING_OUTER) {
      half->longest_run = runs_from_counts(half->run_starts, key_count(shape, shape->guessed));
    } else if (half->phase == HALF_COUNTING_ROWS) {
      runs_from_counts(half->row_starts, key_count(shape, sorted_digits(shape)));
    }
    half->phase++;
    half->cursor = 0;
  }
  return count * cost_each;
}

void half_turn_to(Half *half, Place last_guess) {
  half->guess[half->shape.guessed - 1] = last_guess;
}

// The key of the outer sequences that `row` takes on to the guess.
static inline uint32_t key_for(const Half *half, const Row *row, Place last_guess) {
  return (uint32_t)row->key + half->digits[perm_source(&row->perm, last_guess)];
}

// WebAssembly cannot prefetch, but a tight loop of plain reads overlaps the cache misses as well.
static void find_runs(Half *half, Run *runs, uint32_t count) {
  const Place last_guess = half->guess[half->shape.guessed - 1];
  const Row *rows = &half->rows[half->cursor];
  const uint32_t *run_starts = half->run_starts;
  uint32_t keys[SCAN_BATCH];
  for (uint32_t i = 0; i < count; i++)
    keys[i] = key_for(half, &rows[i], last_guess);
  const Mark *marks = half->outer_marks;
  Mark fetched = 0;
  for (uint32_t i = 0; i < count; i++) {
    memcpy(&runs[i], &run_starts[keys[i]], sizeof(Run));
    fetched ^= marks[runs[i].start] ^ marks[runs[i].start + MARK_BURST - 1];
  }
  half->fetched = fetched;
}

// Runs are a few entries long, of no predictable length. Writing a whole burst and keeping only
// the run's share of it leaves few branches to mispredict.
static inline void mark_run(const Perm *perm, const Mark *from, const Mark *end, Bytes mask,
                            Mark *to) {
  do {
    for (size_t i = 0; i < MARK_BURST; i += SIMD_BYTES / sizeof(Mark))
      bytes_store(to + i, perm_move_cards(perm, bytes_load(from + i)) & mask);
    from += MARK_BURST;
    to += MARK_BURST;
  } while (from < end);
}

static uint32_t scan(void *context, Marks out, uint32_t wanted, double *work) {
  Half *half = context;
  const uint32_t first_row = half->cursor;
  const Bytes mask = half->mark_mask;
  const Mark *outer_marks = half->outer_marks;
  const uint32_t made_before = half->marks_made;
  uint32_t made = 0;
  while (made < wanted && half->cursor < half->inner.count) {
    Run runs[SCAN_BATCH];
    uint32_t count = smaller(SCAN_BATCH, half->inner.count - half->cursor);
    find_runs(half, runs, count);

    const Row *rows = &half->rows[half->cursor];
    uint32_t *marks_through = &half->marks_through[half->cursor];
    uint32_t scanned = 0;
    for (; scanned < count && made < 2 * wanted; scanned++) {
      const Perm perm = rows[scanned].perm;
      const Run run = runs[scanned];
      mark_run(&perm, &outer_marks[run.start], &outer_marks[run.end], mask, &out.marks[made]);
      made += run.end - run.start;
      marks_through[scanned] = made_before + made;
    }
    half->cursor += scanned;
  }
  half->marks_made += made;
  *work += (half->cursor - first_row) * half->cost.row + made * half->cost.mark;
  return made;
}

static void rewind_scan(void *context) {
  Half *half = context;
  half->cursor = 0;
  half->marks_made = 0;
}

Marker half_marker(Half *half) {
  return (Marker){half, half_size(half).marks, half->longest_run + MARK_BURST, rewind_scan,
                  scan, .gives_serials = false};
}

void half_trace(const Half *half, uint32_t count, uint32_t *outers, uint32_t *inners) {
  const uint32_t *marks_through = half->marks_through;
  memset(inners, 0, count * sizeof *inners);
  for (uint32_t span = half->cursor; span > 1; span -= span / 2) {
    for (uint32_t i = 0; i < count; i++)
      inners[i] += (marks_through[inners[i] + span / 2 - 1] <= outers[i]) * (span / 2);
  }
  Place last_guess = half->guess[half->shape.guessed - 1];
  for (uint32_t i = 0; i < count; i++) {
    const Row *row = &half->rows[inners[i]];
    uint32_t from_end = marks_through[inners[i]] - outers[i];
    outers[i] = half->run_starts[key_for(half, row, last_guess) + 1] - from_end;
    inners[i] = row->index;
  }
  for (uint32_t i = 0; i < count; i++)
    outers[i] = half->outer_indexes[outers[i]];
}
