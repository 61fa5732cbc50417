#include "words/make/maker.h"

#include "words/make/attempt.h"

// The words' letters, as a percentage of the tiles.
enum { DENSITY_FOR_DECOYS = 55, COMFORTABLE_DENSITY = 66, LIKELY_DENSITY = 100 };

enum { SMALLEST_SIDE = 6, MOST_SIZES_TRIED = 8 };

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
  // It takes luck to fit, and copies, which keep the size of the first, would each need the same.
  Outcome outcome =
      maker->commission->puzzle_count > 1 ? OUTCOME_NO_ROOM : attempt_exact_fit(maker, size);
  if (is_settled(outcome)) return outcome;
  uint32_t density =
      has_decoys(maker->commission->level) ? DENSITY_FOR_DECOYS : COMFORTABLE_DENSITY;
  size = grown_to_hold(maker, size, area_at_density(stock, density));
  size = grown_to_hold(maker, size, area_for_spacing(stock));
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
  made->places = draft->places;
  warn_of_second_finds(&made->proof, draft, maker->report);
  bool has_filler = draft->covered + made->stock.message.length < draft_area(draft);
  if (made->stock.message.length > 0 && has_filler)
    report_warning(
        maker->report,
        (Problem){made->message_step == 1 ? PROBLEM_MESSAGE_PADDED : PROBLEM_MESSAGE_SPACED,
                  .numbers = {made->stock.message.length, made->message_step}});
  return proof_solve_as_printed(&made->proof, maker->arena, maker->report);
}

static bool maker_open(Maker *maker, Arena *arena, const Commission *commission, WordSearch *made,
                       Report *report) {
  Stock *stock = &made->stock;
  if (!check_commission(commission, report) ||
      !stock_open(stock, arena, &commission->entries, commission->message, commission->offensive,
                  report) ||
      !check_lengths(stock, report))
    return false;
  made->is_left_out = ARENA_TAKE(arena, bool, 2 * stock->word_count);
  Directions directions = commission->directions;
  *maker = (Maker){arena,
                   commission,
                   made,
                   report,
                   directions ? directions : directions_at(commission->level),
                   .is_left_out = made->is_left_out};
  return made->is_left_out || report_out_of_memory(report);
}

bool make_at_its_size(Arena *arena, const Commission *commission, WordSearch *made,
                      Report *report) {
  Maker maker;
  if (!maker_open(&maker, arena, commission, made, report)) return false;
  Outcome outcome = attempt_size(&maker, commission->size);
  made->fits = outcome == OUTCOME_MADE;
  return made->fits ? deliver(&maker) : outcome != OUTCOME_FAILED;
}

bool make_word_search(Arena *arena, const Commission *commission, WordSearch *made,
                      Report *report) {
  const Stock *stock = &made->stock;
  Maker maker;
  if (!maker_open(&maker, arena, commission, made, report)) return false;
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
  if (is_settled(outcome)) return outcome == OUTCOME_MADE;
  return report_error(report, (Problem){.code = stock->message.length > 0 ? PROBLEM_MESSAGE_CLASHES
                                                                          : PROBLEM_WORDS_CLASH});
}
