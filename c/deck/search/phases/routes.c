#include "deck/search/phases/routes.h"

#include "deck/search/join/opening.h"

#include <math.h>

// How many patterns have the same spots: 2^8 * 8! / 32 for the special pairs, and 2^17 for the
// plain. Half of the sequences with the right pattern leave the plain pairs one swap short of what
// phrases can do.
#define PATTERNS_WITH_SPOTS (322560.0 * 131072)
#define MATCHES_A_ROUTE 2

// Measured: what routes save on the count of their halves, by their tails' being the shortest there
// are, by the deck's falling anywhere and by the switch.
#define MOVES_SAVED 11.5

#define SMALL_PARTS_BYTES 5e5

// Of a whole guess's work.
#define MATCHING_SHARE 0.1
#define SMALLEST_GUESS 0.3

RouteJoin *route_join_open(Arena *arena, const Alphabet *alphabet, const PhraseGroup *phrases,
                           RouteSize size, uint64_t seed) {
  RouteJoin *join = ARENA_ZEROED(arena, RouteJoin, 1);
  if (!join) return NULL;
  join->alphabet = alphabet;
  join->phrases = phrases;
  join->guesses = (Random){seed};
  join->whole_guess = route_forecast(size).each_guess;
  Batch *batch = batch_open(arena);
  if (!batch) return NULL;
  Marker markers[2];
  for (int side = 0; side < 2; side++) {
    Way way = {alphabet, phrases, .is_backward = side == 1};
    if (!route_half_open(&join->halves[side], arena, &way, batch, size)) return NULL;
    markers[side] = route_half_marker(&join->halves[side]);
  }
  return meeting_open(&join->meeting, arena, markers, false) ? join : NULL;
}

static void guess_afresh(RouteJoin *join) {
  Spots spots = 0;
  while (__builtin_popcount(spots) < SPECIAL_PAIRS)
    spots |= 1U << random_below(&join->guesses, DECK_MAX_PAIRS);
  join->halves[0].guess = join->halves[1].guess = place_order_of(spots);
  join->guess_work = 0;
  meeting_start(&join->meeting);
}

static void keep_if_route(const RouteJoin *join, Match match, Writer *routes) {
  uint8_t chunks[ROUTE_STRIDE];
  Writer route = {.data = chunks, .capacity = sizeof chunks};
  Span pieces[ROUTE_HALF_PIECES];
  route_half_trace(&join->halves[0], match.serials[0], pieces);
  for (int piece = 0; piece < ROUTE_HALF_PIECES; piece++)
    write_span(&route, pieces[piece]);
  route_half_trace(&join->halves[1], match.serials[1], pieces);
  for (int piece = ROUTE_HALF_PIECES; piece-- > 0;)
    write_span(&route, pieces[piece]);

  Perm effect = sequence_effect(join->alphabet, writer_span(&route));
  bool fits = routes->length + ROUTE_STRIDE <= routes->capacity;
  if (fits && group_contains(join->phrases->group, &effect))
    write_span(routes, writer_span(&route));
}

// The first half gets no more work than the second will, and the second leaves enough for matching.
static void keep_to_time(RouteJoin *join, double work_left) {
  double done = join->guess_work;
  double least = SMALLEST_GUESS * join->whole_guess;
  if (join->meeting.phase == MEETING_FILLING_FIRST) {
    join->halves[0].is_cut_short = 2 * done > least && work_left < (1 + 2 * MATCHING_SHARE) * done;
  } else if (join->meeting.phase == MEETING_FILLING_SECOND) {
    join->halves[1].is_cut_short = done > least && work_left < MATCHING_SHARE * done;
  }
}

bool route_join_is_spent(const RouteJoin *join, double work_left) {
  return join->meeting.phase == MEETING_OVER && work_left < SMALLEST_GUESS * join->whole_guess;
}

double route_join_step(RouteJoin *join, double work_left, Writer *routes) {
  Meeting *meeting = &join->meeting;
  for (RouteHalf *half = join->halves; half < join->halves + 2; half++) {
    if (half->atlas.phase != ATLAS_BUILT) return atlas_build(&half->atlas) * half->cost.entry / 2;
  }
  if (meeting->phase == MEETING_OVER) guess_afresh(join);
  keep_to_time(join, work_left);
  double work = meeting_step(meeting);
  join->guess_work += work;
  for (uint32_t i = 0; i < meeting->match_count; i++)
    keep_if_route(join, meeting->matches[i], routes);
  return work + meeting->match_count * 2 * join->halves[0].cost.find;
}

RouteForecast route_forecast(RouteSize size) {
  RouteCost cost = route_cost(size);
  double matches = size.marks * size.marks / PATTERNS_WITH_SPOTS;
  double bytes = sizeof(RouteJoin) + sizeof(Batch) + 2 * route_half_bytes(size) +
                 fmax(meeting_bytes(size.marks, size.marks), heads_scratch_bytes(size.heads)) +
                 SMALL_PARTS_BYTES;
  return (RouteForecast){
      .bytes = bytes,
      .setup = 2 * size.heads * LINK_COUNT * cost.entry + bytes * COST_OF_BYTE,
      .each_guess = 2 * (route_rows(size) * cost.row + size.marks * (cost.mark + COST_OF_MATCHING) +
                         matches * cost.find),
      .routes = matches / MATCHES_A_ROUTE,
      .length = 2 * MOVES_PER_DOUBLING * log2(size.marks * SPOTS_COUNT) - MOVES_SAVED,
  };
}
