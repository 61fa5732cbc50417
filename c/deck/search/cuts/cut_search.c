#include "deck/search/cuts/cut_search.h"

#include "deck/search/cuts/retrace.h"

enum { WORK_A_VECTOR = 8, WORK_A_BEAD = 3, WORK_A_LOOKUP = 40 };

// New necklaces are recorded in batches, which spreading from one more may overfill.
enum { BATCH = 64, MOST_OFFSPRING = BATCH + DECK_MAX_CARDS * MOVE_COUNT };

typedef struct {
  Beads necklaces[MOST_OFFSPRING];
  uint64_t turns[MOST_OFFSPRING];
  unsigned count;
} Offspring;

// The sightings of one side at one depth, by their indexes.
typedef struct {
  uint32_t first;
  uint32_t end;
} Layer;

typedef enum { TASK_SPREAD, TASK_MEET, TASK_NONE } Task;

struct CutSearch {
  Ring ring;
  Repertoire repertoire;
  bool has_twin_faros; // An out-faro is then just a cut at the middle and an in-faro.
  Chart chart;
  Offspring offspring;
  Bounds bounds;
  double work;

  unsigned depths[SIDES]; // Of the deepest layers.
  Layer layers[SIDES][CHART_MAX_DEPTH + 1];

  Task task;
  Side side;      // That is spreading, or did last.
  unsigned layer; // The one that the task has reached,
  uint32_t next;  // and the sighting.
  bool have_met;
  bool is_last_layer; // It keeps only necklaces that the other side has seen.
};

static void record(CutSearch *search, const Beads *necklace, uint64_t turns) {
  Side side = search->side;
  Lookup lookup = chart_look_up(&search->chart, necklace->words);
  search->work += WORK_A_LOOKUP;
  search->have_met |= lookup.by_side[!side] != NULL;
  Sighting *known = lookup.by_side[side];
  if (known) {
    if (known->depth == search->depths[side]) known->turns |= turns & TURN_BITS;
  } else if (!search->is_last_layer || lookup.by_side[!side]) {
    *chart_add(&search->chart, &lookup, necklace) =
        (Sighting){turns & TURN_BITS, search->depths[side] & CHART_MAX_DEPTH, side & 1};
  }
}

static void record_offspring(CutSearch *search) {
  Offspring *offspring = &search->offspring;
  chart_fetch(&search->chart, offspring->necklaces, offspring->count);
  for (unsigned i = 0; i < offspring->count; i++)
    record(search, &offspring->necklaces[i], offspring->turns[i]);
  offspring->count = 0;
}

static uint64_t with_opposites(const Ring *ring, uint64_t turns) {
  unsigned half = ring->size / 2;
  uint64_t either = (turns | turns >> half) & ((UINT64_C(1) << half) - 1);
  return either | either << half;
}

// Makes one move from each of some turns of a necklace. Turns that are close together mostly give
// the same necklace, which is then looked up once; an unweaving repeats only at every other turn.
static void spread_by(CutSearch *search, const Beads *from, uint64_t turns, unsigned lettered) {
  const PlaceMap *move = &search->repertoire.outwards[search->side][lettered];
  bool is_twin = search->has_twin_faros && is_faro(search->repertoire.moves[lettered]);
  if (is_twin && search->side == FROM_START) turns = with_opposites(&search->ring, turns);
  const uint64_t every_other = UINT64_C(0x5555555555555555);
  const Ring *ring = &search->ring;
  Offspring *offspring = &search->offspring;
  unsigned count = offspring->count;
  uint64_t early_turns = search->side == FROM_GOAL ? every_other : turns;
  search->work +=
      count_bits(turns) * (WORK_A_VECTOR * ring->vectors +
                           ring->has_like_beads * WORK_A_BEAD * ring->beads * ring->anchors);
  Beads moved = {0};
  while (turns != 0) {
    unsigned turn = first_bit(turns & early_turns ? turns & early_turns : turns);
    turns ^= UINT64_C(1) << turn;
    beads_turn(ring, from, turn, &moved);
    beads_move(ring, &moved, move);
    Beads *necklace = &offspring->necklaces[count];
    uint64_t its_turns = necklace_of(ring, &moved, necklace);
    if (is_twin && search->side == FROM_GOAL) its_turns = with_opposites(ring, its_turns);
    offspring->turns[count] = 0;
    count += count == 0 || !beads_are_equal(ring, necklace->words, necklace[-1].words);
    offspring->turns[count - 1] |= its_turns;
  }
  offspring->count = count;
}

// The new layer comes from the first turns of the last one, and the cut turns of the one before.
static void spread_from(CutSearch *search, const Sighting *sighting) {
  bool is_cut = sighting->depth + 2U == search->depths[search->side];
  uint64_t all_turns = (UINT64_C(1) << search->ring.size) - 1;
  uint64_t turns = is_cut ? all_turns ^ sighting->turns : sighting->turns;
  Beads necklace = {0};
  memcpy(necklace.words, sighting->words, search->ring.words * sizeof(uint64_t));
  // O is the last letter, and its twin stands for it.
  for (unsigned i = 0; i < search->repertoire.lettered - search->has_twin_faros; i++)
    spread_by(search, &necklace, turns, i);
  if (search->offspring.count >= BATCH) record_offspring(search);
}

