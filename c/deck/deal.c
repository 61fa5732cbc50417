#include "deck/deal.h"

#include "base/numbers.h"
#include "deck/wishes.h"

enum { USUAL_ROUNDS = 5 };

bool deal_into(DeckPuzzle *puzzle, uint32_t hands, Report *report) {
  if (hands < 2 || hands > puzzle->deck.size)
    return report_error(report,
                        (Problem){PROBLEM_HAND_COUNT, .numbers = {puzzle->deck.size, hands}});
  if (puzzle->hands != 0 && puzzle->hands != hands)
    return report_error(report, (Problem){PROBLEM_OTHER_DEAL, .numbers = {puzzle->hands, hands}});
  puzzle->hands = (uint8_t)hands;
  return true;
}

bool wish_for_hand(DeckPuzzle *puzzle, const uint8_t *faces, unsigned count, unsigned hand,
                   Report *report) {
  uint8_t places[DECK_MAX_CARDS];
  unsigned found = 0;
  for (unsigned place = hand; place < puzzle->deck.size && found < count; place += puzzle->hands) {
    if (lot_at(puzzle, &puzzle->target, place) != OPEN_LOT) continue;
    places[found++] = (uint8_t)place;
    puzzle->rounds = (uint8_t)larger(puzzle->rounds, place / puzzle->hands + 1);
  }
  if (found < count)
    return report_error(report,
                        (Problem){PROBLEM_HAND_TOO_LARGE, .numbers = {hand + 1, puzzle->hands}});
  return wish_for_places(puzzle, faces, places, count, report);
}

Deck hand_dealt(const DeckPuzzle *puzzle, const Deck *order, unsigned hand) {
  Deck dealt = {0};
  unsigned rounds = larger(USUAL_ROUNDS, puzzle->rounds);
  for (unsigned place = hand; place < order->size && dealt.size < rounds; place += puzzle->hands)
    dealt.cards[dealt.size++] = order->cards[place];
  return dealt;
}
