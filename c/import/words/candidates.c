#include "import/words/candidates.h"

#include "import/words/priors.h"

static bool give_same_grids(const Reading *one, const Reading *other) {
  return one->games.rows.first->line.number == other->games.rows.first->line.number &&
         count_lines_in(one->games.rows) == count_lines_in(other->games.rows) &&
         one->grid_count == other->grid_count &&
         is_size(one->size, other->size.width, other->size.height);
}

static void shortlist_add(Shortlist *shortlist, const Reading *reading) {
  Reading *best = &shortlist->best;
  Reading *rival = &shortlist->rival;
  shortlist->with_list = fminf(shortlist->with_list, reading->cost_with_list);
  shortlist->without_list = fminf(shortlist->without_list, reading->cost_without);
  if (cost_of(reading) == INFINITY) return;
  bool is_other = best->inquiry && !give_same_grids(best, reading);
  if (!best->inquiry || cost_of(reading) < cost_of(best)) {
    if (is_other) *rival = *best;
    *best = *reading;
  } else if (is_other && (!rival->inquiry || cost_of(reading) < cost_of(rival))) {
    *rival = *reading;
  }
}

typedef struct {
  Trials *trials;
  Shortlist *shortlist;
  Reading reading; // The one in hand.
} Lister;

// These two return the least cost.
static Bits try_shape(Lister *lister, Shape shape, GridSize size) {
  if (lister->trials->effort_left <= 0 && lister->shortlist->best.inquiry) return INFINITY;
  Reading *reading = &lister->reading;
  reading->games = (GamesReading){reading->games.rows, .shape = shape, .size = size};
  weigh_reading(lister->trials, reading);
  shortlist_add(lister->shortlist, reading);
  Bits cost = cost_of(reading);
  if (!reading->has_ignored_gaps) return cost;
  reading->games.gaps_are_holes = true;
  weigh_reading(lister->trials, reading);
  if (reading->has_found_words) shortlist_add(lister->shortlist, reading);
  return cost;
}

static Bits try_shapes(Lister *lister, Stretch rows) {
  const Inquiry *inquiry = lister->reading.inquiry;
  lister->reading.games.rows = rows;
  if (inquiry->request->size.width > 0)
    return try_shape(lister, SHAPE_SIZED, inquiry->request->size);
  uint32_t width = lister->reading.model->row.width;
  uint32_t side = lone_square_side(&lister->reading.model->row);
  uint32_t height = count_lines_in(rows);
  for (uint32_t near = SMALLEST_SQUARE + 1; side == 0 && height < 10 && near <= LARGEST_SQUARE;
       near++)
    if (width + 1 == near * near || width == near * near + 1) side = near;
  Bits least = side > 0 ? try_shape(lister, SHAPE_SQUARE_LINES, (GridSize){side, side}) : INFINITY;
  least = fminf(least, try_shape(lister, SHAPE_BLOCKS, (GridSize){0}));
  bool has_break = height == 1 && side > 0 && lister->reading.model->row.is_in_cells;
  for (const SampleLine *line = rows.first + 1; line < rows.end; line++)
    has_break |= is_break(line);
  if (has_break) return fminf(least, try_shape(lister, SHAPE_ONE_GRID, (GridSize){0}));
  bool may_be_stacked = width >= SMALLEST_SQUARE && width <= LARGEST_SQUARE && height > width &&
                        (height % width == 0 || is_cut(&inquiry->file));
  return may_be_stacked ? fminf(least, try_shape(lister, SHAPE_SIZED, (GridSize){width, width}))
                        : least;
}

// Lines that could be rows of one grid, with whatever labels stand between them.
typedef struct {
  Stretch lines;
  SampleLine *model; // The line least like text.
  Bits cost;         // Of taking them for rows: a guess, until they are tried.
} Run;

static bool take_run(Stretch *rest, Run *run) {
  while (rest->first < rest->end && !rest->first->is_row)
    rest->first++;
  if (rest->first == rest->end) return false;
  *run = (Run){{rest->first, rest->first}, rest->first, 0};
  for (SampleLine *line = rest->first; line < rest->end; line++) {
    if (!line->is_row) continue;
    if (line > rest->first && !are_rows_alike(line, rest->first)) break;
    run->lines.end = line + 1;
    run->cost -=
        fminf(line->text_cost, 2 * (Bits)line->row.look.letters) + (Bits)line->row.look.letters / 2;
    if (line->text_cost - line->title_signs > run->model->text_cost - run->model->title_signs)
      run->model = line;
  }
  if (count_lines_in(run->lines) == 1) run->cost /= 2;
  rest->first = run->lines.end;
  return true;
}

