#include "deck/search/join/opening.h"

#include <math.h>

// Counts grow so steadily from here on that it is not worth making the quarters to count them.
enum { COUNTED_LENGTH = 16 };

// With fewer outer sequences than this for each guess, a scan mostly finds nothing.
#define SHORTEST_RUN 1.5

#define MOST_COVERAGE_FOR_A_LIST 0.1

// Of the sequences of some length or less: the share that end in a cut, and by how much they fall
// short on average. Two such quarters make each sequence in one way more than that.
#define CUT_SHARE 0.382
#define MEAN_SHORTFALL 1.618

// Inner quarters shorter than an even split by more than this make the outer lists unwieldy.
enum { MOST_UNEVEN = 7 };

void census_take(Census *census, const Alphabet *alphabet) {
  census->pairs = alphabet->pairs;
  for (int may_be_shorter = 0; may_be_shorter < 2; may_be_shorter++) {
    double *counts = census->counts[may_be_shorter];
    for (unsigned length = 0; length <= COUNTED_LENGTH; length++)
      counts[length] = quarter_count(alphabet, (Quarter){length, .may_be_shorter = may_be_shorter});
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
                   {(unsigned)last, .may_be_shorter = true}},
      .shallowest = leading == 0 ? 0 : leading + 3,
  };
  return !proves || opening->shallowest <= need->shallowest;
}

static double deck_places(Quarter quarter) {
  if (quarter.deck != DECK_ANYWHERE) return 1;
  return quarter.length + 1 - (1 + CUT_SHARE) * quarter.faros_before_deck;
}

static double count_of(const Census *census, Quarter quarter) {
  bool shuns_cuts = quarter.may_be_shorter && quarter.switched > 0;
  return census->counts[quarter.may_be_shorter][quarter.length] * deck_places(quarter) *
         (1U << quarter.switched) * (shuns_cuts ? 1 - CUT_SHARE : 1);
}

// Gives a quarter more freedom, and takes moves from it until its list is about as long as it was.
static void trade(const Census *census, Quarter *quarter, Quarter freer) {
  double most = 1.27 * count_of(census, *quarter);
  unsigned shortest = 2 * freer.faros_before_deck;
  freer.length = larger(freer.length, shortest);
  while (freer.length > shortest && count_of(census, freer) > most)
    freer.length--;
  *quarter = freer;
}

// In the middle, each freedom only gives more ways to the same sequences. Workers that fill a list
// must seldom find the same one, so they need many more than they will go through.
static Quarter freest_second(const Census *census, const OpeningNeed *need,
                             const Opening *opening) {
  double spare =
      need->purpose == FOR_ANSWERS ? INFINITY : MOST_COVERAGE_FOR_A_LIST / need->sequences;
  for (int part = 0; part < JOIN_LISTS; part++)
    spare *= count_of(census, opening->quarters[part]);
  Quarter second = opening->quarters[1];
  second.switched = smaller(switch_reach(census->pairs), opening->quarters[2].length / 2);
  while (second.switched > 0 && spare < 1U << second.switched)
    second.switched--;
  second.may_be_shorter = second.switched > 0 && spare > 1U << second.switched;
  return second;
}

// Trades moves for the freedoms of cycle.h.
static void loosen(const Census *census, const OpeningNeed *need, Opening *opening) {
  unsigned reach = switch_reach(census->pairs);
  Quarter *first = &opening->quarters[0];
  Quarter *last = &opening->quarters[JOIN_LISTS - 1];
  if (first->deck != DECK_NOWHERE) {
    trade(census, first,
          (Quarter){first->length, .deck = DECK_ANYWHERE, .faros_before_deck = reach - 1});
  }
  trade(census, last, (Quarter){last->length, .may_be_shorter = true, .switched = reach});
  trade(census, &opening->quarters[1], freest_second(census, need, opening));
}

// Each place of the deck, and each last switch, makes a different entry of a list, but the same
// answer.
static double ways_of(const Opening *opening, Purpose purpose) {
  const Quarter *quarters = opening->quarters;
  double ways =
      (1U << quarters[1].switched) * (quarters[1].may_be_shorter ? 1 + MEAN_SHORTFALL : 1);
  if (purpose != FOR_ANSWERS) return ways;
  return ways * deck_places(quarters[0]) * (1U << quarters[JOIN_LISTS - 1].switched);
}

// 1 - (1 - share)^tries, without `pow`, whose tables would add 4 KB to the page.
static double share_after(double share, double tries) {
  return -expm1(tries * log1p(-fmin(1, share)));
}

double opening_coverage(const Opening *opening, double share) {
  return share_after(share, opening->ways);
}

// Fills in the opening's forecasts, and returns the work that the need asks of it.
static double appraise(const Census *census, const OpeningNeed *need, Opening *opening) {
  ListSizes lists;
  double splits = 1;
  for (int part = 0; part < JOIN_LISTS; part++) {
    lists.counts[part] = count_of(census, opening->quarters[part]);
    lists.strides[part] = quarter_stride(opening->quarters[part]);
    splits *= lists.counts[part];
  }
  opening->ways = ways_of(opening, need->purpose);
  opening->sequences = splits / opening->ways;
  if (isfinite(need->sequences) && opening->sequences < need->sequences) return INFINITY;
  opening->cost = join_cost_with_lists(&opening->shape, &lists);
  if (opening->cost.bytes > need->bytes) return INFINITY;
  double share = share_after(need->sequences / opening->sequences, 1 / opening->ways);
  // No worker can stop sooner than its first guess is done.
  share = fmax(share / need->workers, 1 / shape_guesses(&opening->shape));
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
    unsigned guessed = most_guessed(census, need, &candidate);
    candidate.shape = (Shape){census->pairs, .guessed = guessed, .goal = need->goal};
    double work = guessed > 0 ? appraise(census, need, &candidate) : INFINITY;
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
  request->shape = opening->shape;
  for (int part = 0; part < JOIN_LISTS; part++) {
    List *list = &request->lists[part];
    if (!list_of_quarters(list, arena, request->alphabet, opening->quarters[part])) return false;
    *work += list->count * COST_OF_QUARTER;
  }
  return true;
}

// A leading quarter runs over when its last move would be a cut. A faro that may be switched is as
// often out as in, where others are out only as often as a sequence ends in a cut.
double opening_length(const Opening *opening) {
  double length = 0;
  for (int part = 0; part < JOIN_LISTS; part++) {
    Quarter quarter = opening->quarters[part];
    length += quarter.length + (quarter.may_be_shorter ? -MEAN_SHORTFALL : CUT_SHARE) +
              (0.5 - CUT_SHARE) * quarter.switched;
  }
  return length;
}
