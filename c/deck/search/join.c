#include "deck/search/join.h"

#include "deck/search/filter.h"

// For each guess: the first half's marks are stored and added to a filter; the second half's are
// sifted through it, and about one in a hundred survives; then the stored marks are looked up among
// the survivors. Only the filter, at two bytes a mark, is read out of order. When the store or the
// survivors fill up, what they hold is matched before the scan goes on, so nothing is ever lost.
typedef enum { PREPARING, STORING, SIFTING, MATCHING, EXHAUSTED, STARVED } Phase;

enum { BATCH = 1024, MARKS_PER_SURVIVOR = 32, NO_SURVIVOR = 0 };

// The survivors' filter is small enough to make roomy, and so nearly exact.
enum { SURVIVOR_FILTER_SLACK = 4 };

typedef struct {
  Mark mark;
  uint32_t serial;
  uint32_t next; // In the same chain, counting from 1.
} Survivor;

struct Join {
  JoinRequest request;
  Arena *arena;
  Half halves[2];
  Phase phase;
  bool paused;
  double mark_cost;

  // A turn is the guesses that differ only in their last card, and so share their preparation.
  uint32_t turn;
  uint32_t turn_count;
  Place guess[MAX_GUESSED];
  unsigned last_choice;

  Mark *stored;
  uint32_t stored_count;
  uint32_t stored_capacity;
  uint32_t matched_count;
  Filter filter;

  Mark *batch;
  Survivor *survivors;
  uint32_t survivor_count;
  uint32_t survivor_capacity;
  uint32_t *chains;
  Filter survivor_filter;
};

static double mean_marks_of(const Half *half) {
  HalfSize size = {.outer = half->outer.count, .inner = half->inner.count};
  return half_marks(&half->shape, &size);
}

static double store_capacity(double mean_marks) {
  return mean_marks * 1.03 + BATCH;
}

static double survivor_capacity(double mean_marks) {
  return mean_marks / MARKS_PER_SURVIVOR + 4 * BATCH;
}

// With one guessed card, each guess flips its own rows and so is a turn by itself.
static unsigned guesses_per_turn(const Shape *shape) {
  return shape->guessed == 1 ? 1 : shape_choices(shape, shape->guessed - 1);
}

// Sets a guessed card's place to the `choice`th of those that the cards before it leave free.
static void choose_place(Join *join, unsigned digit, unsigned choice) {
  const Shape *shape = &join->request.shape;
  uint32_t free_pairs = (UINT32_C(1) << shape->pairs) - (UINT32_C(1) << shape->held);
  for (unsigned earlier = 0; earlier < digit; earlier++)
    free_pairs ^= UINT32_C(1) << (join->guess[earlier] & PLACE_PAIR);
  unsigned free_count = (unsigned)__builtin_popcount(free_pairs);
  for (unsigned skipped = choice % free_count; skipped > 0; skipped--)
    free_pairs &= free_pairs - 1;
  join->guess[digit] =
      (Place)(__builtin_ctz(free_pairs) + (choice < free_count ? 0 : PLACE_BOTTOM));
}

static void start_turn(Join *join) {
  const Shape *shape = &join->request.shape;
  join->phase = join->turn < join->turn_count ? PREPARING : EXHAUSTED;
  if (join->phase == EXHAUSTED) return;
  uint32_t choices = join->turn_count;
  uint32_t rest = (uint32_t)((join->request.seed % choices + join->turn) % choices);
  for (unsigned digit = 0; digit == 0 || digit + 1 < shape->guessed; digit++) {
    choices /= shape_choices(shape, digit);
    choose_place(join, digit, rest / choices);
    rest %= choices;
  }
  half_aim(&join->halves[0], join->guess);
  half_aim(&join->halves[1], join->guess);
  join->last_choice = 0;
}

static void start_storing(Join *join) {
  filter_clear(&join->filter, join->stored_capacity);
  join->stored_count = 0;
  join->phase = STORING;
}

static void start_guess(Join *join) {
  unsigned last = join->request.shape.guessed - 1;
  if (last > 0) choose_place(join, last, join->last_choice);
  half_rewind(&join->halves[0], join->guess[last]);
  start_storing(join);
}