// Moves one edge of `rows` towards `limit`, for as long as every few moves give a new best.
// They lengthen as it goes, so that a long way takes few trials.
static void move_edge(Lister *lister, Stretch rows, bool is_top, const SampleLine *limit,
                      Run *best) {
  enum { PATIENCE = 3, MOVES_TO_DOUBLE = 6 };
  SampleLine **edge = is_top ? &rows.first : &rows.end;
  for (int tries = PATIENCE, moves = 0; tries > 0 && *edge != limit; moves++) {
    for (int left = 1 << moves / MOVES_TO_DOUBLE; left > 0 && *edge != limit; left--)
      *edge += *edge < limit ? 1 : -1;
    if (!rows.first->is_row || !rows.end[-1].is_row) continue;
    Bits cost = try_shapes(lister, rows);
    tries = cost < best->cost                             ? PATIENCE
            : cost < best->cost + COST_OF_A_HOPELESS_MOVE ? tries - 1
                                                          : 0;
    if (cost < best->cost) *best = (Run){rows, best->model, cost};
  }
}

// The bottom and the top go in and out by turns, until that no longer helps.
static void try_edges(Lister *lister, Stretch all, Run run) {
  lister->reading.model = run.model;
  run.cost = try_shapes(lister, run.lines);
  for (int turn = 0, in_vain = 0; in_vain < 2; turn++) {
    // Rows that run on past the sample have no bottom edge in it.
    bool is_top = turn % 2 || lines_past(&lister->reading.inquiry->file, run.lines).rest.length > 0;
    Run start = run;
    move_edge(lister, start.lines, is_top, run.model + !is_top, &run);
    move_edge(lister, start.lines, is_top, is_top ? all.first : all.end, &run);
    in_vain = run.cost < start.cost ? 0 : in_vain + 1;
  }
}

// The cheapest runs, and then all that could be rows, for grids of several sizes or with holes.
static void try_runs(Lister *lister) {
  enum { RUNS_TRIED = 3 };
  LineRange asked = lister->reading.inquiry->request->grid_lines;
  Stretch all = lister->reading.inquiry->file.all;
  while (all.first < all.end && all.first->line.number < asked.first)
    all.first++;
  while (asked.first > 0 && all.first < all.end && all.end[-1].line.number > asked.last)
    all.end--;
  Run cheapest[RUNS_TRIED + 1] = {0};
  Run whole = {0};
  Stretch rest = all;
  for (Run run; take_run(&rest, &run);) {
    whole.lines = (Stretch){whole.model ? whole.lines.first : run.lines.first, run.lines.end};
    uint32_t at = RUNS_TRIED;
    for (; at > 0 && (!cheapest[at - 1].model || cheapest[at - 1].cost > run.cost); at--)
      cheapest[at] = cheapest[at - 1];
    cheapest[at] = run;
    lister->reading.model = whole.model = cheapest[0].model;
  }
  if (!whole.model) return;
  // These come first: the one to set the letters' shares, and the other before effort can run out.
  if (asked.first == 0 && cheapest[1].model) try_shapes(lister, cheapest->lines);
  if (asked.first > 0 || cheapest[1].model) try_shapes(lister, whole.lines);
  if (asked.first > 0) return;
  for (Run *run = cheapest; run < cheapest + RUNS_TRIED && run->model; run++)
    if (run == cheapest || 4 * run->cost < cheapest[0].cost) try_edges(lister, all, *run);
  if (cheapest[1].model) try_edges(lister, all, whole);
}

