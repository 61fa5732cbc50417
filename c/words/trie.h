// A trie at 16 bytes a node, so that a million words fit. Nodes are in breadth-first order, which
// puts each node's children side by side: a set of letters and one number find them all.
#pragma once

#include "words/puzzle.h"

#define NO_WORD UINT32_MAX

enum { TRIE_ROOT = 0 };

typedef struct {
  uint64_t letters; // A bit for each letter that has a child.
  uint32_t first_child;
  uint32_t word; // One that ends here, or NO_WORD.
} TrieNode;

typedef struct {
  TrieNode *nodes;
  uint32_t node_count;
  uint32_t *twins; // For each word, the next one that ends at the same node, or NO_WORD.
} Trie;

// Words may be repeated, and those of length 0 are left out. False when memory runs out.
bool trie_build(Arena *arena, const WordList *list, Trie *trie);

static inline uint64_t letter_bit(uint32_t letter) {
  return (uint64_t)1 << letter;
}

static inline bool trie_has_child(const TrieNode *node, uint32_t letter) {
  return node->letters >> letter & 1;
}

static inline uint32_t trie_child(const TrieNode *node, uint32_t letter) {
  return node->first_child +
         (uint32_t)__builtin_popcountll(node->letters & (letter_bit(letter) - 1));
}
