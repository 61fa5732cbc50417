#include "deck/search/join/opening.h"

#include <math.h>

// Counts grow so steadily from here on that it is not worth making the quarters to count them.
enum { COUNTED_LENGTH = 16 };

// With fewer outer sequences than this for each guess, a scan mostly finds nothing.
#define SHORTEST_RUN 1.5

#define MOST_COVERAGE_FOR_A_LIST 0.1

// Inner quarters shorter than an even split by more than this make the outer lists unwieldy.
enum { MOST_UNEVEN = 7 };

void census_take(Census *census, const Alphabet *alphabet) {
  census->pairs = alphabet->pairs;
  for (int is_last = 0; is_last < 2; is_last++) {
    double *counts = census->counts[is_last];
    for (unsigned length = 0; length <= COUNTED_LENGTH; length++)
      counts[length] = quarter_count(alphabet, (Quarter){length, .is_last = is_last});
    double growth = sqrt(counts[COUNTED_LENGTH] / fmax(1, counts[COUNTED_LENGTH - 2]));
    for (unsigned length = COUNTED_LENGTH + 1; length <= QUARTER_MAX_MOVES; length++)
      counts[length] = counts[length - 1] * growth;
  }
}

// Splits the depth so that the halves are about equal: last quarters are more numerous than leading
// ones of their length, by as much as two moves would make them.
static bool split(const OpeningNeed *need, unsigned inner, Opening *opening) {
  int outer_lengths = (int)need->depth - 2 * (int)inner;
  int last = (outer_lengths - 1) / 2;
  // Each of three leading quarters may run a move over, so the last must allow for that.
  bool proves = need->purpose == FOR_PROOF;
  int covering = proves ? (int)need->depth + 3 - (int)need->shallowest : 0;
  if (last < covering) last = covering;
  if (inner == 0 && last > outer_lengths) last = outer_lengths;
  int first = outer_lengths - last;
  if (first < 0 || first > QUARTER_MAX_MOVES || last < 0 || last > QUARTER_MAX_MOVES) return false;

  unsigned leading = (unsigned)first + 2 * inner;
  *opening = (Opening){
      .quarters = {{(unsigned)first,
                    .deck = need->purpose == FOR_TABLE ? DECK_NOWHERE : DECK_IN_FRONT},
                   {.length = inner},
                   {.length = inner},
                   {(unsigned)last, .is_last = true}},
      .shallowest = leading == 0 ? 0 : leading + 3,
      .depth = need->depth,
  };
  return !proves || opening->shallowest <= need->shallowest;
}

static void shorten(Opening *opening, Quarter *quarter, double choices) {
  unsigned moves = (unsigned)lround(MOVES_PER_DOUBLING * log2(choices));
  quarter->length -= moves;
  opening->depth -= moves;
}

static double count_of(const Census *census, Quarter quarter) {
  return census->counts[quarter.is_last][quarter.length] * quarter_deck_places(quarter) *
         (1U << quarter.switched);
}

// Each faro that is switched halves the sequences that differ. Workers that fill a list must seldom
// find the same one, so they need many more than they will go through.
static unsigned most_switched(const Census *census, const OpeningNeed *need,
                              const Opening *opening) {
  unsigned faros = smaller(switch_reach(census->pairs), opening->quarters[1].length / 2);
  double spare = MOST_COVERAGE_FOR_A_LIST / need->sequences;
  for (int part = 0; part < JOIN_LISTS; part++)
    spare *= count_of(census, opening->quarters[part]);
  while (need->purpose != FOR_ANSWERS && faros > 0 && spare < 1U << faros)
    faros--;
  return faros;
}

// Trades moves in the first half for places of the deck and for switches.
static void loosen(const Census *census, const OpeningNeed *need, Opening *opening) {
  Quarter *first = &opening->quarters[0];
  Quarter *second = &opening->quarters[1];
  if (first->deck == DECK_IN_FRONT && first->length > 0) {
    first->deck = DECK_ANYWHERE;
    shorten(opening, first, 0.8 * quarter_deck_places(*first));
  }
  second->switched = most_switched(census, need, opening);
  shorten(opening, second, 1U << second->switched);
}

