#include "reference/deck_search.h"

#include <stdlib.h>

enum { SLOT_COUNT = 1 << 18 };

typedef struct {
  Deck deck;
  unsigned distance;
} Entry;

struct Ball {
  Entry entries[SLOT_COUNT / 2]; // Nearest first.
  size_t count;
  const Entry *slots[SLOT_COUNT];
};

static size_t slot_of(const Ball *ball, const Deck *deck) {
  size_t slot = 0;
  for (unsigned i = 0; i < deck->size; i++)
    slot = (slot * 131 + deck->cards[i]) % (SLOT_COUNT - 5);
  while (ball->slots[slot] && memcmp(ball->slots[slot]->deck.cards, deck->cards, deck->size) != 0)
    slot = (slot + 1) % SLOT_COUNT;
  return slot;
}

static void visit(Ball *ball, Deck deck, unsigned distance) {
  size_t slot = slot_of(ball, &deck);
  if (ball->slots[slot]) return;
  if (ball->count == COUNT_OF(ball->entries)) abort();
  ball->entries[ball->count] = (Entry){deck, distance};
  ball->slots[slot] = &ball->entries[ball->count++];
}

static Deck deck_before_move(const Deck *deck, Move move) {
  Deck sources = deck_in_order(deck->size);
  sources = deck_after_move(&sources, move);
  Deck before = *deck;
  for (unsigned i = 0; i < deck->size; i++)
    before.cards[sources.cards[i]] = deck->cards[i];
  return before;
}

Ball *ball_open(const Deck *centre, unsigned radius, bool inward) {
  Ball *ball = calloc(1, sizeof *ball);
  if (!ball) abort();
  visit(ball, *centre, 0);
  for (size_t i = 0; i < ball->count && ball->entries[i].distance < radius; i++) {
    const Entry *from = &ball->entries[i];
    for (const char *move = "CSF"; *move; move++) {
      Deck next = (inward ? deck_before_move : deck_after_move)(&from->deck, (Move)*move);
      visit(ball, next, from->distance + 1);
    }
  }
  return ball;
}

void ball_close(Ball *ball) {
  free(ball);
}

size_t ball_count(const Ball *ball) {
  return ball->count;
}

size_t ball_index(const Ball *ball, const Deck *deck) {
  return (size_t)(ball->slots[slot_of(ball, deck)] - ball->entries);
}

unsigned ball_distance(const Ball *ball, const Deck *deck) {
  const Entry *entry = ball->slots[slot_of(ball, deck)];
  return entry ? entry->distance : NOT_REACHED;
}

unsigned fewest_moves(const Deck *deck, const Deck *target, unsigned most) {
  Ball *out = ball_open(deck, most / 2, false);
  Ball *in = ball_open(target, most - most / 2, true);
  unsigned fewest = NOT_REACHED;
  for (size_t i = 0; i < out->count; i++) {
    unsigned moves = out->entries[i].distance + ball_distance(in, &out->entries[i].deck);
    if (moves < fewest) fewest = moves;
  }
  ball_close(out);
  ball_close(in);
  return fewest;
}
