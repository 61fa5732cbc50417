// Reads a submission to the contest: an answer such as SCF3 for each deck.
#pragma once

#include "deck/judge.h"
#include "import/deck/deck_file.h"

typedef struct {
  Claim *claims;   // One for each deck.
  Problem surplus; // The first answer that has no deck to go to.
} AnswerFile;

// An answer goes to the deck that its label numbers, or else to the one after the last. A wrong
// line spoils only its own claim; the call fails when no line is an answer.
bool answer_file_read(Arena *arena, const Text *text, const DeckFile *decks, AnswerFile *file,
                      Report *report);
