#include "words/make/maker.h"

#include "words/make/filler.h"

// The work that one size gets before it is given up. Work is counted, never timed, so that a seed
// gives the same grid everywhere.
enum { BASE_WORK = 80000000, WORK_A_WORD = 200000, MOST_SIZES_TRIED = 8 };

// The words' letters, as a percentage of the tiles.
enum { COMFORTABLE_DENSITY = 66, LIKELY_DENSITY = 100 };

// The most crossings that an exact fit for the message may ask for, as a percentage of the letters.
enum { MOST_CROSSINGS_ASKED = 30 };

enum { SMALLEST_SIDE = 6 };

typedef enum { OUTCOME_MADE, OUTCOME_NO_ROOM, OUTCOME_CLASH, OUTCOME_FAILED } Outcome;

typedef struct {
  Arena *arena;
  const Commission *commission;
  WordSearch *made;
  Report *report;
  Draft draft;
  bool *is_left_out; // See WordSearch.
} Maker;

// Puts in the message and the filler, and has the solver check the whole.
static Outcome finish_draft(Maker *maker, Placer *placer) {
  Draft *draft = &maker->draft;
  uint32_t clash = NO_TILE;
  if (!write_message(draft, &clash)) {
    placer->tile_to_cover = clash;
    return OUTCOME_CLASH;
  }
  if (!fill_leftovers(draft, placer->random)) return OUTCOME_CLASH;
  size_t mark = maker->arena->used;
  Proof *proof = &maker->made->proof;
  if (!proof_open(proof, maker->arena, draft, maker->report)) return OUTCOME_FAILED;
  if (proof_holds(proof, draft)) return OUTCOME_MADE;
  arena_release(maker->arena, mark);
  draft->work += WORK_A_WORD;
  return OUTCOME_CLASH;
}

static void note_left_out(Maker *maker) {
  for (uint32_t word = 0; word < maker->made->stock.word_count; word++)
    maker->is_left_out[word] = maker->draft.places[word] == NO_PLACE;
}

static Outcome arrange(Maker *maker, Placer *placer) {
  Draft *draft = &maker->draft;
  const Stock *stock = draft->stock;
  bool are_all_short_enough = placer->waiting_count == stock->word_count;
  uint64_t most_work = BASE_WORK + (uint64_t)WORK_A_WORD * stock->word_count;
  Outcome outcome = OUTCOME_NO_ROOM;
  for (uint32_t fewest_waiting = UINT32_MAX; draft->work < most_work;) {
    if (placer->waiting_count < fewest_waiting) {
      fewest_waiting = placer->waiting_count;
      note_left_out(maker);
    }
    if (placer->waiting_count > 0) {
      placer_step(placer);
      continue;
    }
    if (!are_all_short_enough || stock->message.length >= draft_area(draft)) break;
    if (placer->exact_cover ? draft->covered == placer->exact_cover
                            : draft->covered + stock->message.length <= draft_area(draft)) {
      outcome = finish_draft(maker, placer);
      if (outcome != OUTCOME_CLASH) break;
      draft_clear_leftovers(draft);
    }
    placer_shake(placer);
  }
  return outcome;
}

// With `is_exact`, the message must take every leftover tile.
static Outcome attempt(Maker *maker, GridSize size, bool is_exact) {
  const Stock *stock = &maker->made->stock;
  size_t mark = maker->arena->used;
  Random random = {maker->commission->seed};
  Placer placer;
  if (!draft_open(&maker->draft, maker->arena, stock, size) ||
      !placer_open(&placer, maker->arena, &maker->draft, maker->commission->directions, &random)) {
    report_out_of_memory(maker->report);
    return OUTCOME_FAILED;
  }
  if (is_exact) placer.exact_cover = draft_area(&maker->draft) - stock->message.length;
  Outcome outcome = arrange(maker, &placer);
  if (outcome != OUTCOME_MADE) arena_release(maker->arena, mark);
  return outcome;
}

static bool has_room_for_each(const Maker *maker, GridSize size) {
  const Stock *stock = &maker->made->stock;
  for (uint32_t word = 0; word < stock->word_count; word++) {
    if (!is_short_enough(stock->words[word].length, size, maker->commission->directions))
      return false;
  }
  return true;
}

static bool may_fit_exactly(const Maker *maker, GridSize size) {
  const Stock *stock = &maker->made->stock;
  uint64_t area = size.width * size.height;
  uint64_t letters = stock->letter_count + stock->message.length;
  return stock->message.length > 0 && letters >= area &&
         100 * (letters - area) <= (uint64_t)MOST_CROSSINGS_ASKED * stock->letter_count &&
         has_room_for_each(maker, size);
}

static Outcome attempt_size(Maker *maker, GridSize size) {
  Outcome outcome = may_fit_exactly(maker, size) ? attempt(maker, size, true) : OUTCOME_NO_ROOM;
  return outcome == OUTCOME_MADE || outcome == OUTCOME_FAILED ? outcome
                                                              : attempt(maker, size, false);
}

// A square stays square, and any other size grows towards one.
static GridSize grown(GridSize size) {
  return (GridSize){size.width + (size.width <= size.height),
                    size.height + (size.height <= size.width)};
}

static bool can_grow(GridSize size) {
  return smaller(size.width, size.height) < GRID_MAX_SIDE;
}

