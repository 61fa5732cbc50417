#include "deck/search/phases/route_half.h"

#include "deck/search/join/runs.h"

#include <math.h>

// A mark's serial number is its tail, its link and its entry's place in the run, from high bits to
// low. The few entries past the longest run that this allows go unused.
enum { OFFSET_BITS = 7, LONGEST_RUN = 1 << OFFSET_BITS, SERIAL_BURST = 2 * LANE_COUNT };

// A scan stops when the bins are full. Guesses differ, so it has this many more rows to hand.
#define SPARE_ROWS 1.08

RouteCost route_cost(RouteSize size) {
  double cold = fmin(1, log2(1 + atlas_bytes(size.heads) / 16e6) / 3);
  double many_bins = fmin(1, size.marks / 8e6);
  return (RouteCost){
      .entry = 24 + 20 * cold,
      .row = 7 + 12 * cold,
      .mark = 11 + 3 * many_bins,
      .find = 800,
  };
}

double route_rows(RouteSize size) {
  return size.marks * SPOTS_COUNT / (size.heads * LINK_COUNT);
}

double route_tails(RouteSize size) {
  return ceil(SPARE_ROWS * route_rows(size) / LINK_COUNT);
}

bool route_half_open(RouteHalf *half, Arena *arena, const Way *way, Batch *batch, RouteSize size) {
  *half = (RouteHalf){.size = size, .cost = route_cost(size)};
  if (!atlas_open(&half->atlas, arena, way, batch, (uint32_t)size.heads)) return false;
  for (unsigned link = 0; link < LINK_COUNT; link++)
    link_spots_set(&half->links_back, link, &half->atlas.links_undone[link]);
  return list_of_tails(&half->tails, arena, way, (uint32_t)route_tails(size));
}

double route_half_bytes(RouteSize size) {
  return atlas_bytes(size.heads) + route_tails(size) * TAIL_STRIDE;
}

static PlaceOrder before_tail(const RouteHalf *half, uint32_t tail) {
  const Way *way = &half->atlas.way;
  return sequence_after(way->alphabet, &half->guess, list_at(&half->tails, tail),
                        !way->is_backward);
}

// False if there are no more tails.
static bool next_batch(RouteHalf *half) {
  Batch *batch = half->atlas.batch;
  half->first_tail += batch->source_count;
  batch_clear(batch);
  uint32_t count = smaller(BATCH_SOURCES, half->tails.count - half->first_tail);
  for (uint32_t i = 0; i < count; i++) {
    PlaceOrder order = before_tail(half, half->first_tail + i);
    batch_add(batch, &order, place_order_spots(&order), &half->links_back);
  }
  batch_sort(batch);
  return count > 0;
}

// The visits that find any entries.
typedef struct {
  uint32_t count;
  Visit visits[MOST_VISITS];
  Run runs[MOST_VISITS];
} Hits;

static void look_up(const Atlas *atlas, Visits visits, Hits *hits) {
  const uint32_t *starts = &atlas->starts[visits.first_number];
  Run runs[MOST_VISITS];
  for (uint32_t i = 0; i < visits.count; i++)
    memcpy(&runs[i], &starts[visit_number(visits.list[i])], sizeof(Run));
  uint32_t count = 0;
  for (uint32_t i = 0; i < visits.count; i++) {
    hits->visits[count] = visits.list[i];
    hits->runs[count] = runs[i];
    count += runs[i].start < runs[i].end;
  }
  hits->count = count;
}

// Lists each entry as its hit and its place in the run. Runs are a few entries long, of no
// predictable length. Writing a whole burst and keeping only the run's share of it leaves few
// branches to mispredict.
static uint32_t list_entries(const Hits *hits, uint32_t *listed) {
  uint32_t count = 0;
  for (uint32_t hit = 0; hit < hits->count; hit++) {
    uint32_t length = smaller(LONGEST_RUN, hits->runs[hit].end - hits->runs[hit].start);
    Lanes burst = (Lanes){0, 1, 2, 3} + (hit << OFFSET_BITS);
    uint32_t written = 0;
    do {
      for (int i = 0; i < SERIAL_BURST / LANE_COUNT; i++, written += LANE_COUNT) {
        bytes_store(&listed[count + written], (Bytes)burst);
        burst += LANE_COUNT;
      }
    } while (written < length);
    count += length;
  }
  return count;
}

