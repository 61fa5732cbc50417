#include "words/automaton.h"

enum { MAX_ROWS = 1 << 15 };

static void fill_row(Automaton *automaton, uint32_t state) {
  const TrieNode *node = &automaton->trie.nodes[state];
  uint32_t *row = automaton->rows[state];
  for (uint32_t letter = 0; letter < LETTER_COUNT; letter++)
    row[letter] = state == TRIE_ROOT ? TRIE_ROOT : automaton->rows[node->fallback][letter];
  uint32_t child = node->first_child;
  for (uint32_t letters = node->letters; letters; letters &= letters - 1)
    row[__builtin_ctz(letters)] = child++;
}

// Whatever ends at a state's fallback ends at the state too.
static void inherit_words(Trie *trie, TrieNode *node) {
  uint32_t *last = &node->word;
  while (*last != NO_WORD)
    last = &trie->twins[*last];
  *last = trie->nodes[node->fallback].word;
}

bool automaton_build(Arena *arena, const WordList *list, Automaton *automaton) {
  Trie *trie = &automaton->trie;
  if (!trie_build(arena, list, trie)) return false;
  automaton->row_count = smaller(trie->node_count, MAX_ROWS);
  automaton->rows = arena_take(arena, automaton->row_count, sizeof *automaton->rows);
  if (!automaton->rows) return false;

  // A fallback is nearer the root than its state, so in this order it is always finished first.
  for (uint32_t state = 0; state < trie->node_count; state++) {
    TrieNode *node = &trie->nodes[state];
    if (state < automaton->row_count) fill_row(automaton, state);
    inherit_words(trie, node);
    if (state == TRIE_ROOT) continue;
    TrieNode *child = &trie->nodes[node->first_child];
    for (uint32_t letters = node->letters; letters; letters &= letters - 1, child++)
      child->fallback = automaton_next(automaton, node->fallback, (uint32_t)__builtin_ctz(letters));
  }
  return true;
}