// This has to wait for the halves' longest runs, by which a scan may overshoot.
static bool take_buffers(Join *join) {
  Arena *arena = join->arena;
  double stored = mean_marks_of(&join->halves[0]);
  size_t store_margin = BATCH + join->halves[0].longest_run + MARK_BURST;
  size_t batch_size = BATCH + join->halves[1].longest_run + MARK_BURST;
  join->mark_cost = cost_of_mark(stored);
  join->stored_capacity = (uint32_t)store_capacity(stored);
  join->survivor_capacity = (uint32_t)survivor_capacity(mean_marks_of(&join->halves[1]));
  size_t most_survivors = join->survivor_capacity + batch_size;

  join->stored = ARENA_TAKE(arena, Mark, join->stored_capacity + store_margin);
  join->batch = ARENA_TAKE(arena, Mark, batch_size);
  join->survivors = ARENA_TAKE(arena, Survivor, most_survivors);
  join->chains = ARENA_TAKE(arena, uint32_t, most_survivors);
  return join->stored && join->batch && join->survivors && join->chains &&
         filter_open(&join->filter, arena, join->stored_capacity) &&
         filter_open(&join->survivor_filter, arena, most_survivors * SURVIVOR_FILTER_SLACK);
}

static double prepare(Join *join) {
  for (int side = 0; side < 2; side++) {
    if (join->halves[side].phase != HALF_READY) return half_prepare(&join->halves[side]);
  }
  if (join->stored || take_buffers(join)) {
    start_guess(join);
  } else {
    join->phase = STARVED;
  }
  return 0;
}

static double scan(Join *join, Half *half, Mark *marks, uint32_t *count) {
  uint32_t first_row = half->cursor;
  *count = half_scan(half, marks, BATCH);
  return (half->cursor - first_row) * COST_OF_ROW + *count * join->mark_cost;
}

static double store(Join *join) {
  const Filter filter = join->filter;
  Mark *marks = &join->stored[join->stored_count];
  uint32_t count = 0;
  double work = scan(join, &join->halves[0], marks, &count);
  for (uint32_t i = 0; i < count; i++)
    filter_add(&filter, marks[i]);
  join->stored_count += count;

  if (half_scanned(&join->halves[0]) || join->stored_count >= join->stored_capacity) {
    half_rewind(&join->halves[1], join->guess[join->request.shape.guessed - 1]);
    join->survivor_count = 0;
    join->phase = SIFTING;
    work += COST_OF_GUESS;
  }
  return work;
}

static void start_matching(Join *join) {
  uint32_t range = join->survivor_count + 1;
  filter_clear(&join->survivor_filter, (size_t)range * SURVIVOR_FILTER_SLACK);
  memset(join->chains, NO_SURVIVOR, range * sizeof *join->chains);
  for (uint32_t i = 0; i < join->survivor_count; i++) {
    Survivor *survivor = &join->survivors[i];
    uint32_t *chain = &join->chains[hash_below(mark_hash(survivor->mark), range)];
    filter_add(&join->survivor_filter, survivor->mark);
    survivor->next = *chain;
    *chain = i + 1;
  }
  join->matched_count = 0;
  join->phase = MATCHING;
}

static double sift(Join *join) {
  const Filter filter = join->filter;
  Half *half = &join->halves[1];
  const Mark *marks = join->batch;
  uint32_t first_serial = half->marks_made;
  uint32_t count = 0;
  double work = scan(join, half, join->batch, &count);
  for (uint32_t i = 0; i < count; i++) {
    if (!filter_may_hold(&filter, marks[i])) continue;
    join->survivors[join->survivor_count++] = (Survivor){marks[i], .serial = first_serial + i};
  }
  if (half_scanned(half) || join->survivor_count >= join->survivor_capacity) start_matching(join);
  return work;
}

static void report(Join *join, uint32_t first_serial, uint32_t second_serial) {
  Span parts[JOIN_LISTS];
  half_trace(&join->halves[0], first_serial, &parts[0], &parts[1]);
  half_trace(&join->halves[1], second_serial, &parts[3], &parts[2]);
  uint8_t chunks[JOIN_LISTS * LIST_MAX_STRIDE];
  size_t length = 0;
  for (int part = 0; part < JOIN_LISTS; part++) {
    for (size_t i = 0; i < parts[part].length; i++)
      chunks[length++] = parts[part].data[i];
  }
  if (!join->request.found(join->request.context, (Span){chunks, length})) join->paused = true;
}

