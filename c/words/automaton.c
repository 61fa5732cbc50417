#include "words/automaton.h"

enum { MAX_ROWS = 1 << 15 };

static void fill_row(Automaton *automaton, uint32_t state) {
  const TrieNode *node = &automaton->trie.nodes[state];
  uint32_t length = automaton->row_length;
  uint32_t *row = automaton->rows + state * length;
  const uint32_t *fallback_row = automaton->rows + automaton->fallbacks[state] * length;
  for (uint32_t letter = 0; letter < length; letter++)
    row[letter] = state == TRIE_ROOT ? TRIE_ROOT : fallback_row[letter];
  uint32_t child = node->first_child;
  for (uint64_t letters = node->letters; letters; letters &= letters - 1)
    row[__builtin_ctzll(letters)] = child++;
}

// Whatever ends at a state's fallback ends at the state too.
static void inherit_words(Trie *trie, TrieNode *node, uint32_t fallback) {
  uint32_t *last = &node->word;
  while (*last != NO_WORD)
    last = &trie->twins[*last];
  *last = trie->nodes[fallback].word;
}

bool automaton_build(Arena *arena, const WordList *list, uint32_t letter_count,
                     Automaton *automaton) {
  Trie *trie = &automaton->trie;
  if (!trie_build(arena, list, trie)) return false;
  automaton->row_count = smaller(trie->node_count, MAX_ROWS);
  automaton->row_length = letter_count;
  automaton->rows = ARENA_TAKE(arena, uint32_t, automaton->row_count * letter_count);
  uint32_t *fallbacks = automaton->fallbacks = ARENA_ZEROED(arena, uint32_t, trie->node_count);
  if (!automaton->rows || !fallbacks) return false;

  // A fallback is nearer the root than its state, so in this order it is always finished first.
  for (uint32_t state = 0; state < trie->node_count; state++) {
    TrieNode *node = &trie->nodes[state];
    if (state < automaton->row_count) fill_row(automaton, state);
    inherit_words(trie, node, fallbacks[state]);
    if (state == TRIE_ROOT) continue;
    uint32_t *child = &fallbacks[node->first_child];
    for (uint64_t letters = node->letters; letters; letters &= letters - 1, child++)
      *child = automaton_next(automaton, fallbacks[state], (uint32_t)__builtin_ctzll(letters));
  }
  return true;
}
