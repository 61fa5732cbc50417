#include "deck/crib.h"

#include "deck/deal.h"
#include "deck/faros.h"
#include "deck/goal_text.h"
#include "deck/named_orders.h"

enum { CARDS_A_ROW = RANKS, CARD_COLUMNS = 4 };

// In rows that are easy to check against a spread of cards.
static void write_order(const CardNames *names, const Deck *order, Writer *out) {
  if (names->notation == NOTATION_LETTERS) {
    write_repeated(out, ' ', 2);
    cards_write(names, order, out);
    write_char(out, '\n');
    return;
  }
  for (unsigned place = 0; place < order->size; place++) {
    uint8_t buffer[CARD_COLUMNS];
    Writer name = {.data = buffer, .capacity = sizeof buffer};
    card_write(names, order->cards[place], &name);
    write_repeated(out, ' ', CARD_COLUMNS - name.length);
    write_span(out, writer_span(&name));
    if ((place + 1) % CARDS_A_ROW == 0 || place + 1 == order->size) write_char(out, '\n');
  }
}

static void write_goal(const DeckPuzzle *puzzle, Writer *out) {
  write_text(out, "\nGoal\n");
  if (goal_is_an_order(puzzle)) {
    write_order(&puzzle->names, &puzzle->target, out);
    return;
  }
  write_repeated(out, ' ', 2);
  goal_write(puzzle, out);
  write_char(out, '\n');
}

static void write_moves(Routine routine, unsigned size, Writer *out) {
  write_char(out, '\n');
  write_grouped_number(out, routine.count);
  write_text(out, routine.count == 1 ? " move" : " moves");
  if (routine.count > 0) write_text(out, ": ");
  routine_write(routine, out);
  if (has_faro_reading(routine, size)) {
    write_text(out, "\nIn faros: ");
    faro_reading_write(routine, out);
  }
  write_char(out, '\n');
}

static void write_outcome(const DeckPuzzle *puzzle, const Deck *order, bool with_goal,
                          Writer *out) {
  if (with_goal && !puzzle_is_met(puzzle, order)) {
    write_text(out, "\nThis does not reach the goal. Cards out of place: ");
    write_number(out, puzzle_goal_cards(puzzle) - puzzle_cards_in_place(puzzle, order));
    write_char(out, '\n');
  }
  Likeness likeness = likeness_of(&puzzle->names, order);
  if (likeness.order) {
    write_text(out, "\nStack: ");
    likeness_write(&likeness, out);
    write_char(out, '\n');
  }
  if (puzzle->hands > 0) write_text(out, "\nThe deal\n");
  for (unsigned hand = 0; hand < puzzle->hands; hand++) {
    Deck dealt = hand_dealt(puzzle, order, hand);
    write_text(out, "  Hand ");
    write_number(out, hand + 1);
    write_text(out, ": ");
    cards_write(&puzzle->names, &dealt, out);
    write_char(out, '\n');
  }
}

void crib_write(const DeckPuzzle *puzzle, Routine routine, bool with_goal, Writer *out) {
  Deck order = puzzle->deck;
  write_text(out, "Start, from the top\n");
  write_order(&puzzle->names, &order, out);
  if (with_goal) write_goal(puzzle, out);
  write_moves(routine, order.size, out);
  for (uint32_t i = 0; i < routine.count; i++) {
    order = deck_after_handling(&order, routine.steps[i]);
    write_char(out, '\n');
    write_number(out, i + 1);
    write_text(out, ". ");
    handling_write_name(routine.steps[i], out);
    write_char(out, '\n');
    write_order(&puzzle->names, &order, out);
  }
  write_outcome(puzzle, &order, with_goal, out);
}
