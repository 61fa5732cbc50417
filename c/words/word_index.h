// A list that is searched for on one board after another, with the results that each would have as
// a puzzle of its own.
#pragma once

#include "words/search.h"

typedef struct Edition Edition;

typedef struct {
  Entries entries;
  Edition *newest;
  uint32_t edition_count;
  size_t start; // Of the editions, in the arena.
  size_t end;
} WordIndex;

// It keeps the top of the arena.
WordIndex word_index_open(const Arena *arena, Entries entries);

// Gives back all that was taken from the arena since, but for what the index needs.
void word_index_tidy(WordIndex *index, Arena *arena);

// Gives a search that is ready to make its pass over the board, or NULL on failure. The board and
// the search last until the index is next tidied.
GridSearch *word_index_aim(WordIndex *index, Arena *arena, const Games *board, Rules rules,
                           Report *report);