double opening_coverage(const Opening *opening, double share) {
  return 1 - pow(1 - fmin(1, share), opening->ways);
}

// Fills in the opening's forecasts, and returns the work that the need asks of it.
static double appraise(const Census *census, const OpeningNeed *need, Opening *opening) {
  Shape shape = {census->pairs, {0}, opening->guessed, .goal = need->goal};
  ListSizes lists;
  double splits = 1;
  for (int part = 0; part < JOIN_LISTS; part++) {
    lists.counts[part] = count_of(census, opening->quarters[part]);
    lists.strides[part] = quarter_stride(opening->quarters[part]);
    splits *= lists.counts[part];
  }
  // Each place of the deck makes a different route, but the same answer.
  opening->ways = (1U << opening->quarters[1].switched) *
                  (need->purpose == FOR_ANSWERS ? quarter_deck_places(opening->quarters[0]) : 1);
  opening->sequences = splits / opening->ways;
  if (isfinite(need->sequences) && opening->sequences < need->sequences) return INFINITY;
  opening->cost = join_cost_with_lists(&shape, &lists);
  if (opening->cost.bytes > need->bytes) return INFINITY;
  double share = 1 - pow(1 - fmin(1, need->sequences / opening->sequences), 1 / opening->ways);
  // No worker can stop sooner than its first guess is done.
  share = fmax(share / need->workers, 1 / shape_guesses(&shape));
  double finding = need->finds * opening->cost.each_find / need->workers;
  return opening->cost.setup + share * opening->cost.all_guesses + finding;
}

// The sound guess of the most cards that leaves runs long enough; 0 if there is none.
static unsigned most_guessed(const Census *census, const OpeningNeed *need,
                             const Opening *opening) {
  double outer =
      fmax(count_of(census, opening->quarters[0]), count_of(census, opening->quarters[3]));
  unsigned most = 0;
  for (unsigned guessed = 1; guessed <= MAX_GUESSED && outer <= LIST_MAX_COUNT; guessed++) {
    Shape shape = {census->pairs, {0}, guessed, .goal = need->goal};
    if (guessed > 1 && outer < SHORTEST_RUN * shape_guesses(&shape)) break;
    if (shape_is_sound(&shape)) most = guessed;
  }
  return most;
}

double opening_choose(const Census *census, const OpeningNeed *need, Opening *opening) {
  double least = INFINITY;
  unsigned even = need->depth / JOIN_LISTS;
  for (unsigned inner = even > MOST_UNEVEN ? even - MOST_UNEVEN : 0; inner <= even; inner++) {
    Opening candidate;
    if (!split(need, inner, &candidate)) continue;
    if (need->purpose != FOR_PROOF) loosen(census, need, &candidate);
    candidate.guessed = most_guessed(census, need, &candidate);
    double work = candidate.guessed > 0 ? appraise(census, need, &candidate) : INFINITY;
    if (work >= least) continue;
    least = work;
    *opening = candidate;
  }
  return least;
}

unsigned opening_depth_below(double sequences) {
  return (unsigned)fmax(1, MOVES_PER_DOUBLING * log2(sequences) - 4);
}

bool opening_list(const Opening *opening, Arena *arena, JoinRequest *request, double *work) {
  request->shape.guessed = opening->guessed;
  for (int part = 0; part < JOIN_LISTS; part++) {
    List *list = &request->lists[part];
    if (!list_of_quarters(list, arena, request->alphabet, opening->quarters[part])) return false;
    *work += list->count * COST_OF_QUARTER;
  }
  return true;
}

// Three quarters run over 38% of the time, and the last falls short by 1.6 moves on average. A
// faro that may be switched is as often out as in, where others are out 38% of the time.
double opening_length(const Opening *opening) {
  return opening->depth - 0.5 + 0.12 * opening->quarters[1].switched;
}
