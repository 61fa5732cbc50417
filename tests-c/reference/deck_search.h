// Breadth-first search on the cards themselves, with none of the solver's mathematics.
#pragma once

#include "deck/deck.h"

typedef struct Ball Ball;

enum { NOT_REACHED = 1000 };

// Every order within `radius` moves of `centre` or, if `inward`, from which that many reach it.
Ball *ball_open(const Deck *centre, unsigned radius, bool inward);
void ball_close(Ball *ball);

size_t ball_count(const Ball *ball);
size_t ball_index(const Ball *ball, const Deck *deck); // Of an order in the ball.
unsigned ball_distance(const Ball *ball, const Deck *deck);

// The fewest moves from `deck` to `target`; NOT_REACHED if that is more than `most`.
unsigned fewest_moves(const Deck *deck, const Deck *target, unsigned most);
