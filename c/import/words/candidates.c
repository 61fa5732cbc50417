#include "import/words/candidates.h"

#include <math.h>

enum { RUNS_TRIED = 3, MOST_CUTS = 10 };

static bool give_same_grids(const Reading *one, const Reading *other) {
  return one->rows.first->line.number == other->rows.first->line.number &&
         one->rows.end[-1].line.number == other->rows.end[-1].line.number &&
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
  const Inquiry *inquiry;
  Shortlist *shortlist;
} Lister;

static void try_shape(Lister *lister, Reading reading, Shape shape, uint32_t width,
                      uint32_t height) {
  if (lister->trials->effort_left <= 0 && lister->shortlist->best.inquiry) return;
  reading.games = (GamesReading){.shape = shape, .size = {width, height}};
  weigh_reading(lister->trials, &reading);
  shortlist_add(lister->shortlist, &reading);
  if (!reading.has_ignored_gaps) return;
  reading.games.gaps_are_holes = true;
  weigh_reading(lister->trials, &reading);
  if (reading.has_found_words) shortlist_add(lister->shortlist, &reading);
}

static void try_shapes(Lister *lister, Stretch rows, const SampleLine *model) {
  Reading reading = {lister->inquiry, rows, .model = model};
  GridSize asked = lister->inquiry->request->size;
  if (asked.width > 0) {
    try_shape(lister, reading, SHAPE_SIZED, asked.width, asked.height);
    return;
  }
  uint32_t width = model->row.width;
  uint32_t side = lone_square_side(&model->row);
  uint32_t height = count_lines_in(rows);
  for (uint32_t near = SMALLEST_SQUARE + 1; side == 0 && height < 10 && near <= LARGEST_SQUARE;
       near++)
    if (width + 1 == near * near || width == near * near + 1) side = near;
  if (side > 0) try_shape(lister, reading, SHAPE_SQUARE_LINES, side, side);
  try_shape(lister, reading, SHAPE_BLOCKS, 0, 0);
  bool has_break = false;
  for (const SampleLine *line = rows.first + 1; line < rows.end; line++)
    has_break |= line->gap > 0 || !line->is_row;
  if (has_break || (height == 1 && side > 0)) {
    try_shape(lister, reading, SHAPE_ONE_GRID, 0, 0);
  } else if (width >= SMALLEST_SQUARE && width <= LARGEST_SQUARE && height > width &&
             (height % width == 0 || is_cut(&lister->inquiry->file))) {
    try_shape(lister, reading, SHAPE_SIZED, width, width);
  }
}

// Lines that could be rows of one grid, with whatever labels stand between them.
typedef struct {
  Stretch lines;
  SampleLine *model; // The line least like text.
  Bits weight;       // What taking them for rows would save.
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
    run->weight += line->text_cost + (Bits)line->row.width / 2;
    if (line->text_cost > run->model->text_cost) run->model = line;
  }
  if (count_lines_in(run->lines) == 1) run->weight /= 2;
  rest->first = run->lines.end;
  return true;
}

static bool may_be_a_slip(const SampleLine *line, const SampleLine *model) {
  uint32_t width = line->row.width;
  uint32_t usual = model->row.width;
  return line->is_row && ((line->row.is_in_cells && model->row.is_in_cells) ||
                          (width + 2 >= usual && width <= usual + 2));
}

// The lines at which the grids may start or, with a `step` of 1, end.
typedef struct {
  SampleLine *lines[MOST_CUTS];
  uint32_t count;
} Cuts;

static void add_cut(Cuts *cuts, SampleLine *line) {
  for (uint32_t i = 0; i < cuts->count; i++)
    if (cuts->lines[i] == line) return;
  if (line->is_row && cuts->count < MOST_CUTS) cuts->lines[cuts->count++] = line;
}

static uint32_t gap_beyond(const SampleLine *line, int step) {
  return step > 0 ? line[1].gap : line->gap;
}

// Outwards from the run's edge: to the end of its paragraph, and past rows with slips in them.
static void cut_beyond(Cuts *cuts, const Run *run, SampleLine *edge, const SampleLine *last,
                       int step) {
  SampleLine *line = edge;
  while (line != last && gap_beyond(line, step) == 0 && line[step].is_row)
    line += step;
  if (line->text_cost > BITS_OF_A_LINE) add_cut(cuts, line);
  SampleLine *furthest = edge;
  for (line = edge;
       line != last && (line - furthest) * step <= 2 && may_be_a_slip(line + step, run->model);) {
    line += step;
    if (are_rows_alike(line, run->model) || line->text_cost > 2 * BITS_OF_A_LINE) furthest = line;
  }
  add_cut(cuts, furthest);
  if (line != furthest) add_cut(cuts, furthest + step);
}

// Inwards: to a square, to a change of spacing, and past lines that could be text.
static void cut_within(Cuts *cuts, const Run *run, SampleLine *edge, int step) {
  uint32_t width = run->model->row.width;
  uint32_t left = count_lines_in(run->lines);
  bool is_all_text = true;
  bool has_changed = false;
  for (SampleLine *line = edge; line != run->model; line -= step) {
    SampleLine *next = line - step;
    is_all_text &= line->text_cost < 2 * BITS_OF_A_LINE || !are_rows_alike(line, run->model);
    bool changes = !line->is_row ||
                   (next != run->model && gap_beyond(next, step) != gap_beyond(next - step, step));
    if (--left == width || is_all_text || line == edge || (changes && !has_changed))
      add_cut(cuts, next);
    has_changed |= changes;
  }
}