// An İ in a list proves nothing, as English lists have İzmir.
Inquiry *open_inquiry(Arena *arena, const WordRequest *request, OtherTiles others) {
  const Text *words = request->words.text;
  Inquiry *inquiry = ARENA_ZEROED(arena, Inquiry, 1);
  Text *texts = ARENA_TAKE(arena, Text, 2);
  if (!inquiry || !texts) return NULL;
  inquiry->request = request;
  texts[0] = *request->games.text;
  texts[0].is_turkish |= words && text_has(words, U'ı');
  texts[0].digits_are_letters = others == DIGIT_TILES;
  texts[0].hyphens_are_dots = others == HYPHEN_TILES;
  if (words) texts[1] = text_lettered_as(words, &texts[0]);
  return sample_take(&inquiry->file, arena, &texts[0], LINES_SAMPLED) &&
                 (!words || sample_take(&inquiry->list, arena, &texts[1], WORD_SEARCH_MAX_ENTRIES))
             ? inquiry
             : NULL;
}

// The numbers of rows are no tiles.
static bool may_have_digit_tiles(const Sample *sample) {
  uint32_t with_digits = 0;
  uint32_t in_sequence = 0;
  for (const SampleLine *line = sample->all.first; line < sample->all.end; line++) {
    const Row *row = &line->row;
    with_digits += row->is_in_cells ? row->look.digits > 0 || row->number.data
                                    : row->look.digits > 0 && row->look.cells == 1;
    in_sequence += line > sample->all.first && row->is_in_cells &&
                   digits_value(row->number) == digits_value(line[-1].row.number) + 1;
  }
  return with_digits > 0 && (in_sequence < 3 || 2 * in_sequence < with_digits);
}

// As in "--CAT---" below a line of the same length.
static bool may_have_hyphen_tiles(const Sample *sample) {
  for (const SampleLine *line = sample->all.first + 1; line < sample->all.end; line++) {
    Span data = line->line.data;
    bool is_spaced = span_has(data, ' ');
    if (mentions(data, is_spaced ? "- -" : "--") &&
        (!is_spaced || line->row.look.longest_cell == 1) &&
        utf8_count(data) == utf8_count(line[-1].line.data))
      return true;
  }
  return false;
}

bool shortlist_readings(Arena *arena, const WordRequest *request, Shortlist *shortlist) {
  *shortlist = (Shortlist){.with_list = INFINITY, .without_list = INFINITY};
  const Sample *plain = NULL;
  for (OtherTiles others = 0; others < OTHER_TILES_COUNT; others++) {
    if (plain && !(others == DIGIT_TILES ? may_have_digit_tiles : may_have_hyphen_tiles)(plain))
      continue;
    Trials trials = {arena, request->rules, .effort_left = EFFORT_OF_READING};
    const Inquiry *inquiry = open_inquiry(arena, request, others);
    if (!inquiry) return false;
    try_runs(&(Lister){&trials, shortlist, {.inquiry = inquiry}});
    if (!plain) {
      plain = &inquiry->file;
      shortlist->as_list = weigh_as_list(&trials, plain, &shortlist->best);
    }
    if (trials.is_out_of_memory) return false;
  }
  return true;
}

static Run take_grid_run(Stretch *rest) {
  for (Run run; take_run(rest, &run);)
    if (count_lines_in(run.lines) > 1 && run.model->text_cost > 3 * BITS_OF_A_LINE) return run;
  return (Run){.lines = {rest->end, rest->end}};
}

static bool has_words_in(Trials *trials, Inquiry part, Run run, Stretch lines) {
  static const Bits ENOUGH = 5;
  part.file.all = lines;
  Reading reading = {&part, run.model, .games = {run.lines, .shape = SHAPE_ONE_GRID}};
  weigh_reading(trials, &reading);
  return reading.own_finds > ENOUGH;
}

uint32_t count_puzzles(Trials *trials, const Inquiry *inquiry) {
  uint32_t with_list_above = 0, with_list_below = 0;
  Stretch rest = inquiry->file.all;
  SampleLine *start = rest.first;
  for (Run run = take_grid_run(&rest), next; run.model && trials->effort_left > 0; run = next) {
    next = take_grid_run(&rest);
    if (!next.model && start == inquiry->file.all.first) return 1;
    with_list_above += has_words_in(trials, *inquiry, run, (Stretch){start, run.lines.end});
    with_list_below +=
        has_words_in(trials, *inquiry, run, (Stretch){run.lines.first, next.lines.first});
    start = run.lines.end;
  }
  return larger(with_list_above, with_list_below);
}
