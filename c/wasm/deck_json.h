// What the deck exports' replies have in common.
#pragma once

#include "base/json.h"
#include "deck/puzzle.h"

void json_deck(Json *json, const char *key, const CardNames *names, const Deck *deck);
void json_card_numbers(Json *json, const char *key, const Deck *deck);
void json_bits(Json *json, const char *key, uint64_t set); // An array of those that are set.

// The fields of PuzzleDescription in web/api/deck-types.ts.
void json_description(Json *json, const DeckPuzzle *puzzle);

// Two fields of a Play.
void json_stack_and_hands(Json *json, const DeckPuzzle *puzzle, const Deck *order);
