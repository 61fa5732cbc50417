#include "reference/cut_search.h"

#include <stdlib.h>

enum { MOST_ROWS = 1 << 18, SLOTS = 2 * MOST_ROWS };

typedef struct {
  Deck lots;
  unsigned moves;
  unsigned faros;
} Row;

typedef struct {
  Row rows[MOST_ROWS];
  uint32_t count;
  uint32_t slots[SLOTS]; // An index plus 1.
} Seen;

static void visit(Seen *seen, Row row) {
  uint32_t slot = 0;
  for (unsigned place = 0; place < row.lots.size; place++)
    slot = (slot * 1021 + row.lots.cards[place]) % (SLOTS - 1);
  for (; seen->slots[slot] != 0; slot = (slot + 1) % SLOTS) {
    Row *known = &seen->rows[seen->slots[slot] - 1];
    if (memcmp(known->lots.cards, row.lots.cards, row.lots.size) != 0) continue;
    if (known->moves == row.moves && row.faros < known->faros) known->faros = row.faros;
    return;
  }
  if (seen->count == MOST_ROWS) abort();
  seen->rows[seen->count++] = row;
  seen->slots[slot] = seen->count;
}

static Deck lots_in(const DeckPuzzle *puzzle, Deck order) {
  for (unsigned place = 0; place < order.size; place++)
    order.cards[place] = puzzle->lots[order.cards[place]];
  return order;
}

Shortest shortest_with_cuts(const DeckPuzzle *puzzle) {
  static Seen seen;
  seen.count = 0;
  memset(seen.slots, 0, sizeof seen.slots);
  Deck goal = lots_in(puzzle, puzzle->target);
  Move moves[MOVE_COUNT + DECK_MAX_CARDS];
  unsigned count = move_set_list(puzzle->moves, moves);
  for (unsigned packet = 1; packet < goal.size; packet++)
    moves[count++] = move_cutting(packet);
  visit(&seen, (Row){.lots = lots_in(puzzle, puzzle->deck)});
  for (const Row *row = seen.rows; row < seen.rows + seen.count; row++) {
    if (memcmp(row->lots.cards, goal.cards, goal.size) == 0)
      return (Shortest){true, row->moves, row->faros};
    for (unsigned i = 0; i < count; i++) {
      visit(&seen, (Row){deck_after_move(&row->lots, moves[i]), row->moves + 1,
                         row->faros + is_faro(moves[i])});
    }
  }
  return (Shortest){0};
}
