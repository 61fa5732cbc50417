#include "deck/search/turns/mending.h"

// A turn goes between two like switches, before some faro. Where the answer happens to have the
// turn already, it is taken out instead.
typedef struct {
  const Turn *turn;
  unsigned at;
  unsigned switched;
  bool is_removal;
  int moves; // That it adds.
} Mend;

// Goes through the points of an answer at which a turn may go.
typedef struct {
  const TurnBook *book;
  const Alphabet *alphabet;
  const Faros *faros;
  unsigned reach;
  unsigned switch_count;
  Perm cycle; // Begun before the faro `at`.
  unsigned at;
  unsigned next_switch;

  // The point in hand.
  unsigned switched;
  Sides wrong; // What a turn there would have to do to solve the deck.
} Points;

static Points points_of(const TurnBook *book, const Alphabet *alphabet, const Faros *faros) {
  Perm cycle = faros_then_deck(faros, alphabet);
  unsigned reach = switch_reach(book->pairs);
  Sides wrong = sides_of(&cycle, book->pairs);
  return (Points){book, alphabet, faros, reach, 1U << reach, cycle, .wrong = wrong};
}

static bool next_point(Points *points) {
  const TurnBook *book = points->book;
  if (points->next_switch == points->switch_count) {
    bool out = points->faros->is_out[points->at++];
    points->cycle = cycle_after_faro(&points->cycle, points->alphabet, out);
    points->next_switch = 0;
  }
  points->switched = points->next_switch++;
  const Perm *switched = &points->alphabet->forward[SWITCH_CHUNK + points->switched];
  Perm cycle = cycle_after_step(&points->cycle, switched, switched);
  points->wrong = sides_of(&cycle, book->pairs);
  return points->at + points->reach <= points->faros->count;
}

static bool goes_out(const Mend *mend, unsigned faro) {
  return turn_goes_out(mend->turn, faro) ^ (faro < LONGEST_SWITCH && mend->switched >> faro & 1);
}

static Mend mend_at(const Points *points, const Turn *turn) {
  const Faros *faros = points->faros;
  Mend mend = {turn, points->at, points->switched, .moves = turn->moves};
  mend.is_removal = mend.at + turn->faros + points->reach <= faros->count;
  for (unsigned i = 0; i < turn->faros && mend.is_removal; i++)
    mend.is_removal = faros->is_out[mend.at + i] == goes_out(&mend, i);
  const bool *next = &faros->is_out[mend.at + (mend.is_removal ? turn->faros : 0)];
  int moves_after = 0;
  for (unsigned i = 0; i < points->reach; i++) {
    if ((mend.switched >> i & 1) == 0) continue;
    mend.moves += turn_goes_out(turn, i) ? -1 : 1;
    moves_after += next[i] ? -1 : 1;
  }
  mend.moves = moves_after + (mend.is_removal ? -mend.moves : mend.moves);
  return mend;
}

static bool make_mend(Faros *faros, Mend mend) {
  unsigned count = mend.turn->faros;
  if (faros->count + count > ANSWER_MAX_MOVES) return false;
  bool *start = &faros->is_out[mend.at];
  bool *next = mend.is_removal ? start + count : start;
  for (unsigned i = 0; mend.switched >> i; i++)
    next[i] ^= mend.switched >> i & 1;
  if (mend.is_removal) {
    faros->count -= count;
    memmove(start, next, faros->count - mend.at);
    return true;
  }
  memmove(start + count, next, faros->count - mend.at);
  faros->count += count;
  for (unsigned i = 0; i < count; i++)
    start[i] = goes_out(&mend, i);
  return true;
}

static void keep_cheaper(Mend *best, Mend mend) {
  if (mend.moves < best->moves) *best = mend;
}

static bool mend_with_one(Points points, Faros *faros, int room) {
  Mend best = {.moves = room};
  while (next_point(&points)) {
    const Turn *turn = turn_book_find(points.book, points.wrong);
    if (turn) keep_cheaper(&best, mend_at(&points, turn));
  }
  return best.turn && make_mend(faros, best);
}

// Each first turn gives the second another chance.
static bool mend_with_two(Points start, Faros *faros, int room) {
  enum { MOST_TRIES = 4000 };
  const TurnBook *book = start.book;
  unsigned tries = 0;
  for (Points points = start; next_point(&points) && tries < MOST_TRIES;) {
    for (unsigned i = 0; i < book->count && book->turns[i].moves == book->turns[0].moves; i++) {
      if (!one_turn_may_mend(book, points.wrong ^ book->turns[i].sides)) continue;
      Mend first = mend_at(&points, &book->turns[i]);
      tries++;
      Faros tried = *faros;
      if (make_mend(&tried, first) &&
          mend_with_one(points_of(book, start.alphabet, &tried), &tried, room - first.moves)) {
        *faros = tried;
        return true;
      }
    }
  }
  return false;
}

static bool mend_one_by_one(Points points, Faros *faros, int room) {
  const TurnBook *book = points.book;
  const Turn *single = book->turns;
  for (; points.wrong != 0; points = points_of(book, points.alphabet, faros)) {
    unsigned turned = count_turned(points.wrong, book->pairs);
    Mend best = {.moves = INT16_MAX};
    while (next_point(&points)) {
      if (count_turned(points.wrong ^ single->sides, book->pairs) < turned)
        keep_cheaper(&best, mend_at(&points, single));
    }
    if (!best.turn || !make_mend(faros, best)) return false;
    room -= best.moves;
  }
  return room > 0;
}

bool mend_sides(const TurnBook *book, const Alphabet *alphabet, Faros *faros, int room) {
  if (book->count == 0 || room < book->turns[0].moves / 2) return false;
  Points points = points_of(book, alphabet, faros);
  if (one_turn_may_mend(book, points.wrong) && mend_with_one(points, faros, room)) return true;
  if (turns_singly(book)) return mend_one_by_one(points, faros, room);
  // A search for two takes long, so it is made only where any two would do.
  return room > book->turns[0].moves + book->turns[book->count - 1].moves &&
         mend_with_two(points, faros, room);
}
