// The paths that the path search has in hand.
#pragma once

#include "words/path_board.h"
#include "words/trie.h"

typedef struct Tip Tip;

// The end of a path whose letters begin a word.
struct Tip {
  Longs open; // The letters that may come next, and the tiles that the path has not used.
  TrieNode *node;
  Spot *spot;
  const Tip *before; // The same path, less a letter.
  uint32_t step;     // That led here from there.
};
