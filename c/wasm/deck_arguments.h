// What the deck exports have in common.
#pragma once

#include "deck/deck.h"
#include "wasm/session.h"

typedef struct {
  Deck deck;
  Deck target;
} DeckPuzzle;

// An empty `target` stands for the deck in order.
bool deck_puzzle_read(Session *session, Span deck, Span target, DeckPuzzle *puzzle);
