// An Aho-Corasick automaton: fed a line a letter at a time, it knows which words end at each.
// States near the root, where most time is spent, have a full row of next states. Deeper ones keep
// only the trie's edges and a fallback, so that memory stays in step with the list.
#pragma once

#include "words/trie.h"

typedef struct {
  // A state's `word` is the first of all the words that end there, and `trie.twins` leads through
  // the rest.
  Trie trie;
  uint32_t *fallbacks; // By state, that of its longest proper suffix.
  uint32_t *rows;
  uint32_t row_length; // The number of letters.
  uint32_t row_count;
} Automaton;

// Takes the same lists as `trie_build`. False when memory runs out.
bool automaton_build(Arena *arena, const WordList *list, uint32_t letter_count,
                     Automaton *automaton);

static inline uint32_t automaton_next(const Automaton *automaton, uint32_t state, uint32_t letter) {
  if (letter == NO_LETTER) return TRIE_ROOT;
  while (state >= automaton->row_count) {
    const TrieNode *node = &automaton->trie.nodes[state];
    if (trie_has_child(node, letter)) return trie_child(node, letter);
    state = automaton->fallbacks[state];
  }
  return automaton->rows[state * automaton->row_length + letter];
}
