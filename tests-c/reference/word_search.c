#include "reference/word_search.h"

#include <stdlib.h>

enum { NO_TILE = -1 };

typedef struct {
  const Grid *grid;
  QRule q;
  Span word;
} Question;

// Whether the route's tiles from `index` on can read as the word from its letter `at` on. `beyond`
// is the letter of the tile after the route.
static bool reads_as(const Question *question, const Route *route, int beyond, uint32_t index,
                     size_t at) {
  Span word = question->word;
  if (index == route->count) return at == word.length;
  int letter = question->grid->tiles[route->tiles[index]];
  if (at == word.length || word.data[at] != letter) return false;
  int next = index + 1 < route->count ? question->grid->tiles[route->tiles[index + 1]] : beyond;
  QRule q = letter == LETTER_Q ? question->q : Q_PLAIN;
  bool may_be_plain = q == Q_PLAIN || q == Q_EITHER || (q == Q_QU && next == LETTER_U);
  bool may_add_u = q == Q_ALWAYS_QU || (q != Q_PLAIN && next != LETTER_U);
  if (may_be_plain && reads_as(question, route, beyond, index + 1, at + 1)) return true;
  return may_add_u && at + 1 < word.length && word.data[at + 1] == LETTER_U &&
         reads_as(question, route, beyond, index + 1, at + 2);
}

static int neighbour(const Grid *grid, uint32_t tile, Direction direction) {
  static const int DX[] = {0, 1, 1, 1, 0, -1, -1, -1};
  static const int DY[] = {-1, -1, 0, 1, 1, 1, 0, -1};
  int width = (int)grid->size.width;
  int x = (int)tile % width + DX[direction];
  int y = (int)tile / width + DY[direction];
  return x >= 0 && x < width && y >= 0 && y < (int)grid->size.height ? y * width + x : NO_TILE;
}

bool reference_line(const Grid *grid, QRule q, Span word, uint32_t tile, Direction direction,
                    Route *route) {
  Question question = {grid, q, word};
  route->count = 0;
  for (int next = (int)tile; next != NO_TILE && route->count < word.length;) {
    route->tiles[route->count++] = (uint32_t)next;
    next = neighbour(grid, (uint32_t)next, direction);
    if (reads_as(&question, route, next == NO_TILE ? NO_TILE : grid->tiles[next], 0, 0))
      return route->count > 1 || direction == NORTH;
  }
  return false;
}

static bool has_tile(const Route *route, uint32_t count, uint32_t tile) {
  for (uint32_t i = 0; i < count; i++)
    if (route->tiles[i] == tile) return true;
  return false;
}

// Whether the route reads as some beginning of the word, with a U tile next or without.
static bool may_lead_to_word(const Question *question, const Route *route) {
  for (Question part = *question; part.word.length > 0; part.word.length--)
    if (reads_as(&part, route, NO_TILE, 0, 0) || reads_as(&part, route, LETTER_U, 0, 0))
      return true;
  return false;
}

static bool can_complete(const Question *question, Route *route) {
  if (reads_as(question, route, NO_TILE, 0, 0)) return true;
  if (!may_lead_to_word(question, route)) return false;
  for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
    int next = neighbour(question->grid, route->tiles[route->count - 1], direction);
    if (next == NO_TILE || has_tile(route, route->count, (uint32_t)next)) continue;
    route->tiles[route->count++] = (uint32_t)next;
    if (can_complete(question, route)) return true;
    route->count--;
  }
  return false;
}

bool reference_has_path(const Grid *grid, QRule q, Span word, uint32_t tile) {
  Route route = {1, {tile}};
  return word.length >= 3 && can_complete(&(Question){grid, q, word}, &route);
}

bool reference_is_path(const Grid *grid, QRule q, Span word, const Route *route) {
  int width = (int)grid->size.width;
  for (uint32_t i = 1; i < route->count; i++) {
    int tile = (int)route->tiles[i];
    int previous = (int)route->tiles[i - 1];
    bool touches =
        abs(tile % width - previous % width) <= 1 && abs(tile / width - previous / width) <= 1;
    if (!touches || has_tile(route, i, route->tiles[i])) return false;
  }
  return reads_as(&(Question){grid, q, word}, route, NO_TILE, 0, 0);
}