static double report_matches(Join *join, uint32_t index) {
  Mark mark = join->stored[index];
  uint32_t serial = join->halves[0].marks_made - join->stored_count + index;
  uint32_t link = join->chains[hash_below(mark_hash(mark), join->survivor_count + 1)];
  double work = 0;
  for (; link != NO_SURVIVOR; link = join->survivors[link - 1].next) {
    if (join->survivors[link - 1].mark != mark) continue;
    report(join, serial, join->survivors[link - 1].serial);
    work += COST_OF_FIND;
  }
  return work;
}

static void finish_matching(Join *join) {
  if (!half_scanned(&join->halves[1])) {
    join->survivor_count = 0;
    join->phase = SIFTING;
  } else if (!half_scanned(&join->halves[0])) {
    start_storing(join);
  } else if (++join->last_choice < guesses_per_turn(&join->request.shape)) {
    start_guess(join);
  } else {
    join->turn += join->request.workers;
    start_turn(join);
  }
}

static double match(Join *join) {
  const Filter filter = join->survivor_filter;
  const Mark *marks = join->stored;
  uint32_t index = join->matched_count;
  uint32_t end = index + BATCH < join->stored_count ? index + BATCH : join->stored_count;
  double work = 0;
  for (; index < end; index++) {
    if (!filter_may_hold(&filter, marks[index])) continue;
    work += report_matches(join, index);
    if (join->paused) end = index + 1;
  }
  join->matched_count = end;
  if (end == join->stored_count) finish_matching(join);
  return work;
}

double join_work(Join *join, double budget) {
  static double (*const STEPS[])(Join *) = {prepare, store, sift, match};
  double work = 0;
  join->paused = false;
  while (work < budget && !join->paused && join->phase < EXHAUSTED)
    work += STEPS[join->phase](join);
  return work;
}

JoinStatus join_status(const Join *join) {
  if (join->phase == STARVED) return JOIN_STARVED;
  return join->phase == EXHAUSTED ? JOIN_EXHAUSTED : JOIN_WORKING;
}

Join *join_open(Arena *arena, const JoinRequest *request) {
  Join *join = ARENA_ZEROED(arena, Join, 1);
  if (!join) return NULL;
  const Shape *shape = &request->shape;
  const List *lists = request->lists;
  join->request = *request;
  join->arena = arena;
  join->halves[0] = (Half){request->alphabet, *shape, lists[0], lists[1], .start = request->start};
  join->halves[1] =
      (Half){request->alphabet, *shape, lists[3], lists[2], .start = perm_identity(), .undo = true};
  if (!half_open(&join->halves[0], arena) || !half_open(&join->halves[1], arena)) return NULL;
  join->turn = request->worker;
  join->turn_count = (uint32_t)(shape_guesses(shape) / guesses_per_turn(shape));
  start_turn(join);
  return join;
}

JoinCost join_cost(const Shape *shape, const HalfSize halves[2]) {
  double stored = half_marks(shape, &halves[0]);
  double sifted = half_marks(shape, &halves[1]);
  double survivors = survivor_capacity(sifted) + 2 * BATCH;
  double rows = halves[0].inner + halves[1].inner;
  double row_cost = COST_OF_ROW + COST_OF_AIMING_ROW / guesses_per_turn(shape);
  double guess_cost = COST_OF_GUESS + rows * row_cost + (stored + sifted) * cost_of_mark(stored);
  JoinCost cost = {
      .bytes = sizeof(Join) + (store_capacity(stored) + 4 * BATCH) * sizeof(Mark) +
               filter_bytes(store_capacity(stored)) +
               filter_bytes(survivors * SURVIVOR_FILTER_SLACK) +
               survivors * (sizeof(Survivor) + sizeof(uint32_t)),
      .all_guesses = shape_guesses(shape) * guess_cost,
  };
  for (const HalfSize *half = halves; half < halves + 2; half++) {
    cost.bytes += half_bytes(shape, half);
    cost.setup += half->outer * cost_of_outer_entry(half->outer_stride) +
                  half->inner * (cost_of_inner_entry(half->inner_stride) + COST_OF_AIMING_ROW) +
                  shape_keys(shape, shape->guessed) * COST_OF_KEY;
  }
  return cost;
}
