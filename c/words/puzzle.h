// What a word search is asked, and the terms that all its parts share.
#pragma once

#include "base/numbers.h"
#include "words/games.h"
#include "words/word_list.h"

typedef enum { RULE_LINES, RULE_CLASSIC } Rule;

// How a Q tile reads. Under the first two, no U is added where the next tile is a U.
typedef enum {
  Q_EITHER,    // As Q or as QU.
  Q_QU,        // As QU, and as Q only before a U.
  Q_PLAIN,     // As Q.
  Q_ALWAYS_QU, // As QU whatever follows, like the face of a die. For the classic rule only.
} QRule;

typedef struct {
  Games games;
  WordList list;
  Rule rule;
  QRule q;
} Puzzle;

static inline uint32_t count_tiles(const Grid *grid) {
  return grid->size.width * grid->size.height;
}

// Clockwise. Users see them numbered from 1.
typedef enum {
  NORTH,
  NORTH_EAST,
  EAST,
  SOUTH_EAST,
  SOUTH,
  SOUTH_WEST,
  WEST,
  NORTH_WEST,
  DIRECTION_COUNT
} Direction;

static const int8_t STEP_X[DIRECTION_COUNT] = {0, 1, 1, 1, 0, -1, -1, -1};
static const int8_t STEP_Y[DIRECTION_COUNT] = {-1, -1, 0, 1, 1, 1, 0, -1};

static inline Direction opposite(Direction direction) {
  return (direction + DIRECTION_COUNT / 2) % DIRECTION_COUNT;
}

// What a step adds to a tile's number, y * width + x. A step back wraps around, as unsigned sums
// do.
static inline uint32_t stride_of(Direction direction, uint32_t width) {
  return (uint32_t)(STEP_Y[direction] * (int32_t)width + STEP_X[direction]);
}

// A first tile and a direction in one number, which sorts as results.txt does.
static inline uint32_t place_of(uint32_t tile, Direction direction) {
  return tile * DIRECTION_COUNT + direction;
}

// One occurrence of a word.
typedef struct {
  uint32_t word; // In WordList.words.
  uint32_t place;
} Hit;

static inline uint32_t hit_tile(Hit hit) {
  return hit.place / DIRECTION_COUNT;
}

static inline Direction hit_direction(Hit hit) {
  return hit.place % DIRECTION_COUNT;
}

static inline Span word_letters(const WordList *list, uint32_t word) {
  return (Span){list->letters + list->words[word].start, list->words[word].length};
}

static inline bool has_u_at(Span letters, size_t index) {
  return index < letters.length && letters.data[index] == LETTER_U;
}

enum { CLASSIC_MIN_LETTERS = 3 };

static inline uint32_t word_score(Rule rule, uint32_t letters) {
  static const uint8_t CLASSIC[] = {0, 0, 0, 1, 1, 2, 3, 5, 11};
  if (rule == RULE_LINES) return letters;
  return CLASSIC[letters < COUNT_OF(CLASSIC) ? letters : COUNT_OF(CLASSIC) - 1];
}

static inline QRule default_q_rule(Rule rule) {
  return rule == RULE_LINES ? Q_EITHER : Q_ALWAYS_QU;
}