static GridSize grown_to_hold(const Maker *maker, GridSize size, uint64_t area) {
  while (can_grow(size) && (size.width * size.height < area || !has_room_for_each(maker, size)))
    size = grown(size);
  return size;
}

static uint64_t area_at_density(const Stock *stock, uint32_t percentage) {
  return UINT64_C(100) * stock->letter_count / percentage + stock->message.length;
}

// Tries `size`, and then larger ones. It leaves `size` at the last.
static Outcome attempt_from(Maker *maker, GridSize *size) {
  for (uint32_t tried = 1;; tried++) {
    Outcome outcome = attempt_size(maker, *size);
    if (outcome != OUTCOME_NO_ROOM || tried == MOST_SIZES_TRIED || !can_grow(*size)) return outcome;
    uint32_t area = size->width * size->height;
    *size = grown_to_hold(maker, grown(*size), area + area / 10 * tried);
  }
}

static Outcome attempt_any_size(Maker *maker) {
  const Stock *stock = &maker->made->stock;
  GridSize size = {SMALLEST_SIDE, SMALLEST_SIDE};
  // The largest square that the words and the message could fill asks for the fewest crossings.
  while (can_grow(size) &&
         (size.width + 1) * (size.height + 1) <= stock->letter_count + stock->message.length)
    size = grown(size);
  Outcome outcome = may_fit_exactly(maker, size) ? attempt(maker, size, true) : OUTCOME_NO_ROOM;
  if (outcome == OUTCOME_MADE || outcome == OUTCOME_FAILED) return outcome;
  size = grown_to_hold(maker, size, area_at_density(stock, COMFORTABLE_DENSITY));
  return attempt_from(maker, &size);
}

static bool check_commission(const Commission *commission, Report *report) {
  const Entries *entries = &commission->entries;
  if (entries->count > WORD_SEARCH_MAX_ENTRIES)
    return report_error(report, (Problem){PROBLEM_TOO_MANY_TO_HIDE,
                                          .numbers = {entries->count, WORD_SEARCH_MAX_ENTRIES}});
  return is_size(commission->size, 0, 0) || check_grid_size(commission->size, 0, report);
}

static bool check_lengths(const Stock *stock, Report *report) {
  for (uint32_t word = 0; word < stock->word_count; word++) {
    if (stock->words[word].length <= GRID_MAX_SIDE) continue;
    return report_error(report,
                        (Problem){PROBLEM_TOO_LONG_TO_HIDE, entry_of(&stock->puzzle, word)->line,
                                  .numbers = {GRID_MAX_SIDE}});
  }
  return true;
}

static bool deliver(Maker *maker) {
  WordSearch *made = maker->made;
  const Draft *draft = &maker->draft;
  warn_of_second_finds(&made->proof, draft, maker->report);
  uint64_t extra = draft_area(draft) - draft->covered - made->stock.message.length;
  if (made->stock.message.length > 0 && extra > 0)
    report_warning(maker->report, (Problem){PROBLEM_MESSAGE_PADDED, .numbers = {extra}});
  return proof_solve_as_printed(&made->proof, maker->arena, maker->report);
}

bool make_word_search(Arena *arena, const Commission *commission, WordSearch *made,
                      Report *report) {
  Stock *stock = &made->stock;
  if (!check_commission(commission, report) ||
      !stock_open(stock, arena, &commission->entries, commission->message, commission->offensive,
                  report) ||
      !check_lengths(stock, report))
    return false;
  made->is_left_out = ARENA_TAKE(arena, bool, 2 * stock->word_count);
  if (!made->is_left_out) return report_out_of_memory(report);

  Maker maker = {arena, commission, made, report, .is_left_out = made->is_left_out};
  GridSize size = commission->size;
  Outcome outcome = size.width == 0 ? attempt_any_size(&maker) : attempt_size(&maker, size);
  made->fits = outcome == OUTCOME_MADE;
  if (made->fits) return deliver(&maker);
  if (size.width > 0 && outcome != OUTCOME_FAILED && can_grow(size)) {
    maker.is_left_out += stock->word_count;
    size = grown_to_hold(&maker, grown(size), area_at_density(stock, LIKELY_DENSITY));
    outcome = attempt_from(&maker, &size);
    made->size_that_fits = size;
  }
  if (outcome == OUTCOME_MADE || outcome == OUTCOME_FAILED) return outcome == OUTCOME_MADE;
  return report_error(report, (Problem){.code = stock->message.length > 0 ? PROBLEM_MESSAGE_CLASHES
                                                                          : PROBLEM_WORDS_CLASH});
}

void write_word_search(const WordSearch *made, Span title, Writer *out) {
  const Puzzle *puzzle = &made->proof.puzzle;
  const Grid *grid = &made->proof.grid;
  if (title.length > 0) {
    write_text(out, "Title: ");
    write_span(out, title);
    write_text(out, "\n\n");
  }
  for (uint32_t tile = 0; tile < count_tiles(grid); tile++) {
    games_write_tile(&puzzle->games, grid->tiles[tile], out);
    write_char(out, (tile + 1) % grid->size.width == 0 ? '\n' : ' ');
  }
  write_char(out, '\n');
  for (uint32_t entry = 0; entry < puzzle->entries.count; entry++) {
    Span typed = puzzle->entries.entries[entry].typed;
    bool has_comma = memchr(typed.data, ',', typed.length);
    write_text(out, has_comma ? "\"" : "");
    write_span(out, typed);
    write_text(out, has_comma ? "\"\n" : "\n");
  }
}