static uint32_t mark_hits(RouteHalf *half, const Hits *hits, Mark *marks, uint32_t *serials) {
  const Atlas *atlas = &half->atlas;
  const AtlasEntry *entries = atlas->entries;
  // WebAssembly cannot prefetch, but a tight loop of plain reads overlaps the cache misses as well.
  uint8_t fetched = 0;
  for (uint32_t hit = 0; hit < hits->count; hit++)
    fetched ^= entries[hits->runs[hit].start][0] ^ entries[hits->runs[hit].end - 1][0];
  half->atlas.fetched = fetched;

  const PlaceOrder *sources = atlas->batch->sources;
  const uint32_t first_row = half->first_tail << LINK_BITS;
  PlaceOrder orders[MOST_VISITS];
  for (uint32_t hit = 0; hit < hits->count; hit++) {
    Visit visit = hits->visits[hit];
    orders[hit] = perm_then(&sources[visit_source(visit)], &atlas->links_undone[visit_link(visit)]);
  }
  const Bytes twist = atlas->way.phrases->twist;
  uint32_t count = list_entries(hits, serials);
  for (uint32_t i = 0; i < count; i++) {
    uint32_t hit = serials[i] >> OFFSET_BITS;
    uint32_t offset = serials[i] % LONGEST_RUN;
    Pattern pattern = entry_pattern(entries[hits->runs[hit].start + offset]);
    marks[i] = pattern_mark(&pattern, &orders[hit], twist);
    serials[i] =
        (first_row + hits->visits[hit] % (BATCH_SOURCES << LINK_BITS)) << OFFSET_BITS | offset;
  }
  return count;
}

static uint32_t scan(void *context, Marks out, uint32_t wanted, double *work) {
  RouteHalf *half = context;
  Batch *batch = half->atlas.batch;
  uint32_t made = 0;
  uint32_t rows = 0;
  while (made < wanted && !half->is_cut_short && (!batch_is_taken(batch) || next_batch(half))) {
    Visits visits = batch_take(batch);
    Hits hits;
    look_up(&half->atlas, visits, &hits);
    made += mark_hits(half, &hits, out.marks + made, out.serials + made);
    rows += visits.count;
  }
  *work += rows * half->cost.row + made * half->cost.mark;
  return made;
}

static void rewind_scan(void *context) {
  RouteHalf *half = context;
  half->first_tail = 0;
  half->is_cut_short = false;
  batch_clear(half->atlas.batch);
}

Marker route_half_marker(RouteHalf *half) {
  return (Marker){half, half->size.marks,     MOST_VISITS * LONGEST_RUN + SERIAL_BURST, rewind_scan,
                  scan, .gives_serials = true};
}

void route_half_trace(const RouteHalf *half, uint32_t serial, Span pieces[ROUTE_HALF_PIECES]) {
  const Atlas *atlas = &half->atlas;
  uint32_t tail = serial >> (OFFSET_BITS + LINK_BITS);
  uint32_t link = visit_link(serial >> OFFSET_BITS);
  PlaceOrder after_link = before_tail(half, tail);
  PlaceOrder order = perm_then(&after_link, &atlas->links_undone[link]);
  uint32_t start = atlas->starts[batch_number(atlas->batch, place_order_spots(&order))];
  uint32_t index = entry_index(atlas->entries[start + serial % LONGEST_RUN]);
  pieces[0] = list_at(&atlas->heads, index / LINK_COUNT);
  pieces[1] = list_at(&atlas->links, index % LINK_COUNT);
  pieces[2] = list_at(&atlas->links, link);
  pieces[3] = list_at(&half->tails, tail);
}
