// What the native programs that Parlour's word searches are measured against have in common.
#pragma once

#include "words/puzzle.h"

enum { MOST_GAME_HITS = 4096 };

// A puzzle of square games in A to Z, and what a pass over it leaves in memory.
typedef struct {
  Arena *arena;
  Puzzle puzzle;
  uint32_t side;
  uint8_t *tiles; // A byte each.
  Hit *hits;
  uint32_t *hit_ends; // One a game, like `points`.
  uint32_t *points;
} Race;

// Logs a game's occurrences from `hit` on, and returns their end.
typedef Hit *Scan(void *index, const uint8_t *tiles, Hit *hit, uint32_t *points);

typedef struct {
  Scan *scan;
  void *index;
} Peer;

// Under the contest's rules: "automaton", "staged" or "trie".
Peer line_peer(const Race *race, const char *method);

// Under a board's: "letters" or "neighbours". A hit's place has its first tile, and no direction.
Peer path_peer(const Race *race, const char *method);

void require(bool condition, const char *complaint);
void *take(Arena *arena, size_t count, size_t size); // Zeroed.
