#include "deck/search/goals/walk.h"

double walk_count(const LayoutPuzzle *puzzle, unsigned length) {
  double ending_in[MAX_DIFFERENT_MOVES] = {0};
  double count = 1;
  for (unsigned made = 0; made < length; made++) {
    double longer[MAX_DIFFERENT_MOVES] = {0};
    count = 0;
    for (unsigned move = 0; move < puzzle->move_count; move++) {
      longer[move] = made == 0;
      for (unsigned last = 0; last < puzzle->move_count; last++)
        longer[move] += puzzle->may_follow[last][move] * ending_in[last];
      count += longer[move];
    }
    memcpy(ending_in, longer, sizeof longer);
  }
  return count;
}

void walk_start(Walk *walk, const LayoutPuzzle *puzzle, unsigned length) {
  walk->puzzle = puzzle;
  walk->length = length;
  walk->has_started = false;
  walk->moves[0] = 0;
  walk->layouts[0] = puzzle->start;
}

const uint64_t *walk_next(Walk *walk) {
  const LayoutPuzzle *puzzle = walk->puzzle;
  uint8_t *moves = walk->moves;
  unsigned made = walk->has_started ? walk->length : 0;
  bool must_back_up = walk->has_started;
  walk->has_started = true;
  while (must_back_up || made < walk->length) {
    if (must_back_up || moves[made] == puzzle->move_count) {
      if (made == 0) return NULL;
      moves[--made]++;
      must_back_up = false;
    } else if (made > 0 && !puzzle->may_follow[moves[made - 1]][moves[made]]) {
      moves[made]++;
    } else {
      layout_move(&puzzle->forward[moves[made]], puzzle->planes, walk->layouts[made].planes,
                  walk->layouts[made + 1].planes);
      moves[++made] = 0;
    }
  }
  return walk->layouts[made].planes;
}

void walk_write_moves(const Walk *walk, Writer *out) {
  for (unsigned made = 0; made < walk->length; made++)
    write_char(out, (char)walk->puzzle->moves[walk->moves[made]]);
}
