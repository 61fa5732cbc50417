#include "deck/search/aim.h"

#include "deck/search/turns/mending.h"

#include <math.h>

// In moves, among the answers that it finds.
#define SPREAD_OF_A_JOIN 3.0

// The points of a typical answer at which a turn does something new. Many switches only repeat what
// it does at the next faro.
static double count_points(unsigned pairs) {
  return 3.5 * pairs * (1 + (1U << switch_reach(pairs)) / 2.0);
}

// How many different sides one of the first `count` turns can mend. Wherever a turn goes, it turns
// as many pairs.
static double mended_by_one(const TurnBook *book, unsigned count) {
  double points = count_points(book->pairs);
  double mended = 0;
  double choices = 1;
  for (unsigned turned = 1; 2 * turned <= book->pairs; turned++) {
    choices *= (book->pairs + 1.0 - turned) / turned;
    double tries = 0;
    for (const Turn *turn = book->turns; turn < book->turns + count; turn++)
      tries += count_turned(turn->sides, book->pairs) == turned ? points : 0;
    mended -= choices * expm1(-tries / choices);
  }
  return mended;
}

// An answer takes the shortest turn that mends it. The more their lengths spread, the more it pays
// to find several answers.
static Aim aim_at_one_turn(const TurnBook *book, double orders) {
  double mended = 0, sum = 0, squares = 0;
  for (unsigned count = 1; count <= book->count; count++) {
    double moves = book->turns[count - 1].moves;
    if (count < book->count && book->turns[count].moves == moves) continue;
    double more = mended_by_one(book, count) - mended;
    mended += more;
    sum += more * moves;
    squares += more * moves * moves;
  }
  double mean = sum / mended;
  double spread = sqrt(SPREAD_OF_A_JOIN * SPREAD_OF_A_JOIN + squares / mended - mean * mean);
  return (Aim){{book->pairs, book->pairs}, orders / mended, mean, spread};
}

static Aim aim_at_any_sides(const TurnBook *book, double orders, const Aim *one_turn) {
  unsigned pairs = book->pairs;
  double shortest = book->turns[0].moves;
  double index = orders / (1U << (pairs - 1));
  // Two turns may be unable to change whether the number of pairs turned is even.
  if (!turns_singly(book))
    return (Aim){{pairs, pairs}, 2 * index, shortest + one_turn->moves, one_turn->spread};
  // Under half of the pairs need a turn, since the others would do as well. The best place for one
  // saves about a move for each faro that a switch reaches, and some are taken out, not put in.
  double each = shortest - 1.3 * switch_reach(pairs);
  return (Aim){{pairs, pairs}, index, each * (pairs / 2.0 - 0.8 * sqrt(pairs)), 0.6 * each};
}

unsigned list_aims(const TurnBook *book, double orders, Aim aims[MAX_AIMS]) {
  aims[0] = (Aim){{book->pairs, 0}, .index = orders};
  if (book->count == 0) return 1;
  aims[1] = aim_at_one_turn(book, orders);
  aims[2] = aim_at_any_sides(book, orders, &aims[1]);
  return MAX_AIMS;
}
