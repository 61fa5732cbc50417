#include "deck/search/cuts/necklace.h"

#include "deck/handling.h"

PlaceMap place_map_of(unsigned size, Move move, bool is_undone) {
  Deck in_order = deck_in_order(size);
  Deck sources = deck_after_move(&in_order, move);
  Deck to = is_undone ? sources : deck_inverse(&sources);
  PlaceMap map = {0};
  memcpy(map.places, to.cards, size);
  return map;
}

Ring ring_of(const DeckPuzzle *puzzle) {
  unsigned size = puzzle->deck.size;
  Ring ring = {.size = size};
  for (unsigned cards = 1; cards < size; cards++) {
    for (uint64_t lots = puzzle_lot_set(puzzle); lots != 0; lots &= lots - 1) {
      bool is_next = count_bits(lot_places(puzzle, &puzzle->deck, first_bit(lots))) == cards;
      if (!is_next || ring.beads + cards == size) continue;
      if (ring.beads == 0) ring.anchors = cards;
      ring.has_like_beads = cards > 1;
      memset(ring.lots + ring.beads, (int)first_bit(lots), cards);
      ring.beads += cards;
    }
  }
  ring.words = (ring.beads + 7) / 8;
  ring.vectors = (ring.beads + SIMD_BYTES - 1) / SIMD_BYTES;
  memset(ring.lanes.places, UINT8_MAX, ring.beads);
  return ring;
}

Beads beads_in(const Ring *ring, const DeckPuzzle *puzzle, const Deck *order) {
  Beads beads = {0};
  uint64_t places = 0;
  for (unsigned bead = 0; bead < ring->beads; bead++, places &= places - 1) {
    if (places == 0) places = lot_places(puzzle, order, ring->lots[bead]);
    beads.places[bead] = (uint8_t)first_bit(places);
  }
  return beads;
}

static void sort_like_beads(const Ring *ring, Beads *beads) {
  for (unsigned next = 1; next < ring->beads; next++) {
    uint8_t place = beads->places[next];
    unsigned bead = next;
    for (; bead > 0 && ring->lots[bead - 1] == ring->lots[next] && beads->places[bead - 1] > place;
         bead--)
      beads->places[bead] = beads->places[bead - 1];
    beads->places[bead] = place;
  }
}

static uint64_t turn_to_top(const Ring *ring, const Beads *beads, unsigned anchor, Beads *turned) {
  unsigned place = beads->places[anchor];
  beads_turn(ring, beads, ring->size - place, turned);
  sort_like_beads(ring, turned);
  return UINT64_C(1) << place;
}

uint64_t necklace_of_like_beads(const Ring *ring, const Beads *beads, Beads *necklace) {
  uint64_t turns = turn_to_top(ring, beads, 0, necklace);
  for (unsigned anchor = 1; anchor < ring->anchors; anchor++) {
    Beads other = {0};
    uint64_t turn = turn_to_top(ring, beads, anchor, &other);
    int order = memcmp(other.places, necklace->places, ring->beads);
    if (order < 0) *necklace = other;
    if (order <= 0) turns = order < 0 ? turn : turns | turn;
  }
  return turns;
}
