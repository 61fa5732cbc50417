#include "deck/search/cuts/cut_search.h"

#include "deck/search/cuts/retrace.h"

enum { WORK_A_MOVE = 15, WORK_A_BEAD = 2, WORK_A_LOOKUP = 90 };

// The most necklaces that spreading from one can add.
enum { MOST_OFFSPRING = DECK_MAX_CARDS * MOVE_COUNT };

// The sightings of one side at one depth, by their indexes.
typedef struct {
  uint32_t first;
  uint32_t end;
} Layer;

typedef enum { TASK_SPREAD, TASK_MEET, TASK_NONE } Task;

struct CutSearch {
  Ring ring;
  Repertoire repertoire;
  unsigned needed_after_cut; // How many of the lettered moves.
  Chart chart;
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

// Makes one move from each of some turns of a necklace. Turns that are close together mostly give
// the same necklace, which is then looked up once; an unweaving repeats only at every other turn.
static void spread_by(CutSearch *search, const Beads *from, uint64_t turns, const PlaceMap *move) {
  const uint64_t every_other = UINT64_C(0x5555555555555555);
  const Ring *ring = &search->ring;
  uint64_t first_lot = search->side == FROM_GOAL ? turns & every_other : turns;
  Beads moved = {0};
  Beads necklaces[2] = {0};
  Beads *pending = &necklaces[0];
  Beads *latest = &necklaces[1];
  uint64_t pending_turns = 0;
  search->work += count_bits(turns) * (WORK_A_MOVE + WORK_A_BEAD * ring->beads * ring->anchors);
  while (turns != 0) {
    unsigned turn = first_bit(turns & first_lot ? turns & first_lot : turns);
    turns ^= UINT64_C(1) << turn;
    beads_move(ring, from, move->to + turn, &moved);
    uint64_t latest_turns = necklace_of(ring, &moved, latest);
    if (pending_turns == 0 || !beads_are_equal(ring, latest->words, pending->words)) {
      if (pending_turns != 0) record(search, pending, pending_turns);
      Beads *spare = pending;
      pending = latest;
      latest = spare;
      pending_turns = 0;
    }
    pending_turns |= latest_turns;
  }
  if (pending_turns != 0) record(search, pending, pending_turns);
}

// The new layer comes from the first turns of the last one, and the cut turns of the one before.
static void spread_from(CutSearch *search, const Sighting *sighting) {
  bool is_cut = sighting->depth + 2U == search->depths[search->side];
  uint64_t all_turns = (UINT64_C(1) << search->ring.size) - 1;
  uint64_t turns = is_cut ? all_turns ^ sighting->turns : sighting->turns;
  Beads necklace = {0};
  memcpy(necklace.words, sighting->words, search->ring.words * sizeof(uint64_t));
  unsigned moves =
      is_cut && search->side == FROM_START ? search->needed_after_cut : search->repertoire.lettered;
  for (unsigned i = 0; i < moves; i++)
    spread_by(search, &necklace, turns, &search->repertoire.outwards[search->side][i]);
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
  Side side = layer_size(search, FROM_GOAL) < layer_size(search, FROM_START);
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
  if (chart->room < chart->most_room)
    return chart->count + MOST_OFFSPRING <= chart->room || chart_grow(chart);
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
  // In an even deck, a cut and an out-faro are another cut and an in-faro. O is the last letter.
  bool has_both_faros = move_set_has(puzzle->moves, MOVE_OUT) && puzzle->moves & move_set_of("SI");
  search->needed_after_cut =
      search->repertoire.lettered - (has_both_faros && puzzle->deck.size % 2 == 0);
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
