// The words that the path search has found in a grid. Each is logged with its path and taken out of
// the trie, so that it counts once, and is put back before the next grid.
#pragma once

#include "words/findings.h"
#include "words/forgiveness.h"
#include "words/path_tip.h"

// The directions of a path's steps, numbered from 1. A 0 ends them.
typedef const uint8_t *Path;

typedef struct {
  const Tip *tip; // Only until it is logged.
  TrieNode *node;
  uint32_t word;
} TakenWord;

typedef struct {
  TrieNode *node;
  uint64_t letters;
} PrunedNode;

// Where an entry was last logged.
typedef struct {
  uint32_t serial;
  uint32_t offset; // In the grid's records.
} Sighting;

typedef struct {
  const Puzzle *puzzle;
  Forgiveness *forgiveness;
  Trie trie;
  uint32_t *parents; // By node.

  TakenWord *taken;
  uint32_t taken_count;
  uint32_t swept_count; // Of those, how many have been pruned away.
  PrunedNode *pruned;
  uint32_t pruned_count;

  Sighting *sightings; // By entry. NULL if the trie alone prevents repeats.
  uint32_t serial;     // Of the grid in hand.
  uint32_t bytes;      // Of its records.
} PathFinds;

// Tips of one length at which a word ended when they were made, in the order of their paths.
typedef struct {
  const PathBoard *board;
  const Tip **tips;
  uint32_t count;
  uint32_t letters;
} Endings;

// False when memory runs out.
bool path_finds_open(PathFinds *finds, Arena *arena, const Puzzle *puzzle,
                     Forgiveness *forgiveness);

// For a new grid, whose records go at the end of the log, puts the trie back as it was built.
void path_finds_begin(PathFinds *finds, const Findings *findings, const Tally *tally);

// Logs the words that are new. False when memory runs out.
bool path_finds_take(PathFinds *finds, const Endings *endings, Findings *findings, Tally *tally);

// Takes the letters from each node under which every word is found, so that paths end there.
void path_finds_prune(PathFinds *finds);

// Also sets `paths[word]` for each word found.
void path_finds_read(const Puzzle *puzzle, uint32_t game, const Findings *findings, Hit *hits,
                     Path *paths);