static uint32_t layer_size(const CutSearch *search, Side side) {
  Layer layer = search->layers[side][search->depths[side]];
  return layer.end - layer.first;
}

static void start_task(CutSearch *search, Task task, unsigned layers_back) {
  unsigned depth = search->depths[search->side];
  search->task = task;
  search->layer = depth > layers_back ? depth - layers_back : 0;
  search->next = search->layers[search->side][search->layer].first;
}

// Every answer up to the two depths together has been seen.
static void start_next_layer(CutSearch *search) {
  Bounds *bounds = &search->bounds;
  unsigned seen = search->depths[FROM_START] + search->depths[FROM_GOAL];
  // Twin faros make a layer from the goal cost about half as much.
  Side side = layer_size(search, FROM_GOAL) <
              (1U + search->has_twin_faros) * layer_size(search, FROM_START);
  bounds->lower = bounds->best.length <= seen ? bounds->best.length : seen + 1;
  if (bounds->best.length <= seen || search->is_last_layer ||
      search->depths[side] == CHART_MAX_DEPTH) {
    search->task = TASK_NONE;
    return;
  }
  search->is_last_layer = bounds->best.length == seen + 1;
  search->side = side;
  search->layers[side][++search->depths[side]].first = search->chart.count;
  start_task(search, TASK_SPREAD, 2);
}

static void finish_layer(CutSearch *search) {
  record_offspring(search);
  search->layers[search->side][search->depths[search->side]].end = search->chart.count;
  if (search->have_met) {
    start_task(search, TASK_MEET, 1);
  } else {
    start_next_layer(search);
  }
}

// When the chart can grow no more, its last few places are kept for meetings.
static bool make_room(CutSearch *search) {
  Chart *chart = &search->chart;
  while (chart->room < chart->most_room && chart->count + MOST_OFFSPRING > chart->room)
    if (!chart_grow(chart)) return false;
  if (chart->room < chart->most_room) return true;
  search->is_last_layer |= chart->count + chart->room / 16 + 2 * MOST_OFFSPRING > chart->room;
  return chart->count + MOST_OFFSPRING <= chart->room;
}

static void meet_at(CutSearch *search, const Sighting *sighting) {
  Lookup lookup = chart_look_up(&search->chart, sighting->words);
  uint32_t lookups = 1;
  if (lookup.by_side[!search->side])
    lookups += retrace(&search->chart, &search->repertoire, &lookup, &search->bounds.best);
  search->work += WORK_A_LOOKUP * lookups;
}

static void take_step(CutSearch *search) {
  const Layer *layers = search->layers[search->side];
  unsigned last_layer = search->depths[search->side] - (search->task == TASK_SPREAD);
  if (search->next < layers[search->layer].end) {
    if (search->task == TASK_MEET) {
      meet_at(search, chart_sighting(&search->chart, search->next++));
    } else if (make_room(search)) {
      spread_from(search, chart_sighting(&search->chart, search->next++));
    } else {
      search->task = TASK_NONE;
    }
  } else if (search->layer < last_layer) {
    search->next = layers[++search->layer].first;
  } else if (search->task == TASK_SPREAD) {
    finish_layer(search);
  } else {
    start_next_layer(search);
  }
}

static bool plant(CutSearch *search, Side side, const DeckPuzzle *puzzle, const Deck *orders,
                  unsigned count) {
  search->side = side;
  search->layers[side][0].first = search->chart.count;
  for (const Deck *order = orders; order < orders + count; order++) {
    Beads beads = beads_in(&search->ring, puzzle, order);
    Beads necklace = {0};
    uint64_t turns = necklace_of(&search->ring, &beads, &necklace);
    if (!make_room(search) || search->is_last_layer) return false;
    record(search, &necklace, turns);
  }
  search->layers[side][0].end = search->chart.count;
  return true;
}

CutSearch *cut_search_open(Arena *arena, double bytes, const DeckPuzzle *puzzle,
                           const Nearest *goals) {
  CutSearch *search = ARENA_ZEROED(arena, CutSearch, 1);
  if (!search) return NULL;
  search->ring = ring_of(puzzle);
  search->bounds.best.length = NO_ANSWER;
  repertoire_fill(&search->repertoire, puzzle);
  search->has_twin_faros = move_set_has(puzzle->moves, MOVE_OUT) &&
                           puzzle->moves & move_set_of("SI") && puzzle->deck.size % 2 == 0;
  if (!chart_open(&search->chart, &search->ring, arena, bytes - sizeof *search) ||
      !plant(search, FROM_START, puzzle, &puzzle->deck, 1) ||
      !plant(search, FROM_GOAL, puzzle, goals->orders, goals->count))
    return NULL;
  finish_layer(search);
  return search;
}

double cut_search_work(CutSearch *search, double budget) {
  if (cut_search_is_over(search)) return 0;
  for (search->work = 0; search->work <= budget && !cut_search_is_over(search); search->work++)
    take_step(search);
  return search->work;
}

bool cut_search_is_over(const CutSearch *search) {
  return search->task == TASK_NONE;
}

const Bounds *cut_search_bounds(const CutSearch *search) {
  return &search->bounds;
}