static Cuts cuts_of(const Sample *sample, const Run *run, int step) {
  SampleLine *edge = step > 0 ? run->lines.end - 1 : run->lines.first;
  SampleLine *last = step > 0 ? sample->all.end - 1 : sample->all.first;
  Cuts cuts = {{edge}, 1};
  if (is_cut(sample) && step > 0 && edge == last) return cuts;
  cut_beyond(&cuts, run, edge, last, step);
  cut_within(&cuts, run, edge, step);
  return cuts;
}

static void try_run(Lister *lister, const Run *run) {
  Cuts tops = cuts_of(&lister->inquiry->file, run, -1);
  Cuts bottoms = cuts_of(&lister->inquiry->file, run, 1);
  for (uint32_t top = 0; top < tops.count; top++) {
    for (uint32_t bottom = 0; bottom < bottoms.count; bottom++)
      try_shapes(lister, (Stretch){tops.lines[top], bottoms.lines[bottom] + 1}, run->model);
  }
}

// The heaviest runs, and then all that could be rows, for grids of several sizes or with holes.
static void try_runs(Lister *lister, Stretch all) {
  Run heaviest[RUNS_TRIED + 1] = {0};
  Run whole = {0};
  Stretch rest = all;
  for (Run run; take_run(&rest, &run);) {
    whole.lines = (Stretch){whole.model ? whole.lines.first : run.lines.first, run.lines.end};
    uint32_t at = RUNS_TRIED;
    for (; at > 0 && (!heaviest[at - 1].model || heaviest[at - 1].weight < run.weight); at--)
      heaviest[at] = heaviest[at - 1];
    heaviest[at] = run;
    whole.model = heaviest[0].model;
  }
  if (!whole.model) return;
  if (lister->inquiry->request->grid_lines.first > 0) {
    try_shapes(lister, whole.lines, whole.model);
    return;
  }
  for (Run *run = heaviest; run < heaviest + RUNS_TRIED && run->model; run++)
    if (run == heaviest || 4 * run->weight > heaviest[0].weight) try_run(lister, run);
  if (heaviest[1].model) try_run(lister, &whole);
}

static Stretch lines_asked_for(const Inquiry *inquiry) {
  LineRange asked = inquiry->request->grid_lines;
  Stretch lines = inquiry->file.all;
  while (asked.first > 0 && lines.first < lines.end && lines.first->line.number < asked.first)
    lines.first++;
  while (asked.first > 0 && lines.first < lines.end && lines.end[-1].line.number > asked.last)
    lines.end--;
  return lines;
}

// An İ in a list proves nothing, as English lists have İzmir.
Inquiry *open_inquiry(Arena *arena, const WordRequest *request, bool digits_are_letters) {
  const Text *words = request->words.text;
  Inquiry *inquiry = ARENA_ZEROED(arena, Inquiry, 1);
  Text *texts = ARENA_TAKE(arena, Text, 2);
  if (!inquiry || !texts) return NULL;
  inquiry->request = request;
  texts[0] = *request->games.text;
  texts[0].is_turkish |= words && text_has(words, U'ı');
  texts[0].digits_are_letters = digits_are_letters;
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

bool shortlist_readings(Arena *arena, const WordRequest *request, Shortlist *shortlist) {
  *shortlist = (Shortlist){.with_list = INFINITY, .without_list = INFINITY};
  for (bool has_digits = false;; has_digits = true) {
    Trials trials = {arena, request->rules, EFFORT_OF_READING, false};
    const Inquiry *inquiry = open_inquiry(arena, request, has_digits);
    if (!inquiry) return false;
    if (!has_digits) shortlist->as_list = weigh_as_list(&trials, &inquiry->file);
    try_runs(&(Lister){&trials, inquiry, shortlist}, lines_asked_for(inquiry));
    if (trials.is_out_of_memory) return false;
    if (has_digits || !may_have_digit_tiles(&inquiry->file)) return true;
  }
}

static bool take_grid_run(Stretch *rest, Run *run) {
  while (take_run(rest, run)) {
    uint32_t rows = count_lines_in(run->lines);
    if (rows > 1 && run->model->text_cost > 3 * BITS_OF_A_LINE) return true;
  }
  run->lines = (Stretch){rest->end, rest->end};
  return false;
}

static bool has_words_of(Trials *trials, const Sample *sample, Stretch rows, Stretch words) {
  static const Bits ENOUGH = 5;
  size_t mark = trials->arena->used;
  Report report = {0};
  GamesFile file;
  GamesReading grid = {rows, .shape = SHAPE_ONE_GRID};
  ListReading list = {sample, words, FORM_FILE, .split = SPLIT_AUTO};
  bool has_them = count_lines_in(words) > 0 &&
                  games_file_read(trials->arena, &grid, &file, &report) &&
                  weigh_list(trials, &file.games, &list).cost < INFINITY;
  Bits found = 0;
  for (const SampleLine *line = words.first; has_them && line < words.end; line++)
    found += line->role == ROLE_TITLE ? 0 : line->found_bits;
  note_trial(trials, &report);
  arena_release(trials->arena, mark);
  return found > ENOUGH;
}

uint32_t count_puzzles(Trials *trials, const Inquiry *inquiry) {
  const Sample *sample = &inquiry->file;
  uint32_t with_list_above = 0;
  uint32_t with_list_below = 0;
  Stretch rest = sample->all;
  SampleLine *start = rest.first;
  Run run;
  for (bool has_run = take_grid_run(&rest, &run); has_run && trials->effort_left > 0;) {
    Stretch rows = run.lines;
    has_run = take_grid_run(&rest, &run);
    if (!has_run && start == sample->all.first) return 1;
    with_list_above += has_words_of(trials, sample, rows, (Stretch){start, rows.first});
    with_list_below += has_words_of(trials, sample, rows, (Stretch){rows.end, run.lines.first});
    start = rows.end;
  }
  return larger(with_list_above, with_list_below);
}
